#include "study/proof.h"

namespace westley {
namespace {

Proof prove_where(const Rules& rules, const Strategy& strategy, Passes passes, const auto& wanted) {
  Proof proof;
  const auto tally = [&](const Moves& moves, const Game& game) { proof.count(moves, game.state); };
  for (const Move first : first_moves) {
    if (wanted(first)) {
      Moves moves{first};
      visit_games(rules, {strategy}, moves, passes, tally);
    }
  }
  return proof;
}

}  // namespace

Proof prove(const Rules& rules, const Strategy& strategy, Passes passes) {
  return prove_where(rules, strategy, passes, [](Move) { return true; });
}

Verdict verdict_of_model(const Rules& rules, const Strategy& strategy, Passes passes) {
  Verdict verdict{prove(rules, strategy, passes)};
  for (Game game{strategy}; const Move move : verdict.proof.shortest_loss.value_or(Moves())) {
    game = play(rules, game, move);
    verdict.loss_boards.push_back(game.board);
  }
  return verdict;
}

Proof prove_opening(const Rules& rules, const Strategy& strategy, Cell opening) {
  return prove_where(rules, strategy, Passes::AtStart,
                     [&](Move first) { return opening_of(first) == opening; });
}

Proof prove_start(const Rules& rules, const Strategy& strategy, Move first) {
  return prove_where(rules, strategy, Passes::AtStart, [&](Move move) { return move == first; });
}

Game replay(const Rules& rules, const Strategy& strategy, const Moves& moves) {
  Game game{strategy};
  for (const Move move : moves) {
    game = play(rules, game, move);
  }
  return game;
}

}  // namespace westley
