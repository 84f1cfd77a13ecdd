#pragma once

// The findings for a person to read, on standard output.

#include <span>

#include "study/course.h"
#include "study/design/design.h"
#include "study/explanation.h"
#include "study/proof.h"
#include "study/race/race.h"
#include "study/table.h"

namespace westley {

/// Where the commands that beat a strategy are to play.
enum class Venue { ThisFolder, ScratchFolder };

void show_explanation(const Explanation& explanation);
/// Which program was played, and any dispute. Nothing for a verdict of the model.
void show_trial(const Verdict& verdict);
void show_proof(const Verdict& verdict, const Rules& rules, const Strategy& strategy, Venue venue);
void show_table(std::span<const TableRow> table, const Rules& rules, const Strategy& strategy);
/// `who` is what its result calls the player.
void show_course(const Course& course, std::string_view who);
void show_design(const Design& design, const Rules& present);
void show_race(const Race& race);

}  // namespace westley
