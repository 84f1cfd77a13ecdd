# shellcheck shell=sh
# What a person sees.

allows_colour() { [ -z "$NO_COLOR" ] && [ "${TERM:-dumb}" != dumb ]; }

# draw_source WINDOW BOARD TEXT FACTS [MESSAGE]: see window.awk.
draw_source() {
  pocket=/dev/null # ttt use would not reach the copy that ttt play --unbeatable makes.
  if has_standard_rules && [ -z "$TTT_IS_COPY" ] && is_westleys "$4"; then
    pocket=$quines/pocket.cpp
  fi
  generation=$3 facts=$4 message=$5 pocket=$pocket awk -v "window=$1" -v "board=$2" \
    -v "colour=$(allows_colour && echo 1)" -f "$lib/window.awk"
}

# show_move MESSAGE: the source goes to stdout. The program's own remark, a small board and the
# message go to stderr. Where both are the terminal, the board is left out if there is no room.
show_move() {
  has_room=true
  if [ -t 1 ]; then
    { window=$(stty size <&3); } 3>&1 2>/dev/null # Inside $(), the terminal is no longer stdout.
    draw_source "$window" "$board" "$next_text" "$next_facts" \
      "${next_remark:+$next_remark$newline}$1" || has_room=false
  elif ! printf '%s\n' "$next_text" 2>/dev/null; then
    say "ttt: the move is made, but the source could not be printed."
  fi
  [ -z "$next_remark" ] || say "$next_remark"
  if $has_room || [ ! -t 2 ]; then show_board >&2; fi
  say "$1"
}

# The marks, and the numbers of the free cells.
show_board() {
  x=X o=0
  if [ -t 1 ] && allows_colour; then x='\033[;1;36mX\033[m' o='\033[;1;33m0\033[m'; fi
  set --
  for square in $(squares_of "$board"); do
    case $square in ?X) square=$x ;; ?0) square=$o ;; *) square=${square%.} ;; esac
    set -- "$@" "$square"
  done
  printf ' %b | %b | %b\n---+---+---\n %b | %b | %b\n---+---+---\n %b | %b | %b\n' "$@"
}

# describe_turn CHANGES: what has happened. Under other rules, a second line names them at the first
# move, and names the line at a win.
describe_turn() {
  reply='' again='Your next move starts a new game.'
  for change in $1; do case $change in ?0) reply=${change%0} ;; esac; done
  case $state:$reply in
    playing:*) echo "The computer takes $reply. Your move." ;;
    loss:*) describe_loss "$(digits_of "$next_facts")" ;;
    win:) echo "The computer has won. $again" ;;
    win:*) echo "The computer takes $reply and wins. $again" ;;
    draw:) echo "A draw. $again" ;;
    draw:*) echo "The computer takes $reply: a draw. $again" ;;
  esac
  case $state:${moves#\?} in
    win:*) has_standard_wins || name_line_of 0 ;;
    loss:*) has_standard_wins || name_line_of X ;;
    *:?) has_standard_wins || echo "These lines win: $(read_list summary "$wins")." ;;
  esac
}

# name_line_of MARK: the first of the lines that has this mark in all its cells, if there is one.
name_line_of() {
  read_list cells "$wins" | tr ' ' '\n' | grep -x "[ $(cells_with "$1" "$board")]*" | sort |
    sed 's/.*/The winning line is &./; q'
}

# describe_loss DIGITS: those that the lesson has made.
describe_loss() {
  if [ "$learning" != "$1" ]; then
    echo "You win! merlyn.cpp was edited during the game, so it stays as you left it."
    return
  elif [ "$(digit_in_use "$strategy")" = "$(digit_in_use "$1")" ]; then
    echo "You win! Its strategy is now $1." # A changed program may learn in another way.
    return
  fi
  echo "You win! It learns: the digit of opening $(opening_of "$1") goes from" \
    "$(digit_in_use "$strategy") to $(digit_in_use "$1"), making $1."
  if [ "$(losses_of_model "$1")" = 0 ] && has_model; then
    echo "That was its last loss: now it is unbeatable."
  fi
}

# show_status WINS DRAWS LOSSES, which are the computer's.
show_status() {
  show_board
  opening=$(opening_of "$strategy")
  case $state in
    new) echo "Game       none yet; start one with ttt 5" ;;
    playing) echo "Game       your move; opening $opening has digit $(digit_in_use "$strategy")" ;;
    win) echo "Last game  the computer won" ;;
    draw) echo "Last game  a draw" ;;
    loss) echo "Last game  you won" ;;
  esac
  has_standard_wins || echo "Lines      $(read_list summary "$wins")"
  [ "$templates" = "$standard_templates" ] || echo "Templates  not those of 1991; see ttt rules"
  echo "Strategy   $strategy"
  echo "Score      you $3, the computer $1, drawn $2"
  left=$(losses_left "$strategy")
  case $left in
    unknown) echo "Learning   no model of this changed program; ttt study prove plays it" ;;
    never) echo "Learning   never ends under these rules; see ttt study learn" ;;
    0) echo "Learning   done: it is unbeatable" ;;
    1) echo "Learning   1 loss remains" ;;
    ?*) echo "Learning   $left losses remain" ;;
  esac
}

show_history() {
  awk 'BEGIN { said["win"] = "computer won"; said["draw"] = "draw"; said["loss"] = "you won" }
    NR == 1 { print " Game  Moves      Result        Strategy" }
    { printf "%5d  %-9s  %-12s  %s\n", NR, $1, said[$2], $3 }
    END { if (NR == 0) print "No game is finished yet." }'
  [ ! -s "$history" ] || say "Cells count from the top left, even if played on the keypad."
}
