# shellcheck shell=sh
# Compiling and running generations.

compiler=${CXX:-c++}

# CXX is a line of shell, as it is to make.
run_compiler() { sh -c "$compiler \"\$@\"" sh "$@"; }

# compile TEXT: makes $scratch.bin, or leaves the compiler's complaints in $scratch.err.
compile() {
  { printf '%s\n' "$1" >"$scratch.cpp"; } 2>/dev/null || return
  set -- -std=c++17 "$scratch.cpp" -o "$scratch.bin"
  [ "$wins" = "$standard_wins" ] || set -- "$@" "-DWINS=$wins"
  [ "$templates" = "$standard_templates" ] || set -- "$@" "-DTEMPLATES=$templates"
  # Leaving out the C++ library halves the time. $store/full-link notes where that has failed.
  if [ ! -e "$store/full-link" ] &&
    run_compiler "$@" -pipe -fno-exceptions -fno-asynchronous-unwind-tables -nodefaultlibs -lc; then
    return
  fi 2>/dev/null
  run_compiler "$@" 2>"$scratch.err" && { touch "$store/full-link" 2>/dev/null || :; }
} >/dev/null </dev/null

# run_limited PROGRAM ARGUMENT: leaves what it prints in $scratch.out and $scratch.err. Returns 0
# for a move, 2 for a refusal, 3 for a crash, or 1 for any other exit code. The limits stop a
# hand-edited source that loops or prints without end.
# shellcheck disable=SC3045 # All but the strictest shells have these, though POSIX names only -f.
run_limited() {
  (
    ulimit -c 0
    ulimit -t 2
    ulimit -f 128
    trap - XFSZ
    exec "$1" "$2" >"$scratch.out" 2>"$scratch.err" </dev/null
  )
  set -- $?
  [ "$1" -lt 128 ] || return 3
  case $1 in 0 | 2) return "$1" ;; *) return 1 ;; esac
} 2>/dev/null

# run PROGRAM ARGUMENT: likewise, and reads the next generation. Returns 1 if it printed none.
run() {
  run_limited "$@"
  exit_code=$? next_remark=''
  case $exit_code in 0 | 2) next_text=$(cat "$scratch.out") ;; *) return $exit_code ;; esac
  [ ! -s "$scratch.err" ] || next_remark=$(cat "$scratch.err")
  next_facts=$(facts_of "$next_text") && return $exit_code
} 2>/dev/null

# works TEXT: does this generation compile, move, and print one that compiles?
works() {
  compile "$(without_marks "$1")" || return
  run "$scratch.bin" 0 && has_marks "$next_text" && compile "$next_text"
}

# Each source has one compiled program in $store, beside a key that holds all it was made from.
# Both of these take that PROGRAM and the TEXT.
is_built() { [ "$(cat "$1.key")" = "$compiler $wins $templates$newline$2" ]; } 2>/dev/null
build_program() {
  compile "$2" && true >"$1.key" && mv -f "$scratch.bin" "$1" &&
    printf '%s\n' "$compiler $wins $templates" "$2" >"$1.key"
}

# Compiles ahead, while the player thinks. A failure can wait for the move that needs it.
prepare_next_move() {
  if [ "$state" = playing ]; then
    build_program "$store/ttt_game.cpp.bin" "$next_text"
  elif opener=$(cat "$store/last.merlyn") && ! is_built "$store/merlyn.cpp.bin" "$opener"; then
    build_program "$store/merlyn.cpp.bin" "$opener"
  fi || :
} 2>/dev/null

# Ends the run if programs cannot be written or run here, and fails if they cannot be compiled.
try_machine() {
  try "write in ${scratch%/*}" dd if=/dev/zero of="$scratch.room" bs=1024 count=64 || exit
  rm -f "$scratch.room" "$scratch.bin"
  compile "#include <stdio.h>${newline}int main() { puts(\"\"); }" || return
  [ -e "$scratch.bin" ] || return
  try "run programs in ${scratch%/*}" "$scratch.bin" ||
    die "its file system may be mounted noexec. Use a folder on another."
}

# Ends the run if the machine is at fault. This comes before any blame of a source.
check_machine() {
  try_machine && return
  [ $? != 127 ] || # The shell's code for a command that it cannot find.
    die "no C++ compiler called '$compiler' was found. Set CXX, or get one$(advice compiler)"
  head -n 12 "$scratch.err" >&2 2>/dev/null
  die "'$compiler' cannot compile a program of one line. Check CXX, or get one$(advice compiler)"
}

# show_complaints FILE: what the compiler or the program said, unless the machine is at fault.
show_complaints() {
  # The compiler was given a copy, and the file's own name takes the place of that.
  complaints=$(shown=$1 awk 'match($0, /tmp\.[0-9]+\.cpp/) {
      $0 = ENVIRON["shown"] substr($0, RSTART + RLENGTH) }
    NR <= 12 { print substr($0, 1, 200) }' 2>/dev/null <"$scratch.err")
  check_machine
  [ -z "$complaints" ] || say "$complaints"
}

# blame_source FAULT: ends the run.
blame_source() {
  show_complaints "$source"
  die "$source $1. Any mark typed in it belongs on its square's middle line. $(remedy "$source")"
}

# run_source ARGUMENT: runs the generation that moves next. Fails if that refuses the argument.
run_source() {
  check_takes_rules "$source" "$source_text"
  program=$store/merlyn.cpp.bin
  [ "$source" != "$game" ] || program=$store/ttt_game.cpp.bin
  is_built "$program" "$source_text" && run "$program" "$1"
  outcome=$?
  # A stored program that fails may only be damaged, so it is built again before any blame.
  if [ $outcome != 0 ] && [ $outcome != 2 ]; then
    build_program "$program" "$source_text" 2>/dev/null || blame_source "does not compile"
    run "$program" "$1"
    outcome=$?
  fi
  case $outcome in
    # An edit that changes the length of the code still runs, but what it prints does not compile.
    0) if have_same_code "$source_facts" "$next_facts" || compile "$next_text"; then return; fi ;;
    2) return 1 ;;
    3) blame_source "crashes or never stops" ;;
  esac
  rm -f "$scratch.err" # What the compiler says of a text that nobody has seen is no help.
  blame_source "does not print its next generation; edited code must keep its length"
}
