#include "report/page.h"

#include <fmt/format.h>

#include "report/data.h"
#include "report/embedded.h"

namespace westley {
namespace {

/// Inside a script element, "</script" or "<!--" would be read as HTML even within a string.
std::string safe_in_script(std::string_view json) {
  std::string safe;
  for (const char character : json) {
    if (character == '<') {
      safe += "\\u003c";
    } else {
      safe += character;
    }
  }
  return safe;
}

}  // namespace

std::string report_page(const Rules& rules, const Race& race, std::span<const PastGame> history,
                        const Strategy& strategy, bool has_changed_player) {
  const std::string data = page_data(rules, race, history, strategy, has_changed_player);
  return fmt::format(fmt::runtime(embedded::html), fmt::arg("style", embedded::style),
                     fmt::arg("data", safe_in_script(data)), fmt::arg("script", embedded::script));
}

}  // namespace westley
