#pragma once

// Win and block aside, a digit amounts to an order of the nine cells: the computer takes the first
// free one. The order lists what the digit's first template offers, highest first, and goes on
// with the next digit's order.

#include <array>
#include <cstdint>

#include "game/player.h"

namespace westley {

using Order = std::array<Cell, cell_count>;

/// `orders_of[n]` is the number of ways to order n cells.
inline constexpr std::array<std::uint32_t, 1 + cell_count> orders_of = [] {
  std::array<std::uint32_t, 1 + cell_count> factorials{1};
  for (std::uint32_t cells = 1; cells < factorials.size(); ++cells) {
    factorials[cells] = cells * factorials[cells - 1];
  }
  return factorials;
}();
inline constexpr std::uint32_t order_count = orders_of[cell_count];

/// An order's place in the dictionary of all orders. Those that share a prefix are neighbours.
using Rank = std::uint32_t;

constexpr Order order_at(Rank rank) {
  Order order;
  Marks unused = Marks::all();
  for (int place = 0; place < cell_count; ++place) {
    const Rank block = orders_of[cell_count - 1 - place];
    order[place] = unused.at(static_cast<int>(rank / block));
    rank %= block;
    unused = unused - order[place];
  }
  return order;
}

/// What an order's rank gains by taking `cell` next, of the `unused` ones.
constexpr Rank rank_of_choice(Marks unused, Cell cell) {
  return unused.count_before(cell) * orders_of[unused.size() - 1];
}

/// Where the run of falling cell numbers that begins at `start` ends.
constexpr int end_of_fall(const Order& order, int start) {
  int end = start + 1;
  while (end < cell_count && order[end].number() < order[end - 1].number()) {
    ++end;
  }
  return end;
}

/// The order that `digit` amounts to.
inline Order order_of(const Rules& rules, Digit digit) {
  Order order;
  Marks unused = Marks::all();
  for (Cell& cell : order) {
    cell = preference(rules, unused, digit).cell;
    unused = unused - cell;
  }
  return order;
}

}  // namespace westley
