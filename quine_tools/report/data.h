#pragma once

#include <span>
#include <string>

#include "folder/porcelain.h"
#include "study/race/race.h"

namespace westley {

/// What the page's script is told, as JSON. page/data.js describes it.
std::string page_data(const Rules& rules, const Race& race, std::span<const PastGame> history,
                      const Strategy& strategy, bool has_changed_player);

}  // namespace westley
