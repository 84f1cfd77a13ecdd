#include <algorithm>
#include <cstdint>
#include <span>

#include "mkquine/shaped/shape.h"

namespace westley::mkquine {
namespace {

using Scan = std::vector<std::string>;

constexpr char ink = '#';
constexpr char gap = ' ';
constexpr char nothing = '.';  // A blank that parts no two strokes, or too narrowly to be seen.

/// The rows or columns of a box. Only `least_gap` blanks between strokes are a gap.
Scan scan(const Shape& shape, const Box& box, bool by_rows, size_t least_gap) {
  Scan lines(by_rows ? box.height : box.width);
  for (int row = 0; row < box.height; ++row) {
    for (int column = 0; column < box.width; ++column) {
      const bool blank = shape.at(box.row + row, box.column + column) == ' ';
      lines[by_rows ? row : column] += blank ? nothing : ink;
    }
  }
  for (std::string& line : lines) {
    for (size_t last = line.find(ink), next = 0; last != std::string::npos; last = next) {
      next = line.find(ink, last + 1);
      if (next != std::string::npos && next - last > least_gap) {
        line.replace(last + 1, next - last - 1, next - last - 1, gap);
      }
    }
  }
  return lines;
}

/// A stroke or gap shows if half of it stands where it has been scaled to, or in a line beside
/// that. So a corner may be rounded off, but a line that is one place wide may not vanish.
int lost_in(const Scan& before, const Scan& after) {
  const std::uint64_t length = before.front().size();
  const std::uint64_t new_length = after.front().size();
  int lost = 0;
  for (size_t index = 0; index < before.size(); ++index) {
    const std::string& line = before[index];
    const size_t top = index * after.size() / before.size();
    const size_t bottom = ((index + 1) * after.size() - 1) / before.size();
    const std::span<const std::string> near(&after[top - (top > 0 ? 1 : 0)],
                                            &after[std::min(bottom + 1, after.size() - 1)] + 1);
    for (size_t begin = 0, end = 0; begin < length; begin = end) {
      end = std::min<size_t>(line.find_first_not_of(line[begin], begin), length);
      const size_t first = begin * new_length / length;
      const size_t last = (end * new_length - 1) / length;
      size_t shown = 0;
      for (size_t at = first; at <= last; ++at) {
        const auto has_it = [&](const std::string& other) { return other[at] == line[begin]; };
        shown += std::ranges::any_of(near, has_it) ? 1 : 0;
      }
      lost += line[begin] != nothing && 2 * shown < last + 1 - first ? 1 : 0;
    }
  }
  return lost;
}

}  // namespace

int lost_strokes(const Shape& shape, const Box& box, const Shape& scaled, const Box& size) {
  // One blank in a row looks like that between two tokens.
  return lost_in(scan(shape, box, true, 1), scan(scaled, size, true, 2)) +
         lost_in(scan(shape, box, false, 1), scan(scaled, size, false, 1));
}

}  // namespace westley::mkquine
