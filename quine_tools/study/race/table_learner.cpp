#include "study/race/table_learner.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace westley {
namespace {

int draw_by(std::span<const int> weights, Dice& dice) {
  int ticket = roll(dice, std::reduce(weights.begin(), weights.end()));
  int index = 0;
  while ((ticket -= weights[index]) >= 0) {
    ++index;
  }
  return index;
}

}  // namespace

TableLearner::TableLearner(std::shared_ptr<const PositionGraph> graph)
    : graph_(std::move(graph)), weights_(positions().size()), risks_(positions().size()) {}

bool TableLearner::loses_game(Starter starter, Opponent opponent, Dice& dice) {
  choices_.clear();
  PositionId id = starter == Starter::Learner ? graph_->learners_start : graph_->opponents_start;
  while (!is_over(positions()[id].state)) {
    const Position& position = positions()[id];
    const int step =
        position.learner_to_move ? choose(id, dice) : opponents_step(id, opponent, dice);
    if (position.learner_to_move) {
      choices_.push_back({id, step});
    }
    id = position.steps[step].to;
  }
  learn(choices_, positions()[id].state);
  return positions()[id].state == State::Loss;
}

double TableLearner::chance_of_loss() {
  return (risk(graph_->opponents_start).random + risk(graph_->learners_start).random) / 2;
}

int TableLearner::choose(PositionId id, Dice& dice) const { return draw_by(weights_[id], dice); }

void TableLearner::set_weights(PositionId id, const Weights& weights) {
  if (std::exchange(weights_[id], weights) != weights) {
    forget_risk(id);
  }
}

TableLearner::Weights TableLearner::even_weights(PositionId id, int weight) const {
  Weights weights{};
  std::fill_n(weights.begin(), positions()[id].steps.size(), weight);
  return weights;
}

TableLearner::Risk TableLearner::risk(PositionId id) {
  if (!risks_[id]) {
    risks_[id] = work_out_risk(id);
  }
  return *risks_[id];
}

TableLearner::Risk TableLearner::work_out_risk(PositionId id) {
  const Position& position = positions()[id];
  if (is_over(position.state)) {
    return position.state == State::Loss ? Risk{1, 1} : Risk{0, 0};
  }
  Risk sum;
  double worst = 0;
  int total = 0;
  for (std::size_t step = 0; step < position.steps.size(); ++step) {
    const int weight = position.learner_to_move ? weights_[id][step] : position.steps[step].cells;
    if (weight > 0) {
      const Risk next = risk(position.steps[step].to);
      sum.random += weight * next.random;
      sum.teacher += weight * next.teacher;
      worst = std::max(worst, next.teacher);
      total += weight;
    }
  }
  return {sum.random / total, position.learner_to_move ? sum.teacher / total : worst};
}

void TableLearner::forget_risk(PositionId id) {
  if (std::exchange(risks_[id], std::nullopt)) {
    for (const PositionId parent : positions()[id].parents) {
      forget_risk(parent);
    }
  }
}

int TableLearner::opponents_step(PositionId id, Opponent opponent, Dice& dice) {
  const std::vector<Step>& steps = positions()[id].steps;
  Weights odds{};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (opponent == Opponent::Random || risk(steps[step].to).teacher == risk(id).teacher) {
      odds[step] = steps[step].cells;
    }
  }
  return draw_by(odds, dice);
}

}  // namespace westley
