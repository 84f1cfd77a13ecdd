#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/game.h"

namespace westley {

/// What can become of a position, whatever the computer's templates are.
enum class Fate : std::uint8_t {
  Safe,  // Its two reflexes alone keep the computer from losing.
  Open,  // It loses only if it chooses badly.
  Lost,  // The human can force a win. The reflexes are never wrong, so no player does better.
};

/// The fate of every position, worked out when first asked for.
class Outlook {
 public:
  explicit Outlook(const Rules& rules) : rules_(rules), known_(Board::index_count) {}

  Fate human_to_move(Board board);
  Fate computer_to_move(Board board);

  /// The openings in which no player could avoid losing.
  Marks hopeless_openings();

 private:
  const Rules& rules_;
  std::vector<std::optional<Fate>> known_;  // With the human to move.
};

/// The board on which the computer answers the first move of a game.
constexpr Board after_first(Move first) { return first ? Board().with_human(*first) : Board(); }

}  // namespace westley
