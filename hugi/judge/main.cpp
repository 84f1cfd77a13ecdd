// ttt judge: arguments in, a verdict out.

#include <fmt/format.h>

#include <cstdint>
#include <cstdio>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "command/arguments.h"
#include "entry_file.h"
#include "pc/last_resort.h"
#include "pc/machine.h"
#include "pc/screen.h"
#include "rules/keys.h"
#include "rules/verdict.h"

namespace hugi {
namespace {

enum ExitCode { exit_success = 0, exit_failure = 1 };

constexpr const char* introduction = R"(Examples:
  ttt judge entry.com                    play every game, then say pass or fail
  ttt judge entry.asm                    assemble it with nasm first
  ttt judge entry.com --keys '5 0 Esc'   show the screen after each key

Judges DOS tic-tac-toe that never loses, by the rules of Hugi compo 21.
Exits with 0 for PASS, 1 for FAIL or CANNOT JUDGE, and 2 on bad usage.
)";

struct Request {
  std::string path;
  std::optional<std::string> key_words;  ///< With these it replays, and without them judges.
  int million_steps = 200;
  int seconds = 120;
};

ExitCode fail(const Fault& fault) {
  fmt::print("{}: {}.\n", fault.blame == Blame::Entry ? "FAIL" : "CANNOT JUDGE", fault.what());
  return exit_failure;
}

ExitCode report(const Verdict& verdict) {
  if (const auto& failure = verdict.failure) {
    fail(failure->fault);
    fmt::print("Keys: {}\n\nExpected: {}\nActual: {}{}",
               failure->keys.empty() ? "none" : format_keys(failure->keys),
               format_screen(failure->expected), format_screen(failure->actual),
               failure->dump.empty() ? "" : '\n' + failure->dump);
    return exit_failure;
  }
  fmt::print("Games: {} ({} won, {} drawn, none lost)\nScreens checked: {}\n",
             verdict.wins + verdict.draws, verdict.wins, verdict.draws, verdict.keys_pressed + 1);
  if (verdict.hides_cursor_by_place) {
    fmt::print("Note: the cursor is only moved out of sight. The rules say to turn it off.\n");
  }
  for (const Risk& risk : verdict.counted_on) {
    fmt::print(
        "Note: the entry counts on {}.\n"
        "      Some real PCs change that register there, and it may fail on them.\n",
        risk.text());
  }
  fmt::print("PASS\n");
  return exit_success;
}

/// Shows what the program does, right or wrong, until it stops or the keys run out.
ExitCode replay(Machine& machine, const std::vector<Key>& keys) {
  Response response = machine.start();
  fmt::print("\nAt the start: {}", format_screen(response.screen));
  for (const Key& key : keys) {
    if (!response.waits_for_key()) {
      break;
    }
    std::fflush(stdout);
    response = machine.press(key.code());
    fmt::print("\nAfter {}: {}", format_keys({&key, 1}), format_screen(response.screen));
  }
  if (response.exited) {
    fmt::print("\nThe entry returned to DOS.\n");
  }
  if (response.fault) {
    fmt::print("\n{}\n", machine.dump());
    return fail(*response.fault);
  }
  return exit_success;
}

ExitCode try_out(const std::vector<std::uint8_t>& program, const std::vector<Key>& keys,
                 const Request& request) {
  if (program.empty()) {
    return fail(Fault("the file is empty"));
  }
  if (program.size() > max_program_size) {
    return fail(Fault(fmt::format("the file is too large: a .COM program has at most {} bytes",
                                  max_program_size)));
  }
  fmt::print("Size: {} {}\n", program.size(), program.size() == 1 ? "byte" : "bytes");
  std::fflush(stdout);
  try {
    const LastResort last_resort(request.seconds);
    Machine machine(program, request.million_steps * std::int64_t{1'000'000});
    return request.key_words ? replay(machine, keys) : report(judge(machine));
  } catch (const std::exception& error) {
    fmt::print("{}", emulator_failure(error.what()));
    return exit_failure;
  }
}

ExitCode run(const Request& request) {
  const std::vector<Key> keys = parse_keys(request.key_words.value_or(""));
  const EntryFile entry = read_entry(request.path, request.seconds);
  const ExitCode code = try_out(entry.program, keys, request);
  if (code != exit_success && entry.is_text) {
    std::fflush(stdout);
    fmt::print(stderr,
               "ttt: this file is plain text, but it was run as machine code.\n"
               "A source is assembled only if its name ends in .asm or .nasm.\n");
  }
  return code;
}

}  // namespace
}  // namespace hugi

// NOLINTNEXTLINE(bugprone-exception-escape): CLI11 throws here only for a misdeclared option.
int main(int count, char** words) {
  CLI::App app{hugi::introduction, "ttt judge"};
  hugi::Request request;
  app.add_option("ENTRY.COM", request.path, "The program to judge, or its source")
      ->required()
      ->type_name("");
  app.add_option_function<std::string>(
         "--keys", [&](const std::string& typed) { request.key_words = typed; },
         "Press only these keys, and show the screens unjudged")
      ->type_name("KEYS");
  westley::add_number(app, "--steps", request.million_steps, 1, 1'000'000,
                      "Millions of steps on one key that count as a hang")
      ->capture_default_str();
  westley::add_number(app, "--seconds", request.seconds, 1, 1'000'000,
                      "Seconds of processor time before it gives up")
      ->capture_default_str();
  return westley::run_program(app, {words + 1, words + count}, [&] { return hugi::run(request); });
}
