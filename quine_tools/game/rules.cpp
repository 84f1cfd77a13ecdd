#include "game/rules.h"

#include <algorithm>
#include <utility>

namespace westley {

Rules::Rules()
    : Rules({Marks(146), Marks(7), Marks(292), Marks(73), Marks(448), Marks(56), Marks(84),
             Marks(273)},
            {Marks(325), Marks(17), Marks(40), Marks(48), Marks(40), Marks(22), Marks(324),
             Marks(108), Marks(297), Marks(325)}) {}

Rules::Rules(Wins wins, const Templates& templates)
    : wins_(std::move(wins)), templates_(templates) {
  for (unsigned mask = 0; mask < Marks::mask_count; ++mask) {
    has_win_[mask] =
        std::ranges::any_of(wins_, [&](Marks win) { return Marks(mask).contains(win); });
  }
  for (unsigned mask = 0; mask < Marks::mask_count; ++mask) {
    for (Cell cell : Marks::all()) {
      if (has_win(Marks(mask) | cell)) {
        offers_[mask] |= cell;
      }
    }
  }
}

}  // namespace westley
