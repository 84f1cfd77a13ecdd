// ponder, a player that learns how far to look ahead. ponder.cpp is made from this file.
//
// At digit 9 it looks at one move of X's, at 8 at two, and so on. A loss lowers the digit, and to
// look far enough is to play perfectly, so it learns every fair game.
//
// Read annotated.cpp first, for the slots and the masks. To fit one screen, this borrows the tricks
// of pocket_annotated.cpp, and leaves out the messages, the check for cheats and the other marks.

#include <stdio.h>

#define CELL_1
#define CELL_2
#define CELL_3
#define CELL_4
#define CELL_5
#define CELL_6
#define CELL_7
#define CELL_8
#define CELL_9
#define STATE "9999999999 :-| "
#define HEADER "%*s", square_width + 2, "Q("
static const char* own_text = "))))))))))))))))))))))))))\"" STATE "\"";

constexpr int square_width = 17;
constexpr int square_height = 4;
constexpr int bar_width = 14;
constexpr int bar_height = 4;
constexpr int top_margin = 0;

// Columns count from 1, and column 0 is the end of the line.
constexpr int column_period = square_width + bar_width;
constexpr int row_period = square_height + bar_height;
constexpr int grid_width = 3 * square_width + 2 * bar_width;
constexpr int grid_height = 3 * square_height + 2 * bar_height;
constexpr int line_length = grid_width + 1;
constexpr int last_square_column = square_width - 1;
constexpr int last_square_row = square_height - 1;
constexpr int middle_row = square_height / 2;
constexpr int middle_column = square_width / 2 + 1;
constexpr int first_column = square_width + 3;  // The one after the "Q(".
constexpr int before_corner = grid_width - 17;
constexpr int state_column = before_corner + 2;

constexpr int mouth = 13;
constexpr int half = 256;
constexpr int other_halves = 7 * half;
constexpr int fine = '-' - '0';  // What the move comes to unless it is refused.
constexpr int not_fine = 0 - fine;
constexpr int look_base = 2 * '9' + 1;  // Modulo the digit: 1 turn at '9', 3 at '8', and so on.

int move;
int X = 511;  // The human's mark, which is also the mask of all cells.
char state[] = STATE;
int human;
int top = 512;  // The bit before cell 1.

// With its other half, an empty square comes to 0, an X to 1 and a 0 to top. So the sum of the rows
// holds the human's marks below top, and the computer's above. For now, this has the first row.
int computer = (-CELL_1 + half) * 4 + (-CELL_2 + half) * 2 + other_halves - CELL_3 + half;

// clang-format off
void print() {
  printf(HEADER);
  for (int column = first_column, row = 0; row < grid_height;
       row += !column, ++column %= line_length)
    putchar(
        !row * column > before_corner
            // The corner: the state, between the quotes of its old copy.
            ? *own_text++ - '"' ? state[column - state_column] : '"'
        : column && row % row_period > last_square_row
                        | ~-column % column_period > last_square_column
            // A bar. The ) that closes Q( is not in own_text.
            ? *own_text ? *own_text++ : ')'
            // A gap: pass over its space, and at a cell the old mark. top walks down the cells.
            : (own_text += *own_text == ' ',
               column ? row % row_period - middle_row | column % column_period - middle_column
                            ? ' '
                            : (own_text += *own_text > '+',
                               human & (top /= 2) ? 'X' : computer & top ? '0' : ' ')
                      : '\n'));
}
// clang-format on

// Whether each set of marks has a win, so that the search is as quick with 999 wins as with eight.
// To make a Wins is to fill this table from a list of masks.
int has_win[512];
struct Wins {
  Wins() : Wins(146, 7, 292, 73, 448, 56, 84, 273) {}
  template <class... Masks>
  Wins(Masks... win) {
    for (int marks = top; marks--;)
      int for_each_win[]{has_win[marks] |= win && !(win & ~marks)...};
  }
};

int reply;
int board =
    (-CELL_4 + half) * 4 + computer * 8 + (-CELL_5 + half) * 2 + other_halves - CELL_6 + half;

// The search and the choice, for either side. A free cell is good if it wins, or if the other side
// then finds no good cell in the turns that are left. The first good cell becomes the reply.
//
// With an even number of turns left this side has the last, so it asks "can I force a win?" With an
// odd number it asks "can I hold out?", and then a full board will do.
int find_good_cell(int mine, int theirs, int turns) {
  for (int cell : "597318642")  // Each number becomes the cell's bit, or 0 if the cell is taken.
    if (has_win[mine | (cell = X - mine - theirs & top >> cell % '0')] ||
        cell && turns && !find_good_cell(theirs, mine | cell, turns - 1))
      return reply = cell;
  return (mine + theirs) / X & turns;
}

void play() {
  human = board % top;
  computer = board / top;

  // A finished game makes way for a new one, and then the cell must be free. A pass is top itself.
  if (move < 10u &&
      ~(has_win[computer] || human + computer - has_win[human] == X ? human = computer = 0
                                                                    : human | computer) &
          top >> move) {
    human |= top >> move & X;
    move = fine;

    // Before its first mark it notes the opening, by the remainder that the X's bit leaves.
    char& digit = state[(*state = computer ? *state : "59817502634"[human % 11]) - '0'];

    // It wins at once, or else holds out as far as it looks. If it cannot, the reply is still the
    // last good cell that was found, with which X would have won, and so it takes that.
    find_good_cell(computer, human, 0) || find_good_cell(computer, human, look_base % digit);

    // A loss lowers the digit, and 0 is followed by 9. Then the reply is not played.
    state[mouth] = has_win[human] ? (digit = -~digit % 10 + '0', human = computer = 0, '(')
                   : has_win[computer |= reply] ? ')'
                                                : '|';
  }
  print();
}

int main(int, char** arguments) {
  // A second argument, or a second character, makes the move too large.
  move = *++arguments ? arguments[1] || **arguments && 1 [*arguments] ? top : **arguments - '0' : 0;
  Wins(WINS);  // After -DWINS=7,56 this is Wins(7,56). Without, it declares a Wins named WINS.
  board = (-CELL_7 + half) * 4 + board * 8 + (-CELL_8 + half) * 2 + other_halves - CELL_9 + half;
  play();
  if (move + not_fine)
    return 2;
}
