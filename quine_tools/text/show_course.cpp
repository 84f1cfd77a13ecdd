#include <fmt/format.h>

#include "notation/notation.h"
#include "text/drawing.h"
#include "text/show.h"
#include "text/wording.h"

namespace westley {
namespace {

void show_opening(const Course& course, Cell opening) {
  std::vector<Panel> panels;
  for (int number = 1; const Lesson& lesson : course.lessons) {
    if (lesson.opening() == opening) {
      Panel& panel = panels.emplace_back(draw_board(lesson.board));
      panel.push_back(fmt::format(" #{}: {}", number, to_string(lesson.moves)));
      panel.push_back(fmt::format(" digit {} -> {}", lesson.before[opening].value(),
                                  lesson.after[opening].value()));
      panel.push_back(fmt::format(" {} left", lesson.losing_games));
    }
    ++number;
  }
  if (!panels.empty()) {
    const std::string heading = fmt::format("Opening {}: {}", opening.number(),
                                            course.endless.contains(opening)
                                                ? "a full round of the digits, and none is safe"
                                                : count_of(panels.size(), "loss", "losses"));
    fmt::print("{}\n\n", styled(Style::Strong, heading));
    print_panels(panels);
  }
}

}  // namespace

void show_course(const Course& course, std::string_view who) {
  if (course.lessons.empty()) {
    fmt::print("At {} {} is unbeatable, and has nothing to learn.\n", to_string(course.start), who);
    return;
  }
  print_paragraph(fmt::format(
      "{} can lose {}. Under each board that it loses stand the human's moves, how the "
      "opening's digit falls, and how many losing games are left.",
      to_string(course.start), count_of(course.losing_games, "game", "different games")));
  fmt::print("\n");
  for (Cell opening : Marks::all()) {
    show_opening(course, opening);
  }
  print_paragraph(course.ends() ? fmt::format("After {} {} is unbeatable, with the strategy {}.",
                                              count_of(course.lessons.size(), "loss", "losses"),
                                              who, to_string(course.end()))
                                : "It never stops losing. " + why_endless(course));
}

}  // namespace westley
