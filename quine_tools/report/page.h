#pragma once

#include <span>
#include <string>

#include "folder/porcelain.h"
#include "study/race/race.h"

namespace westley {

/// The illustrated lesson, as one HTML document that loads nothing. `history` holds the games of a
/// folder with these rules, and `strategy` is what that folder has learned. If its program is
/// changed, the page says that it describes another, and lists the games without explaining them.
std::string report_page(const Rules& rules, const Race& race, std::span<const PastGame> history,
                        const Strategy& strategy, bool has_changed_player = false);

}  // namespace westley
