#pragma once

#include <cstddef>

#include "game/marks.h"

namespace westley {

/// The human plays X and the computer plays 0.
struct Board {
  Marks human{};
  Marks computer{};

  constexpr Marks free() const { return Marks::all() - human - computer; }
  constexpr Board with_human(Cell cell) const { return {human | cell, computer}; }
  constexpr Board with_computer(Cell cell) const { return {human, computer | cell}; }
  constexpr bool operator==(const Board&) const = default;

  /// A different number below `index_count` for each board, for look-up tables.
  constexpr std::size_t index() const { return human.mask() << cell_count | computer.mask(); }
  static constexpr std::size_t index_count = std::size_t{1} << 2 * cell_count;
};

}  // namespace westley
