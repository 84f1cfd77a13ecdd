# shellcheck shell=sh
# The files of a folder, changed all or nothing. docs/formats.md lists them.
#
# A command calls open_folder, stages each new file as .ttt/new.NAME, and calls commit. That writes
# one line, the journal, and then moves the files into place. If a run is killed before the line is
# whole, the next one deletes what was staged; if afterwards, the next one finishes the moving.

format=1
folder=${TTT_DIR:-.}
case $folder in -*) folder=./$folder ;; esac
case $folder in .) prefix='' ;; *) prefix=${folder%/}/ ;; esac
merlyn=${prefix}merlyn.cpp game=${prefix}ttt_game.cpp store=$prefix.ttt
history=$store/history journal=$store/journal

# try ACTION COMMAND...: runs the command. If that fails, it gives the system's own words for why.
try() {
  complaint=$(shift && "$@" 2>&1 >/dev/null) && return
  complaint=${complaint%%"$newline"*}
  say "ttt: cannot $1: ${complaint##*: }."
  return 1
}

# write_file FILE TEXT: the shell's own errors are vague, so after a failure tee has a try too.
write_file() {
  { printf '%s\n' "$2" >"$1"; } 2>/dev/null || printf '%s\n' "$2" | try "write $1" tee "$1" || exit
}

put_file() { try "write $2" mv -f "$1" "$2"; }

# Fails if the folder's version is missing or damaged, and ends the run if it is too new.
check_format() {
  read -r stored_format 2>/dev/null <"$store/version" || return
  case $stored_format in '' | *[!0-9]*) return 1 ;; esac
  [ "$stored_format" -le $format ] 2>/dev/null ||
    die "$store has format $stored_format, from a newer ttt. This one reads $format; upgrade it."
  [ "$stored_format" = $format ]
}

# check_writable FOLDER: finds out before the commit point what could not be written after it.
check_writable() {
  if [ -e "$1" ] && [ ! -w "$1" ] && ! try "write $1" touch "$1/tmp.$$"; then
    die "$1 is read-only to you. Change that, or set TTT_DIR to another folder."
  fi
}

# open_folder read|write: waits for its turn, finishes what a killed run left, and reads the
# record of the last commit. Reading also works where nothing can be written.
open_folder() {
  [ -d "$folder" ] || [ ! -e "$folder" ] || die "TTT_DIR is $folder, which is not a folder."
  check_format
  if [ "$1" = write ]; then
    check_writable "$folder"
    [ ! -L "$merlyn" ] || check_writable "$(dirname "$(real_file "$merlyn")")"
    lock "$store"
    complete_commit || exit
    remove_all new tmp
    check_format || write_file "$store/version" $format # Now nobody else can change it.
  elif [ -w "$folder" ] && touch_flag "$store"; then
    lock "$store"
    complete_commit
  fi
  read_record
}

# remove_all STEM...: the files in the store that are called STEM.*.
remove_all() {
  set +f
  for stem; do for old in "$store/$stem".*; do [ ! -e "$old" ] || rm -f "$old"; done; done
  set -f
}

# stage NAME TEXT: what complete_commit will put in place.
stage() { write_file "$store/new.$1" "$2"; }

# stage_source merlyn|game TEXT: with a copy, for the day when the file has been emptied.
stage_source() { stage "$1" "$2" && stage "last.$1" "$2"; }

# stage_history LINE: it will be written at the offset that commit notes, so twice does no harm.
stage_history() {
  [ ! -e "$history" ] || try "write $history" tee -a "$history" </dev/null || exit
  # A line that was cut short must not swallow this one.
  if [ -s "$history" ] && [ "$(tail -c 1 "$history")" ]; then set -- "$newline$1"; fi
  stage history "$1"
}

# commit [COMMAND...]: saves the record and all that is staged, as commit_journal does.
commit() {
  size=0
  if [ -e "$store/new.history" ] && [ -s "$history" ]; then size=$(($(wc -c <"$history"))); fi
  commit_journal "$state ${moves:--} $board $strategy $learning $size $wins $templates" "$@"
}

# commit_journal LINE [COMMAND...]: the one commit point. Once the journal has its line end, the
# staged files are as good as in place, so COMMAND can show the result before they are moved there.
commit_journal() {
  trap '' HUP INT PIPE TERM
  write_file "$journal" "$1"
  shift && "$@"
  complete_commit || say "ttt: the change is saved, and the next run will finish filing it."
  trap 'exit 0' HUP INT TERM
}

# Carries out the journal, if there is one. Its first word, the order, is the game's state or
# "clobber". Every step can be repeated, so it does not matter where the last try stopped.
complete_commit() {
  read -r order _ _ _ _ offset _ 2>/dev/null <"$journal" || return 0 # It fails on half a line.
  if [ "$order" = clobber ]; then
    remove_all new last merlyn.cpp ttt_game.cpp
    replace_source "$game" && replace_source "$merlyn" || return
    try "remove ttt's files" rm -f "$history" "$store/replaced.cpp" "$store/state" \
      "$store/rules" "$store/full-link" "$store/version" && rm -f "$journal"
    return
  fi
  [ ! -e "$store/new.merlyn" ] || replace_source "$merlyn" "$store/new.merlyn" || return
  [ ! -e "$store/new.game" ] || replace_source "$game" "$store/new.game" || return
  for name in last.merlyn last.game rules; do
    [ ! -e "$store/new.$name" ] || put_file "$store/new.$name" "$store/$name" || return
  done
  if [ "$order" != playing ]; then
    replace_source "$game" || return
    rm -f "$store/last.game" "$store/last.kin"
  fi
  if [ -e "$store/new.history" ]; then
    try "write $history" dd if="$store/new.history" of="$history" bs=1 seek="$offset" || return
    rm -f "$store/new.history"
  fi
  put_file "$journal" "$store/state"
}

# The lines of the history, without any that are damaged.
finished_games() {
  [ -f "$history" ] || return 0
  tr -d '\r\000' <"$history" | grep -E '^[0-9?]+ (win|draw|loss) [0-9]{10} [X0.]{9}$' || :
}
