# Reads a generation by the rule in docs/formats.md, as quine_tools/notation/generation.cpp does.
# It takes the text from the environment, and prints what `want` asks for; see generation.sh.
# `code` is `text` with spaces for comments and quotes for literals, so a place is one in both.

function fail(cause) { if (want == "flaw") print cause; exit 1 }
function count(pattern, where) { return gsub(pattern, "", where) }
function line_at(place) { return 1 + count("\n", substr(text, 1, place - 1)) }
function put(where, place, part) {
  return substr(where, 1, place - 1) part substr(where, place + length(part))
}

function outline(    at, part, is_literal) {
  code = text
  sub(/^\357\273\277/, "   ", code) # A byte-order mark.
  gsub(/[\t\r]/, " ", code)
  for (at = 1; match(substr(code, at), comment_or_literal); at += length(part)) {
    at += RSTART - 1
    part = substr(code, at, RLENGTH)
    is_literal = part !~ /^\//
    if (is_literal) { literal[at] = part; literal_place[++literals] = at }
    gsub(/[^\n]/, is_literal ? "\"" : " ", part)
    code = put(code, at, part)
    if (want == "facts_without_comments" && !is_literal) text = put(text, at, part)
  }
}

function check_ascii(part, place) {
  if (match(part, /[^\001-\177]/))
    fail("line " line_at(place + RSTART - 1) \
      " has a non-breaking space, or another character outside ASCII")
}

function explain_near_miss(place,    digits, subject) {
  digits = match(literal[place], /^.[0-9]*/) ? RLENGTH - 1 : 0
  if (digits < 5 && literal[place] !~ /:-/) return
  check_ascii(literal[place], place)
  subject = "the string on line " line_at(place)
  if (digits != 10) fail(subject " begins with " digits " digits, not ten")
  fail(subject " needs a space and a face like :-| after its digits")
}

# Sets `state` to the place of the ten digits.
function find_state(    n, place) {
  if (index(text, "\001")) fail("it is UTF-16, or no text at all")
  if (match("\n" code, /\n<<<<<<</)) fail("line " line_at(RSTART) " is a merge conflict marker")
  check_ascii(code, 1)
  for (n = 1; n <= literals; n++) {
    place = literal_place[n]
    if (literal[place] !~ /^.[0-9]+ +:-[^ ] *.$/ || index(literal[place], " ") != 12) continue
    if (state) fail("it has more than one strategy string, on line " line_at(state) \
      " and line " line_at(place))
    state = place + 1
  }
  for (n = 1; !state && n <= literals; n++) explain_near_miss(literal_place[n])
  if (!state) fail("it has no string like \"9999999999 :-| \"")
}

# Sets first[cell] and last[cell] to the places of each cell's - and +.
function find_cells(    at, cell, cells) {
  for (at = 0; match(substr(code, at + 1), /-[XxOo0 \n]*\+/); at = last[cells]) {
    first[++cells] = at + RSTART
    last[cells] = first[cells] + RLENGTH - 1
  }
  if (cells != 9)
    fail("it has " cells + 0 " cells, not nine, as when a square holds something other than X or 0")
  for (cell = 2; cell < 9; cell += 3)
    middle_line[cell - 1] = middle_line[cell] = middle_line[cell + 1] = line_at(first[cell])
}

function stray(place,    line, row) {
  line = line_at(place)
  for (row = 1; row < 7 && 2 * line > middle_line[row] + middle_line[row + 3]; ) row += 3
  fail(line == middle_line[row] ? "line " line " has two marks in one square" : \
    "the mark on line " line " belongs on its square's middle line, " middle_line[row])
}

# Moves the cell's mark from `text` to the end of `marks`.
function take_mark(cell,    place, mark) {
  while (match(substr(code, first[cell], last[cell] - first[cell]), /[XxOo0]/)) {
    place = first[cell] + RSTART - 1
    if (mark != "" || line_at(place) != middle_line[cell]) stray(place)
    mark = substr(code, place, 1) ~ /[Xx]/ ? "X" : "0"
    code = put(code, place, " ")
    text = put(text, place, " ")
  }
  marks = marks (mark == "" ? "." : mark)
}

# The blank source with a board's marks typed in, each beside a sign that is on its middle line.
function typed(source, board,    cell, place) {
  for (cell = 9; cell >= 1; cell--) { # From the end, since a mark moves what follows.
    place = cell % 3 == 1 ? last[cell] : first[cell] + 1
    if (substr(board, cell, 1) != ".")
      source = substr(source, 1, place - 1) substr(board, cell, 1) substr(source, place)
  }
  return source
}

# The line of the state, and for each cell its middle line and the column where its square begins.
function layout(    cell, lines, line, left, places) {
  for (cell = 1; cell <= 9; cell++) {
    line = split(substr(text, 1, first[cell]), lines, "\n")
    left = line == middle_line[cell] ? length(lines[line]) + 1 : 1
    places = places "," middle_line[cell] "," left
  }
  return line_at(state) places
}

BEGIN {
  comment_or_literal = "//[^\n]*|/[*]([^*]|[*]+[^*/])*([*]+/)?|" \
    "\"([^\"\\\\\n]|\\\\.)*\"|'([^'\\\\\n]|\\\\.)*'"
  text = ENVIRON["generation"] "\n"
  if (length(text) > 65000 && want != "digits") fail("it has more than 65,000 bytes")
  outline()
  find_state()
  if (want == "digits") { print substr(text, state, 10); exit }
  if (want == "with_digits") { printf "%s", put(text, state, new); exit }
  if (count("[(]", code) > count("[)]", code)) fail("it is cut short, or lacks a closing bracket")
  find_cells()
  for (cell = 1; cell <= 9; cell++) take_mark(cell)
  if (match("\n\n" code, /(.\n|\n |  )[XxOo0]( ?\n|  )/)) stray(RSTART) # One that stands alone.
  if (want == "without_marks") { printf "%s", text; exit }
  mouth_place = state + index(substr(text, state), ":") + 1
  if (want == "with_board") { printf "%s", typed(put(text, mouth_place, "|"), new); exit }
  mouth = substr(text, mouth_place, 1)
  unchanging = " " substr(text, 1, state - 1) substr(text, state + length(literal[state - 1]) - 2)
  gsub(/([ \t\r\n]|\357\273\277)+/, " ", unchanging)
  print "digits=" substr(text, state, 10), "mouth=" mouth, "board=" marks, "layout=" layout(),
    "code=" substr(unchanging, 2)
}
