# shellcheck shell=sh
# Finding the C++ commands, and building them on first use in a checkout.

# advice NAME...: the end of a sentence, with the command that installs these here if one is known.
advice() (
  install_command=$(sh "$advise" "$@" 2>/dev/null)
  if [ "$install_command" ]; then printf ': %s\n' "$install_command"; else echo .; fi
)

# libraries_of COMMAND: what it is built with. Fails unless it is one of the C++ commands.
libraries_of() {
  while read -r listed needs; do [ "$listed" != "$1" ] || break; done <"$lib/tools.txt"
  [ "$listed" ] && echo "$needs" # At the end of the file, read leaves both empty.
}

# is_current PROGRAM: was it built after the last change of its sources?
is_current() {
  [ -x "$tools/$1" ] &&
    [ -z "$(find "$root/quine_tools" "$root/hugi/judge" "$zero" -type f -newer "$tools/$1")" ]
}

# run_cmake PROGRAM: a NAME.missing in its place lists the libraries that CMake did not find.
run_cmake() {
  # A build keeps its settings while they work. They stop working when the checkout is moved.
  if [ ! -f "$build/CMakeCache.txt" ] || ! cmake -S "$root" -B "$build"; then
    rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
    cmake -S "$root" -B "$build" -DBUILD_TESTING=OFF || return
  fi
  [ ! -f "$tools/$1.missing" ] || return 0
  cmake --build "$build" --target "$1" -j "$(getconf _NPROCESSORS_ONLN)" && touch "$tools/$1"
}

# Copies a build's output. On a terminal it also shows the latest [ 42%], in place.
show_progress() {
  while IFS= read -r line; do
    printf '%s\n' "$line"
    case $line in \[*\]*) [ ! -t 2 ] || printf '%s]\r' "${line%%]*}" >&2 ;; esac
  done
  [ ! -t 2 ] || printf '%12s\r' '' >&2
}

# build_tool COMMAND
build_tool() {
  # shellcheck disable=SC2046 # One name a word.
  command -v cmake >/dev/null || die "ttt $1 needs CMake and the libraries" \
    "$(libraries_of "$1")$(advice cmake make compiler $(libraries_of "$1"))"
  if [ -x "$tools/ttt-$1" ] && [ ! -w "$build" ]; then return; fi # An old one is better than none.
  lock "$build"
  if ! is_current "ttt-$1"; then # Another run may have built it meanwhile.
    say "ttt: building ttt-$1 in $build. This can take a minute."
    # A pipeline hides whether its first command has failed, so success leaves a file.
    { run_cmake "ttt-$1" 2>&1 && touch "$scratch.built"; } | show_progress >"$build/ttt.log"
    if [ ! -e "$scratch.built" ]; then
      check_machine
      tail -n 20 "$build/ttt.log" >&2
      die "the build failed. All of its output is in $build/ttt.log."
    fi
  fi
  unlock
}

# run_tool COMMAND ARGUMENT...: the program takes the place of this script.
run_tool() {
  if [ "$build" ] && [ -z "$TTT_TOOLS" ]; then is_current "ttt-$1" || build_tool "$1" </dev/null; fi
  tool=$tools/ttt-$1
  if read -r libraries 2>/dev/null <"$tool.missing"; then
    [ "$build" ] || say "ttt: this installation was built without ttt $1, and must be built again."
    # shellcheck disable=SC2086 # One name a word.
    die "ttt $1 needs $libraries$(advice $libraries)"
  fi
  [ -x "$tool" ] || die "$tool is missing. Build or install westley again."
  export TTT_SCRIPT="$script"
  shift
  exec "$tool" "$@"
}

# Prints the name of a source that moves here and is not Westley's player. Fails if there is none.
changed_source() {
  if [ -s "$merlyn" ]; then set -- "$merlyn"; else set -- "$zero"; fi
  for mover in "$1" "$game"; do
    [ -s "$mover" ] || continue
    is_westleys "$(facts_without_comments "$(read_text "$mover")")" || { echo "$mover" && return; }
  done
  return 1
}

# Do the study tools' figures hold for this folder? Their one model is that of Westley's player.
has_model() { ! changed_source >/dev/null; }

# losses_of_model DIGITS: how many are still to come, or "never"; or nothing, where ttt-study is not
# built. losses_left is the same for this folder's program, of which it may be "unknown".
losses_of_model() {
  "$tools/ttt-study" remaining "$1" --wins "$wins" --templates "$templates" 2>/dev/null
}
losses_left() { if has_model; then losses_of_model "$1"; else echo unknown; fi; }
