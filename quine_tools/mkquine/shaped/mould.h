#pragma once

#include <optional>
#include <vector>

#include "mkquine/shaped/program.h"
#include "mkquine/shaped/shape.h"

namespace westley::mkquine {

/// A shape that is ready for one program.
struct Mould {
  Runs runs;                    ///< For code. One of width 0 stands where a picture's row begins.
  std::vector<Place> pictures;  ///< Where the first row of each begins.
  bool has_picture_below = false;  ///< For want of room in the shape.
};

/// A picture's place in a shape.
struct Window {
  Box needed;                 ///< The size of the picture with its quotes.
  std::optional<Box> marked;  ///< The block of its mark, if the shape has one.
};

/// A picture needs `margin` columns more than its rows have. Throws Error if a mark is no block
/// or too small a one. But `fitting` takes any shape: there, scattered marks are just places.
std::vector<Window> find_windows(const Shape& shape, const std::vector<Picture>& pictures,
                                 int margin, bool fitting);

/// The windows after Shape::scaled, none smaller than it must be. Nothing if they then collide.
std::optional<std::vector<Window>> scaled(std::vector<Window> windows, const Box& box, int height,
                                          int width);

/// A picture stands in the middle of its window. One that has none gets the most central place
/// within the shape, or else stands below it. `opening` places are kept before the first picture.
Mould make_mould(Shape shape, const std::vector<Window>& windows, int opening);

}  // namespace westley::mkquine
