// Chooses the key sequences that an entry is tried with.

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <map>
#include <random>
#include <set>
#include <tuple>
#include <utility>

#include "rules/board.h"
#include "rules/referee.h"
#include "rules/verdict.h"

namespace hugi {
namespace {

constexpr std::size_t most_megabytes = 400;

/// How much is tried from a position on. Ignored keys and new games make the sequences endless,
/// so the search narrows after each such detour.
enum class Breadth {
  OneLine,     ///< Esc, and one move at random, until the game ends.
  EveryMove,   ///< Esc, and every move and skip, until the game ends.
  Everything,  ///< That and the detours: top-row digits, ignored keys, a second game.
};

/// Keys too many to try at every position. Each position gets the next few.
class Deck {
 public:
  Deck(std::vector<Key> keys, std::size_t hand_size)
      : keys_(std::move(keys)), hand_size_(hand_size) {}

  std::vector<Key> deal(bool all) {
    if (all) {
      return keys_;
    }
    std::vector<Key> hand;
    while (hand.size() < hand_size_) {
      hand.push_back(keys_[dealt_++ % keys_.size()]);
    }
    return hand;
  }

 private:
  std::vector<Key> keys_;
  std::size_t hand_size_;
  std::size_t dealt_ = 0;
};

/// The entry, waiting for a key.
struct Position {
  Machine::Snapshot snapshot;
  Board board;
  std::vector<Key> keys;
  Breadth breadth;
};

/// Positions are of one kind if they have the same result and as many marks of each player.
/// The first of each kind gets every key.
using Kind = std::tuple<Result, int, int>;

Kind kind_of(const Board& board) {
  return {board.result(), board.count(Mark::Human), board.count(Mark::Computer)};
}

/// The skip, and the free cells.
std::vector<int> moves_at(const Board& board) {
  std::vector<int> digits{0};
  for (const Cell cell : all_cells) {
    if (board.is_free(cell)) {
      digits.push_back(cell);
    }
  }
  return digits;
}

class Search {
 public:
  explicit Search(Machine& machine) : machine_(machine) {}

  Verdict run() {
    const Machine::Snapshot start = machine_.save();
    const Response response = machine_.start();
    accept(rule_on_start(response), response, {}, Breadth::Everything);
    for (; !queue_.empty() && !verdict_.failure; queue_.pop_front()) {
      expand(queue_.front());
    }
    if (!verdict_.failure) {
      try_risks(machine_, start, ways_to_risks_, verdict_);
    }
    return verdict_;
  }

 private:
  void expand(const Position& position) {
    const Result result = position.board.result();
    if (result == Result::Open) {
      try_moves(position);
    }
    press(position, esc_key, Breadth::OneLine);
    if (position.breadth == Breadth::Everything) {
      verdict_.wins += result == Result::ComputerWins ? 1 : 0;
      verdict_.draws += result == Result::Draw ? 1 : 0;
      try_detours(position);
    }
  }

  void try_moves(const Position& position) {
    std::vector<int> digits = moves_at(position.board);
    if (position.breadth == Breadth::OneLine) {
      digits = {digits[random_() % digits.size()]};
    }
    for (const int digit : digits) {
      press(position, keypad_key(digit), position.breadth);
    }
  }

  void try_detours(const Position& position) {
    const Result result = position.board.result();
    if (result == Result::Open) {
      for (const Cell cell : all_cells) {
        if (!position.board.is_free(cell)) {
          press(position, keypad_key(cell), Breadth::OneLine);
        }
      }
    } else if (endings_.insert(result).second) {
      // The shortest win and the shortest draw are each followed by every second game.
      press(position, keypad_key(0), Breadth::EveryMove);
    }
    const bool try_all = kinds_.insert(kind_of(position.board)).second;
    for (const Key key : digits_.deal(try_all)) {
      // In an open game, every digit of the keypad has been pressed already.
      if (result != Result::Open || key != keypad_key(*digit_of(key))) {
        press(position, key, Breadth::OneLine);
      }
    }
    for (const Key key : others_.deal(try_all)) {
      press(position, key, Breadth::OneLine);
    }
  }

  void press(const Position& from, Key key, Breadth breadth) {
    if (verdict_.failure) {
      return;
    }
    machine_.restore(from.snapshot);
    const std::size_t known_risks = machine_.risks().size();
    const Response response = machine_.press(key.code());
    ++verdict_.keys_pressed;
    std::vector<Key> keys = from.keys;
    keys.push_back(key);
    if (machine_.risks().size() > known_risks) {
      ways_to_risks_.push_back(keys);
    }
    accept(rule_on_key(from.board, key, response), response, std::move(keys), breadth);
  }

  /// Records a fault, or else queues the position that the machine is in.
  void accept(const Ruling& ruling, const Response& response, std::vector<Key> keys,
              Breadth breadth) {
    if (const auto fault = ruling.fault ? ruling.fault : lack_of_memory()) {
      verdict_.failure = failure_of(*fault, std::move(keys), ruling.expected, response, machine_);
    } else if (response.waits_for_key()) {
      verdict_.hides_cursor_by_place |= response.screen.cursor_is_on;
      if (is_worth_a_visit(breadth)) {
        queue_.push_back({machine_.save(), ruling.board, std::move(keys), breadth});
      }
    }
  }

  std::optional<Fault> lack_of_memory() const {
    if (machine_.footprint(queue_.size()) <= most_megabytes << 20) {
      return std::nullopt;
    }
    return Fault(fmt::format("the entry's states take more than {} MB", most_megabytes),
                 Blame::Judge);
  }

  /// A detour ends where it leads to a state that is searched as widely anyway.
  bool is_worth_a_visit(Breadth breadth) {
    const auto [visit, is_new] = visited_.try_emplace(machine_.fingerprint(), breadth);
    const bool is_wider = breadth > visit->second;
    visit->second = std::max(visit->second, breadth);
    return is_new || is_wider || breadth == Breadth::Everything;
  }

  Machine& machine_;
  Verdict verdict_;
  std::deque<Position> queue_;
  std::vector<std::vector<Key>> ways_to_risks_;
  std::map<std::size_t, Breadth> visited_;
  std::set<Kind> kinds_;
  std::set<Result> endings_;
  Deck digits_{digit_keys(), 3};
  Deck others_{other_keys(), 5};
  std::minstd_rand random_;  // Its fixed seed makes every verdict repeatable.
};

}  // namespace

Verdict judge(Machine& machine) { return Search(machine).run(); }

}  // namespace hugi
