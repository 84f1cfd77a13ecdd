#pragma once

#include <string>
#include <vector>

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

  /// Each state is an array whose literal is a Kind::State. A picture's array is left empty.
  Tokens code;

  std::vector<State> states;
  std::vector<Picture> pictures;
  Names kept;                      ///< The names that must not be shortened.
  bool buffers_cout = false;       ///< Whether cout has a buffer apart from that of stdout.
  bool redefines_int = false;      ///< As contest programs do, with #define int long long.
  bool has_visible_names = false;  ///< Whether some are kept since they show in the executable.
};

/// Finds the states and pictures. Throws Error, with the line.
Program read_declarations(const FlatProgram& flat);

/// Reads the file at `path`, which holds `text`. The compiler has shown that what it gives does in
/// any shape what the file does. Throws Error.
Program read_program(const std::string& path, const std::string& text, bool keep_names);

}  // namespace westley::mkquine
