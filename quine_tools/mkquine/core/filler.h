#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mkquine/core/lexer.h"

namespace westley::mkquine {

/// What stands in padding: the code's names and numbers in turn, with its operators between them,
/// as in b>=0&&c-3. It has no string, so it is never taken for a state or the row of a picture.
class Filler {
 public:
  /// It leaves out words that are made of `marks`. In the game, -0+ would be one more cell.
  Filler(std::span<const Token> code, std::string_view marks);

  /// Exactly so many characters. They are all % if there is no code.
  std::string take(size_t length);

 private:
  /// Words that come round and round.
  struct Wheel {
    std::vector<std::string> words;
    size_t next = 0;

    std::string take(size_t longest);
  };

  std::array<Wheel, 2> wheels_;  ///< Operands and operators.
};

}  // namespace westley::mkquine
