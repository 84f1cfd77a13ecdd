#pragma once

#include <string>
#include <vector>

#include "mkquine/constants.h"

namespace westley::mkquine {

/// A piece of one row that is filled with code.
struct Run {
  int row;
  int column;
  int width;
};

/// The runs from one slot to the next, in reading order.
struct Stretch {
  std::vector<Run> runs;
  std::string slot;  ///< The slot that follows them; empty after the last.
};

/// The picture: a # with the state in its upper right-hand corner and a cell in each square.
///
///          ####     #### STATE
///       1  ####  2  ####  3
///     #######################
///       4  ####  5  ####  6
///     #######################
///       7  ####  8  ####  9
class Shape {
 public:
  /// Takes square_width, square_height, bar_width and bar_height from the program.
  explicit Shape(const Constants& constants);

  int width() const { return 3 * square_width_ + 2 * bar_width_; }
  int height() const { return 3 * square_height_ + 2 * bar_height_; }
  std::vector<Stretch> stretches() const;

 private:
  int square_width_;
  int square_height_;
  int bar_width_;
  int bar_height_;
};

}  // namespace westley::mkquine
