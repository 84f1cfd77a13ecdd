#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/game.h"

namespace westley {

/// How many games the computer loses at each digit, for one way to begin.
struct TableRow {
  Move first;
  std::array<int, digit_count> losses{};  // In the order of `falling_digits`.
  std::optional<Digit> rest;              // The first digit at which its opening cannot be beaten.
};

/// A row for each of `first_moves`. The centre and the pass share a digit, so they rest together.
std::vector<TableRow> loss_table(const Rules& rules);

}  // namespace westley
