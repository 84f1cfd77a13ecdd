#pragma once

// What can be told from the text of a quine, whichever release has poured it.

#include <string>

#include "mkquine/core/lexer.h"

namespace westley::mkquine {

bool is_quine(const std::string& text);

/// Whether it is meant as a generation of tic-tac-toe, by its wrapper and most of its cells.
bool is_game(const std::string& text);

/// Whether it has the quine's code. Only comments, marks and the characters in strings may differ.
bool is_next_generation(const std::string& output, const std::string& quine);

/// What a generation can change: states, the rows of pictures, and the cells of tic-tac-toe.
Tokens living_tokens(const std::string& quine);

/// The orders of its printer. Of any other text it gives any string, or none.
std::string layout_in(const std::string& quine);

}  // namespace westley::mkquine
