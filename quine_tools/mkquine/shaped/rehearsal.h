#pragma once

// Shows that a FlatProgram means what its program means, whichever shape it is poured into. To that
// end it is written out with all that any shape could do to it, and compared with the Original.

#include <optional>

#include "mkquine/shaped/flat_program.h"
#include "mkquine/shaped/original.h"
#include "mkquine/shaped/program.h"

namespace westley::mkquine {

/// The first of the flat program's tokens of which the preprocessor would make something else, as
/// it does of a macro that quotes its argument or reads __LINE__.
std::optional<Token> first_changed_token(const FlatProgram& flat, const Original& original);

/// The program's kept names, and as many more as it needs to compile to the same executable.
/// Throws Error, with the line and the cure, if even all of them are not enough.
Names check_executable(const Program& program, const FlatProgram& flat, const Original& original);

/// The printer stands below the program. Throws Error if a function there would take its calls.
void require_printer_reaches_stdio(const FlatProgram& flat, const Original& original);

}  // namespace westley::mkquine
