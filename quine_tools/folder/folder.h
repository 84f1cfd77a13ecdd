#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "command/process.h"
#include "folder/porcelain.h"
#include "game/game.h"

namespace westley {

/// What a move has printed.
struct Printout {
  std::string source;  // The next generation, without its last line end.
  std::string words;   // What the program itself wrote on stderr.
  std::string remark;  // Those words, and what ttt says of the move.
};

struct Window {
  int rows;
  int columns;
};

/// A folder that is played in. Only the ttt script reads and writes its files, so each call here
/// runs it: the one named by TTT_SCRIPT, else `ttt` on the PATH.
///
/// What ttt refuses is thrown as BadInput, and its other failures as std::runtime_error. Both
/// carry ttt's own message, without the "ttt: " in front.
class Folder {
 public:
  /// The folder that ttt would choose.
  Folder() = default;
  /// A temporary one, which the user's own commands do not reach.
  explicit Folder(std::string path) : path_(std::move(path)) {}

  Status status() const;
  std::vector<PastGame> history() const;

  Printout play(Move move) const;
  void quit_game() const;
  void set_strategy(const Strategy& strategy) const;
  void set_rules(const Rules& rules) const;

  /// The source that moves next as ttt draws it on a terminal: lines with ANSI colour codes.
  std::string draw(Window window) const;
  /// The same for another source, with `board` in colour behind it.
  std::string draw(Window window, Board board, const std::string& source) const;

  /// The file that makes the status say that its player is changed, or else nothing.
  std::string changed_source() const;
  /// Whether that generation plays as game/ does.
  bool is_westleys(const std::string& source) const;
  /// For Trial. See serve_trial in shell/lib/services.sh. Throws Stopped after a deferred signal.
  ProcessResult try_out(std::vector<std::string> arguments) const;

  /// Where it is. There need be nothing there yet.
  std::string path() const;

 private:
  ProcessResult ttt(std::vector<std::string> arguments,
                    decltype(run_process) run = run_process) const;

  std::optional<std::string> path_;
};

}  // namespace westley
