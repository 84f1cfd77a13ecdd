#include <csignal>
#include <limits>

#include "cli/program.h"
#include "train/trainer.h"

namespace {

constexpr auto introduction = R"(Examples:
  ttt train               beat it until it can no longer be beaten
  ttt train --losses 5    beat it five times

Every move is a real ttt move: a compile and a run of the current generation.
Ctrl-C stops it and keeps the learning. It does not start while a game is in progress.
)";

volatile std::sig_atomic_t caught_signal = 0;

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): CLI11 throws here only for a misdeclared option.
int main(int count, char** words) {
  CLI::App app{introduction, "ttt train"};
  int most_losses = std::numeric_limits<int>::max();
  westley::add_number(app, "--losses", most_losses, 0, most_losses, "Stop after this many losses");

  for (const int number : {SIGINT, SIGTERM}) {
    std::signal(number, [](int caught) { caught_signal = caught; });
  }
  const int code = westley::run_program(app, {words + 1, words + count}, [&] {
    westley::train(westley::Folder(), most_losses, [] { return caught_signal != 0; });
    return 0;
  });
  // Dying of the signal, now that the folder is tidy, lets a calling script stop too.
  if (caught_signal != 0) {
    std::signal(caught_signal, SIG_DFL);
    std::raise(caught_signal);
  }
  return code;
}
