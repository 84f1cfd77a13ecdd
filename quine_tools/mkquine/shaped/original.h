#pragma once

#include <future>
#include <string>

#include "mkquine/compiler/preprocessed.h"
#include "mkquine/core/files.h"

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
  const CompilerArgs& args() const { return args_; }
  const Preprocessed& preprocessed() const { return preprocessed_; }

  /// The text of its own copy of quine.h, or else of mkquine's.
  std::string quine_h() const { return read_file(*preprocessed_.quine_headers.begin()); }

  /// Its stripped executable, which is built meanwhile. Throws Error if there is none.
  const std::string& executable() const { return executable_.get(); }

  /// Those of these names that mean something else at its end than after <stdio.h> alone.
  Names redefined(const Names& names) const;

 private:
  Workshop workshop_;
  std::string path_;
  CompilerArgs args_;
  Preprocessed preprocessed_;
  std::shared_future<std::string> executable_;
};

}  // namespace westley::mkquine
