#include "study/race/quine_learner.h"

#include <utility>
#include <vector>

#include "notation/notation.h"

namespace westley {
namespace {

double chance_from(const Rules& rules, const Game& game) {
  if (is_over(game.state)) {
    return game.state == State::Loss ? 1 : 0;
  }
  double sum = 0;
  for (Cell cell : game.board.free()) {
    sum += chance_from(rules, play(rules, game, cell));
  }
  return sum / game.board.free().size();
}

}  // namespace

QuineLearner::QuineLearner(Rules rules) : rules_(std::move(rules)) {
  for (const Move first : first_moves) {
    for (const Digit digit : falling_digits) {
      const Strategy strategy = Strategy::all(digit);
      weaknesses_[to_number(first)][digit.value()] = {
          chance_from(rules_, play(rules_, {strategy}, first)),
          prove_start(rules_, strategy, first).shortest_loss};
    }
  }
}

bool QuineLearner::loses_game(Starter starter, Opponent opponent, Dice& dice) {
  const Game game =
      opponent == Opponent::Teacher ? play_to_win(starter, dice) : play_at_random(starter, dice);
  strategy_ = game.strategy;
  return game.state == State::Loss;
}

double QuineLearner::chance_of_loss() {
  double going_second = 0;
  for (Cell cell : Marks::all()) {
    going_second += weakness(cell).chance_of_loss;
  }
  return (going_second / cell_count + weakness(pass).chance_of_loss) / 2;
}

const QuineLearner::Weakness& QuineLearner::weakness(Move first) const {
  return weaknesses_[to_number(first)][strategy_[opening_of(first)].value()];
}

Game QuineLearner::play_at_random(Starter starter, Dice& dice) const {
  Game game{strategy_};
  if (starter == Starter::Learner) {
    game = play(rules_, game, pass);
  }
  while (!is_over(game.state)) {
    const Marks free = game.board.free();
    game = play(rules_, game, free.at(roll(dice, free.size())));
  }
  return game;
}

Game QuineLearner::play_to_win(Starter starter, Dice& dice) const {
  std::vector<Move> ways;
  for (const Move first : first_moves) {
    if ((first == pass) == (starter == Starter::Learner) && weakness(first).losing_game) {
      ways.push_back(first);
    }
  }
  if (ways.empty()) {
    return play_at_random(starter, dice);
  }
  return replay(rules_, strategy_, *weakness(ways[roll(dice, ways.size())]).losing_game);
}

}  // namespace westley
