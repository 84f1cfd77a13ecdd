#pragma once

#include <string>
#include <string_view>

#include "mkquine/constants.h"
#include "mkquine/lexer.h"

namespace westley::mkquine {

// Names in the annotated source that the generator fills in.
inline constexpr std::string_view cell_slot_prefix = "CELL_";
inline constexpr std::string_view state_slot = "STATE";
inline constexpr std::string_view header_slot = "HEADER";
inline constexpr std::string_view own_text_name = "own_text";

/// The macro that wraps the program, and the string that it makes of it.
inline constexpr std::string_view wrapper_name = "Q";
inline constexpr std::string_view own_text_short_name = "s";

struct Program {
  Tokens code;          ///< The slots are still in it, by name.
  Constants constants;  ///< Already written into the code.
  std::string state;    ///< The literal that STATE is defined as.
};

/// Makes annotated source short. It drops comments, directives and `static` stand-ins, writes
/// each `constexpr int` and character as a number, and gives the program's own names one letter.
Program golf(std::string_view annotated);

}  // namespace westley::mkquine
