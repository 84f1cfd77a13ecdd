#include "mkquine/run/runner.h"

#include <algorithm>
#include <iostream>

#include "command/output_file.h"
#include "command/process.h"
#include "command/stop_signal.h"
#include "mkquine/compiler/workshop.h"
#include "mkquine/core/files.h"
#include "mkquine/core/generation.h"
#include "mkquine/run/screen.h"
#include "notation/generation.h"

namespace westley::mkquine {
namespace {

constexpr int killed = 128;  // An exit code above this is that of a signal.

/// Says what became of a run that does not count, and gives its exit code.
int report_failure(const ProcessResult& result, bool whole, const std::string& path) {
  const bool flooded = result.output.size() > largest_quine;
  // Words of its own are worth seeing. A generation would only hide its errors.
  if (!whole && !flooded && !result.output.empty()) {
    std::cerr << result.output << (result.output.ends_with('\n') ? "" : "\n");
  }
  const std::string unchanged = ", so " + in_quotes(path) + " is as it was";
  if (result.exit_code == 0 && result.output.starts_with("QUINE_")) {  // As quine.h prints.
    throw std::runtime_error(in_quotes(path) + " is no quine yet; first pour it into a --shape");
  }
  if (result.exit_code == 0 || flooded) {
    throw std::runtime_error("what it printed is no whole generation of itself" + unchanged);
  }
  if (result.exit_code > killed) {
    std::cerr << "mkquine: it ended with the exit code " << result.exit_code << unchanged << '\n';
  }
  return result.exit_code;
}

std::string build(const Workshop& workshop, const std::string& path, const std::string& quine) {
  try {
    if (is_game(quine)) {  // The compiler would take a mark that is out of place for another cell.
      parse_generation(quine);
    }
    return workshop.build(workshop.source(path, quine));
  } catch (const BadInput& error) {
    throw BadInput(path + ": " + error.what());
  }
}

}  // namespace

int run_generations(const std::string& path, int times, const std::vector<std::string>& arguments) {
  if (is_stream(path)) {
    throw BadInput(in_quotes(path) + " is no file that the next generation could replace");
  }
  require_writable(path);
  defer_stop_signals();
  Screen screen(times);
  const Workshop workshop;
  std::string last_made;
  for (int made = 0, dropped = 0; made < times;) {
    const FileLock lock(path);
    const std::string quine = read_source(path, largest_quine);
    const auto command = CompilerArgs{build(workshop, path, quine)} + arguments;
    screen.make_room(quine);
    const ProcessResult result = run_attached(command, largest_quine);
    throw_if_asked_to_stop();
    const bool whole = is_next_generation(result.output, quine);
    if (!whole || result.exit_code != 0) {
      return report_failure(result, whole, path);
    }
    if (read_file(path, largest_quine) == quine) {
      // A quine does not print the comments that someone has added to it.
      replace_file(path, result.output,
                   quine == last_made ||
                       std::ranges::includes(comments_in(result.output), comments_in(quine)));
      screen.show(result.output, quine);
      last_made = result.output;
      ++made;
    } else if (made + 1 == times || ++dropped == times) {  // Or else it goes on from the edit.
      throw std::runtime_error(in_quotes(path) + " was changed while it ran, so it stays as saved");
    }
  }
  return 0;
}

}  // namespace westley::mkquine
