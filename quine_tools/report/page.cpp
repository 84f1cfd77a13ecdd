#include "report/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "command/text.h"
#include "notation/generation.h"
#include "notation/notation.h"
#include "report/embedded.h"
#include "text/json.h"

namespace westley {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_past_games = 200;

Json lists_of(const Rules& rules) {
  return {{"wins", masks_of(rules.wins())}, {"templates", masks_of(rules.templates())}};
}

/// Chances keep six digits: more than the page shows, and too few to depend on the processor.
Json race_of(const Race& race) {
  return Json::parse(json::of(race), [](int, Json::parse_event_t, Json& value) {
    if (value.is_number_float()) {
      value = Json::parse(fmt::format("{:.6g}", value.get<double>()));
    }
    return true;
  });
}

Json source_of(std::string_view source) {
  const Generation zero = parse_generation(source);
  return {{"text", source}, {"state", zero.state}, {"cells", zero.places}};
}

Json history_of(std::span<const PastGame> history, const Strategy& strategy) {
  Json latest = Json::array();
  for (const PastGame& game : history.last(std::min(history.size(), most_past_games))) {
    latest.push_back({{"moves", game.moves ? Json(to_string(*game.moves)) : Json()},
                      {"result", to_string(game.result)},
                      {"strategy", to_string(game.strategy)},
                      {"human", game.board.human.mask()},
                      {"computer", game.board.computer.mask()}});
  }
  return {{"total", history.size()}, {"latest", latest}, {"strategy", to_string(strategy)}};
}

}  // namespace

std::string report_page(const Rules& rules, const Race& race, std::span<const PastGame> history,
                        const Strategy& strategy, bool has_changed_player) {
  // What the page's script is told. page/data.js describes it.
  const Json data{{"own", lists_of(rules)},
                  {"standard", lists_of(Rules())},
                  {"race", race_of(race)},
                  {"source", source_of(embedded::quine)},
                  {"has_changed_player", has_changed_player},
                  {"history", history_of(history, strategy)}};
  // Inside a script element, "</script" or "<!--" would be read as HTML even within a string.
  const std::string safe_data = replaced(data.dump(), "<", "\\u003c");
  return fmt::format(fmt::runtime(embedded::html), fmt::arg("style", embedded::style),
                     fmt::arg("data", safe_data), fmt::arg("script", embedded::script));
}

}  // namespace westley
