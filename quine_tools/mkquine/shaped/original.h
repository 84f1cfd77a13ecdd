#pragma once

#include <future>
#include <string>

#include "mkquine/compiler/preprocessed.h"

namespace westley::mkquine {

/// The time of compiling is left to whoever compiles the quine.
inline const CompilerArgs time_unexpanded{"-D__DATE__=__DATE__", "-D__TIME__=__TIME__",
                                          "-D__TIMESTAMP__=__TIMESTAMP__"};

/// The program as it stands, with quine.h. This is what its quine must be the same as.
class Original {
 public:
  /// The file at `path` holds `text`. Throws Error.
  Original(std::string path, const std::string& text);

  const std::string& path() const { return path_; }
  const CompilerArgs& input() const { return input_; }
  const Preprocessed& preprocessed() const { return preprocessed_; }

  /// Its stripped executable, which is built meanwhile. Throws Error if there is none.
  const std::string& executable() const { return executable_.get(); }

  /// Those of these names that mean something else at its end than after <stdio.h> alone.
  Names redefined(const Names& names) const;

 private:
  Workshop workshop_;
  std::string path_;
  CompilerArgs input_;
  Preprocessed preprocessed_;
  std::shared_future<std::string> executable_;
};

/// The directive after which __FILE__ is that path, and __LINE__ that line.
std::string line_directive(int line, const std::string& path);

}  // namespace westley::mkquine
