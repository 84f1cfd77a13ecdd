// ponder_annotated.cpp as it stands, where a turn takes no compiling.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <string>
#include <tuple>

// Its guard keeps this out of the namespace.
#include <stdio.h>  // NOLINT(modernize-deprecated-headers)

namespace ponder {
// It would print a million generations.
const auto printf = [](auto...) {};
const auto putchar = printf;

#include "westley/ponder_annotated.cpp"  // NOLINT(bugprone-suspicious-include)
}  // namespace ponder

namespace {

using Masks = std::array<int, 9>;  // Filled up with zeros.

constexpr Masks standard{146, 7, 292, 73, 448, 56, 84, 273};
constexpr int all_cells = 511;
constexpr int no_cell = 512;
const char* const stand_in = ponder::own_text;

bool holds_one(int marks, const Masks& wins) {
  return std::ranges::any_of(wins, [&](int win) { return win != 0 && (marks & win) == win; });
}

bool x_can_force_a_win(int x, int o, bool x_moves, const Masks& wins) {
  if (holds_one(x, wins) || holds_one(o, wins) || (x | o) == all_cells) {
    return holds_one(x, wins);
  }
  for (int cell = 1; cell < no_cell; cell *= 2) {
    if (((x | o) & cell) == 0 && x_can_force_a_win(x_moves ? x | cell : x, x_moves ? o : o | cell,
                                                   !x_moves, wins) == x_moves) {
      return x_moves;
    }
  }
  return !x_moves;
}

/// Plays on from a board until it has lost a game, and leaves it with what that has taught it.
bool beat(int human, int computer, bool may_pass) {
  const char opening = ponder::state[0];
  for (int move = may_pass ? 0 : 1; move <= 9; ++move) {
    if (((human | computer) & no_cell >> move) != 0) {
      continue;
    }
    // As a new run of the program would find them.
    ponder::state[0] = opening;
    ponder::board = human + computer * no_cell;
    ponder::top = no_cell;
    ponder::reply = 0;
    ponder::own_text = stand_in;
    ponder::move = move;
    ponder::play();
    const char mouth = ponder::state[ponder::mouth];
    if (mouth == '(' || (mouth == '|' && (ponder::human | ponder::computer) != all_cells &&
                         beat(ponder::human, ponder::computer, false))) {
      return true;
    }
  }
  return false;
}

constexpr int never = 100;

/// How often it loses until it cannot be beaten, with either side starting.
int losses(const Masks& wins) {
  std::ranges::fill(ponder::has_win, 0);
  ponder::top = no_cell;
  std::apply([](auto... masks) { const ponder::Wins fills_the_table(masks...); }, wins);
  std::fill_n(ponder::state, 10, '9');
  int count = 0;
  while (count < never && beat(0, 0, true)) {
    ++count;
  }
  return count;
}

TEST(Ponder, LearnsTheStandardGameInSixLosses) {
  EXPECT_EQ(losses(standard), 6);
  EXPECT_EQ(std::string(ponder::state + 1, 9), "888899898");
}

TEST(Ponder, LearnsEveryFairGameThatHasOneMoreLine) {
  std::multiset<int> counts;
  for (int line = 0; line < all_cells; ++line) {
    Masks wins = standard;
    wins.back() = line;
    const int cells = std::popcount(static_cast<unsigned>(line));
    if ((cells == 3 || cells == 4) && !holds_one(line, standard) &&
        !x_can_force_a_win(0, 0, true, wins)) {
      counts.insert(losses(wins));
    }
  }
  ASSERT_EQ(counts.size(), 78);
  EXPECT_EQ(*counts.begin(), 3);
  EXPECT_EQ(*counts.rbegin(), 13);
}

TEST(Ponder, LearnsAGameThatNoTemplatesCanInOneLoss) {
  EXPECT_EQ(losses({146, 28, 56, 176}), 1);  // 258 567 456 245
}

TEST(Ponder, NeverLearnsAGameInWhichXCanForceAWin) { EXPECT_EQ(losses({24, 48}), never); }

}  // namespace
