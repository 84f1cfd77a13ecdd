#pragma once

#include <stdexcept>
#include <string>

namespace westley::mkquine {

/// The annotated source cannot be made into a quine.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause) : std::runtime_error(cause) {}
  Error(int line, const std::string& cause)
      : Error("line " + std::to_string(line) + ": " + cause) {}
};

}  // namespace westley::mkquine
