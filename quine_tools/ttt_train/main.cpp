#include <unistd.h>

#include <limits>

#include "command/arguments.h"
#include "command/stop_signal.h"
#include "ttt_train/trainer.h"

namespace {

constexpr auto introduction = R"(Examples:
  ttt train               beat it until it can no longer be beaten
  ttt train --watch       the same, and see the source change, in about a minute
  ttt train --losses 5    beat it five times

Every move is a real ttt move: a compile and a run of the current generation.
Ctrl-C stops it and keeps the learning. It does not start in mid-game.
A changed program is beaten by trial, at most 100 times in one run.
)";

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): CLI11 throws here only for a misdeclared option.
int main(int count, char** words) {
  CLI::App app{introduction, "ttt train"};
  int most_losses = std::numeric_limits<int>::max();
  westley::add_number(app, "--losses", most_losses, 0, most_losses, "Stop after this many losses");
  bool watch = false;
  app.add_flag("--watch", watch, "On a terminal, show each generation. Esc stops it");

  westley::defer_stop_signals();
  return westley::run_program(app, {words + 1, words + count}, [&] {
    const bool on_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    westley::train(westley::Folder(), most_losses, watch && on_terminal);
    return 0;
  });
}
