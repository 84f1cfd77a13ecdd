#include <fmt/format.h>

#include <cstdio>

#include "notation/notation.h"
#include "text/terminal.h"
#include "ttt_train/audience.h"

namespace westley {
namespace {

class Table : public Audience {
 public:
  explicit Table(Total total) : total_(total) {}

  void see_move(const Printout& printout) override { fmt::print(stderr, "{}", printout.words); }

  void see_lesson(const Lesson& lesson) override {
    ++losses_;
    total_ ? print_foreseen(lesson) : print_found(lesson);
    std::fflush(stdout);
  }

  void see_search(const std::string& progress) override { show_progress(progress); }

 private:
  void print_foreseen(const Lesson& lesson) const {
    if (losses_ == 1) {
      fmt::print(" loss  game   opening  digit   strategy    losing games left\n");
    }
    const Cell opening = lesson.opening();
    const std::string digits = to_string(lesson.after);
    const std::size_t place = opening.number();
    fmt::print("{:>5}  {:<5}  {:>7}  {} -> {}  {}{}{}  {:>17}\n",
               fmt::format("{}/{}", losses_, *total_), to_string(lesson.moves), opening.number(),
               lesson.before[opening].value(), lesson.after[opening].value(),
               digits.substr(0, place), styled(Style::Computer, digits.substr(place, 1)),
               digits.substr(place + 1), lesson.losing_games);
  }

  void print_found(const Lesson& lesson) const {
    fmt::print("{}{:>5}  {:<5}  {}\n", losses_ == 1 ? " loss  game   strategy\n" : "", losses_,
               to_string(lesson.moves), to_string(lesson.after));
  }

  Total total_;
  int losses_ = 0;
};

}  // namespace

std::unique_ptr<Audience> table_audience(Total total) { return std::make_unique<Table>(total); }

}  // namespace westley
