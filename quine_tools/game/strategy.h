#pragma once

#include <array>
#include <cassert>

#include "game/marks.h"

namespace westley {

inline constexpr int digit_count = 10;

/// How far the learning of one opening has come. It starts at 9 and falls with each loss.
class Digit {
 public:
  constexpr Digit() = default;
  constexpr explicit Digit(int value) : value_(value) { assert(value >= 0 && value < digit_count); }

  constexpr int value() const { return value_; }
  /// The index of the first template that this digit consults.
  constexpr int first_template() const { return digit_count - 1 - value_; }
  constexpr Digit after_loss() const { return Digit((value_ + digit_count - 1) % digit_count); }
  constexpr bool operator==(const Digit&) const = default;

 private:
  int value_ = digit_count - 1;
};

/// Every digit, in the order in which learning passes through them.
inline constexpr std::array<Digit, digit_count> falling_digits = [] {
  std::array<Digit, digit_count> digits;
  for (int step = 1; step < digit_count; ++step) {
    digits[step] = digits[step - 1].after_loss();
  }
  return digits;
}();

/// The ten digits in the quine's string: this game's opening, then a digit for each opening.
struct Strategy {
  std::array<Digit, 1 + cell_count> digits{};

  static constexpr Strategy all(Digit digit) {
    Strategy strategy;
    strategy.digits.fill(digit);
    return strategy;
  }

  constexpr Digit& operator[](Cell opening) { return digits[opening.number()]; }
  constexpr Digit operator[](Cell opening) const { return digits[opening.number()]; }
  constexpr void open(Cell opening) { digits[0] = Digit(opening.number()); }
  constexpr Digit& in_use() { return digits[digits[0].value()]; }
  constexpr bool operator==(const Strategy&) const = default;
};

}  // namespace westley
