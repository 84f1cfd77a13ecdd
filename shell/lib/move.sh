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
  case $typed$1 in [1-9][1-9]) refuse "$cause. To play the X that you typed, run ttt alone." ;; esac
  refuse "$cause. Take a typed X out of $source."
}

# Has merlyn.cpp been given code of its own since this game began?
merlyn_has_own_code() {
  [ "$source" = "$game" ] && [ "$merlyn_code" != "$code" ] &&
    read_generation "$zero" && [ "$merlyn_code" != "$code" ]
}

# After a loss the new generation replaces merlyn.cpp, but never a hand edit that it lacks.
stage_learning() {
  learned=''
  [ "$learning" = "$learning_at_start" ] || return 0
  learning=$digits learned=$digits
  write_file "$replaced" "$merlyn_text"
  if merlyn_has_own_code; then
    stage_strategy "$merlyn" "$learned"
  else
    write_file "$new_merlyn" "$printed"
  fi
}

# An edit that changes the length of the code still compiles, but what it prints does not.
check_output() {
  [ "$code" = "$source_code" ] || compile "$scratch.out" "$scratch.bin" && return
  check_room
  no_longer_a_quine "$source"
}

# Did a typed mark end the game before this run? Then the quine has cleared the board for a new one.
was_over() {
  [ "$state" = playing ] && [ "$mouth" != '(' ] &&
    case $old_mouth$changes in ')'* | *.*) true ;; *) false ;; esac
}

# Runs the generation. Sets $played, $printed, $changes, and the $state and $moves that follow.
take_turn() {
  played=$1 old_mouth=$mouth
  run_source "$source" "$source_text" "$played"
  [ "$exit_code" = 0 ] || explain_refusal "$played"
  check_output
  compare_boards "$board" "$marks"
  if was_over; then
    run_source "$source" "$source_text" -
    played=0 changes=''
    case $mouth$marks in ')'* | *.*) mouth=')' ;; *) mouth='|' ;; esac
  fi
  printed=$text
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
      stage_merlyn_without_marks # Or every game would open with them.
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
  [ "$state" = playing ] || clear_game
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
