#include "ttt_play/session.h"

#include <string>

#include "command/bad_input.h"
#include "notation/lines.h"
#include "screen/source_view.h"
#include "ttt_play/view.h"

namespace westley::fullscreen {
namespace {

/// ttt starts a new game with its first move, so until then only the screen is cleared.
void clear_finished_game(Status& status) {
  if (is_over(status.state)) {
    status.state = State::New;
    status.board = {};
  }
}

Move move_of(KeyMap keys, Key digit) {
  return digit.number == 0 ? pass : Move(cell_of(keys, digit.number));
}

}  // namespace

void play_on_board(const Folder& folder, Terminal& terminal, KeyMap keys) {
  Status status = folder.status();
  clear_finished_game(status);
  for (std::string words;;) {
    draw(terminal, status, keys, words);
    const Key key = terminal.read_key();
    if (key.ends_session()) {
      return;
    }
    if (is_over(status.state) && key.kind != Key::Kind::Resize) {
      clear_finished_game(status);
      words.clear();
    } else if (key.kind == Key::Kind::Digit) {
      if (const Move move = move_of(keys, key); !move || status.board.free().contains(*move)) {
        status = terminal.listen_during([&] {
          words = folder.play(move).words;
          return folder.status();
        });
      }
    }
  }
}

void play_on_source(const Folder& folder, Terminal& terminal, KeyMap keys) {
  const std::string cells =
      keys == KeyMap::Reading ? "1 2 3 / 4 5 6 / 7 8 9" : "7 8 9 / 4 5 6 / 1 2 3";
  const Status status = folder.status();
  Scene scene{.source = "",
              .board = {},
              .remark = is_over(status.state) ? "Your move starts a new game." : "Your move.",
              .rules = sentence_on(status.rules.wins()),
              .footer = "Keys: " + cells + ".  0 passes, and Esc quits."};
  while (true) {
    draw_scene(terminal, folder, scene);
    const Key key = terminal.read_key();
    if (key.ends_session()) {
      return;
    }
    if (key.kind == Key::Kind::Digit) {
      try {
        scene = terminal.listen_during([&] {
          const Printout printout = folder.play(move_of(keys, key));
          return Scene{printout.source, folder.status().board, printout.remark, scene.rules,
                       scene.footer};
        });
      } catch (const BadInput& refusal) {
        scene.remark = refusal.what();
      }
    }
  }
}

}  // namespace westley::fullscreen
