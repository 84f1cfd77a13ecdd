#include "study/course.h"

#include "study/outlook.h"
#include "study/proof.h"

namespace westley {

Course learn(const Rules& rules, const Strategy& start) {
  Course course{start, prove(rules, start).losses, {}, {}, {}};
  for (Cell opening : Marks::all()) {
    while (const auto moves = prove_opening(rules, course.end(), opening).shortest_loss) {
      const Game lost = replay(rules, course.end(), *moves);
      course.lessons.push_back(
          {*moves, lost.board, course.end(), lost.strategy, prove(rules, lost.strategy).losses});
      if (lost.strategy[opening] == start[opening]) {
        course.endless |= opening;
        break;
      }
    }
  }
  if (!course.ends()) {
    course.hopeless = Outlook(rules).hopeless_openings();
  }
  return course;
}

}  // namespace westley
