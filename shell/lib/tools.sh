# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# Finding the C++ commands, and building them on first use in a checkout.

build=''
if [ "${TTT_TOOLS:-}" ]; then
  tools=$TTT_TOOLS
elif [ -d "$root/share/westley" ]; then
  tools=$root/libexec/westley
else
  build=$root/build tools=$root/build/bin
fi

is_current() {
  [ -x "$tools/$1" ] &&
    [ -z "$(find "$root/quine_tools" "$root/hugi/judge" "$zero" -type f -newer "$tools/$1")" ]
}

run_cmake() {
  # A build that is already set up keeps its settings.
  if [ -f "$build/CMakeCache.txt" ]; then tests=''; else tests=-DBUILD_TESTING=OFF; fi
  cmake -S "$root" -B "$build" ${tests:+"$tests"} || return
  [ -f "$tools/$1.missing" ] ||
    { cmake --build "$build" --target "$1" -j "$(getconf _NPROCESSORS_ONLN)" && touch "$tools/$1"; }
}

build_tool() {
  command -v cmake >/dev/null ||
    die "ttt $command needs cmake and some libraries: sudo apt-get install cmake make g++" \
      "libcli11-dev libfmt-dev nlohmann-json3-dev libncurses-dev libunicorn-dev"
  root=$(cd -P "$root" && pwd)
  build=$root/build
  if ! lock "$build"; then
    [ -x "$tools/$1" ] && return
    die "cannot build ttt $command, because $build is read-only."
  fi
  if ! is_current "$1"; then
    if [ -x "$tools/$1" ]; then
      say "ttt: updating $1."
    else
      say "ttt: building $1 in $build. This can take a minute."
    fi
    if ! run_cmake "$1" >"$build/ttt.log" 2>&1; then
      tail -n 20 "$build/ttt.log" >&2
      die "the build failed. All of its output is in $build/ttt.log."
    fi
  fi
  rm -f "$flag_file"
  exec 9>&-
}

# run_tool NAME ARGUMENT...
run_tool() {
  [ -z "$build" ] || is_current "$1" || build_tool "$1" </dev/null
  if read_fields "$tools/$1.missing" packages; then
    [ "$build" ] || die "ttt $command was left out of this build. Install $packages and rebuild."
    die "ttt $command needs packages that are missing: sudo apt-get install $packages"
  fi
  [ -x "$tools/$1" ] || die "$tools/$1 is missing. Build or install westley again."
  export TTT_SCRIPT="$script"
  tool=$tools/$1
  shift
  exec "$tool" "$@"
}

# losses_left STRATEGY: a number or "never" where ttt-study is built, and otherwise nothing.
losses_left() {
  [ ! -x "$tools/ttt-study" ] ||
    "$tools/ttt-study" remaining "$1" --wins "$wins" --templates "$templates" 2>/dev/null
}
