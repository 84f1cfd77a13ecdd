#include <optional>
#include <stdexcept>
#include <string>

#include "command/arguments.h"
#include "command/temporary_folder.h"
#include "study/course.h"
#include "ttt_play/session.h"

namespace westley::fullscreen {
namespace {

constexpr auto introduction = R"(Examples:
  ttt play                  go on with this folder's game; it keeps learning
  ttt play --source         the same on the source, which changes as you play
  ttt play --unbeatable     play a fully trained copy
  ttt play --keys reading   put 1 2 3 on top, as on a telephone

Keys follow the keypad, with 7 8 9 on top. 0 skips your move, and Esc quits.
Every other command counts cells in reading order, with 1 2 3 on top: key 7 here
is cell 1 in ttt history and ttt study explain. With --source, keys follow that
order too.
)";

struct Options {
  bool source = false;
  bool unbeatable = false;
  std::string layout;
};

/// Sets up the shipped quine in `place`, with these rules and all the learning done.
Folder trained_copy(const Rules& rules, const TemporaryFolder& place) {
  const Course course = learn(rules);
  if (!course.ends()) {
    throw BadInput("under this folder's rules it never becomes unbeatable. See ttt study learn.");
  }
  Folder copy(place.path().string());
  try {
    copy.set_rules(rules);
    copy.set_strategy(course.end());
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(failure.what() +
                             std::string("\nttt: TMPDIR says where the trained copy is put."));
  }
  return copy;
}

void run_session(const Options& options) {
  const bool is_reading = options.layout.empty() ? options.source : options.layout == "reading";
  Terminal terminal;
  Folder folder;
  std::optional<TemporaryFolder> place;
  if (options.unbeatable) {
    folder = trained_copy(folder.status().rules, place.emplace("ttt-play"));
  }
  const auto session = options.source ? play_on_source : play_on_board;
  session(folder, terminal, is_reading ? KeyMap::Reading : KeyMap::Keypad);
}

}  // namespace
}  // namespace westley::fullscreen

// NOLINTNEXTLINE(bugprone-exception-escape): CLI11 throws here only for a misdeclared option.
int main(int count, char** words) {
  using namespace westley::fullscreen;
  CLI::App app{introduction, "ttt play"};
  Options options;
  app.add_flag("--source", options.source, "Play on the source, as ttt 5 draws it");
  app.add_flag("--unbeatable", options.unbeatable,
               "Play a trained copy of westley.cpp, and leave this folder alone");
  app.add_option("--keys", options.layout, "Which row is on top: 7 8 9 (keypad) or 1 2 3 (reading)")
      ->transform(CLI::IsMember({"keypad", "reading"}, CLI::ignore_case).description(""))
      ->type_name("LAYOUT");

  return westley::run_program(app, {words + 1, words + count}, [&] {
    run_session(options);
    return 0;
  });
}
