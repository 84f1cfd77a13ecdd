# Draws the `generation` in the environment, by the `facts` beside it: as much as fits `window`
# ("ROWS COLUMNS") above any `message` and its prompt. With `colour`, `board` stands large behind
# the blanks. It fails if no room is left for the small board. Where it must leave lines out, it
# suggests the file `pocket`, unless that is empty or would not fit either.

# One of the facts, as generation.sh shows them.
function fact(name) {
  match(ENVIRON["facts"], name "=[^ ]*")
  return substr(ENVIRON["facts"], RSTART + length(name "="), RLENGTH - length(name "="))
}

# The rows of the window that a text takes, since long lines wrap.
function rows_for(text,    line, n, rows) {
  for (n = split(text, line, "\n"); n > 0; n--) rows += 1 + int((length(line[n]) - 1) / extent[2])
  return rows
}

function is_in_square(line, cell) {
  return substr(source_line[line], left[cell] + int(width[cell] / 2) - 1, 3) == "   "
}

# Sets each cell's middle, top and bottom lines, its left column and its width.
function find_square(cell,    line) {
  line = middle_line[cell] = layout[2 * cell] + 0
  left[cell] = layout[2 * cell + 1] + 0
  match(substr(source_line[line], left[cell]) "+", /\+/)
  width[cell] = RSTART - 1
  for (top[cell] = line; is_in_square(top[cell] - 1, cell); ) top[cell]--
  for (bottom[cell] = line; is_in_square(bottom[cell] + 1, cell); ) bottom[cell]++
}

# Leaves `wanted` lines of a band on show: any that must be, and others at even steps.
function thin(from, to, wanted,    line, step) {
  step = wanted > 1 ? (to - from) / (wanted - 1) : to
  for (line = from; line <= to; line++) wanted -= line in shown
  for (line = from + 0.5; line <= to + 1 && wanted > 0; line += step)
    if (!(int(line) in shown)) { shown[int(line)]; wanted-- }
}

# The squares lose two lines at a time, so that they keep a middle, and the bars follow.
function leave_out(room,    square, bar, cell) {
  square = bottom[2] - top[2] + 1
  bar = top[5] - bottom[2] - 1
  while (3 * square + 2 * bar > room && square + bar > 2)
    if (bar > 1 && 2 * bar > square) bar--; else square -= square > 2 ? 2 : 1
  shown[state_line]
  for (cell = 2; cell < 9; cell += 3) {
    shown[middle_line[cell]]
    thin(top[cell], bottom[cell], square)
    if (cell < 8) thin(bottom[cell] + 1, top[cell + 3] - 1, bar)
  }
}

# Whether a mark of `size` by `size` dots has the one at x, y. Both count from 0.
function has_dot(mark, size, x, y,    sides) {
  if (x < 0 || y < 0 || x >= size || y >= size) return 0
  x = int(x)
  sides = (x == 0 || x == size - 1) + (y == 0 || y == size - 1)
  return mark == "X" ? x == y || x + y == size - 1 : sides == 1 || sides && size < 4
}

# One line of the source, with its part of a cell's mark behind it. A dot is two columns wide.
function paint(row, line, cell,    mark, hue, middle, y, size, n, lit, letter, painted) {
  mark = substr(board, cell, 1)
  hue = mark == "X" ? 6 : 3
  middle = cell - (cell - 1) % 3 + 1 # Its own square may lack the line that the string is on.
  for (n = top[middle]; n <= bottom[middle]; n++)
    if (n in shown) { size++; y += (n < line) - (n < middle_line[cell]) }
  if (size > 5) size -= 2
  if (2 * size > width[cell]) size = int(width[cell] / 2)
  size -= 1 - size % 2
  for (n = 0; n < width[cell]; n++) {
    lit = has_dot(mark, size, (n - int(width[cell] / 2) + size) / 2, y + (size - 1) / 2)
    letter = substr(row, left[cell] + n, 1)
    if (letter == mark && line == middle_line[cell])
      letter = "\033[;1;" (lit ? "7;3" : "3") hue "m" letter dim
    else if (lit && letter == " ") letter = "\033[;4" hue "m " dim
    painted = painted letter
  }
  return substr(row, 1, left[cell] - 1) painted substr(row, left[cell] + width[cell])
}

function in_colour(line,    row, cell, digit) {
  row = source_line[line]
  for (cell = 9; cell >= 1; cell--) # From the right, since colour adds bytes.
    if (substr(board, cell, 1) != "." && line >= top[cell] && line <= bottom[cell])
      row = paint(row, line, cell)
  if (line == state_line) sub(/"[0-9]+ +:-. *"/, "\033[;1m&" dim, row)
  if (line == state_line && fact("mouth") == "(" && board ~ /X/) { # The digit that has just fallen.
    digit = index(row, fact("digits")) + substr(fact("digits"), 1, 1)
    row = substr(row, 1, digit - 1) "\033[;1;7m" substr(row, digit, 1) "\033[;1m" \
      substr(row, digit + 1)
  }
  return dim row "\033[m"
}

BEGIN {
  height = split(ENVIRON["generation"], source_line, "\n")
  dim = "\033[;2m"
  split(fact("layout"), layout, ",")
  state_line = layout[1] + 0
  split(window, extent, " ")
  if (extent[1] < 1 || extent[2] < 1) extent[1] = extent[2] = 9999 # The terminal will not say.
  for (cell = 1; cell <= 9; cell++) find_square(cell)
  wraps = rows_for(source_line[bottom[2] + 1])
  room = extent[1] - (ENVIRON["message"] == "" ? 0 : rows_for(ENVIRON["message"]) + 1)
  spare = room - height * wraps
  while ((getline line <ENVIRON["pocket"]) > 0) pocket_rows += rows_for(line)
  note = "(Some of its " height " lines are left out, to fit the window.)"
  if (pocket_rows && pocket_rows <= room) sub(/,.*\./, ". For one that fits: ttt use pocket", note)
  if (spare < 0) leave_out(int((room - rows_for(note)) / wraps))
  else for (line = 1; line <= height; line++) shown[line]
  for (line = 1; line <= height; line++)
    if (line in shown) print colour ? in_colour(line) : source_line[line]
  if (spare < 0) print colour ? dim note "\033[m" : note
  exit spare < 5
}
