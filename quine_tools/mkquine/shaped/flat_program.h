#pragma once

#include <optional>
#include <string>

#include "mkquine/shaped/original.h"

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

/// The program with its directives as they are, if it is flat already: it has no directive below
/// any code, no header of its own, and no macro that quotes, pastes or declares a state.
std::optional<FlatProgram> as_written(const std::string& text, const Names& macros);

/// The preprocessed code, with the system's includes gathered above it. The names in `undefined`
/// are no macros below those.
FlatProgram hoisted(const Preprocessed& preprocessed, const Names& macros, const Names& undefined);

/// With its conditions decided, and its own macros and headers expanded. The system's macros stay
/// where that is harmless, unless they are among `undefined`. Throws Error.
FlatProgram expanded(const Original& original, const Names& undefined);

}  // namespace westley::mkquine
