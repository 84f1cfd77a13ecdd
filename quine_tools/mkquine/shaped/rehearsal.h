#pragma once

#include <cstdint>

#include "mkquine/shaped/program.h"

namespace westley::mkquine {

inline constexpr int first_rehearsed_line = 1'000'000;  // Below every line of a program.

/// Its source, with quine.h. The tokens from `first_moved` on have another line and column.
std::string rehearsal(const FlatProgram& flat, const Original& original,
                      size_t first_moved = SIZE_MAX);

/// The first token that the preprocessor would make otherwise, such as a macro that reads __LINE__.
std::optional<Token> first_changed_token(const FlatProgram& flat, const Original& original);

/// Likewise, but a macro in the declaration of a state or a picture comes first.
std::optional<Token> first_to_expand(const FlatProgram& flat, const Original& original);

/// The program's kept names, and as many more as it needs to compile to the same executable.
/// Throws Error, with the line and the cure, if even all of them are not enough.
Names check_executable(const Program& program, const FlatProgram& flat, const Original& original);

/// The printer stands below the program. Throws Error if a function there would take its calls.
void check_printer(const FlatProgram& flat, const Original& original);

}  // namespace westley::mkquine
