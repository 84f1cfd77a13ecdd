// Finds out whether an entry counts on registers that a real PC may change.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

#include "rules/referee.h"
#include "rules/verdict.h"

namespace hugi {
namespace {

/// Trial n leaves n times this odd factor in the registers, so each byte takes every value.
constexpr std::size_t factor = 0x9D35;
constexpr std::size_t all_values = 256;

/// Games are slow, so most trials end where the entry first asks for a key. One in so many goes on.
constexpr std::size_t long_trial_stride = 16;

/// Enough keys for some three games, most of them digits, and then Esc.
void add_random_keys(std::vector<Key>& keys, std::minstd_rand& random) {
  std::vector<Key> pool = digit_keys();
  pool.push_back(other_keys().front());
  std::generate_n(std::back_inserter(keys), 30, [&] { return pool[random() % pool.size()]; });
  keys.push_back(esc_key);
}

std::optional<Failure> play(Machine& machine, const std::vector<Key>& keys) {
  Response response = machine.start();
  Ruling ruling = rule_on_start(response);
  auto key = keys.begin();
  for (; key != keys.end() && !ruling.fault && response.waits_for_key(); ++key) {
    response = machine.press(key->code());
    ruling = rule_on_key(ruling.board, *key, response);
  }
  if (!ruling.fault) {
    return std::nullopt;
  }
  return failure_of(*ruling.fault, {keys.begin(), key}, ruling.expected, response, machine);
}

}  // namespace

void try_risks(Machine& machine, const Machine::Snapshot& start, std::vector<std::vector<Key>> ways,
               Verdict& verdict) {
  std::minstd_rand random;  // Its fixed seed makes every verdict repeatable.
  std::set<Risk> harmless = machine.risks();
  ways.emplace_back();  // The way to the risks of the start.
  // Every way is tried. The further trials end once all have added a twelfth to the work.
  const std::int64_t most_steps = machine.steps_taken() + machine.steps_taken() / 12;
  for (std::size_t trial = 1; !verdict.failure; ++trial) {
    const bool has_way = trial <= ways.size();
    if (!has_way && (trial > all_values || machine.steps_taken() > most_steps)) {
      break;
    }
    std::vector<Key> keys = has_way ? ways[trial - 1] : std::vector<Key>();
    if (has_way || trial % long_trial_stride == 0) {
      add_random_keys(keys, random);
    }
    const auto find_failure = [&] {
      machine.restore(start);
      machine.spoil(harmless, static_cast<std::uint16_t>(trial * factor));
      return play(machine, keys);
    };
    if (!find_failure()) {
      continue;
    }
    // Spoiling none, and then one after another, shows which are to blame.
    const std::set<Risk> suspects = std::exchange(harmless, {});
    verdict.failure = find_failure();
    for (auto risk = suspects.begin(); risk != suspects.end() && !verdict.failure; ++risk) {
      harmless.insert(*risk);
      if (find_failure()) {
        verdict.counted_on.insert(harmless.extract(*risk));
      }
    }
  }
}

}  // namespace hugi
