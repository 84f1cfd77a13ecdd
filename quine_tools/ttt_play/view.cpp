#include "ttt_play/view.h"

#include <fmt/format.h>

#include <algorithm>

#include "command/wrap.h"
#include "notation/lines.h"
#include "notation/notation.h"

namespace westley::fullscreen {
namespace {

// The compo's screen.
constexpr int screen_rows = 25;
constexpr int screen_columns = 40;
constexpr int field_row = 10;
constexpr int field_column = 15;
constexpr int message_row = 20;
constexpr int message_column = 17;

constexpr int words_row = 2;
constexpr int rules_row = 16;
constexpr int panel_columns = 18;

/// A place on the terminal, from which other places are counted.
struct Pen {
  Terminal& terminal;
  int row;
  int column;

  Pen at(int down, int right) const { return {terminal, row + down, column + right}; }
  void write(const std::string& text, Emphasis emphasis = Emphasis::Plain) const {
    terminal.write(row, column, text, emphasis);
  }
  void write_centred(const std::string& text) const {
    for (int down = 0; const std::string& line : wrap(text, screen_columns)) {
      at(down++, (screen_columns - static_cast<int>(line.size())) / 2).write(line);
    }
  }
};

void draw_field(Pen pen, Board board) {
  const bool lines = pen.terminal.has_utf8();
  for (int row = 0; row < 5; ++row) {
    pen.at(row, 0).write(row % 2 == 0 ? (lines ? "   │   │" : "   |   |")
                                      : (lines ? "───┼───┼───" : "---+---+---"));
  }
  for (const Cell cell : board.human | board.computer) {
    pen.at(cell.row() * 2, cell.column() * 4 + 1).write(board.human.contains(cell) ? "X" : "O");
  }
}

std::string message(State state) {
  return state == State::Loss   ? "X wins!"
         : state == State::Win  ? "O wins!"
         : state == State::Draw ? "A draw!"
                                : "";
}

/// Under other rules: the line that has won, or until then all that would.
void draw_rules(Pen pen, const Status& status) {
  std::string text = sentence_on(status.rules.wins());
  if (const Wins won = winning_lines(status.rules, status.board); !text.empty() && !won.empty()) {
    text = "The winning line is " + name_of(won.front()) + '.';
  }
  pen.write_centred(text);
}

void draw_keys(Pen pen, State state, KeyMap keys) {
  pen.at(-1, 0).write("Keys", Emphasis::Dim);
  for (const Cell cell : Marks::all()) {
    pen.at(cell.row(), cell.column() * 2).write(std::to_string(key_of(keys, cell)));
  }
  pen.at(4, 0).write(is_over(state) ? "Any  new game" : "0    skip");
  pen.at(5, 0).write("Esc  quit");
  if (keys == KeyMap::Keypad) {
    pen.at(7, 0).write("Other commands", Emphasis::Dim);
    pen.at(8, 0).write("count 1 2 3", Emphasis::Dim);
    pen.at(9, 0).write("along the top.", Emphasis::Dim);
  }
}

void draw_opponent(Pen pen, const Status& status) {
  pen.at(-3, 0).write(std::string(face(status.state)));
  pen.at(-1, 0).write("Strategy", Emphasis::Dim);
  const std::string digits = to_string(status.strategy);
  pen.write(digits);
  if (status.state != State::New) {
    const int opening = status.strategy.digits.front().value();
    pen.at(0, opening).write(digits.substr(opening, 1), Emphasis::Reverse);
    pen.at(1, opening).write(status.state == State::Loss ? "^ fell" : "^ in use", Emphasis::Dim);
  }
  pen.at(3, 0).write(fmt::format("You      {:4}", status.score.losses));
  pen.at(4, 0).write(fmt::format("Computer {:4}", status.score.wins));
  pen.at(5, 0).write(fmt::format("Draws    {:4}", status.score.draws));
}

}  // namespace

void draw(Terminal& terminal, const Status& status, KeyMap keys, const std::string& words) {
  // A low terminal loses the blank rows, first those at the bottom.
  const int centred = std::max(0, (terminal.rows() - screen_rows) / 2);
  const int top = std::clamp(terminal.rows() - 1 - message_row, -field_row, centred);
  const Pen screen{terminal, top, (terminal.columns() - screen_columns) / 2};

  terminal.wipe();
  screen.at(words_row, 0).write_centred(words);
  draw_field(screen.at(field_row, field_column), status.board);
  draw_rules(screen.at(rules_row, 0), status);
  screen.at(message_row, message_column).write(message(status.state));
  if (screen.column >= panel_columns) {
    draw_keys(screen.at(field_row, 4 - panel_columns), status.state, keys);
    draw_opponent(screen.at(field_row, screen_columns), status);
    screen.at(message_row + 2, -2)
        .write("To play on the source itself: ttt play --source", Emphasis::Dim);
  }
}

}  // namespace westley::fullscreen
