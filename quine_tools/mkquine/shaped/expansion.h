#pragma once

#include "mkquine/shaped/flat_program.h"
#include "mkquine/shaped/original.h"

namespace westley::mkquine {

/// The program after the compiler has decided its conditions, and expanded its own macros and
/// headers. The system's macros stay where that is harmless, unless they are among `undefined`.
/// Throws Error.
FlatProgram expanded(const Original& original, const Names& undefined);

}  // namespace westley::mkquine
