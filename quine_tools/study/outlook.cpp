#include "study/outlook.h"

#include <algorithm>

#include "study/proof.h"

namespace westley {

Fate Outlook::human_to_move(Board board) {
  std::optional<Fate>& known = known_[board.index()];
  if (!known) {
    Fate worst = Fate::Safe;
    for (Cell cell : rules_.has_win(board.computer) ? Marks() : board.free()) {
      worst = std::max(worst, computer_to_move(board.with_human(cell)));
    }
    known = worst;
  }
  return *known;
}

Fate Outlook::computer_to_move(Board board) {
  if (rules_.has_win(board.human)) {
    return Fate::Lost;
  }
  if (const auto forced = reflex(rules_, board)) {
    return human_to_move(board.with_computer(forced->cell));
  }
  std::optional<Fate> common;
  for (Cell cell : board.free()) {
    const Fate fate = human_to_move(board.with_computer(cell));
    if (fate != common.value_or(fate)) {
      return Fate::Open;
    }
    common = fate;
  }
  return common.value_or(Fate::Safe);
}

Marks Outlook::hopeless_openings() {
  Marks openings;
  for (const Move first : first_moves) {
    if (computer_to_move(after_first(first)) == Fate::Lost) {
      openings |= opening_of(first);
    }
  }
  return openings;
}

}  // namespace westley
