// What the judge finds, and its two stages: search.cpp and then reliance.cpp.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "pc/fault.h"
#include "pc/machine.h"
#include "pc/screen.h"
#include "rules/keys.h"

namespace hugi {

struct Failure {
  Fault fault;
  std::vector<Key> keys;
  Screen expected;
  Screen actual;
  std::string dump;  ///< Of the machine, if the entry did not go on to ask for a key.
};

/// The machine has just given this response to the last of the keys.
inline Failure failure_of(const Fault& fault, std::vector<Key> keys, const Screen& expected,
                          const Response& response, const Machine& machine) {
  return {fault, std::move(keys), expected, response.screen,
          response.waits_for_key() ? "" : machine.dump()};
}

struct Verdict {
  /// The first games played, counted as sequences of moves and skips.
  int wins = 0;
  int draws = 0;
  int keys_pressed = 0;
  bool hides_cursor_by_place = false;
  std::set<Risk> counted_on;  ///< With any of these spoiled, the entry would not have passed.
  std::optional<Failure> failure;
};

/// Judges the program in a machine that has not started. Sequences are tried in order of length,
/// so a failure comes with the shortest of them that fails.
Verdict judge(Machine& machine);

/// Plays from `start` with the machine's risks spoiled, and adds to the verdict those that make
/// the entry break a rule. `ways` are key sequences that lead to the risks.
void try_risks(Machine& machine, const Machine::Snapshot& start, std::vector<std::vector<Key>> ways,
               Verdict& verdict);

}  // namespace hugi
