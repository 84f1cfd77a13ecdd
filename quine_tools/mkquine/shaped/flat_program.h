#pragma once

// No directive can stand inside the wrapper's argument, so a program is first made into a
// FlatProgram.

#include <optional>
#include <string>

#include "mkquine/compiler/preprocessed.h"
#include "mkquine/core/lexer.h"

namespace westley::mkquine {

inline const std::string include_stdio = "#include<stdio.h>\n";

/// A program in one file, with all its directives above its code.
struct FlatProgram {
  std::string directives;  ///< With <stdio.h> in place of quine.h.
  Tokens code;             ///< A whole _Pragma("...") is one name.
  Tokens moved_includes;   ///< Those that stood below some code.
};

inline bool is_quine_macro(const std::string& name) {
  return name == "QUINE_STATE" || name == "QUINE_PICTURE";
}

/// The program with its directives as they are, if it has the form of a FlatProgram already: no
/// directive below any code, no header of its own, and no macro that quotes, pastes or declares a
/// state.
std::optional<FlatProgram> as_written(const std::string& text, const Names& macros);

/// The listed code, with the system's includes gathered above it. The names in `undefined` are no
/// macros below those.
FlatProgram hoisted(const Preprocessed& preprocessed, const Names& macros, const Names& undefined);

}  // namespace westley::mkquine
