#include "ttt_study/subject.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "notation/lines.h"
#include "notation/notation.h"

namespace westley {

Subject::Subject(SubjectArguments given) : given_(std::move(given)) {
  if (given_.wins && given_.lines) {
    throw BadInput("give --lines or --wins, not both.");
  }
  Warning warning;
  if (given_.wins) {
    wins_ = parse_wins(*given_.wins);
    warning = warning_for_wins(*given_.wins);
  }
  if (given_.lines) {
    wins_ = parse_lines(*given_.lines);
    warning = warning_for_lines(*given_.lines);
  }
  if (given_.templates) {
    templates_ = parse_templates(*given_.templates);
  }
  if (given_.strategy) {
    strategy_ = read_strategy(*given_.strategy);
  }
  if (warning) {
    fmt::print(stderr, "ttt: {}\n", *warning);
  }
}

Rules Subject::rules() {
  return {wins_ ? *wins_ : status().rules.wins(),
          templates_ ? *templates_ : status().rules.templates()};
}

Strategy Subject::strategy() { return strategy_ ? *strategy_ : status().strategy; }

Strategy Subject::read_strategy(const std::string& text) {
  if (without(text, white_space).find_first_not_of("0123456789") == text.npos) {
    return parse_strategy(text);
  }
  const SourceFile file = read_generation(text);
  is_of_file_ = true;
  try {
    parse_generation(file.text);
    changed_file_ = Folder().is_westleys(file.text) ? std::nullopt : std::optional(file);
  } catch (const BadInput&) {  // It cannot be played.
    fmt::print(stderr,
               "ttt: only the digits of {} are read. What follows describes Westley's player.\n",
               in_quotes(text));
  }
  return file.strategy;
}

std::optional<SourceFile> Subject::changed_program() {
  if (is_of_file_ || !status().has_changed_player) {
    return changed_file_;
  }
  SourceFile program = read_generation(Folder().changed_source());
  program.strategy = strategy();
  return program;
}

std::string Subject::note() const {
  const bool is_of_changed_folder = !is_of_file_ && status_ && status_->has_changed_player;
  return changed_file_ || is_of_changed_folder
             ? "This command knows only Westley's player, and yours is a changed program. To have "
               "that played, run ttt study prove or ttt train."
             : "";
}

Explanation Subject::game() {
  if (given_.game) {
    return given_game(parse_moves(*given_.game));
  }
  const PastGame latest = latest_game();
  if (latest.moves && !latest.moves->empty()) {
    const bool is_altered = given_.strategy || wins_ || templates_;
    Explanation replayed = replay(strategy_.value_or(latest.strategy), *latest.moves);
    if (is_altered || replayed.end().board == latest.board) {
      return replayed;
    }
  }
  throw BadInput(
      "this game cannot be replayed, because it was edited by hand, another program played it, "
      "or its moves were lost. " +
      (note().empty() ? "Give the moves of a game, such as: ttt study explain 5173" : note()));
}

bool Subject::is_ready_to_play(const Rules& rules, const Strategy& strategy) const {
  return status_ && !changed_file_ && !(is_of_file_ && status_->has_changed_player) &&
         status_->state != State::Playing && status_->rules == rules &&
         status_->strategy == strategy;
}

const Status& Subject::status() {
  if (!status_) {
    status_ = Folder().status();
  }
  return *status_;
}

Explanation Subject::replay(const Strategy& digits, const Moves& moves) {
  try {
    return explain(rules(), digits, moves);
  } catch (const BadInput& illegal) {
    throw note().empty()
        ? illegal
        : BadInput("there is no game " + to_string(moves) + " to explain. " + note());
  }
}

Explanation Subject::given_game(const Moves& moves) {
  const Strategy digits = strategy();
  try {
    return replay(digits, moves);
  } catch (const BadInput& illegal) {
    if (given_.strategy) {
      throw;
    }
    // A game that it lost is often no longer possible, because it has learned from that game.
    const std::vector<PastGame> history = Folder().history();
    const auto played = std::find_if(history.rbegin(), history.rend(),
                                     [&](const PastGame& past) { return past.moves == moves; });
    if (played == history.rend()) {
      throw BadInput(illegal.what() + std::string(" For other digits, add --strategy DIGITS."));
    }
    return replay(played->strategy, moves);
  }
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
