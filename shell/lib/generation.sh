# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# Reading, compiling and running one generation of the quine.

newline='
'
empty_board=.........
cell_lines='/)\*4+(-/' # For sed.
compiler=${CXX:-c++}

is_strategy() { case $1 in *[!0-9]*) false ;; *) [ ${#1} = 10 ] ;; esac }

# A generation has 3 KB, so this reads all of any file that could be one.
read_text() { dd if="$1" bs=65536 count=1; } 2>/dev/null

# add_mark TEXT: reads what stands in one square.
add_mark() {
  case $1 in
    *[![:space:]XxOo0]*) flaw=": a square holds something other than X or 0" ;;
    *[Xx]*) marks=${marks}X ;;
    *[0Oo]*) marks=${marks}0 ;;
    *) marks=$marks. ;;
  esac
}

# read_generation FILE: sets $text, $digits, $mouth, $marks, and $code, the lines that never
# change. Fails if a part is missing, and may then give the cause in $flaw.
read_generation() {
  { text=$(read_text "$1"); } 2>/dev/null
  digits='' mouth='' marks='' code='' flaw=''
  IFS=$newline
  for line in $text; do
    case $line in
      *' :-'?' "'*)
        digits=${line%%' :-'*} mouth=${line#*' :-'}
        digits=${digits##*\"} mouth=${mouth%%' '*}
        ;;
      *')*4+(-'*) # The three lines with cells, and no others.
        line=${line%%//*}
        add_mark "${line%%+*}"
        line=${line#*-}
        add_mark "${line%%+*}"
        add_mark "${line#*-}"
        ;;
      *) code=$code$line ;;
    esac
  done
  unset IFS
  is_strategy "$digits" && [ ${#marks} = 9 ] && [ ${#text} -lt 65000 ] &&
    case $code in *'})'*) true ;; *) false ;; esac # The quine's last two characters.
}

stage_merlyn_without_marks() {
  write_file "$new_merlyn" \
    "$(sed -e "${cell_lines}s|//.*||" -e "${cell_lines}y/XxOo0/     /" "$merlyn")"
}

# stage_strategy FILE DIGITS: that generation with other digits becomes the next merlyn.cpp.
stage_strategy() {
  read_generation "$1" || return
  write_file "$new_merlyn" "$(sed "s/\"$digits :-/\"$2 :-/" "$1")"
}

# compile SOURCE PROGRAM: the compiler's complaints go to $scratch.err.
compile() {
  set -- -std=c++17 -x c++ "$1" -o "$2"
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

# Does the source compile, and print a generation that compiles too?
works() {
  compile "$1" "$scratch.bin" && run "$scratch.bin" 0 && compile "$scratch.out" "$scratch.bin"
}

# shellcheck disable=SC2086 # CXX may hold flags.
has_compiler() { set -- $compiler && command -v "${1:-}" >/dev/null; }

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

no_longer_a_quine() {
  die "$1 does not print its next generation; edited code must keep its length. $(remedy "$1")"
}

# run_source FILE TEXT ARGUMENT: compiles the file unless that is done, and runs it.
run_source() {
  choose_program "$1" "$2"
  # A stored program that fails may only be damaged, so it gets a second chance.
  if is_compiled && run "$program" "$3"; then
    return
  fi
  has_compiler || die "no C++ compiler called '$compiler' was found. Install g++, or set CXX."
  if ! build_program "$1"; then
    check_room
    head -n 12 "$scratch.err" | cut -c 1-200 >&2
    compile "$zero" "$scratch.bin" || die "'$compiler' cannot compile even $zero. Check CXX."
    die "$1 does not compile. $(remedy "$1")"
  fi
  run "$program" "$3" && return
  check_room
  case $exit_code in
    126) die "cannot run programs in $store. Set TTT_DIR to a folder that allows it." ;;
    ? | ??) no_longer_a_quine "$1" ;;
    *) die "$1 crashes or never stops. $(remedy "$1")" ;;
  esac
}

# Compiles ahead, while the player thinks. A failure can wait for the move that needs it.
prepare() {
  choose_program "$1" "$(read_text "$1")"
  is_compiled || build_program "$1" || :
}
