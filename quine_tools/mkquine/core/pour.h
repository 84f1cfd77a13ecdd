#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mkquine/core/lexer.h"

namespace westley::mkquine {

/// What may take up room besides code and single spaces.
struct Padding {
  std::string macro;             ///< Unless empty, a macro that expands to nothing: _(a+b).
  bool may_leave_blank = false;  ///< Whether a piece may fall short if nothing would fill it.
  std::string_view marks{};      ///< No word of only these characters stands in the padding.
};

struct Poured {
  std::vector<std::string> pieces;
  bool fits = false;
  int left_over = 0;  ///< How many characters found no room.
};

/// Lays out tokens as pieces of exactly the given widths, as solid as they can be. No piece starts
/// or ends with a space, and no two spaces touch between tokens, since stringizing would make them
/// one. A string may be split. A width of 0 stands for padding that the caller will put there.
Poured pour(std::span<const Token> tokens, std::span<const int> widths, const Padding& padding);

struct Shortfall {
  int left_over = 0;    ///< Characters that find no room even if each piece takes all that it can.
  Token slowest;        ///< The token that waits longest for a piece that is wide enough,
  int places_lost = 0;  ///< and the room that goes by meanwhile.
};

/// Tells quickly whether the tokens could be poured, if pieces may fall short.
Shortfall shortfall(std::span<const Token> tokens, std::span<const int> widths);

/// The least width of a piece that can hold the token, or a part of it.
int least_width(const Token& token);

}  // namespace westley::mkquine
