#pragma once

#include <set>
#include <string>
#include <vector>

#include "mkquine/compiler/workshop.h"
#include "mkquine/core/names.h"

namespace westley::mkquine {

/// What the preprocessor met in a program, in that order.
struct Preprocessed {
  enum class What { Code, Pragma, Include, Define, Undef };

  struct Entry {
    What what;
    bool own;          ///< From the program's own files. Of other files only the macros are listed.
    std::string name;  ///< Of the macro or the header. The program's own headers have no entry.
    Token token;       ///< From an own header, it has the line of the program's #include.
  };

  std::vector<Entry> entries;
  Names library_names;                  ///< All that other files use or define, but for quine.h's.
  std::set<std::string> quine_headers;  ///< The paths of quine.h.

  /// The program's code with every macro expanded, and its pragmas.
  Tokens own_code() const;
  Names macros() const;

  /// These names, those in the definitions of any of them, and so on.
  Names with_their_parts(Names names) const;
};

/// The header that an #include names, without its brackets or quotes.
std::string header_of(const std::string& include);
bool is_quine_header(const std::string& path);

/// A header is the program's own if it is included in quotes, and is neither the system's, nor the
/// workshop's, nor quine.h. Throws Error.
Preprocessed preprocess(const Workshop& workshop, const CompilerArgs& args);

}  // namespace westley::mkquine
