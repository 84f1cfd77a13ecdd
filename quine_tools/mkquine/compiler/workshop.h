#pragma once

// What mkquine asks of the compiler. As in make, that is $CXX with $CXXFLAGS and $CPPFLAGS, and it
// links with $LDFLAGS and $LDLIBS. If it cannot run, these throw std::runtime_error.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/temporary_folder.h"
#include "mkquine/core/error.h"
#include "mkquine/core/lexer.h"

namespace westley::mkquine {

/// The compiler has refused a source. The message has only the first of its errors.
struct CompilerError : Error {
  CompilerError(const std::string& complaint, std::string errors);

  std::string errors;
};

inline const std::string does_not_compile = "it does not compile";
inline const std::string quine_would_not_compile = "it compiles, but its quine would not";

/// For the compiler: a source file's path, and any flags.
using CompilerArgs = std::vector<std::string>;

CompilerArgs operator+(CompilerArgs args, const CompilerArgs& more);

/// The command that builds the file, without the flags that mkquine adds for its own ends.
std::string compile_line(const std::string& path);

/// The directive after which __FILE__ is that path, and __LINE__ that line.
std::string line_directive(int line, const std::string& path);

/// A temporary folder to compile in. Includes are looked for there, and it holds quine.h.
class Workshop {
 public:
  Workshop();

  std::string folder() const { return folder_.path(); }

  /// Writes a file into the folder, and gives its path.
  std::string add(const std::string& name, std::string_view text) const;

  /// What compiles the user's file at `path`, which holds `text`.
  CompilerArgs source(const std::string& path, std::string_view text) const;

  /// With the #define, #undef and #include lines that it obeyed. Throws CompilerError.
  Tokens preprocessor_output(const CompilerArgs& args) const;

  /// Empty if it does not compile.
  std::string assembly(const CompilerArgs& args) const;

  /// Compiles and links, and gives the path of the program. Throws CompilerError, which begins
  /// with `complaint` unless only the linker has failed.
  std::string build(const CompilerArgs& args,
                    const std::string& complaint = does_not_compile) const;

  /// Whether `c++ -std=c++17` builds a file, given that the user's own line does.
  bool builds_plainly(const std::string& path) const;

  /// Whether the user's flags link a quine with a file that uses quine.h.
  bool links_quine_h(const std::string& path) const;

 private:
  std::optional<std::string> try_to_run(const std::string& line, const CompilerArgs& args) const;
  std::string run(const std::string& line, const CompilerArgs& args) const;

  TemporaryFolder folder_{"mkquine"};
};

}  // namespace westley::mkquine
