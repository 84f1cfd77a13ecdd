#include "mkquine/pour.h"

#include <gtest/gtest.h>

#include "mkquine/error.h"

namespace westley::mkquine {
namespace {

using Pieces = std::vector<std::string>;

Pieces poured(std::string_view code, const std::vector<int>& widths) {
  return pour(lex(code), widths);
}

std::string complaint(std::string_view code, const std::vector<int>& widths) {
  try {
    poured(code, widths);
  } catch (const Error& error) {
    return error.what();
  }
  return "it fits";
}

TEST(Pour, ABreakStandsInForASpace) {
  EXPECT_EQ(poured("int a; int b;", {9, 2}), (Pieces{"int a;int", "b;"}));
}

TEST(Pour, SpreadsHolesAndKeepsTheEdgesSolid) {
  EXPECT_EQ(poured("a+b+c+d+", {5, 5}), (Pieces{"a+ b+", "c+ d+"}));
}

TEST(Pour, SplitsStringsButNeverAnEscape) {
  EXPECT_EQ(poured(R"(f("ab\ncd"))", {6, 7}), (Pieces{R"(f("ab")", R"("\ncd"))"}));
  EXPECT_NE(complaint(R"("\123")", {4, 4}), "it fits");
}

TEST(Pour, SaysByHowMuchTheCodeMisfits) {
  EXPECT_EQ(complaint("a+b+c+d+e", {3, 3}), "too long by 3 characters");
  EXPECT_TRUE(complaint("a+long", {3, 3}).starts_with("too long by 4 characters, but only"));
  EXPECT_EQ(complaint("a+b", {5, 5}), "too short by 7 characters");
}

}  // namespace
}  // namespace westley::mkquine
