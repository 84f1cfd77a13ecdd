#include "ttt_train/trainer.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "command/stop_signal.h"
#include "folder/trial.h"
#include "notation/notation.h"
#include "study/course.h"
#include "study/proof.h"
#include "text/show.h"
#include "text/wording.h"
#include "ttt_train/audience.h"

namespace westley {
namespace {

constexpr int most_losses_in_a_run = 100;

/// ttt takes turns by the move, but a lesson is several moves. So a trainer also locks the
/// directory itself, which leaves no file and ends with the process.
class Reservation {
 public:
  explicit Reservation(const std::string& path) {
    std::error_code left_to_ttt;  // It names the cause at the first move.
    std::filesystem::create_directories(path, left_to_ttt);
    directory_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (flock(directory_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      close(directory_);
      throw BadInput("another ttt train is at work in this folder.");
    }
  }
  ~Reservation() { close(directory_); }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;

 private:
  int directory_;
};

/// Drops the game in progress if it is the beginning of `moves`, and so is nobody else's.
void drop_own_game(const Folder& folder, const Moves& moves) {
  const Status status = folder.status();
  if (status.state == State::Playing && status.moves &&
      to_string(moves).starts_with(to_string(*status.moves))) {
    folder.quit_game();
  }
}

/// Plays a game that the program should lose, with any digits that are `foreseen` after it.
Status teach(const Folder& folder, const Moves& moves, Audience& audience,
             const std::optional<Strategy>& foreseen = std::nullopt) {
  try {
    for (const Move move : moves) {
      if (is_asked_to_stop() || !audience.wants_more()) {
        throw Stopped();
      }
      const Printout printout = folder.play(move);
      audience.see_move(printout);
      // Where the game has gone another way, a further move might be refused, or begin another.
      const Generation now = parse_generation(printout.source);
      const auto is_taken = [&](Move own) { return own && now.board.computer.contains(*own); };
      if (is_over(now.result) || std::ranges::any_of(moves, is_taken)) {
        break;
      }
    }
    Status end = folder.status();
    if (end.state != State::Loss || end.strategy != foreseen.value_or(end.strategy)) {
      throw std::runtime_error(fmt::format(
          "game {} did not end in the loss that was foreseen. Check that nothing else plays in "
          "this "
          "folder, and that the program's answers depend only on its source and the move.",
          to_string(moves)));
    }
    return end;
  } catch (const std::exception&) {
    drop_own_game(folder, moves);
    throw;
  }
}

/// Runs `lessons` before an audience, until they end or somebody stops them.
void hold_class(const Folder& folder, bool watch, Total total, const auto& lessons) {
  const auto audience = watch ? watching_audience(folder, total) : table_audience(total);
  try {
    lessons(*audience);
    audience->wants_more();  // The last loss is seen as long as the others.
  } catch (const Stopped&) {
  } catch (const std::exception&) {
    // Ctrl-C reaches ttt too and makes it fail, which is just another way to be stopped.
    if (!is_asked_to_stop()) {
      throw;
    }
  }
}

void say_unbeatable(const Strategy& strategy, const Proof& proof) {
  fmt::print("{} is unbeatable: it loses none of the {} possible games.\n", to_string(strategy),
             proof.games());
}

void say_stopped(const std::string& where) {
  fmt::print("Stopped {}.\nThe learning is kept, and ttt train goes on from here.\n", where);
}

/// Westley's player: the model knows each game in advance.
void train_by_model(const Folder& folder, const Status& start, int most_losses, bool watch) {
  const Course course = learn(start.rules, start.strategy);
  if (!course.ends()) {
    throw std::runtime_error("training would never end under this folder's rules. " +
                             why_endless(course));
  }
  const std::size_t losses = std::min<std::size_t>(most_losses, course.lessons.size());
  if (losses > 0) {
    hold_class(folder, watch, course.lessons.size(), [&](Audience& audience) {
      for (const Lesson& lesson : std::span(course.lessons).first(losses)) {
        teach(folder, lesson.moves, audience, lesson.after);
        audience.see_lesson(lesson);
      }
    });
  }
  const Strategy end = folder.status().strategy;
  if (const Proof proof = prove(start.rules, end); proof.unbeatable()) {
    say_unbeatable(end, proof);
  } else {
    say_stopped(fmt::format("with {} to go",
                            count_of(learn(start.rules, end).lessons.size(), "loss", "losses")));
  }
}

/// Any other program: each game is found by playing it.
void train_by_trial(const Folder& folder, const Status& start, int most_losses, bool watch) {
  std::set<std::string> generations;
  std::optional<Verdict> verdict;
  int losses = 0;
  hold_class(folder, watch, std::nullopt, [&](Audience& audience) {
    for (std::array firsts = first_moves;; ++losses) {
      const SourceFile program = read_generation(folder.changed_source());
      if (!generations.insert(program.text).second) {
        throw std::runtime_error(fmt::format(
            "after {} the program is back at a generation that it has already been, so training "
            "would never end.",
            count_of(losses, "loss", "losses")));
      }
      Trial trial(program, start.rules, Passes::AtStart,
                  [&](const std::string& progress) { audience.see_search(progress); });
      const std::optional<Moves> game = trial.find_loss(firsts);
      if (!game) {
        verdict = trial.prove();
      }
      if (!game || losses == most_losses) {
        return;
      }
      if (losses == most_losses_in_a_run) {
        throw std::runtime_error(fmt::format(
            "the program can still be beaten after {} losses, which is the limit of one run. The "
            "learning is kept.",
            losses));
      }
      const Status end = teach(folder, *game, audience);
      audience.see_lesson({*game, end.board, program.strategy, end.strategy});
    }
  });
  if (verdict) {
    show_trial(*verdict);
    say_unbeatable(folder.status().strategy, verdict->proof);
  } else {
    say_stopped("after " + count_of(losses, "loss", "losses"));
  }
}

}  // namespace

void train(const Folder& folder, int most_losses, bool watch) {
  const Reservation reservation(folder.path());
  const Status status = folder.status();
  if (status.state == State::Playing) {
    throw BadInput("a game is in progress. Finish it first, or drop it: ttt quitgame");
  }
  (status.has_changed_player ? train_by_trial : train_by_model)(folder, status, most_losses, watch);
}

}  // namespace westley
