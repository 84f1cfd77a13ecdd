# shellcheck shell=sh
# The commands that look at a folder, or change it between moves.

# plain_word TEXT: without the capitals and blanks that people type.
plain_word() { printf %s "$1" | tr -d '[:space:]' | tr '[:upper:]' '[:lower:]'; }

# ttt_status [--porcelain]
ttt_status() {
  open_folder read
  load_position
  score=$(finished_games | awk '{ n[$2]++ } END { print n["win"]+0, n["draw"]+0, n["loss"]+0 }')
  # shellcheck disable=SC2086 # Three numbers.
  if [ "$1" ]; then quietly print_status $score; else quietly show_status $score; fi
}

# print_status WINS DRAWS LOSSES
print_status() {
  echo "state=$state strategy=$strategy board=$board moves=${moves:--} wins=$1 draws=$2" \
    "losses=$3 rule_wins=$wins rule_templates=$templates$(has_model || echo ' player=changed')"
}

# ttt_history [--porcelain]
ttt_history() {
  open_folder read
  if [ "$1" ]; then quietly finished_games; else finished_games | show_history; fi
}

# is_sound TEXT: does it work, and compile with any marks that it has? Digits can be set without a
# compiler, so where none works, any generation is taken on trust.
is_sound() {
  is_generation "$1" || return
  if works "$1" && compile "$1"; then return; fi
  ! try_machine
}

# ttt_strategy [DIGITS]
ttt_strategy() {
  if [ $# = 0 ]; then
    open_folder read
    load_position
    quietly echo "$strategy"
    return
  fi
  new_digits=$(read_list strategy "$*") || exit
  open_folder write
  base=$(read_text "$merlyn")
  # This is also the cure for a damaged merlyn.cpp, so that may be mended in mid-game.
  if has_game && is_generation "$base"; then
    refuse "a game is in progress. Finish it first, or drop it: ttt quitgame"
  fi
  if has_game; then keep_game; else clear_game; fi
  # In place of a damaged one comes ttt's last copy, or else generation zero.
  if ! is_sound "$base"; then
    base=$(read_text "$store/last.merlyn")
    if ! is_sound "$base"; then
      base=$(generation_zero) || exit
      is_sound "$base" || die "$zero is no working quine. $(remedy "$zero")"
    fi
  fi
  set_learning "$new_digits"
  stage_source merlyn "$(with_digits "$base" "$learning")"
  commit
  say "The strategy is now $new_digits."
}

# ttt_use PROGRAM
ttt_use() {
  [ $# = 1 ] || refuse "use takes one program: pocket, ponder, westley, or a generation's file."
  case $(plain_word "$1") in
    pocket | ponder | westley) set -- "$quines/$(plain_word "$1").cpp" ;;
    *) try "read $1" dd if="$1" count=0 || exit 2 ;;
  esac
  chosen=$(read_text "$1")
  is_generation "$chosen" || refuse "$1 is no generation: $(flaw_of "$chosen")."
  open_folder write
  check_takes_rules "$1" "$chosen" "This folder has others, so try it in a new folder."
  if ! works "$chosen"; then
    show_complaints "$1"
    refuse "$1 is no working generation: it must compile, move, and print one that compiles."
  fi
  former=$(read_text "$merlyn") digits=$(latest_learning) afresh="ttt strategy $untrained"
  if has_game || has_marks "$former"; then
    stage_game_in "$1" "$chosen"
    afresh="ttt quitgame && $afresh"
  else
    clear_game
    set_learning "$digits"
  fi
  stage_source merlyn "$(with_digits "$(without_marks "$chosen")" "$digits")"
  commit
  say "This folder now plays ${1##*/}, with the strategy $digits."
  [ "$state" != playing ] || say "The game goes on. Your move."
  if has_learned "$digits" && [ "$(player_of "$former")" != "$(player_of "$chosen")" ]; then
    say "Another player learned those digits, so they mean something else here."
    say "To start afresh: $afresh"
  fi
}

# stage_game_in FILE TEXT: types the game in progress into that program, which then prints it.
stage_game_in() {
  load_position
  if ! compile "$(with_board "$(with_digits "$2" "$strategy")" "$board")" ||
    ! run "$scratch.bin" - || ! has_fact "$next_facts" board "$board"; then
    check_machine
    refuse "$1 cannot print the game in progress. Finish that first, or drop it: ttt quitgame"
  fi
  stage_source game "$next_text"
}

# A game is in ttt_game.cpp, or else it is marks that were typed in merlyn.cpp.
ttt_quitgame() {
  open_folder read
  if [ ! -e "$game" ] && ! has_marks "$(read_text "$merlyn")"; then
    say "No game is in progress."
    return
  fi
  open_folder write
  marked=$(read_text "$merlyn")
  ! has_marks "$marked" || stage_source merlyn "$(without_marks "$marked")"
  set_learning "$(latest_learning)"
  clear_game
  commit
  say "The game is dropped. The learning is kept."
}

ttt_clobber() {
  if [ ! -e "$merlyn" ] && [ ! -e "$game" ] && [ ! -e "$store" ]; then
    say "There is nothing of ttt's here."
    return
  fi
  open_folder write
  # Where ttt has never saved anything, a file without a strategy only happens to have the name.
  [ -e "$store/state" ] || for file in "$merlyn" "$game"; do
    [ ! -s "$file" ] || digits_in "$(read_text "$file")" >/dev/null ||
      refuse "$file is not ttt's, so nothing is removed."
  done
  way_back="ttt strategy $(latest_learning)"
  has_standard_rules ||
    way_back="ttt rules --lines '$(names_of "$wins")' --templates $templates && $way_back"
  # The way back comes first: nothing is forgotten that could not be printed.
  say "Removing ttt's files. This brings the strategy back:"
  quietly echo "$way_back" || die "cannot print the way back, so nothing is removed."
  commit_journal clobber
}
