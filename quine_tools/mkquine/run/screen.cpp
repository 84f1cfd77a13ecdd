#include "mkquine/run/screen.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "command/text.h"
#include "mkquine/core/generation.h"

namespace westley::mkquine {
namespace {

using Lines = std::vector<std::string_view>;
using Indexes = std::set<size_t>;

// The window keeps a line for what the program says, and one for the prompt. Where lines are left
// out in any case, it keeps one more, and one for a note.
constexpr size_t least_spare_rows = 2;
constexpr size_t usual_spare_rows = 4;

winsize window_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
    size.ws_row = size.ws_col = std::numeric_limits<unsigned short>::max();
  }
  return size;
}

size_t distance_to(const Indexes& indexes, size_t index) {
  const auto next = indexes.lower_bound(index);
  return std::min(next == indexes.end() ? SIZE_MAX : *next - index,
                  next == indexes.begin() ? SIZE_MAX : index - *std::prev(next));
}

/// So many lines: those that have changed, then those that live, then their neighbours.
Indexes choose_lines(size_t count, size_t height, const Indexes& changed, Indexes living) {
  living.insert(changed.begin(), changed.end());
  std::vector<size_t> order(height);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t line) {
    return std::tuple(distance_to(living, line), distance_to(changed, line));
  });
  order.resize(std::min(count, height));
  return {order.begin(), order.end()};
}

/// The column at the window's left edge. It moves only if the line's change would be out of sight.
size_t follow_change(std::string_view line, std::string_view old, size_t left, size_t width) {
  const size_t column = std::ranges::mismatch(line, old).in1 - line.begin();
  if (line.size() <= width) {
    return 0;
  }
  const bool is_in_sight = column > left && column + 1 < left + width;
  return is_in_sight ? left : std::min(column - std::min(column, width / 2), line.size() - width);
}

/// The part of a line that is in sight, with < and > where it goes on.
std::string cut(std::string_view line, size_t left, size_t width) {
  std::string part(line.substr(std::min(left, line.size()), width));
  if (line.size() > left + width) {
    part.back() = '>';
  }
  if (line.find_first_not_of(' ') < left) {
    part.replace(0, 1, "<");
  }
  return part;
}

/// Dims the code, so that these strings stand out.
std::string with_code_dimmed(std::string line, const std::set<std::string>& strings) {
  const std::string dim = "\033[2m";
  const std::string plain = "\033[m";
  for (const std::string& text : strings) {
    for (size_t at = 0; (at = line.find(text, at)) != std::string::npos;) {
      line.insert(at + text.size(), dim).insert(at, plain);
      at += plain.size() + text.size();
    }
  }
  return dim + line + plain;
}

/// Draws from the top left corner, over whatever stands there.
std::string from_the_top(const std::string& text) {
  std::string frame = "\033[H";
  for (const std::string_view line : lines_of(text)) {
    frame.append("\033[2K").append(line) += '\n';
  }
  return frame;
}

}  // namespace

Screen::Screen(int times)
    : is_terminal_(isatty(STDOUT_FILENO) != 0), redraws_(is_terminal_ && times > 1) {}

Screen::~Screen() { std::cout << (redraws_ ? "" : last_) << std::flush; }

void Screen::make_room(const std::string& quine) {
  if (redraws_) {
    last_ = last_.empty() ? fitted(quine, quine) : last_;
    std::cout << from_the_top(last_) + "\033[J" << std::flush;
  }
}

void Screen::show(const std::string& generation, const std::string& previous) {
  last_ = is_terminal_ ? fitted(generation, previous) : generation;
  if (redraws_) {  // The cursor is saved, and goes back behind what the program has said.
    std::cout << "\0337" + from_the_top(last_) + "\0338" << std::flush;
  }
}

std::string Screen::fitted(const std::string& generation, const std::string& previous) {
  const winsize window = window_size();
  const size_t rows = window.ws_row;
  const size_t columns = window.ws_col;
  const Lines lines = lines_of(generation);
  const Lines old = lines_of(previous);

  Indexes changed;
  for (size_t index = 0; index < lines.size() && lines.size() == old.size(); ++index) {
    if (lines[index] != old[index]) {
      changed.insert(index);
    }
  }
  // The rows of pictures come first among these, so they lead the window if they change.
  const Tokens tokens = living_tokens(generation);
  const auto lead = std::ranges::find_if(
      tokens, [&](const Token& token) { return changed.contains(token.line - 1); });
  if (lead != tokens.end()) {
    left_column_ = follow_change(lines[lead->line - 1], old[lead->line - 1], left_column_, columns);
  }

  Indexes living;
  std::map<size_t, std::set<std::string>> strings;
  bool dims = std::getenv("NO_COLOR") == nullptr || *std::getenv("NO_COLOR") == '\0';
  for (const Token& token : tokens) {
    living.insert(token.line - 1);
    strings[token.line - 1].insert(token.text);
    dims = dims && token.kind == Kind::String;  // To draw a board is for ttt.
  }
  const size_t room = lines.size() + least_spare_rows <= rows
                          ? lines.size()
                          : std::max(rows, usual_spare_rows + 1) - usual_spare_rows;
  std::string text;
  for (const size_t index : choose_lines(room, lines.size(), changed, living)) {
    const std::string line = cut(lines[index], left_column_, columns);
    text += (dims && !living.empty() ? with_code_dimmed(line, strings[index]) : line) + '\n';
  }
  if (room < lines.size()) {
    const std::string note = '(' + std::to_string(lines.size() - room) + " of its " +
                             std::to_string(lines.size()) +
                             " lines are left out, to fit the window.)";
    text += cut(note, 0, columns) + '\n';
  }
  return text;
}

}  // namespace westley::mkquine
