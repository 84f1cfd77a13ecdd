#include "text/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "command/wrap.h"

namespace westley {
namespace {

constexpr std::size_t panel_width = 15;
constexpr std::size_t panels_per_row = 5;

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool wants_colour() {
  const std::string_view terminal = variable("TERM");
  return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && !terminal.empty() &&
         terminal != "dumb";
}

}  // namespace

std::string styled(Style style, std::string_view text) {
  static const bool colour = wants_colour();
  constexpr std::array codes{"1", "2", "1;36", "1;33", "1;31"};
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<int>(style)), text)
                : std::string(text);
}

void print_panels(std::span<const Panel> panels) {
  while (!panels.empty()) {
    const auto row = panels.first(std::min(panels.size(), panels_per_row));
    panels = panels.subspan(row.size());
    for (std::size_t index = 0; index < row.front().size(); ++index) {
      std::string line = "  ";
      for (const Panel& panel : row) {
        const std::string& part = panel.at(index);
        line += part;
        line.append(panel_width - std::min(width_of(part), panel_width - 1), ' ');
      }
      fmt::print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
    }
    fmt::print("\n");
  }
}

void print_paragraph(const std::string& text, std::string_view indent) {
  for (const std::string& line : wrap(text, screen_width - indent.size())) {
    fmt::print("{}{}\n", indent, line);
  }
}

void show_progress(const std::string& line) {
  if (isatty(STDERR_FILENO) != 0) {
    fmt::print(stderr, "{:40}\r", line);
  }
}

}  // namespace westley
