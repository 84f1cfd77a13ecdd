#include "mkquine/golf.h"

#include <gtest/gtest.h>

#include "mkquine/error.h"

namespace westley::mkquine {
namespace {

std::string golfed(std::string_view source) {
  std::string text;
  for (const Token& token : golf(source).code) {
    text += token.text + ' ';
  }
  return text;
}

TEST(Golf, ShortensOnlyTheProgramsOwnNames) {
  EXPECT_EQ(golfed("int count = putchar(X + count + CELL_1 + *own_text), other;"),
            "int a = putchar ( X + a + CELL_1 + * s ) , b ; ");
}

TEST(Golf, WritesInConstantsAndCharacters) {
  EXPECT_EQ(golfed("constexpr int two = 2; constexpr int n = 1 - two * 7 / 4; n + '0' + '\\n'"),
            "- 2 + 48 + 10 ");
}

TEST(Golf, DropsStandInsAndKeepsTheState) {
  const Program program = golf("#define STATE \"1 :-| \" // why\nstatic int stand_in = 1;");
  EXPECT_TRUE(program.code.empty());
  EXPECT_EQ(program.state, "\"1 :-| \"");
}

TEST(Golf, RefusesConstantsThatItCannotWorkOut) {
  for (const std::string value : {"1 / 0", "b", "(1)", "1 +", "010", "65536 * 65536", "'\\t'"}) {
    EXPECT_THROW(golf("constexpr int a = " + value + ";"), Error) << value;
  }
  EXPECT_THROW(golf("constexpr auto a = 1;"), Error);
  EXPECT_THROW(golf("constexpr int a = 1"), Error);
}

TEST(Golf, RefusesMoreNamesThanLetters) {
  std::string source;
  for (int name = 0; name < 60; ++name) {
    source += " name" + std::to_string(name);
  }
  EXPECT_THROW(golf(source), Error);
}

}  // namespace
}  // namespace westley::mkquine
