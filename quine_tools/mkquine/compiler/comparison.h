#pragma once

// Whether two sources are the same program, by what the compiler makes of them.

#include <functional>
#include <map>
#include <string>

#include "mkquine/compiler/workshop.h"
#include "mkquine/core/names.h"

namespace westley::mkquine {

/// The text of a failed assert may differ in a quine. These flags take the arguments from the
/// function that prints it, in the C libraries of Linux and of a Mac.
inline const CompilerArgs silent_asserts{"-D__assert_fail(...)=__assert_fail()",
                                         "-D__assert_rtn(...)=__assert_rtn()"};

/// A name that is in each executable only if the linker keeps names.
inline const std::string linker_bait = "quine_kept_by_linker";

/// Without symbols, so that a name is in it only if the program can see it. Throws CompilerError.
std::string stripped_executable(const CompilerArgs& args);

/// Whether both have the same functions and data, in any order, and with any numbers in the labels.
bool is_same_assembly(const std::string& one, const std::string& other);

/// Whether both compile, and to the same assembly.
bool compile_alike(const CompilerArgs& one, const CompilerArgs& other);

/// One program, built with more or fewer of its names shortened.
class NameTrial {
 public:
  /// Gives the program's source, in which all names but these are short.
  using Spelling = std::function<std::string(const Names& kept)>;

  NameTrial(const Names& own, Names foreign, Spelling spelling);

  /// The stripped executable. It is empty if the program does not build that way.
  const std::string& keeping(const Names& kept);
  const std::string& unshortened() { return keeping(all_); }
  const Names& all_names() const { return all_; }

  /// Adds names to `kept` until shortening the others changes nothing.
  Names with_visible_names(Names kept);

 private:
  Names own_;
  Names all_;
  Spelling spelling_;
  std::map<Names, std::string> executables_;
};

}  // namespace westley::mkquine
