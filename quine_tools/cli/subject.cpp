#include "cli/subject.h"

#include "folder/generation.h"
#include "game/notation.h"
#include "study/explanation.h"

namespace westley {

Rules Subject::rules() {
  // What was typed is checked first, so that its faults are named even where ttt cannot run.
  const auto wins = given_.wins ? std::optional(parse_wins(*given_.wins)) : std::nullopt;
  const auto templates =
      given_.templates ? std::optional(parse_templates(*given_.templates)) : std::nullopt;
  return {wins ? *wins : status().rules.wins(),
          templates ? *templates : status().rules.templates()};
}

Strategy Subject::strategy() {
  const auto given = given_strategy();
  return given ? *given : status().strategy;
}

std::optional<Strategy> Subject::given_strategy() const {
  if (!given_.strategy) {
    return std::nullopt;
  }
  const std::string& text = *given_.strategy;
  const bool is_digits = text.find_first_not_of("0123456789 \t\r\n") == text.npos;
  return is_digits ? parse_strategy(text) : read_generation(text);
}

std::pair<Moves, Strategy> Subject::game() {
  if (given_.game) {
    return {parse_moves(*given_.game), strategy()};
  }
  const PastGame latest = latest_game();
  if (!latest.moves || latest.moves->empty()) {
    throw BadInput(
        "this game cannot be replayed, because its board was edited by hand. "
        "Give the moves of a game, such as: ttt study explain 5173");
  }
  const auto given = given_strategy();
  if (!given && !given_.wins && !given_.templates &&
      explain(status().rules, latest.strategy, *latest.moves).end().board != latest.board) {
    throw BadInput("game " + to_string(*latest.moves) +
                   " cannot be replayed: its source was edited while it was played. "
                   "Give its moves to see how it goes without the edit.");
  }
  return {*latest.moves, given.value_or(latest.strategy)};
}

bool Subject::is_ready_to_play(const Rules& rules, const Strategy& strategy) const {
  return status_ && status_->state != State::Playing && status_->rules == rules &&
         status_->strategy == strategy;
}

const Status& Subject::status() {
  if (!status_) {
    status_ = Folder().status();
  }
  return *status_;
}

PastGame Subject::latest_game() {
  if (const Status& now = status(); now.state == State::Playing) {
    return {now.moves, now.state, now.strategy, now.board};
  }
  const std::vector<PastGame> history = Folder().history();
  if (history.empty()) {
    throw BadInput(
        "no game has been played in this folder. Play one, or give the human's moves, such as: "
        "ttt study explain 5173");
  }
  return history.back();
}

}  // namespace westley
