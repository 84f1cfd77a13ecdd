# shellcheck shell=sh
# Where the game stands. The record says how ttt left it, but either source may have been edited
# since, and then the source is right.

untrained=9999999999
zero=$quines/westley.cpp

is_strategy() { case $1 in *[!0-9]*) false ;; *) [ ${#1} = 10 ] ;; esac }

# In the ten DIGITS, the first is only the latest opening. The digits of openings 1 to 9 follow.
opening_of() { printf '%.1s\n' "$1"; }
digit_in_use() { echo "$1" | cut -c $(($(opening_of "$1") + 1)); }
has_learned() { [ "${1#?}" != "${untrained#?}" ]; }

# Between games, an empty file is only what tee has left.
has_game() { [ -s "$game" ] || { [ -e "$game" ] && [ "$state" = playing ]; }; }

clear_game() { state=new moves='' board=$empty_board; }
keep_game() { state=playing; }
set_learning() { learning=$1; }
set_rules() { wins=$1 templates=$2; }

# read_record_from FILE: fails unless it holds a whole record. docs/formats.md lists the fields.
read_record_from() {
  read -r state moves board strategy learning _ wins templates 2>/dev/null <"$1" || return
  moves=${moves#-}
  [ ${#board} = 9 ] && is_strategy "$strategy" && is_strategy "$learning" && [ "$templates" ]
}

# A journal that could not be filed is newer than the state. With neither, the folder is new.
read_record() {
  if ! read_record_from "$journal" && ! read_record_from "$store/state"; then
    clear_game
    strategy=$untrained learning=$untrained wins=$standard_wins templates=$standard_templates
  fi
  # The rules have a file of their own too, so either copy can be lost.
  if read -r its_wins its_templates 2>/dev/null <"$store/rules" && [ "$its_templates" ]; then
    case $its_wins$its_templates in *[!0-9,]*) ;; *) set_rules "$its_wins" "$its_templates" ;; esac
  fi
}

# The digits of merlyn.cpp, or the record's if they cannot be made out.
latest_learning() { digits_in "$(read_text "$merlyn")" || echo "$learning"; }

# remedy FILE: what to do about a damaged source.
remedy() {
  case $1 in
    "$game") echo "Mend it, or drop the game and keep the learning: ttt quitgame" ;;
    "$merlyn") echo "Mend it, or restore it with its learning: ttt strategy $(latest_learning)" ;;
    "$zero") echo "To undo any edit of that file, run git restore on it, or get westley again." ;;
  esac
}

# last_saved FILE [COPY]: for a file that gave no text, ttt's last copy, which is put back.
last_saved() {
  try "read $1" dd if="$1" count=1 || die "$(remedy "$1")"
  if [ -s "$1" ] || [ ! -s "$2" ]; then die "$1 is empty. $(remedy "$1")"; fi
  text=$(read_text "$2")
  # As a new file, since whatever emptied the old one may still write to it.
  if [ "$lock_flag" ]; then write_file "$scratch.c" "$text" && replace_source "$1" "$scratch.c"; fi
  say "ttt: $1 was empty, so it is back as ttt last saved it."
  printf '%s\n' "$text"
}

# load_source FILE [COPY]: makes it the source, or ends the run with what is wrong with it.
load_source() {
  source=$1 source_text=$(read_text "$1")
  [ "$source_text" ] || source_text=$(last_saved "$@") || exit
  source_facts=$(facts_of "$source_text") ||
    die "$1 is damaged: $(flaw_of "$source_text"). $(remedy "$1")"
}

# The program that a new folder starts with.
generation_zero() (load_source "$zero" && without_marks "$source_text")

# Makes the best program so far the source. Until a folder has one, that is generation zero.
load_merlyn() {
  if [ -s "$merlyn" ] || { [ -e "$merlyn" ] && [ -s "$store/last.merlyn" ]; }; then
    load_source "$merlyn" "$store/last.merlyn"
  elif has_learned "$learning"; then
    die "$merlyn is missing or empty. Start afresh with ttt clobber, or restore it:" \
      "ttt strategy $learning"
  else
    source_text=$(generation_zero) || exit
    source=$zero source_facts=$(facts_of "$source_text")
  fi
}

# Prints the best program so far, and leaves the source as it is.
merlyn_text() (load_merlyn && printf '%s\n' "$source_text")

# Is merlyn.cpp older than the last commit? Then a move in mid-game need not spend time on it.
# shellcheck disable=SC3013 # A shell without -nt only says no.
is_merlyn_old() { [ -s "$merlyn" ] && [ "$store/state" -nt "$merlyn" ]; } 2>/dev/null

# Is the source a merlyn.cpp in which somebody has typed marks?
is_marked_merlyn() { [ "$source" = "$merlyn" ] && ! has_fact "$source_facts" board $empty_board; }

# Finds the generation that moves next, and brings the record up to date with any hand edit.
# The first row that fits decides:
#
#   The folder has                           The source is    The game
#   ttt_game.cpp, and the record of a game   ttt_game.cpp     goes on, with any edits
#   ttt_game.cpp alone                       ttt_game.cpp     was begun in an editor
#   marks in merlyn.cpp                      merlyn.cpp       was begun in an editor
#   none of these                            merlyn.cpp       is still to begin
load_position() {
  typed_cell=''
  if has_game && [ "$state" = playing ]; then
    is_merlyn_old || load_merlyn # Damage is better named now than at the game's end.
    load_source "$game" "$store/last.game"
    take_edits
    return
  fi
  load_merlyn
  learning=$(digits_of "$source_facts")
  if has_game; then
    load_source "$game" "$store/last.game"
    begin_typed_game
  elif is_marked_merlyn; then
    begin_typed_game
  else
    strategy=$learning
    [ "$state" != playing ] || clear_game # Its file is gone. A finished game stays on show.
  fi
}

# All the marks of the source count as typed.
begin_typed_game() {
  clear_game
  strategy=$(digits_of "$source_facts")
  take_edits
}

# Where the source differs from the record, this takes the source's word, and adds ? to the moves.
take_edits() {
  state=playing
  if has_fact "$source_facts" digits "$strategy"; then
    if has_fact "$source_facts" board "$board"; then return; fi
    edits=$(changes "$board" "$(board_of "$source_facts")")
    case $edits in ?'X ') typed_cell=${edits%X } ;; esac
  fi
  moves="$moves?" board=$(board_of "$source_facts") strategy=$(digits_of "$source_facts")
}

# record_turn CELL STATE BOARD: takes the generation just printed into the record. One typed X and
# then a pass make an ordinary move, which replaces the ? of take_edits.
record_turn() {
  state=$2
  if [ "$1" = 0 ] && [ "$typed_cell" ]; then moves=${moves%?}$typed_cell; else moves=$moves$1; fi
  if [ "$state" = loss ]; then # It has wiped the board and lowered a digit. This is how it lost.
    board=$(with_x "$board" "$1") strategy=$(opening_of "$(digits_of "$next_facts")")${strategy#?}
  else
    board=$3 strategy=$(digits_of "$next_facts")
  fi
}
