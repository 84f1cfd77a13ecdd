# shellcheck shell=sh disable=SC2034,SC2154 # ttt and its parts share their variables.
# One run at a time in a folder, without flock and in spite of kill -9.

locked=''

# Is another run's flag still held? Where there is a /proc it also sees through a reused process
# number and a killed process that nobody has waited for.
# shellcheck disable=SC3013 # -ef is in POSIX since 2024, and in every shell.
is_held() {
  if ! kill -0 "${1##*.}" 2>/dev/null; then
    rm -f "$1"
    return 1
  fi
  [ ! -d /proc/self/fd ] || [ "/proc/${1##*.}/fd/9" -ef "$1" ]
}

# find_rival FOLDER: sets $rival to the lowest process number with a flag up, other than this one.
find_rival() {
  rival=''
  set +f
  for other in "$1"/lock.*[0-9]; do
    if [ "$other" != "$flag_file" ] && [ -e "$other" ] && is_held "$other"; then
      [ "${other##*.}" -gt "${rival:-${other##*.}}" ] || rival=${other##*.}
    fi
  done
  set -f
}

# lock FOLDER: each run raises a flag of its own and goes ahead if it sees no other; of two that see
# each other, the higher number lowers its flag for a while. With no shared lock file, there is none
# for two runs to take over at once after a kill.
lock() {
  flag_file=$1/lock.$$ tries=0
  while :; do
    [ -d "$1" ] || mkdir -p "$1" 2>/dev/null || return
    if ! { command exec 9>"$flag_file"; } 2>/dev/null; then
      [ -d "$1" ] && return 1
      continue # It was clobbered just now.
    fi
    locked=yes
    find_rival "$1"
    [ "$rival" ] || return 0
    [ "$rival" -gt $$ ] || rm -f "$flag_file"
    [ $((tries += 1)) != 100 ] || say "ttt: waiting for process $rival, another ttt in $1."
    sleep 0.05 2>/dev/null || sleep 1
  done
}

unlock() {
  [ "$locked" ] || return 0
  set +f
  rm -f "$scratch".* "$flag_file"
  [ -e "$store/version" ] || rmdir "$store" 2>/dev/null || :
}
