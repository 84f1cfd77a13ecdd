// The compo's game, and the screen that it must show.
#pragma once

#include <algorithm>
#include <array>

#include "pc/screen.h"

namespace hugi {

/// Cells have the numbers of their keys:   7 8 9
///                                         4 5 6
///                                         1 2 3
using Cell = int;
inline constexpr std::array<Cell, 9> all_cells{1, 2, 3, 4, 5, 6, 7, 8, 9};

enum class Mark : char { None = ' ', Human = 'X', Computer = 'O' };
enum class Result { Open, HumanWins, ComputerWins, Draw };

class Board {
 public:
  Board() { marks_.fill(Mark::None); }

  Mark at(Cell cell) const { return marks_.at(cell - 1); }
  bool is_free(Cell cell) const { return at(cell) == Mark::None; }
  int count(Mark mark) const { return static_cast<int>(std::ranges::count(marks_, mark)); }
  void put(Cell cell, Mark mark) { marks_.at(cell - 1) = mark; }
  Result result() const;

 private:
  std::array<Mark, all_cells.size()> marks_{};
};

/// Where a cell's mark stands on the screen.
constexpr Place place_of(Cell cell) { return {14 - (cell - 1) / 3 * 2, 16 + (cell - 1) % 3 * 4}; }

Screen screen_of(const Board& board);

}  // namespace hugi
