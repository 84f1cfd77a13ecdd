#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/game.h"

namespace westley {

/// The ten ways for a game to begin: the human takes a cell, or lets the computer start.
inline constexpr std::array<Move, 1 + cell_count> first_moves{
    Cell(1), Cell(2), Cell(3), Cell(4), Cell(5), Cell(6), Cell(7), Cell(8), Cell(9), pass};

/// Whether the human may pass after the first move too.
enum class Passes { AtStart, AnyTime };

/// Calls `visit(moves, game)` after each move of every game that goes on from `moves`, of which
/// the last is still to be made.
void visit_games(const Rules& rules, const Game& game, Moves& moves, Passes passes,
                 const auto& visit) {
  const Game next = play(rules, game, moves.back());
  visit(moves, next);
  if (is_over(next.state)) {
    return;
  }
  const auto go_on = [&](Move move) {
    moves.push_back(move);
    visit_games(rules, next, moves, passes, visit);
    moves.pop_back();
  };
  for (Cell cell : next.board.free()) {
    go_on(cell);
  }
  if (passes == Passes::AnyTime) {
    go_on(pass);
  }
}

/// The results of all possible games, from the computer's side.
struct Proof {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  std::optional<Moves> shortest_loss;

  int games() const { return wins + draws + losses; }
  bool unbeatable() const { return losses == 0; }

  /// Counts the game, if these moves have ended it.
  void count(const Moves& moves, State state) {
    wins += state == State::Win;
    draws += state == State::Draw;
    losses += state == State::Loss;
    if (state == State::Loss && (!shortest_loss || moves.size() < shortest_loss->size())) {
      shortest_loss = moves;
    }
  }
};

/// A proof, with what is shown beside it.
struct Verdict {
  Proof proof;
  std::vector<Board> loss_boards{};      // After each move of the shortest loss.
  std::optional<std::string> program{};  // The file that was played, or none for the model.
  std::optional<Moves> disputed_game{};  // A shortest in which its face and the lines disagree.
};

/// Plays every game, with either side starting.
Proof prove(const Rules& rules, const Strategy& strategy, Passes passes = Passes::AtStart);

Verdict verdict_of_model(const Rules& rules, const Strategy& strategy, Passes passes);

/// Plays every game that uses the digit of `opening`.
Proof prove_opening(const Rules& rules, const Strategy& strategy, Cell opening);

/// Plays every game that begins with `first`.
Proof prove_start(const Rules& rules, const Strategy& strategy, Move first);

/// The position that a legal game ends in.
Game replay(const Rules& rules, const Strategy& strategy, const Moves& moves);

}  // namespace westley
