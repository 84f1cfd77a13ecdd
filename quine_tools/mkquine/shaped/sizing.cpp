#include "mkquine/shaped/sizing.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "command/stop_signal.h"
#include "command/text.h"
#include "mkquine/core/error.h"
#include "mkquine/core/files.h"
#include "mkquine/core/generation.h"
#include "mkquine/shaped/printer.h"

namespace westley::mkquine {
namespace {

const std::string picture_below = "mkquine: a picture finds no room in the shape, so it is below\n";

constexpr int usual_columns = 80;
constexpr int narrowest_added_row = 12;
constexpr int comfortable_row = 60;

// With so few rows, one more adds much room. Rounding up then keeps the padding below a fifth.
constexpr double few_rows = 6;

Mould with_more_places(Mould mould, int places, int row_width) {
  for (Runs& runs = mould.runs; places > 0; places -= row_width) {
    runs.push_back({runs.empty() ? 0 : runs.back().row + 1, 0, std::min(row_width, places)});
  }
  return mould;
}

/// Adds rows under the shape until the program fits, since more places also take more orders.
int missing_places(const Foundry& foundry, const Mould& mould) {
  const int row_width = std::max(widest_of(mould.runs), narrowest_added_row);
  int places = 0;
  for (int more = std::max(foundry.try_out(mould).left_over, 1); more > 0;) {
    places += more;
    more = foundry.try_out(with_more_places(mould, places, row_width)).left_over;
  }
  return places;
}

/// Whether the code would fit a rectangle that has a fifth fewer places than the shape.
bool has_places_to_spare(const Foundry& foundry, const Mould& mould, int least_row) {
  Mould rectangle = mould;
  std::erase_if(rectangle.runs, [](const Run& run) { return run.width > 0; });
  rectangle.runs.push_front({0, 0, foundry.opening_width()});
  rectangle = with_more_places(rectangle, places_in(mould.runs) * 4 / 5,
                               std::max(least_row, comfortable_row));
  return foundry.try_out(rectangle).left_over == 0;
}

std::string run_for(const Token& token) {
  return "a run of " + std::to_string(least_width(token)) + " for " +
         (token.kind == Kind::String ? "a string" : token.text);
}

std::string obstacle(const Foundry& foundry, const Mould& mould) {
  const std::string too_narrow = "the shape's runs are too narrow: ";
  const Token widest = std::ranges::max(foundry.draft(mould), {}, least_width);
  if (least_width(widest) > widest_of(mould.runs)) {
    return too_narrow + "it needs " + run_for(widest) + "; its widest has " +
           std::to_string(widest_of(mould.runs)) +
           (widest.kind == Kind::State
                ? "\nA state stands on one line. QUINE_PICTURE has several, and finds them room."
                : "");
  }
  if (!has_places_to_spare(foundry, mould, least_width(widest))) {
    return "the shape needs " + std::to_string(missing_places(foundry, mould)) + " more places";
  }
  const Shortfall shortfall = foundry.try_out(mould);
  const std::string places = " of its " + std::to_string(places_in(mould.runs)) + " places";
  if (shortfall.places_lost * 10 < places_in(mould.runs) || shortfall.slowest.text.empty()) {
    return too_narrow + "little" + places + " is left beside the printer's orders for them";
  }
  return too_narrow + std::to_string(shortfall.places_lost) + places +
         " go by while it waits for " + run_for(shortfall.slowest);
}

/// The box, scaled in its proportions.
Box size_at(const Box& box, int longer_side) {
  const double scale = static_cast<double>(longer_side) / std::max(box.height, box.width);
  const double rows = box.height * scale;
  const Box size{0, 0,
                 static_cast<int>(rows < few_rows ? std::ceil(rows - 1e-9) : std::round(rows)),
                 static_cast<int>(std::max(std::round(box.width * scale), 1.0))};
  if (static_cast<size_t>(size.height) * (size.width + 1) > largest_quine / 2) {
    throw Error("no size of the shape holds the program in a quine of " +
                std::to_string(largest_quine / 2'000'000) + " MB");
  }
  return size;
}

/// Blanks are the last resort, for a shape that has hardly a place to spare.
std::optional<std::string> cast_somehow(const Foundry& foundry, const Mould& mould) {
  const std::optional<std::string> quine = foundry.cast(mould, Blanks::Forbidden);
  return quine ? quine : foundry.cast(mould, Blanks::Allowed);
}

/// Where the picture stands in these lines, by its first row.
std::optional<Box> find_picture(const Foundry& foundry, const Picture& picture,
                                const std::vector<std::string_view>& lines) {
  const std::string first = foundry.row_text(picture.rows.front());
  for (int row = 0; row + picture.height() <= std::ssize(lines); ++row) {
    if (const size_t column = lines[row].find(first); column != std::string_view::npos) {
      return Box{row, static_cast<int>(column), picture.height(), static_cast<int>(first.size())};
    }
  }
  return std::nullopt;
}

}  // namespace

Made cast_as_drawn(const Foundry& foundry, const Shape& shape) {
  const auto windows = find_windows(shape, foundry.program().pictures, foundry.row_margin(), false);
  const Mould mould = make_mould(shape, windows, foundry.opening_width());
  if (std::optional<std::string> quine = cast_somehow(foundry, mould)) {
    return {*quine, mould.has_picture_below ? picture_below : ""};
  }
  const std::string long_names = "\nNames had to stay long, since the executable shows them.";
  throw Error(obstacle(foundry, mould) + (foundry.program().has_visible_names ? long_names : "") +
              "\nWith --fit the shape is scaled until it holds the program.");
}

// A larger size may hold less than a smaller one, so all are tried in turn, in steps of 1%.
Made cast_fitted(const Foundry& foundry, const Shape& shape) {
  const auto windows = find_windows(shape, foundry.program().pictures, foundry.row_margin(), true);
  const Box box = shape.bounds();
  Made best;
  int fewest_lost = std::numeric_limits<int>::max();
  for (int longer_side = 1; fewest_lost > 0; longer_side += longer_side / 100 + 1) {
    throw_if_asked_to_stop();
    const Box size = size_at(box, longer_side);
    if (!best.quine.empty() && size.width > usual_columns) {
      break;
    }
    const auto grown = scaled(windows, box, size.height, size.width);
    if (!grown) {
      continue;
    }
    const Shape drawing = shape.scaled(box, size.height, size.width);
    const Mould mould = make_mould(drawing, *grown, foundry.opening_width());
    if (places_in(mould.runs) <= std::ssize(foundry.program().code) ||
        foundry.try_out(mould).left_over > 0) {
      continue;
    }
    const int lost = lost_strokes(shape, box, drawing, size);
    if (auto quine = lost < fewest_lost ? foundry.cast(mould, Blanks::Forbidden) : std::nullopt) {
      best = {*quine, mould.has_picture_below ? picture_below : ""};
      if (size.width > usual_columns) {
        best.remarks += "mkquine: to hold the program, the shape is " + size_of(size) + '\n';
      }
      fewest_lost = lost;
    }
  }
  return best;
}

bool could_have_cast(const Foundry& foundry, const std::string& quine) {
  const std::string drawing = drawing_of(layout_in(quine), quine.size());
  std::vector<std::string_view> lines = lines_of(quine);
  const auto height = std::ranges::count(drawing, '\n');
  if (height == 0 || height > std::ssize(lines) || drawing.find('#') == std::string::npos) {
    return false;
  }
  lines.erase(lines.begin(), lines.end() - height);
  std::vector<Window> windows;
  for (const Picture& picture : foundry.program().pictures) {
    const std::optional<Box> box = find_picture(foundry, picture, lines);
    if (!box) {
      return false;
    }
    windows.push_back({*box, box});
  }
  return cast_somehow(foundry, make_mould(Shape(drawing), windows, foundry.opening_width())) ==
         quine;
}

}  // namespace westley::mkquine
