# shellcheck shell=sh
# The text of a generation, and what it says. generation.awk holds the rule.

empty_board=.........
newline='
'

# read_text FILE: nothing if it cannot be read. A generation has 3 KB, so this is all of any file
# that could be one. Shells drop zero bytes, which would hide that a file is UTF-16.
read_text() { dd if="$1" bs=65536 count=1 | tr '\000' '\001'; } 2>/dev/null

# Each of these takes a text. If that is no generation, it fails, and flaw_of then prints why.
ask_awk() { generation=$2 awk -v "want=$1" -v "new=$3" -f "$lib/generation.awk"; }
flaw_of() { ask_awk flaw "$1"; }
digits_in() { ask_awk digits "$1"; }
with_digits() { ask_awk with_digits "$1" "$2"; }
with_board() { ask_awk with_board "$1" "$2"; }
without_marks() { ask_awk without_marks "$1"; }
facts_of() { ask_awk facts "$1"; }
facts_without_comments() { ask_awk facts_without_comments "$1"; }
is_generation() { facts_of "$1" >/dev/null; }
has_marks() { blank=$(without_marks "$1") && [ "$blank" != "$1" ]; }

# Starting awk takes time, so facts_of answers several questions at once, on one line:
#
#   digits=5999999999 mouth=| board=....X..0. layout=4,8,1,8,31,... code=#include<stdio.h> #def...
#
# The layout is for window.awk. The code is all that stays the same from move to move: the text,
# comments too, less the marks, the string, and differences in white space.
# In sh, only these functions know that form. ${1#*NAME=} is what follows NAME=.
digits_of() { printf '%.10s\n' "${1#*digits=}"; }
board_of() { printf '%.9s\n' "${1#*board=}"; }
code_of() { printf '%s\n' "${1#*code=}"; }
have_same_code() { [ "${1#*code=}" = "${2#*code=}" ]; }
# has_fact FACTS NAME VALUE
has_fact() { case " ${1%%code=*}" in *" $2=$3 "*) true ;; *) false ;; esac }

# is_westleys FACTS: is this the code of westley.cpp or pocket.cpp, the player that the study tools
# have a model of? Checksums stay true when those files are edited. A release that changes a quine
# adds its checksum here.
is_westleys() { case $(code_of "$1" | cksum) in "1510714239 "* | "61823560 "*) ;; *) false ;; esac }
is_ponder() { case $(code_of "$1" | cksum) in "1716666346 "*) ;; *) false ;; esac }
is_shipped() { is_westleys "$1" || is_ponder "$1"; }

# player_of TEXT: prints the same for two generations that play alike, as far as ttt can tell.
player_of() (
  facts=$(facts_without_comments "$1")
  if is_westleys "$facts"; then echo westley; else code_of "$facts"; fi
)

# A board is nine characters, such as ....X..0. A square is one of them after its cell's number.
# squares_of BOARD: "1. 2. 3. 4. 5X 6. 7. 80 9. ". Each ? skips a character, and %.1s takes one.
squares_of() {
  printf '%s%.1s ' 1 "$1" 2 "${1#?}" 3 "${1#??}" 4 "${1#???}" 5 "${1#????}" 6 "${1#?????}" \
    7 "${1#??????}" 8 "${1#???????}" 9 "${1#????????}"
}

# cells_with MARK BOARD: such as "1 5 9". The MARK of a free cell is a dot.
cells_with() { squares_of "$2" | sed "s/.[^$1] //g; s/. / /g; s/ \$//"; }

# changes OLD NEW: the squares in which the board NEW differs, such as "5X 80 ". Each round compares
# the first character of both boards, and then drops it.
changes() {
  for cell in 1 2 3 4 5 6 7 8 9; do
    [ "${1%"${1#?}"}" = "${2%"${2#?}"}" ] || printf '%s%.1s ' $cell "$2"
    set -- "${1#?}" "${2#?}"
  done
}

# with_x BOARD CELL: the board after that move, or after a pass.
with_x() { squares_of "$1" | sed "s/$2\\./$2X/; s/.\\(.\\) /\\1/g"; }
