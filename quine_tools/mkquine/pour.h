#pragma once

#include <span>
#include <string>
#include <vector>

#include "mkquine/lexer.h"

namespace westley::mkquine {

/// Lays out tokens as pieces of exactly the given widths, as solid as they can be. A piece starts
/// and ends with code, and a string may be split in two. No two spaces touch between tokens, since
/// stringizing would make them one. Throws Error, saying by how much the code is too long or short.
std::vector<std::string> pour(std::span<const Token> tokens, std::span<const int> widths);

}  // namespace westley::mkquine
