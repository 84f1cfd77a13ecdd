# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# Reading, compiling and running one generation of the quine.

newline='
'
empty_board=.........
cell_line='*)\*4+(-*' # The three lines with cells, and no others, match this.
compiler=${CXX:-c++}

is_strategy() { case $1 in *[!0-9]*) false ;; *) [ ${#1} = 10 ] ;; esac }

# A generation has 3 KB, so this reads all of any file that could be one.
read_text() { dd if="$1" bs=65536 count=1; } 2>/dev/null

add_mark() {
  case $1 in
    *[Xx]*) marks=${marks}X ;;
    *[0Oo]*) marks=${marks}0 ;;
    *) marks=$marks. ;;
  esac
}

# read_generation FILE: sets $text, $digits, $mouth and $marks. Fails if a part is missing.
read_generation() {
  { text=$(read_text "$1"); } 2>/dev/null
  digits='' mouth='' marks='' last_line=''
  IFS=$newline
  for line in $text; do
    # shellcheck disable=SC2254 # $cell_line is a pattern.
    case $line in
      *' :-'?' "'*)
        digits=${line%%' :-'*} mouth=${line#*' :-'}
        digits=${digits##*\"} mouth=${mouth%%' '*}
        ;;
      $cell_line)
        add_mark "${line%%+*}"
        line=${line#*-}
        add_mark "${line%%+*}"
        add_mark "${line#*-}"
        ;;
      *'})'*) [ ${#marks} != 9 ] || last_line=$line ;;
    esac
  done
  unset IFS
  is_strategy "$digits" && [ ${#marks} = 9 ] && [ "$last_line" ] && [ ${#text} -lt 65000 ]
}

without_marks() { sed '/)\*4+(-/y/XxOo0/     /' "$1"; }

# stage_strategy FILE DIGITS: that generation with other digits becomes the next merlyn.cpp.
stage_strategy() {
  read_generation "$1" || return
  write_file "$new_merlyn" "$(sed "s/\"$digits :-/\"$2 :-/" "$1")"
}

# compile SOURCE PROGRAM: the compiler's complaints go to $scratch.err.
compile() {
  set -- -std=c++17 "$1" -o "$2"
  [ "$wins" = "$standard_wins" ] || set -- "$@" "-DWINS=$wins"
  [ "$templates" = "$standard_templates" ] || set -- "$@" "-DTEMPLATES=$templates"
  # Leaving out the C++ library halves the time. $store/full-link notes where that has failed.
  if [ ! -e "$store/full-link" ] && $compiler "$@" -fno-exceptions -nodefaultlibs -lc; then
    return
  fi 2>/dev/null
  $compiler "$@" 2>"$scratch.err" && true >"$store/full-link"
} >/dev/null </dev/null

# run PROGRAM ARGUMENT: succeeds if it printed a generation, now in $scratch.out and read.
# The limits stop a hand-edited source that loops or prints without end.
# shellcheck disable=SC3045 # Every shell has these limits, though POSIX names only -f.
run() {
  (
    ulimit -c 0
    ulimit -t 2
    ulimit -f 128
    exec "$1" "$2" >"$scratch.out" 2>"$scratch.err" </dev/null
  )
  exit_code=$?
  case $exit_code in 0 | 2) read_generation "$scratch.out" ;; *) false ;; esac
} 2>/dev/null

works() { compile "$1" "$scratch.bin" && run "$scratch.bin" 0; }

# Each source has one compiled program in $store, beside a key that holds all it was made from.
choose_program() {
  program=$store/${1##*/}.bin
  key="$compiler $wins $templates$newline$2"
}

is_compiled() { [ "$(read_text "$program.key")" = "$key" ]; } 2>/dev/null

build_program() {
  compile "$1" "$scratch.bin" &&
    true >"$program.key" && mv -f "$scratch.bin" "$program" && printf '%s\n' "$key" >"$program.key"
} 2>/dev/null

# run_source FILE TEXT ARGUMENT: compiles the file unless that is done, and runs it.
run_source() {
  choose_program "$1" "$2"
  # A stored program that fails may only be damaged, so it gets a second chance.
  if is_compiled && run "$program" "$3"; then
    return
  fi
  command -v "${compiler%% *}" >/dev/null ||
    die "no C++ compiler called '$compiler' was found. Install g++, or set CXX."
  if ! build_program "$1"; then
    check_room
    head -n 12 "$scratch.err" | cut -c 1-200 >&2
    compile "$zero" "$scratch.bin" || die "'$compiler' cannot compile C++17. Set CXX to another."
    die "$1 does not compile. $(remedy "$1")"
  fi
  run "$program" "$3" && return
  check_room
  case $exit_code in
    126) die "cannot run programs in $store. Set TTT_DIR to a folder that allows it." ;;
    ? | ??) die "$1 does not print its next generation. $(remedy "$1")" ;;
    *) die "$1 crashes or never stops. $(remedy "$1")" ;;
  esac
}

# Compiles ahead, while the player thinks. A failure can wait for the move that needs it.
prepare() {
  choose_program "$1" "$(read_text "$1")"
  is_compiled || build_program "$1" || :
}
