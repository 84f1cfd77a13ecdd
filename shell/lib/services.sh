# shellcheck shell=sh
# What the C++ commands ask of the script, as ttt --for-tool SERVICE. The help does not list it.

# serve_draw WINDOW [BOARD TEXT]: for the full-screen commands. The default is the position.
serve_draw() {
  open_folder read
  if [ $# = 1 ]; then
    load_position
    set -- "$1" "$(board_of "$source_facts")" "$source_text"
  fi
  draw_source "$@" "$(facts_of "$3")" || :
}

serve_changed_source() { open_folder read; changed_source || :; }

# serve_player TEXT
serve_player() { player_of "$1"; }

# serve_trial WINS TEMPLATES TEXT STEM MOVE...: compiles that generation as STEM.bin, unless that is
# there, and runs each move, whose output is left in STEMMOVE.out. For each it prints "moves", or
# else what the program does instead, and ends there.
serve_trial() {
  set_rules "$1" "$2"
  check_takes_rules "the program" "$3" "Prove it under those."
  trial=$4 scratch=$store/tmp.$$
  [ -e "$trial.bin" ] || build_program "$trial.bin" "$3" || end_trial "does not compile"
  shift 4
  for tried; do
    scratch=$trial$tried
    run_limited "$trial.bin" "$tried"
    case $? in
      0) echo moves ;;
      2) end_trial "refuses a legal move" ;;
      3) end_trial "crashes or never stops" ;;
      *) end_trial "exits with an error" ;;
    esac
  done
}
end_trial() { show_complaints source && echo "$1" && exit; }
