#include "rules/board.h"

#include <string>
#include <string_view>

namespace hugi {
namespace {

constexpr std::array<std::array<Cell, 3>, 8> winning_lines{
    {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}}};

constexpr Place field{10, 15};
constexpr Place message{20, 17};

Screen empty_field() {
  constexpr std::string_view bars = "   \xB3   \xB3   ";
  constexpr std::string_view rule = "\xC4\xC4\xC4\xC5\xC4\xC4\xC4\xC5\xC4\xC4\xC4";
  Screen screen(1);
  Place place = field;
  for (const std::string_view row : {bars, rule, bars, rule, bars}) {
    screen.write(place, row);
    ++place.row;
  }
  return screen;
}

std::string_view message_of(Result result) {
  switch (result) {
    case Result::HumanWins:
      return "X wins!";
    case Result::ComputerWins:
      return "O wins!";
    case Result::Draw:
      return "A draw!";
    case Result::Open:
      break;
  }
  return "";
}

}  // namespace

Result Board::result() const {
  for (const auto& [a, b, c] : winning_lines) {
    if (!is_free(a) && at(a) == at(b) && at(a) == at(c)) {
      return at(a) == Mark::Human ? Result::HumanWins : Result::ComputerWins;
    }
  }
  return count(Mark::None) > 0 ? Result::Open : Result::Draw;
}

Screen screen_of(const Board& board) {
  static const Screen empty = empty_field();
  Screen screen = empty;
  for (const Cell cell : all_cells) {
    screen.write(place_of(cell), std::string{static_cast<char>(board.at(cell))});
  }
  screen.write(message, message_of(board.result()));
  return screen;
}

}  // namespace hugi
