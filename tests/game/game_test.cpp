#include "game/game.h"

#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <string>

#include "next_generation.h"

namespace westley {
namespace {

Rules rules_of(std::string_view wins, std::string_view templates) {
  return {parse_wins(wins), parse_templates(templates)};
}

void collect_positions(const Rules& rules, Marks mover, Marks other, std::set<std::size_t>& seen) {
  const Board board{mover, other};
  if (seen.insert(board.index()).second && !rules.has_win(other)) {
    for (Cell cell : board.free()) {
      collect_positions(rules, other, mover | cell, seen);
    }
  }
}

TEST(Marks, CellOneIsTheHighestBit) {
  EXPECT_EQ(Marks(Cell(1)).mask(), 256U);
  EXPECT_EQ(Marks(84).lowest(), Cell(3));
  EXPECT_EQ(Marks(84).highest(), Cell(7));
}

TEST(Rules, AllowTheKnownNumberOfPositions) {
  std::set<std::size_t> seen;
  collect_positions(Rules(), {}, {}, seen);
  EXPECT_EQ(seen.size(), 5478U);
}

TEST(Rules, AMaskThatHoldsAWinOffersEveryCell) {
  EXPECT_EQ(Rules().offers(Marks(7)), Marks::all());
}

TEST(Player, WinsBeforeItBlocksAndBlocksBeforeItPlans) {
  const auto answer = [](auto board) { return reply(Rules(), parse_board(board), Digit(9)); };
  EXPECT_EQ(answer("00.XX...X"), (Reply{Cell(3), Reason::Win}));
  EXPECT_EQ(answer("0..XX...."), (Reply{Cell(6), Reason::Block}));
  EXPECT_EQ(answer("....X...."), (Reply{Cell(8), Reason::Template, 0}));
}

TEST(Player, FallsBackOnTheHighestFreeCell) {
  EXPECT_EQ(reply(rules_of("448", "0,0,0,0,0,0,0,0,0,0"), parse_board("........X"), Digit(9)),
            (Reply{Cell(8), Reason::Fallback}));
}

TEST(Game, MakesEveryMoveOf1991) {
  const Rules rules;
  std::ifstream table(MOVES_OF_1991);
  std::string heading;
  std::getline(table, heading);
  int rows = 0;
  for (std::string strategy, board, move, next; table >> strategy >> board >> move >> std::ws;) {
    std::getline(table, next);
    ASSERT_EQ(split(next_generation(rules, strategy, board, move), " "), split(next, white_space))
        << strategy << ' ' << board << ' ' << move;
    ++rows;
  }
  EXPECT_EQ(rows, 4388);
}

TEST(Game, AWinningFirstMoveSetsTheOpeningAndZeroWrapsToNine) {
  EXPECT_EQ(next_generation(rules_of("64", "0,0,0,0,0,0,0,0,0,0"), "9990999999", ".........", "3"),
            "3999999999 ......... :-(");
}

TEST(Game, ATypedFirstMarkIsTheOpening) {
  EXPECT_EQ(next_generation(Rules(), "9999999999", ".X.......", "0"), "2999999999 .X.....0. :-|");
}

TEST(Game, AWinOnTheLastCellIsNoDraw) {
  EXPECT_EQ(play(Rules(), {{}, parse_board("X0X0X00X.")}, Cell(9)).state, State::Loss);
  EXPECT_EQ(play(Rules(), {{}, parse_board("X0XX000X.")}, Cell(9)).state, State::Draw);
}

}  // namespace
}  // namespace westley
