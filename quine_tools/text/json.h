#pragma once

// The findings as JSON text, for `--json` and for the page. docs/learning.md and docs/race.md
// list the keys.

#include <span>
#include <string>
#include <string_view>

#include "study/course.h"
#include "study/design/design.h"
#include "study/explanation.h"
#include "study/proof.h"
#include "study/race/race.h"
#include "study/table.h"

namespace westley::json {

std::string of(const Explanation& explanation);
std::string of(const Verdict& verdict, const Strategy& strategy);
std::string of(std::span<const TableRow> table, const Rules& rules, const Strategy& strategy);
std::string of(const Course& course);
std::string of(const Design& design);
std::string of(const Race& race);
std::string of_file(std::string_view path, std::size_t bytes);

/// One of the objects above, with the key "note" added.
std::string with_note(const std::string& object, const std::string& note);

}  // namespace westley::json
