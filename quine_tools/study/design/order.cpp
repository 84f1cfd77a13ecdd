#include "study/design/order.h"

#include "game/player.h"

namespace westley {

Order order_at(Rank rank) {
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

Order order_of(const Rules& rules, Digit digit) {
  Order order;
  Marks unused = Marks::all();
  for (Cell& cell : order) {
    cell = preference(rules, unused, digit).cell;
    unused = unused - cell;
  }
  return order;
}

}  // namespace westley
