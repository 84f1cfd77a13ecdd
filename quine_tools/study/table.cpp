#include "study/table.h"

#include "study/proof.h"

namespace westley {

std::vector<TableRow> loss_table(const Rules& rules) {
  std::vector<TableRow> rows;
  for (const Move first : first_moves) {
    TableRow& row = rows.emplace_back();
    row.first = first;
    for (const Digit digit : falling_digits) {
      const Strategy strategy = Strategy::all(digit);
      row.losses[digit.first_template()] = prove_start(rules, strategy, first).losses;
      if (!row.rest && prove_opening(rules, strategy, opening_of(first)).unbeatable()) {
        row.rest = digit;
      }
    }
  }
  return rows;
}

}  // namespace westley
