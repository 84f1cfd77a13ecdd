# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# The files of a folder, changed all or nothing. See docs/formats.md.

format=1
folder=${TTT_DIR:-.}
case $folder in -*) folder=./$folder ;; esac
case $folder in .) prefix='' ;; *) prefix=${folder%/}/ ;; esac
merlyn=${prefix}merlyn.cpp
game=${prefix}ttt_game.cpp
store=$prefix.ttt
history=$store/history
journal=$store/journal
replaced=$store/replaced.cpp
new_merlyn=$store/new.merlyn
new_game=$store/new.game
new_rules=$store/new.rules
new_history=$store/new.history
scratch=$store/tmp.$$

cannot_save() { die "cannot write in $store. Is the disk full? Nothing has changed."; }

write_file() { printf '%s\n' "$2" 2>/dev/null >"$1" || cannot_save; }

# Tells a full disk from a broken source. A compiled generation needs about this much.
check_room() {
  dd if=/dev/zero of="$scratch.room" bs=1024 count=64 2>/dev/null || cannot_save
}

# read_fields FILE NAME...: reads one whole line, whatever its line end.
read_fields() {
  [ -r "$1" ] && { shift && IFS=" $carriage_return" read -r "$@"; } <"$1"
}
carriage_return=$(printf '\r')

check_format() {
  stored_format=''
  read_fields "$store/version" stored_format
  case $stored_format in '' | *[!0-9]*) return ;; esac # Damaged, and written again.
  [ "$stored_format" -le $format ] 2>/dev/null ||
    die "$store has format $stored_format, from a newer ttt. This one reads $format; upgrade it."
}

open_for_writing() {
  for place in "$folder" "$store"; do
    [ ! -e "$place" ] || [ -w "$place" ] ||
      die "the folder $(cd "$place" && pwd) is read-only. Set TTT_DIR to another."
  done
  [ "$locked" ] || lock "$store" ||
    die "cannot write in $folder. Is it read-only, or the disk full?"
  complete_commit || die "cannot finish saving the last move in $store. Is the disk full?"
  set +f
  for leftover in "$store"/new.* "$store"/tmp.*; do [ ! -e "$leftover" ] || rm -f "$leftover"; done
  set -f
  check_format # Again, now that nobody else can change it.
  [ "$stored_format" = $format ] || write_file "$store/version" $format
}

# open_folder read|write: waits for its turn, finishes what a killed run left, and reads the rules
# and the record of the last commit. Reading also works where nothing can be written.
open_folder() {
  [ ! -e "$folder" ] || [ -d "$folder" ] || die "TTT_DIR is $folder, which is not a folder."
  check_format
  trap unlock EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 141' PIPE
  trap 'exit 143' TERM
  trap : XFSZ # A file size limit is a full disk.
  if [ "$1" = write ]; then
    open_for_writing
  elif [ -w "$store" ] && [ -w "$folder" ] && lock "$store"; then
    complete_commit
  fi
  if ! read_record "$journal" && ! read_record "$store/state"; then
    clear_game
    strategy=$untrained learning=$untrained
    wins=$standard_wins templates=$standard_templates
  fi
  # The rules stand in the record too, so either can be lost.
  if read_fields "$store/rules" file_wins file_templates && [ "$file_templates" ]; then
    case $file_wins$file_templates in
      *[!0-9,]*) ;;
      *) wins=$file_wins templates=$file_templates ;;
    esac
  fi
}

clear_game() { state=new moves='' board=$empty_board; }

read_record() {
  read_fields "$1" state moves board strategy learning history_end wins templates || return
  moves=${moves#-}
  [ ${#board} = 9 ] && is_strategy "$strategy" && is_strategy "$learning" && [ "$templates" ]
}

# commit [FUNCTION]: the one commit point. Once the journal has its name, the staged new.* files are
# as good as in place, so FUNCTION can show the result before they are moved there.
commit() {
  write_file "$scratch.record" \
    "$state ${moves:--} $board $strategy $learning ${history_end:-0} $wins $templates"
  trap '' HUP INT PIPE TERM
  mv -f "$scratch.record" "$journal" || cannot_save
  "${@:-:}"
  complete_commit || say "ttt: saved, but the next run must finish filing it. Is the disk full?"
  trap 'exit 0' HUP INT TERM
}

# Every step can be repeated, so it does not matter where the last try stopped.
complete_commit() {
  read_record "$journal" || return 0
  if [ "$state" = clobber ]; then
    set +f
    set -- "$store"/new.* "$store"/*.cpp.bin "$store"/*.cpp.bin.key
    set -f
    rm -f "$merlyn" "$game" "$history" "$replaced" "$store/state" "$store/rules" \
      "$store/full-link" "$store/version" "$@" && rm -f "$journal"
    return
  fi
  [ ! -e "$new_merlyn" ] || mv -f "$new_merlyn" "$merlyn" || return
  [ ! -e "$new_rules" ] || mv -f "$new_rules" "$store/rules" || return
  [ ! -e "$new_game" ] || mv -f "$new_game" "$game" || return
  [ "$state" = playing ] || [ ! -e "$game" ] || rm -f "$game" || return
  if [ -e "$new_history" ]; then
    dd if="$new_history" of="$history" bs=1 seek="$history_end" 2>/dev/null || return
    rm -f "$new_history"
  fi
  mv -f "$journal" "$store/state"
}

# stage_history LINE: it will be written at a noted offset, so writing it twice does no harm.
stage_history() {
  history_end=0
  if [ -s "$history" ]; then
    history_end=$(($(wc -c <"$history")))
    # A line that was cut short must not swallow this one.
    [ -z "$(tail -c 1 "$history")" ] || set -- "$newline$1"
  fi
  write_file "$new_history" "$1"
}

finished_games() {
  [ ! -f "$history" ] || tr -d '\r\000' <"$history" |
    grep -E '^[0-9?]+ (win|draw|loss) [0-9]{10} [X0.]{9}$' || :
}
