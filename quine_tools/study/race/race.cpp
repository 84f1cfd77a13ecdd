#include "study/race/race.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>
#include <span>
#include <type_traits>
#include <utility>

#include "command/parallel.h"
#include "study/design/design.h"
#include "study/race/menace.h"
#include "study/race/quine_learner.h"
#include "study/race/temporal_difference.h"

namespace westley {
namespace {

/// Ten to each power of ten.
std::vector<int> checkpoints_up_to(int games) {
  std::vector<int> marks{0};
  for (int step = 0; marks.back() < games; ++step) {
    const int mark = std::min(games, static_cast<int>(std::lround(std::pow(10, step / 10.0))));
    if (mark > marks.back()) {
      marks.push_back(mark);
    }
  }
  return marks;
}

/// One life of one learner.
struct Run {
  std::vector<double> chance_of_loss;  // At each checkpoint.
  std::vector<int> games_lost;
  double greedy_chance_of_loss = 0;
  int unbeatable_after = Standing::never;
  int memory = 0;
};

Run live(Learner& learner, Opponent opponent, std::span<const int> checkpoints, Dice dice) {
  Run run;
  int played = 0;
  int lost = 0;
  const auto check_unbeatable = [&] {
    run.unbeatable_after =
        learner.chance_of_loss() > 0 ? Standing::never : std::min(run.unbeatable_after, played);
  };
  check_unbeatable();
  for (const int checkpoint : checkpoints) {
    while (played < checkpoint) {
      const Starter starter = played++ % 2 == 0 ? Starter::Opponent : Starter::Learner;
      lost += learner.loses_game(starter, opponent, dice);
      check_unbeatable();
    }
    run.chance_of_loss.push_back(learner.chance_of_loss());
    run.games_lost.push_back(lost);
  }
  run.memory = learner.memory();
  return run;
}

struct Entrant {
  std::string_view id;
  std::string_view name;
  std::function<Run(Opponent, std::span<const int> checkpoints, Dice)> new_life;
};

template <class Kind>
Entrant enter(std::string_view id, std::string_view name, Kind newborn) {
  const auto new_life = [newborn = std::move(newborn)](Opponent opponent, auto checkpoints,
                                                       Dice dice) {
    Kind learner = newborn;
    Run run = live(learner, opponent, checkpoints, dice);
    // The chances of the others leave out their exploring already.
    if constexpr (std::is_same_v<Kind, Menace>) {
      learner.stop_exploring();
    }
    run.greedy_chance_of_loss = learner.chance_of_loss();
    return run;
  };
  return {id, name, new_life};
}

std::vector<Entrant> entrants_for(const Rules& rules, const std::optional<Templates>& designed) {
  const auto plain = std::make_shared<PositionGraph>(rules, Reflexes::None);
  const auto helped = std::make_shared<PositionGraph>(rules, Reflexes::WinAndBlock);
  std::vector<Entrant> entrants{enter("quine", "Quine", QuineLearner(rules))};
  if (designed) {
    entrants.push_back(
        enter("quine-designed", "Quine, designed", QuineLearner({rules.wins(), *designed})));
  }
  entrants.push_back(enter("menace", "MENACE", Menace(plain)));
  entrants.push_back(enter("menace-reflexes", "MENACE + reflexes", Menace(helped)));
  entrants.push_back(enter("td", "TD(0)", TemporalDifference(plain)));
  entrants.push_back(enter("td-reflexes", "TD(0) + reflexes", TemporalDifference(helped)));
  return entrants;
}

auto spread_of(std::span<const Run> runs, const auto& measure) {
  std::vector<decltype(measure(runs.front()))> values(runs.size());
  std::ranges::transform(runs, values.begin(), measure);
  std::ranges::sort(values);
  const std::size_t tenth = values.size() / 10;
  using Value = typename decltype(values)::value_type;
  return Spread<Value>{values[tenth], values[values.size() / 2], values[values.size() - 1 - tenth]};
}

Standing summarize(const Entrant& entrant, std::span<const Run> runs,
                   std::span<const int> checkpoints) {
  std::vector<Checkpoint> curve;
  for (std::size_t index = 0; index < checkpoints.size(); ++index) {
    curve.push_back({checkpoints[index],
                     spread_of(runs, [&](const Run& run) { return run.chance_of_loss[index]; }),
                     spread_of(runs, [&](const Run& run) { return run.games_lost[index]; })});
  }
  const auto beatable = std::ranges::count(runs, Standing::never, &Run::unbeatable_after);
  return {entrant.id,
          entrant.name,
          curve,
          spread_of(runs, [](const Run& run) { return run.greedy_chance_of_loss; }),
          static_cast<int>(std::ssize(runs) - beatable),
          spread_of(runs, [](const Run& run) { return run.unbeatable_after; }),
          spread_of(runs, [](const Run& run) { return run.memory; })};
}

}  // namespace

Race race(const Rules& rules, const RaceSettings& settings, const RaceProgress& progress) {
  Race result{settings, design(rules).templates, {}};
  const std::vector<Entrant> entrants = entrants_for(rules, result.designed);
  const std::vector<int> checkpoints = checkpoints_up_to(settings.games);
  const int total = static_cast<int>(settings.opponents.size() * entrants.size()) * settings.runs;
  int done = 0;
  std::mutex counting;

  for (const Opponent opponent : settings.opponents) {
    result.heats.push_back({opponent, {}});
    for (const Entrant& entrant : entrants) {
      std::vector<Run> runs(settings.runs);
      in_parallel(settings.runs, settings.threads, [&](int number) {
        // Each run has dice of its own, so it does not matter which thread plays it.
        std::seed_seq seed{settings.seed, static_cast<std::uint32_t>(number)};
        runs[number] = entrant.new_life(opponent, checkpoints, Dice(seed));
        if (const std::lock_guard lock(counting); progress) {
          progress(++done, total);
        }
      });
      result.heats.back().standings.push_back(summarize(entrant, runs, checkpoints));
    }
  }
  return result;
}

}  // namespace westley
