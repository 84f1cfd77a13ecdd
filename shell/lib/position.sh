# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# Where the game stands: the two sources, held against the record of the last commit.

has_learned() { [ "${learning#?}" != "${untrained#?}" ]; }

# compare_boards OLD NEW: sets $changes to each cell that differs and its new mark, such as 5X80.
compare_boards() {
  changes=''
  for cell in 1 2 3 4 5 6 7 8 9; do
    [ "${1%"${1#?}"}" = "${2%"${2#?}"}" ] || changes=$changes$cell${2%"${2#?}"}
    set -- "${1#?}" "${2#?}"
  done
}

# Sets $learning from merlyn.cpp, or leaves the last one recorded. Fails if the file is damaged.
read_learning() {
  read_generation "$merlyn"
  set -- $?
  ! is_strategy "$digits" || learning=$digits
  return "$1"
}

remedy() {
  if [ "$1" = "$game" ]; then
    echo "Mend it, or drop the game and keep the learning: ttt quitgame"
  else
    echo "Mend it, or restore it with what it had learned: ttt strategy $learning"
  fi
}

# Finds the generation that moves next. Sets $source, and the text and code of it and of merlyn.cpp.
# Brings $state, $moves, $board and $strategy up to date with any hand edit.
load_position() {
  source=$merlyn learning_at_start=$learning
  if [ -e "$merlyn" ]; then
    read_learning || die "$merlyn is damaged$flaw. $(remedy "$merlyn")"
  elif has_learned; then
    die "$merlyn is missing. Start afresh with ttt clobber, or restore it: ttt strategy $learning"
  else
    read_generation "$zero"
    learning=$digits
  fi
  merlyn_text=$text merlyn_code=$code
  if [ -e "$game" ]; then
    source=$game
    read_generation "$game" || die "$game is damaged$flaw. $(remedy "$game")"
  fi
  source_text=$text source_code=$code

  if [ "$state" != playing ] && [ "$source $marks" = "$merlyn $empty_board" ]; then
    strategy=$digits # Between games, the last one stays on show.
    typed='' learning_at_start=$learning
    return
  fi
  if [ "$state $source" != "playing $game" ]; then
    clear_game
    strategy=$digits learning_at_start=$learning
  fi
  compare_boards "$board" "$marks"
  # $typed is what hand edits have added to the game: nothing, one X's cell, or "?".
  case $changes in '' | ?X) typed=${changes%X} ;; *) typed='?' ;; esac
  [ "$strategy" = "$digits" ] || typed='?'
  board=$marks strategy=$digits state=playing
  [ "$source $board" != "$merlyn $empty_board" ] || state=new
}
