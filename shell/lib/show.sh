# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# What a person sees.

# choose_colours FD: colour only on a terminal that wants it.
choose_colours() {
  plain='' dim='' x_colour='' zero_colour='' bold=''
  [ -t "$1" ] && [ -z "${NO_COLOR:-}" ] && [ "${TERM:-dumb}" != dumb ] || return 0
  escape=$(printf '\033[')
  plain=${escape}m dim="$escape;2m" bold="$escape;1m"
  x_colour="$escape;1;36m" zero_colour="$escape;1;33m"
}

show_source() {
  choose_colours 1
  if [ -z "$plain" ]; then
    printf '%s\n' "$printed"
    return
  fi
  printf '%s\n' "$printed" | sed -e "${cell_lines}s/0/$zero_colour&$dim/g" \
    -e "${cell_lines}s/X/$x_colour&$dim/g" \
    -e "s/\"[0-9]* :-. \"/$bold&$dim/" -e "s/.*/$dim&$plain/"
}

# show_board FD: the marks, and the numbers of the free cells.
show_board() {
  choose_colours "$1"
  drawing='' rest=$board
  for cell in 1 2 3 4 5 6 7 8 9; do
    case $rest in
      X*) drawing="$drawing ${x_colour}X$plain" ;;
      0*) drawing="$drawing ${zero_colour}0$plain" ;;
      *) drawing="$drawing $dim$cell$plain" ;;
    esac
    case $cell in
      3 | 6) drawing="$drawing$newline---+---+---$newline" ;;
      [!9]) drawing="$drawing |" ;;
    esac
    rest=${rest#?}
  done
  printf '%s\n' "$drawing" >&"$1"
}

# digit_in_use STRATEGY: sets $opening and $digit.
digit_in_use() {
  opening=${1%"${1#?}"} digit=$1
  for cell in 1 2 3 4 5 6 7 8 9; do [ $cell -gt "$opening" ] || digit=${digit#?}; done
  digit=${digit%"${digit#?}"}
}

describe_loss() {
  if [ -z "$learned" ]; then
    say "You win! merlyn.cpp was edited during the game, so it stays as you left it."
    return
  fi
  digit_in_use "$strategy"
  old_digit=$digit
  digit_in_use "$learned"
  case $(losses_left "$learned") in
    0) outlook=" That was its last loss: now it is unbeatable." ;;
    *) outlook='' ;;
  esac
  say "You win! It learns: digit $opening goes from $old_digit to $digit, making $learned.$outlook"
}

show_move() {
  show_source 2>/dev/null || say "ttt: the move is made, but the source could not be printed."
  show_board 2
  reply=${changes%0*}
  reply="The computer takes ${reply#"${reply%?}"}"
  case $state:$changes in
    playing:*) say "$reply. Your move." ;;
    win:*0*) say "$reply and wins. Your next move starts a new game." ;;
    draw:*0*) say "$reply: a draw. Your next move starts a new game." ;;
    win:*) say "The computer has won. Your next move starts a new game." ;;
    draw:*) say "A draw. Your next move starts a new game." ;;
    loss:*) describe_loss ;;
  esac
}

# show_status WINS DRAWS LOSSES, which are the computer's.
show_status() {
  show_board 1
  digit_in_use "$strategy"
  case $state in
    new) echo "Game       none yet; start one with ttt 5" ;;
    playing) echo "Game       your move; it plays digit $opening, now $digit" ;;
    win) echo "Last game  the computer won" ;;
    draw) echo "Last game  a draw" ;;
    loss) echo "Last game  you won" ;;
  esac
  echo "Strategy   $strategy"
  echo "Score      you $3, the computer $1, drawn $2"
  left=$(losses_left "$strategy")
  case $left in
    '') ;;
    never) echo "Learning   never ends under these rules; see ttt study learn" ;;
    0) echo "Learning   done: it is unbeatable" ;;
    1) echo "Learning   1 loss remains" ;;
    *) echo "Learning   $left losses remain" ;;
  esac
}

show_history() {
  awk 'BEGIN { said["win"] = "computer won"; said["draw"] = "draw"; said["loss"] = "you won" }
    NR == 1 { print " Game  Moves      Result        Strategy" }
    { printf "%5d  %-9s  %-12s  %s\n", NR, $1, said[$2], $3 }
    END { if (NR == 0) print "No game is finished yet." }'
}
