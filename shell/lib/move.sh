# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# One move: run the current generation, read from its output what happened, and save that.

# add_x CELL: draws the human's move on $board, since a generation that has lost shows a blank one.
add_x() {
  rest=$board board=''
  for cell in 1 2 3 4 5 6 7 8 9; do
    if [ $cell = "$1" ]; then board=${board}X; else board=$board${rest%"${rest#?}"}; fi
    rest=${rest#?}
  done
}

explain_refusal() {
  free='' rest=$board
  for cell in 1 2 3 4 5 6 7 8 9; do
    case $rest in .*) free="$free $cell" ;; esac
    rest=${rest#?}
  done
  case "0$free" in *"$1"*) ;; *) refuse "cell $1 is taken. Free cells:$free" ;; esac
  read -r cause <"$scratch.err"
  refuse "$cause. Take a typed X out of $source, or run ttt alone to play it."
}

# After a loss the new generation replaces merlyn.cpp, unless its digits were edited in mid-game.
stage_learning() {
  learned=''
  [ "$learning" = "$learning_at_start" ] || return 0
  learning=$digits learned=$digits
  write_file "$replaced" "$merlyn_text"
  write_file "$new_merlyn" "$printed"
}

# Was the game over before this run, say by a typed ninth mark? Then the quine began a new one.
was_over() {
  [ "$state" = playing ] && [ "$mouth" != '(' ] &&
    case $old_mouth$board in ')'*) true ;; *.*) false ;; esac
}

# Runs the generation. Sets $played, $printed, $changes, and the $state and $moves that follow.
take_turn() {
  played=$1 old_mouth=$mouth
  run_source "$source" "$source_text" "$played"
  [ "$exit_code" = 0 ] || explain_refusal "$played"
  if was_over; then
    run_source "$source" "$source_text" -
    played=0
    [ "$mouth" = ')' ] || mouth='|'
  fi
  printed=$text
  compare_boards "$board" "$marks"
  case $typed$played in
    [1-9]0) moves=$moves$typed ;;
    ??) moves="$moves?$played" ;;
    *) moves=$moves$played ;;
  esac
  case $mouth$marks in
    '('*) state=loss ;;
    ')'*) state=win ;;
    *.*) state=playing ;;
    *) state=draw ;;
  esac
}

stage_turn() {
  if [ "$state" = loss ]; then
    add_x "$played"
    strategy=${digits%"${digits#?}"}${strategy#?}
    stage_learning
  else
    board=$marks strategy=$digits
    if [ "$source" = "$merlyn" ] && [ "$typed" ]; then
      write_file "$new_merlyn" "$(without_marks "$merlyn")" # Or every game would open with them.
    fi
  fi
  if [ "$state" = playing ]; then
    learning=$learning_at_start
    write_file "$new_game" "$printed"
  else
    stage_history "$moves $state $strategy $board"
  fi
}

move() {
  open_folder write
  load_position
  if [ ! -e "$merlyn" ]; then
    write_file "$scratch.zero" "$merlyn_text"
    mv -f "$scratch.zero" "$merlyn" || cannot_save
  fi
  [ "$state" = playing ] || moves='' board=$empty_board
  take_turn "$1"
  stage_turn
  commit show_move
  if [ "$played" != "$1" ]; then
    move "$1" # That only closed the old game.
  elif [ "$state" = playing ]; then
    prepare "$game"
  else
    prepare "$merlyn"
  fi
}
