#pragma once

// The first generation of an ordinary program, in a shape of one size or another.

#include <string>

#include "mkquine/shaped/foundry.h"

namespace westley::mkquine {

struct Made {
  std::string quine;
  std::string remarks;  ///< For stderr, once it is written.
};

/// Throws Error, which names the obstacle, if the shape does not hold the program.
Made cast_as_drawn(const Foundry& foundry, const Shape& shape);

/// In the smallest size of the shape that holds the program and shows all of the drawing. If none
/// within 80 columns shows all, it is the one that shows most. Throws Error.
Made cast_fitted(const Foundry& foundry, const Shape& shape);

/// Whether this text is just what the foundry makes of some shape, and so neither run nor edited.
bool could_have_cast(const Foundry& foundry, const std::string& quine);

}  // namespace westley::mkquine
