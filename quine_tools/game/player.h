#pragma once

#include <optional>

#include "game/board.h"
#include "game/rules.h"
#include "game/strategy.h"

namespace westley {

/// Why the computer chose a cell; `explain` and the report show it.
enum class Reason { Win, Block, Template, Fallback };

struct Reply {
  Cell cell;
  Reason reason;
  int template_index = 0;  // Meaningful for Reason::Template.

  bool operator==(const Reply&) const = default;
};

/// The two things that the player is born knowing: win if it can, else block if it must.
inline std::optional<Reply> reflex(const Rules& rules, Board board) {
  if (const Marks wins = rules.offers(board.computer) & board.free(); !wins.empty()) {
    return Reply{wins.highest(), Reason::Win};
  }
  if (const Marks threats = rules.offers(board.human) & board.free(); !threats.empty()) {
    return Reply{threats.highest(), Reason::Block};
  }
  return std::nullopt;
}

/// The cell that `digit` likes best among the `free` ones, of which there must be one.
inline Reply preference(const Rules& rules, Marks free, Digit digit) {
  for (int index = digit.first_template(); index < digit_count; ++index) {
    if (const Marks cells = rules.offers(rules.templates()[index]) & free; !cells.empty()) {
      return {cells.highest(), Reason::Template, index};
    }
  }
  return {free.highest(), Reason::Fallback};
}

/// The computer's answer. The board must have a free cell.
inline Reply reply(const Rules& rules, Board board, Digit digit) {
  const auto forced = reflex(rules, board);
  return forced ? *forced : preference(rules, board.free(), digit);
}

}  // namespace westley
