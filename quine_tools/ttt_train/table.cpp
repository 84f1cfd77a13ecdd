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
    const std::string game = to_string(lesson.moves);
    const std::string digits = to_string(lesson.after);
    if (++losses_ == 1) {
      fmt::print(" loss  game   {}\n",
                 total_ ? "opening  digit   strategy    losing games left" : "strategy");
    }
    if (total_) {
      const Cell opening = lesson.opening();
      const std::size_t place = opening.number();
      fmt::print("{:>5}  {:<5}  {:>7}  {} -> {}  {}{}{}  {:>17}\n",
                 fmt::format("{}/{}", losses_, *total_), game, place,
                 lesson.before[opening].value(), lesson.after[opening].value(),
                 digits.substr(0, place), styled(Style::Computer, digits.substr(place, 1)),
                 digits.substr(place + 1), lesson.losing_games);
    } else {
      fmt::print("{:>5}  {:<5}  {}\n", losses_, game, digits);
    }
    std::fflush(stdout);
  }

  void see_search(const std::string& progress) override { show_progress(progress); }

 private:
  Total total_;
  int losses_ = 0;
};

}  // namespace

std::unique_ptr<Audience> table_audience(Total total) { return std::make_unique<Table>(total); }

}  // namespace westley
