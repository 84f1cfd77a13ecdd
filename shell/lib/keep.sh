# shellcheck shell=sh
# Your code is never lost. Only replace_source replaces or removes a source, so no command has to
# think of it.

# why_keep FILE [HEIR]: a source is about to be replaced or removed, and the file HEIR holds what
# the folder will have instead. This prints why FILE must be kept, or nothing if it may go.
# The first row that fits decides:
#
#   FILE is                                           It        Since
#   missing or empty                                  may go    there is nothing to lose
#   a linked merlyn.cpp, and HEIR has other code      is kept   HEIR would overwrite the target
#   any other link                                    may go    the target keeps its code
#   no generation                                     is kept   it may be anything
#   a generation whose code HEIR holds too            may go    the code lives on
#   a shipped quine, whatever its marks and digits    may go    ttt use brings that back
#   kin of HEIR                                       may go    the program made the difference
#   any other generation                              is kept
why_keep() (
  [ -s "$1" ] || exit 0
  # Facts take time, and a move has read those of its source and of the next game already.
  text=$(read_text "$1") facts=$source_facts
  [ "$text" = "$source_text" ] || facts=$(facts_of "$text")
  if [ -L "$1" ]; then
    if [ "$1" != "$merlyn" ] || [ -z "$2" ]; then exit 0; fi
    have_same_code "$facts" "$(facts_of "$(read_text "$2")")" ||
      echo "was a link, whose target must keep its code"
  elif [ -z "$facts" ]; then
    echo "was no working generation"
  elif [ "$2" != "$store/new.game" ] || ! have_same_code "$facts" "$next_facts"; then
    code=$(code_of "$facts") heir=$(read_text "$2")
    if is_shipped "$facts" || lives_on "$code" "$heir"; then exit 0; fi
    if is_kin "$code" && holds_kin "$heir"; then exit 0; fi
    echo "had changes of your own"
  fi
)

# lives_on CODE TEXT: does that generation hold all of this code? A quine does not print its
# comments, so a game has the code of its merlyn.cpp without them.
lives_on() { case $(facts_of "$2" && facts_without_comments "$2") in *"$1"*) ;; *) false ;; esac }

# A program may rewrite more of itself than its marks and its string, which is no edit of yours.
# The codes that it has had in this game are kin, and last.kin has a line for each.
note_kin() (
  child=$(code_of "$next_facts")
  run_source - 2>/dev/null # It prints the source as far as that is a quine.
  is_kin "$(code_of "$next_facts")" || code_of "$next_facts" >"$store/last.kin"
  is_kin "$child" || printf '%s\n' "$child" >>"$store/last.kin"
)
is_kin() { grep -Fqsx -e "$1" "$store/last.kin"; }

# holds_kin TEXT: does that generation hold the code of any of them?
holds_kin() { { facts_of "$1" && facts_without_comments "$1"; } | grep -Fqs -f "$store/last.kin"; }

# set_aside FILE [HEIR]: if the file must be kept, this gives it a name that ttt never touches.
set_aside() {
  reason=$(why_keep "$@") copy=1
  [ "$reason" ] || return 0
  while [ -e "$1.kept-$copy" ] || [ -L "$1.kept-$copy" ]; do copy=$((copy + 1)); done
  try "rename $1" mv "$1" "$1.kept-$copy" && say "ttt: $1 $reason, so it is kept as $1.kept-$copy."
}

# overwrite FILE NEW: whole or not at all, and with its mode and owner. A copy beside the file has
# those, and can be renamed over it even where NEW is on another disk.
overwrite() {
  twin=$1.ttt-new
  if cp -fp "$1" "$twin" && write_in_any_mode "$twin" "$2" && mv -f "$twin" "$1"; then return; fi
  rm -f "$twin"
  return 1
}
write_in_any_mode() { cat "$2" >"$1" || { chmod u+w "$1" && cat "$2" >"$1" && chmod u-w "$1"; }; }

# replace_source FILE [NEW]: moves the file NEW into its place, or without NEW removes it. It looks
# at FILE as it is now, since you may have saved it while ttt worked, or after ttt was killed.
replace_source() {
  if [ "$1" = "$merlyn" ] && [ -s "$1" ] && [ "$2" ]; then
    try "write $store/replaced.cpp" cp -f "$1" "$store/replaced.cpp" || return
  fi
  if [ "$1" = "$game" ]; then set_aside "$1" "${2:-$merlyn}"; else set_aside "$@"; fi || return
  if [ -z "$2" ]; then
    try "remove $1" rm -f "$1"
  elif [ "$1" = "$game" ]; then
    put_file "$2" "$1"
  elif [ -e "$1" ]; then
    try "write $1" overwrite "$(real_file "$1")" "$2" && rm -f "$2"
  else
    put_file "$2" "$(real_file "$1")"
  fi
}
