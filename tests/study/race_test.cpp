#include "study/race/race.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

#include "sample_rules.h"
#include "study/race/menace.h"
#include "study/race/quine_learner.h"
#include "study/race/temporal_difference.h"

namespace westley {
namespace {

auto graph_of(const Rules& rules, Reflexes reflexes = Reflexes::None) {
  return std::make_shared<PositionGraph>(rules, reflexes);
}

int losses_in(int games, Learner& learner, Opponent opponent, Dice& dice) {
  int losses = 0;
  for (int game = 0; game < games; ++game) {
    losses += learner.loses_game(static_cast<Starter>(game % 2), opponent, dice);
  }
  return losses;
}

/// Lets a test read and set a learner's weights.
template <class Kind>
struct Opened : Kind {
  explicit Opened(std::shared_ptr<const PositionGraph> graph) : Kind(std::move(graph)) {}
  using Kind::set_weights;
  using Kind::weights;
};

TEST(PositionGraph, HasTheKnownPositionsForEachSideThatStarts) {
  EXPECT_EQ(graph_of(Rules())->positions.size(), 2 * 765U);
}

TEST(PositionGraph, UsesOnlyTheSymmetriesOfTheWins) {
  const auto first_moves_under = [](const Rules& rules) {
    const auto graph = graph_of(rules);
    return graph->positions[graph->learners_start].steps.size();
  };
  EXPECT_EQ(first_moves_under(Rules()), 3U);
  EXPECT_EQ(first_moves_under(with_wins("448")), 6U);
  EXPECT_EQ(first_moves_under(with_wins("384")), 9U);
}

TEST(TableLearner, HasTheKnownRiskOfRandomPlay) {
  // Between random players, the first wins 737 games in 1260 and the second 363.
  const auto graph = graph_of(Rules());
  Opened<Menace> learner(graph);
  for (PositionId id = 0; id < graph->positions.size(); ++id) {
    std::array<int, cell_count> odds{};
    std::ranges::transform(graph->positions[id].steps, odds.begin(), &Step::cells);
    learner.set_weights(id, odds);
  }
  EXPECT_NEAR(learner.chance_of_loss(), (737.0 + 363) / 1260 / 2, 1e-12);
}

template <class Kind>
void expect_no_stale_risk() {
  const auto graph = graph_of(Rules());
  Opened<Kind> learner(graph);
  Dice dice(1);
  for (int round = 0; round < 20; ++round) {
    losses_in(10, learner, Opponent::Teacher, dice);
    Opened<Kind> fresh(graph);
    for (PositionId id = 0; id < graph->positions.size(); ++id) {
      fresh.set_weights(id, learner.weights(id));
    }
    ASSERT_EQ(learner.chance_of_loss(), fresh.chance_of_loss());
  }
}

TEST(TableLearner, RemembersNoStaleRisk) {
  expect_no_stale_risk<Menace>();
  expect_no_stale_risk<TemporalDifference>();
}

/// The weights of the first move, after one game in which the learner's first move decides.
template <class Kind>
std::array<int, 3> after_one_game(std::string_view wins) {
  const auto graph = graph_of(with_wins(wins));
  Opened<Kind> learner(graph);
  Dice dice(1);
  learner.loses_game(Starter::Learner, Opponent::Teacher, dice);
  std::array<int, 3> first;
  std::copy_n(learner.weights(graph->learners_start).begin(), 3, first.begin());
  std::ranges::sort(first);
  return first;
}

TEST(Menace, GainsThreeBeadsForAWinAndOneForADraw) {
  EXPECT_EQ(after_one_game<Menace>("1,2,4,8,16,32,64,128,256"), (std::array{4, 4, 7}));
  EXPECT_EQ(after_one_game<Menace>("511"), (std::array{4, 4, 5}));
}

TEST(Menace, LosesABeadForALossAndRefillsAnEmptyBox) {
  // Any two cells win, so the side that goes second loses after one move.
  Wins pairs;
  for (unsigned mask = 0; mask < Marks::mask_count; ++mask) {
    if (Marks(mask).size() == 2) {
      pairs.emplace_back(mask);
    }
  }
  const auto graph = graph_of({pairs, {}});
  Opened<Menace> learner(graph);
  const auto beads = [&] {
    int sum = 0;
    for (const Step& step : graph->positions[graph->opponents_start].steps) {
      sum += std::reduce(learner.weights(step.to).begin(), learner.weights(step.to).end());
    }
    return sum;
  };
  Dice dice(1);
  EXPECT_EQ(beads(), 4 * (5 + 5 + 2));
  EXPECT_TRUE(learner.loses_game(Starter::Opponent, Opponent::Random, dice));
  EXPECT_EQ(beads(), 4 * (5 + 5 + 2) - 1);
  for (int game = 0; game < 200; ++game) {
    learner.loses_game(Starter::Opponent, Opponent::Random, dice);
    ASSERT_GE(beads(), 3);
  }
  EXPECT_EQ(learner.memory(), 5 + 5 + 2);
}

TEST(Menace, StopsExploringByKeepingItsMostNumerousBeads) {
  const auto graph = graph_of(Rules());
  const PositionId first = graph->learners_start;
  Opened<Menace> learner(graph);
  learner.set_weights(first, {7, 6, 7});
  learner.stop_exploring();
  EXPECT_EQ(learner.weights(first), (std::array<int, cell_count>{7, 0, 7}));
}

TEST(TemporalDifference, BecomesUnbeatableWithATeacher) {
  TemporalDifference learner(graph_of(Rules()));
  Dice dice(1);
  EXPECT_GT(learner.chance_of_loss(), 0.2);
  losses_in(1000, learner, Opponent::Teacher, dice);
  EXPECT_EQ(learner.chance_of_loss(), 0);
}

TEST(QuineLearner, LosesToATeacher27Times) {
  QuineLearner learner{Rules()};
  Dice dice(1);
  EXPECT_EQ(losses_in(100, learner, Opponent::Teacher, dice), 27);
  EXPECT_EQ(learner.chance_of_loss(), 0);
}

TEST(QuineLearner, LosesAsOftenAsItsExactChanceSays) {
  // With ten equal templates a loss changes nothing.
  QuineLearner learner({Rules().wins(), {}});
  Dice dice(1);
  constexpr int games = 40'000;
  const double expected = games * learner.chance_of_loss();
  EXPECT_GT(expected, 100);
  EXPECT_NEAR(losses_in(games, learner, Opponent::Random, dice), expected, 4 * std::sqrt(expected));
}

TEST(Race, DependsOnTheSeedAndNotOnTheThreads) {
  const auto heats = [](std::uint32_t seed, int threads) {
    // No list can learn these rules, which spares the search for one.
    return race(first_player_wins(), {.runs = 5, .games = 40, .seed = seed, .threads = threads})
        .heats;
  };
  EXPECT_EQ(heats(7, 1), heats(7, 3));
  EXPECT_NE(heats(7, 1), heats(8, 1));
}

TEST(Race, ReportsEveryRunAndEndsAtTheLastGame) {
  int reports = 0;
  const Race result = race(Rules(), {{Opponent::Teacher}, 3, 77}, [&](int done, int total) {
    EXPECT_EQ(done, ++reports);
    EXPECT_EQ(total, 6 * 3);
  });
  EXPECT_EQ(reports, 6 * 3);
  const Standing& designed = result.heats.at(0).standings.at(1);
  EXPECT_EQ(designed.curve.front().games, 0);
  EXPECT_EQ(designed.curve.back().games, 77);
  EXPECT_EQ(designed.curve.back().games_lost, (Spread<int>{10, 10, 10}));
  EXPECT_EQ(designed.unbeatable_runs, 3);
}

}  // namespace
}  // namespace westley
