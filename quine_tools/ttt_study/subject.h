#pragma once

#include <optional>
#include <string>

#include "folder/folder.h"
#include "notation/generation.h"
#include "study/explanation.h"

namespace westley {

/// What was typed. Whatever is absent comes from the folder.
struct SubjectArguments {
  std::optional<std::string> wins;
  std::optional<std::string> lines;
  std::optional<std::string> templates;
  std::optional<std::string> strategy;
  std::optional<std::string> game;
};

/// The rules, strategy and game under study. ttt is asked only for what was not given, and once.
class Subject {
 public:
  /// Checks the lists at once, so that their faults are named even where ttt cannot run.
  explicit Subject(SubjectArguments given);

  Rules rules();
  Strategy strategy();
  std::optional<Strategy> given_strategy() const { return strategy_; }

  /// The file that was given, else the folder's, with the digits under study; unless the program is
  /// Westley's player.
  std::optional<SourceFile> changed_program();
  /// Where the rules or digits came from a changed program: that the model is of another.
  std::string note() const;

  /// The game that was given, else the folder's current or last one.
  Explanation game();

  /// Whether `ttt N` would now begin a game under `rules` and `strategy`, as far as is known.
  bool is_ready_to_play(const Rules& rules, const Strategy& strategy) const;

  const Status& status();

 private:
  Strategy read_strategy(const std::string& text);
  Explanation replay(const Strategy& digits, const Moves& moves);
  Explanation given_game(const Moves& moves);
  PastGame latest_game();

  SubjectArguments given_;
  std::optional<Wins> wins_;
  std::optional<Templates> templates_;
  std::optional<Status> status_;
  std::optional<Strategy> strategy_;
  bool is_of_file_ = false;  // The digits came from one.
  std::optional<SourceFile> changed_file_;
};

}  // namespace westley
