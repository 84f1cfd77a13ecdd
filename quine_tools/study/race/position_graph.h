#pragma once

#include <cstddef>
#include <vector>

#include "game/game.h"

namespace westley {

/// Whether a learner is given the quine's two reflexes: win if it can, else block if it must.
enum class Reflexes { None, WinAndBlock };

using PositionId = std::size_t;

/// A move, together with those that a symmetry makes the same.
struct Step {
  PositionId to;
  int cells;  // How many cells lead there.
};

/// The learner holds the computer's marks.
struct Position {
  Board board;
  bool learner_to_move;
  State state;
  std::vector<Step> steps;
  std::vector<PositionId> parents;
};

/// Every position up to symmetry, with either side starting. Only those turns and reflections of
/// the board count that leave the wins as they are. A reflex is the only step of its position.
struct PositionGraph {
  PositionGraph(const Rules& rules, Reflexes reflexes);

  std::vector<Position> positions;
  PositionId opponents_start = 0;
  PositionId learners_start = 0;
};

}  // namespace westley
