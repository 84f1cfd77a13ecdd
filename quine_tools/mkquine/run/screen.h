#pragma once

#include <string>

namespace westley::mkquine {

/// The standard output of --run. A pipe gets the last generation, whole. A terminal gets as much of
/// each as fits its window, and several are shown in the same place.
class Screen {
 public:
  explicit Screen(int times);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  /// Before a quine runs. What it says on stderr will stand below its generation.
  void make_room(const std::string& quine);

  void show(const std::string& generation, const std::string& previous);

 private:
  std::string fitted(const std::string& generation, const std::string& previous);

  bool is_terminal_;
  bool redraws_;
  size_t left_column_ = 0;  ///< The first that is in sight.
  std::string last_;        ///< What was last shown, or is still to be.
};

}  // namespace westley::mkquine
