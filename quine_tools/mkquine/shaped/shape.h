#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mkquine/core/canvas.h"

namespace westley::mkquine {

/// A rectangle of places.
struct Box {
  int row = 0;
  int column = 0;
  int height = 0;
  int width = 0;

  bool overlaps(const Box& other) const {
    return row < other.row + other.height && other.row < row + height &&
           column < other.column + other.width && other.column < column + width;
  }
};

/// A drawing in which every column that is not blank, or has a colour behind it, is a place for
/// code.
class Shape {
 public:
  /// Throws Error on control characters other than a terminal's colours, and unless it is UTF-8.
  explicit Shape(std::string_view text);

  /// A blank where there is no place. All that is not ASCII reads as one and the same character.
  char at(int row, int column) const {
    return row < std::ssize(rows_) && column < std::ssize(rows_[row]) ? rows_[row][column] : ' ';
  }

  Runs runs() const;

  /// The least box around all places, or around those that show `mark`. It may be empty.
  Box bounds(char mark = any_mark) const;

  /// What the box holds, at another size. Each place copies the nearest one.
  Shape scaled(const Box& box, int height, int width) const;

  void erase(const Box& box);

 private:
  static constexpr char any_mark = '\0';

  Shape() = default;

  std::vector<std::string> rows_;
};

/// How many strokes and gaps of the shape, which lies in `box`, no longer show once it is `scaled`
/// to that `size`. They are counted along each row and down each column.
int lost_strokes(const Shape& shape, const Box& box, const Shape& scaled, const Box& size);

/// In words, for a message.
std::string size_of(const Box& box);

int places_in(const Runs& runs);
int widest_of(const Runs& runs);

}  // namespace westley::mkquine
