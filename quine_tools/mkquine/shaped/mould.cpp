#include "mkquine/shaped/mould.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "mkquine/core/error.h"

namespace westley::mkquine {
namespace {

bool is_block(const Shape& shape, const Box& box, char mark) {
  for (int row = box.row; row < box.row + box.height; ++row) {
    for (int column = box.column; column < box.column + box.width; ++column) {
      if (shape.at(row, column) != mark) {
        return false;
      }
    }
  }
  return true;
}

/// Scales one side of a window from `from` places to `to`. It starts below 0 if `least` is too
/// much.
void scale_side(int& start, int& length, int least, int from, int to) {
  const double factor = static_cast<double>(to) / from;
  const auto begin = static_cast<int>(std::lround(start * factor));
  const auto end = static_cast<int>(std::lround((start + length) * factor));
  length = std::max(end - begin, least);
  start = std::min(std::max((begin + end - length) / 2, 0), to - length);
}

/// The box of this size that is nearest to the shape's middle, of those that are all places.
std::optional<Box> central_box(const Shape& shape, const Box& size) {
  const Box all = shape.bounds();
  const auto distance = [&](const Box& box) {  // A character is twice as high as it is wide.
    return std::hypot(2 * (2 * (box.row - all.row) + box.height - all.height),
                      2 * (box.column - all.column) + box.width - all.width);
  };
  std::optional<Box> best;
  std::map<int, Box> stacks;  // By column, the rows just above that have room from there on.
  for (const Run& run : shape.runs()) {
    for (int column = run.column; column + size.width <= run.end().column; ++column) {
      Box& stack = stacks[column];
      stack = stack.row + stack.height == run.row ? stack : Box{run.row};
      const Box box{run.row + 1 - size.height, column, size.height, size.width};
      if (++stack.height >= size.height && (!best || distance(box) < distance(*best))) {
        best = box;
      }
    }
  }
  return best;
}

/// The wrapper must open before every picture and close after it, if need be on a line of its own.
void enclose_pictures(Mould& mould, int opening) {
  Runs& runs = mould.runs;
  const auto first_picture = std::ranges::find(runs, 0, &Run::width);
  if (first_picture != runs.end() && places_in({runs.begin(), first_picture}) < opening) {
    std::ranges::for_each(runs, [](Run& run) { ++run.row; });
    std::ranges::for_each(mould.pictures, [](Place& place) { ++place.row; });
    runs.push_front({0, 0, opening});
  }
  if (!runs.empty() && runs.back().width == 0) {
    runs.push_back({runs.back().row + 1, 0, 1});
  }
}

}  // namespace

std::vector<Window> find_windows(const Shape& shape, const std::vector<Picture>& pictures,
                                 int margin, bool fitting) {
  std::vector<Window> windows;
  for (const Picture& picture : pictures) {
    const Box needed{0, 0, picture.height(), picture.width() + margin};
    const Box marked = shape.bounds(picture.mark);
    const bool block = is_block(shape, marked, picture.mark);
    const bool is_whole_shape = block && places_in(shape.runs()) == marked.height * marked.width;
    if (marked.width == 0 || is_whole_shape || (fitting && !block)) {
      windows.push_back({needed, std::nullopt});
      continue;
    }
    const std::string window = "the window of " + picture.name;
    if (std::ranges::count(pictures, picture.mark, &Picture::mark) > 1) {
      throw Error(window + " is that of another picture too; give each a mark of its own");
    }
    if (!block) {
      throw Error(window + " is no rectangle; draw one block of " + picture.mark + ", " +
                  size_of(needed) + ", and use that character nowhere else, or use --fit");
    }
    if (!fitting && (marked.height < needed.height || marked.width < needed.width)) {
      throw Error(window + " is " + size_of(marked) + "; make it " + size_of(needed) +
                  ", or use --fit");
    }
    windows.push_back({needed, marked});
  }
  return windows;
}

std::optional<std::vector<Window>> scaled(std::vector<Window> windows, const Box& box, int height,
                                          int width) {
  std::vector<Box> taken;
  for (auto& [needed, marked] : windows) {
    if (!marked) {
      continue;
    }
    Box& window = *marked;
    scale_side(window.row -= box.row, window.height, needed.height, box.height, height);
    scale_side(window.column -= box.column, window.width, needed.width, box.width, width);
    if (window.row < 0 || window.column < 0 ||
        std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(window); })) {
      return std::nullopt;
    }
    taken.push_back(window);
  }
  return windows;
}

Mould make_mould(Shape shape, const std::vector<Window>& windows, int opening) {
  const Box all = shape.bounds();
  int free_row = all.row + all.height;
  for (const Window& window : windows) {
    shape.erase(window.marked.value_or(Box{}));
    free_row = std::max(free_row, window.marked ? window.marked->row + window.marked->height : 0);
  }
  Mould mould;
  Runs rows;
  for (const auto& [needed, marked] : windows) {
    std::optional<Box> box = marked ? marked : central_box(shape, needed);
    if (!box) {
      box = {free_row, all.column + std::max(all.width - needed.width, 0) / 2, needed.height,
             needed.width};
      free_row += needed.height;
      mould.has_picture_below = true;
    }
    const Place place{box->row + (box->height - needed.height) / 2,
                      box->column + (box->width - needed.width) / 2};
    // With a blank on its left, or a name there would run into that of the rows' macro.
    shape.erase({place.row, place.column - 1, needed.height, needed.width + 1});
    mould.pictures.push_back(place);
    for (int row = 0; row < needed.height; ++row) {
      rows.push_back({place.row + row, place.column, 0});
    }
  }
  mould.runs = shape.runs();
  mould.runs.insert(mould.runs.end(), rows.begin(), rows.end());
  std::ranges::sort(mould.runs, {}, &Run::start);
  enclose_pictures(mould, opening);
  return mould;
}

}  // namespace westley::mkquine
