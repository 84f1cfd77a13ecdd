# shellcheck shell=sh
# One move: run the current generation, read from its output what happened, and save that.

# move CELL: 0 is a pass.
move() {
  open_folder write
  load_position
  [ "$state" = playing ] || clear_game
  run_source "$1" || explain_refusal "$1"
  have_same_code "$source_facts" "$next_facts" || note_kin
  next_board=$(board_of "$next_facts")
  result=$(next_state "$next_board") changed=$(changes "$board" "$next_board")
  if was_over "$result" "$changed"; then
    run_source - # Prints the board as it was typed.
    next_board=$(board_of "$next_facts")
    case $(next_state "$next_board") in draw) result=draw ;; *) result=win ;; esac
    finish_turn 0 "$result" "$next_board"
    [ "$1" = 0 ] || move "$1" # It opens the next game.
  else
    finish_turn "$1" "$result" "$next_board" "$changed"
  fi
  prepare_next_move
}

# explain_refusal CELL: the cell is taken, or else the quine has said what is wrong with the marks.
explain_refusal() {
  free=$(cells_with . "$board") cause=${next_remark:-it refuses}
  if [ "$next_remark" ] && ! is_westleys "$(facts_without_comments "$source_text")"; then
    say "$next_remark"
    cause='it refuses'
  fi
  case "0 $free" in *"$1"*) ;; *) refuse "cell $1 is taken. Free cells: $free" ;; esac
  if [ "$1" != 0 ] && [ "$typed_cell" ]; then
    refuse "$cause. To play the X that you typed, run ttt alone."
  fi
  case $moves in *\?*) refuse "$cause. Take a typed X out of $source." ;; esac
  refuse "$cause, though the move is legal."
}

# next_state BOARD: how the game stands in the generation just printed, for the computer.
next_state() {
  if has_fact "$next_facts" mouth '('; then
    echo loss
  elif has_fact "$next_facts" mouth ')'; then
    echo win
  else
    case $1 in *.*) echo playing ;; *) echo draw ;; esac
  fi
}

# was_over NEXT_STATE CHANGES: had a typed mark ended the game, in a draw or the computer's win?
# Then the quine has begun a new game, which shows in cells that have become free.
was_over() {
  if [ "$state" != playing ] || [ "$1" = loss ]; then return 1; fi
  case $2 in *.*) true ;; *) has_fact "$source_facts" mouth ')' ;; esac
}

# finish_turn CELL NEXT_STATE BOARD [CHANGES]: saves the generation just printed, and shows it.
finish_turn() {
  record_turn "$1" "$2" "$3"
  if [ "$state" = playing ]; then
    stage_source game "$next_text"
    if [ "$source" != "$game" ] || ! is_merlyn_old; then stage_merlyn; fi
  else
    stage_merlyn
    stage_history "$moves $state $strategy $board"
  fi
  commit show_move "$(describe_turn "$4")"
}

# Brings merlyn.cpp and its spare copy up to date. The first row that fits decides:
#
#   When                                                      merlyn.cpp
#   the game is lost, and nobody has edited its digits        learns
#   it is missing, or this game began with marks typed in it  is written without marks
#   otherwise                                                 stays as it is
stage_merlyn() {
  if [ "$source" = "$game" ]; then best=$(merlyn_text) || exit; else best=$source_text; fi
  if [ "$state" = loss ] && [ "$(digits_in "$best")" = "$learning" ]; then
    stage_lesson "$best"
    return
  fi
  if [ ! -s "$merlyn" ] || is_marked_merlyn; then
    stage_source merlyn "$(without_marks "$best")"
  else
    stage last.merlyn "$best"
  fi
  [ "$state" = playing ] || set_learning "$(digits_in "$best")"
}

# stage_lesson TEXT: the generation just printed replaces that of merlyn.cpp. If this would cost you
# any code, merlyn.cpp takes only the digits, unless the program has learned in its code too.
stage_lesson() {
  set_learning "$(digits_of "$next_facts")"
  stage_source merlyn "$(without_marks "$next_text")"
  [ "$(why_keep "$merlyn" "$store/new.merlyn")" ] || return 0
  learned=$(code_of "$next_facts")
  if is_kin "$learned" && holds_kin "$1" && ! lives_on "$learned" "$1"; then return; fi
  stage_source merlyn "$(with_digits "$(without_marks "$1")" "$learning")"
}
