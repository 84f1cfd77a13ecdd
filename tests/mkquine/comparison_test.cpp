#include "mkquine/compiler/comparison.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "command/process.h"
#include "command/text.h"
#include "joined.h"

namespace westley::mkquine {
namespace {

const std::string library = R"(
  template <class T> struct Box { T held; virtual T get() const { return held; } };
  inline const char* motto() { return "library"; }
  inline double half(double number) { return number * 0.5; }
  extern "C" int printf(const char*, ...);
)";

// The include stands between the two halves, or above both.
struct Halves {
  std::string upper;
  std::string lower;
};

const std::vector<Halves> programs{{R"(int Left = 1, Lower = 2;
        static int L1 = 3, L2 = 4;
        static const char* words[] = {"ant", "bee", "cow"};
        inline const char* first() { return "ant"; }
        inline const char* second() { return "bee"; }
        int pick(int n) {
          switch (n) {
            case 0: return Left; case 1: return L1++; case 2: return Lower * 3;
            case 3: return L2++; case 4: return Left + 4; default: return 0;
          }
        })",
                                    R"(int main(int count, char**) {
          for (int n = 0; n < 6; ++n) printf("%d %s ", pick(n * count), words[n % 3]);
          printf("%s %s %s %g", second(), motto(), first(), half(Box<int>().get() + 1.5) * 2.5);
        })"},
                                   {R"(extern "C" int puts(const char*);
        static int Left = puts("ant"), Lower = puts("bee") + 1;
        struct Guard { const char* word; ~Guard() { puts(word); } } guard{"cow"};
        inline int first() { static int L1 = 3; return ++L1; }
        inline int second() { static int L2 = 4; return ++L2; }
        void risk(int n) { Guard held{"bee"}; if (n > 1) throw 1.5; throw n; })",
                                    R"(int main(int count, char**) {
          const auto attempt = [](int n) {
            try { risk(n); } catch (int) { return first(); } catch (double) { return second(); }
            return 0;
          };
          printf("%d %d %s", attempt(count) + Left, attempt(count + 2) * Lower, motto());
        })"}};

// A token is changed into another of its group, so that the program nearly always compiles.
const std::vector<std::vector<std::string>> groups{{"Left", "Lower"},
                                                   {"L1", "L2"},
                                                   {"first", "second"},
                                                   {"1", "2", "3", "4"},
                                                   {"+", "-"},
                                                   {"1.5", "2.5"},
                                                   {"\"ant\"", "\"bee\"", "\"cow\""}};

/// Each source that differs from this one in one token, in a seeded order.
std::vector<std::string> mutants_of(const std::string& source) {
  std::mt19937 chance(1991);
  const Tokens tokens = lex(source);
  std::vector<std::string> mutants;
  for (size_t at = 0; at < tokens.size(); ++at) {
    for (std::vector<std::string> others : groups) {
      if (std::erase(others, tokens[at].text) > 0) {
        Tokens changed = tokens;
        changed[at].text = others[chance() % others.size()];
        mutants.insert(mutants.begin() + static_cast<int>(chance() % (mutants.size() + 1)),
                       joined(changed));
      }
    }
  }
  return mutants;
}

class Comparison : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    if (run_process({"sh", "-c", "command -v \"$0\"", GetParam()}).exit_code != 0) {
      GTEST_SKIP() << GetParam() << " is missing";
    }
    setenv("CXX", GetParam(), 1);
  }
  void TearDown() override { setenv("CXX", usual_.c_str(), 1); }

 private:
  std::string usual_ = std::getenv("CXX") == nullptr ? "" : std::getenv("CXX");
};

TEST_P(Comparison, NoticesEachChangedTokenThatChangesTheOutput) {
  const Workshop workshop;
  const auto output_of = [&](const std::string& path) {
    return run_process({workshop.build({path})}).output;
  };
  for (const auto& [upper, lower] : programs) {
    const std::string late = workshop.add("late.cpp", std::string(upper).append(library) + lower);
    const std::string code = upper + lower;
    ASSERT_TRUE(compile_alike({late}, {workshop.add("early.cpp", library + code)}));

    std::vector<std::string> mutants = mutants_of(code);
    ASSERT_GE(mutants.size(), 20);
    mutants.resize(20);
    for (const std::string& mutant : mutants) {
      const std::string path = workshop.add("mutant.cpp", library + mutant);
      if (compile_alike({late}, {path})) {
        EXPECT_EQ(output_of(path), output_of(late)) << mutant;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Compilers, Comparison, testing::Values("g++", "clang++"));

TEST(Assembly, OfAMacMayBeReorderedAndRenumbered) {
  const std::string code = R"(
    .section __TEXT,__text,regular,pure_instructions
    .globl _main
_main:
    .cfi_startproc
    adrp x0, l_.str@PAGE
    adrp x1, __ZL4Left@PAGE
    .cfi_endproc
)";
  const std::string strings = ".section __TEXT,__cstring\nl_.str:\n.asciz \"l_.str\"\n";
  const std::string zeros = ".zerofill __DATA,__bss,__ZL4Left,4,2\n";
  const std::string whole = code + strings + zeros;
  const std::string renumbered = replaced(zeros + strings + code, "l_.str", "l_.str.7");
  EXPECT_TRUE(is_same_assembly(whole, replaced(renumbered, "l_.str.7\"", "l_.str\"")));
  EXPECT_FALSE(is_same_assembly(whole, renumbered));
  EXPECT_FALSE(is_same_assembly(whole, replaced(whole, "Left,4", "Left,8")));
}

TEST(Assembly, KeepsTheOrderOfStartingAndOfDataBehindAnAnchor) {
  const auto in_both_orders = [](const std::string& head, const std::string& one,
                                 const std::string& other) {
    return is_same_assembly(head + one + other, head + other + one);
  };
  const std::string head = ".global f\nf:\nadrp x0, .LANCHOR0\nadrp x1, a\nadrp x2, b\n.data\n";
  const std::string a = "a:\n.word 1\n";
  const std::string b = "b:\n.word 2\n";
  EXPECT_TRUE(in_both_orders(head, a, b));
  EXPECT_FALSE(in_both_orders(head + ".set .LANCHOR0,. + 0\n", a, b));
  EXPECT_FALSE(in_both_orders(head, ".section .init_array\n.quad one\n",
                              ".section .init_array,\"G\",other\n.quad other\n"));
}

}  // namespace
}  // namespace westley::mkquine
