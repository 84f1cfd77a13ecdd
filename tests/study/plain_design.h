#pragma once

// An oracle for design that shares nothing with its search: it builds every list, from the last
// template to the first. It is quick only for rules whose templates make few orders.

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "plain_safety.h"

namespace westley {

using NineNumbers = std::array<int, cell_count>;

/// Adds the losses of the nine openings, unless some are kept already that are nowhere higher.
inline void keep_best(std::vector<NineNumbers>& kept, const NineNumbers& losses) {
  const auto nowhere_higher = [](const NineNumbers& one, const NineNumbers& other) {
    return std::ranges::equal(one, other, std::less_equal());
  };
  if (std::ranges::none_of(kept, [&](const auto& old) { return nowhere_higher(old, losses); })) {
    std::erase_if(kept, [&](const auto& old) { return nowhere_higher(losses, old); });
    kept.push_back(losses);
  }
}

inline NineNumbers with_in_front(Marks offers, NineNumbers order) {
  std::ranges::stable_sort(order, std::greater(),
                           [&](int cell) { return offers.contains(Cell(cell)) ? cell : 0; });
  return order;
}

inline std::optional<int> plainly_fewest_losses(const Rules& rules) {
  constexpr int endless = 1000;
  std::set<unsigned> all_offers;
  for (unsigned mask = 0; mask < Marks::mask_count; ++mask) {
    all_offers.insert(rules.offers(Marks(mask)).mask());
  }

  // For each order that the templates so far can make: the losses that its openings then take.
  NineNumbers untaught;
  untaught.fill(endless);
  std::map<NineNumbers, std::vector<NineNumbers>> tails{{{9, 8, 7, 6, 5, 4, 3, 2, 1}, {untaught}}};
  for (int digit = 0; digit < digit_count; ++digit) {
    decltype(tails) longer;
    for (const auto& [next_order, outcomes] : tails) {
      for (const unsigned offers : all_offers) {
        auto& kept = longer[with_in_front(Marks(offers), next_order)];
        kept.insert(kept.end(), outcomes.begin(), outcomes.end());
      }
    }
    for (auto& [numbers, outcomes] : longer) {
      Order order;
      std::ranges::transform(numbers, order.begin(), [](int number) { return Cell(number); });
      const Marks safe = plainly_safe_openings(rules, order);
      for (NineNumbers losses : std::exchange(outcomes, {})) {
        for (Cell opening : Marks::all()) {
          int& count = losses[opening.number() - 1];
          count = safe.contains(opening) ? 0 : std::min(count + 1, endless);
        }
        keep_best(outcomes, losses);
      }
    }
    tails = std::move(longer);
  }

  int fewest = endless;
  for (const auto& [order, outcomes] : tails) {
    for (const NineNumbers& losses : outcomes) {
      fewest = std::min(fewest, std::reduce(losses.begin(), losses.end()));
    }
  }
  return fewest < endless ? std::optional(fewest) : std::nullopt;
}

}  // namespace westley
