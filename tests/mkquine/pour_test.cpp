#include "mkquine/core/pour.h"

#include <gtest/gtest.h>

namespace westley::mkquine {
namespace {

using Pieces = std::vector<std::string>;

Poured poured(std::string_view code, const std::vector<int>& widths, const Padding& padding = {}) {
  return pour(lex(code), widths, padding);
}

TEST(Pour, ABreakStandsInForASpace) {
  EXPECT_EQ(poured("int a; int b;", {9, 2}).pieces, (Pieces{"int a;int", "b;"}));
}

TEST(Pour, SpreadsHolesAndKeepsTheEdgesSolid) {
  EXPECT_EQ(poured("a+b+c+d+", {5, 5}).pieces, (Pieces{"a+ b+", "c+ d+"}));
}

TEST(Pour, SplitsStringsButNeverAnEscape) {
  EXPECT_EQ(poured(R"(f("ab\ncd"))", {6, 7}).pieces, (Pieces{R"(f("ab")", R"("\ncd"))"}));
  EXPECT_EQ(poured(R"(L"\1234"s)", {7, 4}).pieces, (Pieces{R"(L"\123")", R"("4"s)"}));
  EXPECT_FALSE(poured(R"("\123")", {4, 4}).fits);
  EXPECT_FALSE(poured(R"("\x123")", {6, 3}).fits);
}

TEST(Pour, NeverSplitsAState) {
  const Tokens state{{Kind::State, R"("abcd")"}};
  EXPECT_FALSE(pour(state, std::vector{4, 4}, {}).fits);
  EXPECT_EQ(least_width(state.front()), 6);
  EXPECT_EQ(least_width(lex(R"("ab\ncd")").front()), 4);
}

TEST(Pour, PadsShortCodeIfItMay) {
  EXPECT_FALSE(poured("a+b", {9}).fits);
  EXPECT_EQ(poured("a+b", {9}, {"_"}).pieces, (Pieces{"a+_(a+b)b"}));
}

TEST(Pour, SpreadsPaddingOverThePieces) {
  EXPECT_EQ(poured("a+b+c+d+e+f+", {12, 12, 12}, {"_"}).pieces,
            (Pieces{"a+_(a+b+c)b+", "c+_(d+e+f)d+", "e+_(a+b+c)f+"}));
}

TEST(Pour, KeepsMarksOutOfThePadding) {
  EXPECT_EQ(poured("a-0+X;", {15}, {"_"}).pieces, (Pieces{"a-_(a-0+X;)0+X;"}));
  EXPECT_EQ(poured("a-0+X;", {15}, {.macro = "_", .marks = "X0"}).pieces,
            (Pieces{"a-_(a-a+a;)0+X;"}));
}

TEST(Pour, PutsNoPaddingBeforeATightToken) {
  Tokens call = lex("F()");
  EXPECT_EQ(pour(call, std::vector{6}, {"_"}).pieces, (Pieces{"F(_())"}));
  call[1].tight = call[2].tight = true;
  EXPECT_EQ(pour(call, std::vector{6}, {"_"}).pieces, (Pieces{"_()F()"}));
  EXPECT_FALSE(pour(call, std::vector{2, 0, 1}, {"_", true}).fits);
}

TEST(Pour, PaddingFillsTheNarrowestPieces) {
  const Padding padding{"_"};
  EXPECT_EQ(poured("puts(n);", {5, 1, 8}, padding).pieces, (Pieces{"puts(", "n", ")_(n;n);"}));
  EXPECT_EQ(poured("puts(name);", {5, 1, 8}, padding).pieces, (Pieces{"puts(", "_", "()name);"}));
  EXPECT_EQ(poured("int n;", {1, 1, 1, 1, 1, 6}, padding).pieces,
            (Pieces{"_", "(", "n", "n", ")", "int n;"}));
}

TEST(Pour, TheRowOfAPictureNeverPartsPaddingFromItsBracket) {
  EXPECT_EQ(poured("long", {2, 0, 5}, {"_"}).pieces, (Pieces{"_(", "", ")long"}));
  EXPECT_FALSE(poured("long", {1, 0, 6}, {"_"}).fits);
}

TEST(Pour, LeavesAPieceEmptyOnlyIfItMayAndMust) {
  EXPECT_FALSE(poured("long", {2, 4}, {"_"}).fits);
  EXPECT_EQ(poured("long", {2, 4}, {"_", true}).pieces, (Pieces{"", "long"}));
  EXPECT_EQ(poured("long", {2, 5}, {"_", true}).pieces, (Pieces{"_(", ")long"}));
}

TEST(Pour, SaysHowMuchIsLeftOver) {
  EXPECT_EQ(poured("a+b+c+d+e", {3, 3}).left_over, 3);
  EXPECT_EQ(poured("a+long", {2, 3}).left_over, 4);
}

}  // namespace
}  // namespace westley::mkquine
