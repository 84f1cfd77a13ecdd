#pragma once

#include <vector>

#include "game/game.h"

namespace westley {

/// One lost game, and what came of it.
struct Lesson {
  Moves moves;
  Board board;  // The final position.
  Strategy before;
  Strategy after;
  int losing_games = 0;  // That are left afterwards, in all openings.

  Cell opening() const { return opening_of(moves.front()); }
};

/// All the learning that lies ahead of a strategy.
struct Course {
  Strategy start;
  int losing_games = 0;  // At the start.
  std::vector<Lesson> lessons;

  Marks endless;   // Openings that lose at every digit. Each has one full round of lessons.
  Marks hopeless;  // Those of them in which no player could avoid losing.

  bool ends() const { return endless.empty(); }
  const Strategy& end() const { return lessons.empty() ? start : lessons.back().after; }
};

/// Beats the player opening by opening, each time with a shortest game. An opening's digit does not
/// touch the other openings, so any other order of games takes the same number of losses.
Course learn(const Rules& rules, const Strategy& start = {});

}  // namespace westley
