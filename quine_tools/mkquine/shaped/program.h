#pragma once

#include <string>
#include <vector>

#include "mkquine/core/lexer.h"
#include "mkquine/core/names.h"
#include "mkquine/shaped/flat_program.h"

namespace westley::mkquine {

/// What QUINE_STATE declares.
struct State {
  std::string name;
  size_t length;
};

/// What QUINE_PICTURE declares.
struct Picture {
  std::string name;
  char mark;
  std::vector<std::string> rows;

  int width() const { return static_cast<int>(rows.front().size()); }
  int height() const { return static_cast<int>(rows.size()); }
};

/// An ordinary program that is written against quine.h.
struct Program {
  std::string directives;

  /// Each state is an array whose literal is a Kind::State. The pictures are not in it.
  Tokens code;

  std::vector<State> states;
  std::vector<Picture> pictures;
  Names kept;                  ///< The names that must not be shortened.
  bool buffers_cout = false;   ///< Whether cout has a buffer apart from that of stdout.
  bool redefines_int = false;  ///< As contest programs do, with #define int long long.
};

/// Finds the states and pictures. Throws Error, with the line.
Program read_declarations(const FlatProgram& flat);

}  // namespace westley::mkquine
