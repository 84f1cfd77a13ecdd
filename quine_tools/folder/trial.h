#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "command/temporary_folder.h"
#include "folder/folder.h"
#include "notation/generation.h"
#include "study/proof.h"

namespace westley {

/// Plays a real program through its games, in a temporary folder. To *ask* a generation is to have
/// ttt compile it, and run it with each legal move.
///
/// Games meet: 1 then 5 often prints the same text as 5 then 1, and each text is asked only once.
/// A search follows all games as far as the answers are known, asks the generations at which they
/// break off, and begins again.
///
/// A program that cannot be played gets no verdict: std::runtime_error then has the moves that show
/// why. From now on stop signals are deferred, and throw Stopped.
class Trial {
 public:
  /// It is given a line to show, and an empty one when the search is over.
  using Progress = std::function<void(const std::string&)>;

  Trial(const SourceFile& program, Rules rules, Passes passes, Progress progress);

  /// A game that it loses. It tries each first move in turn, and leaves the one that won in front:
  /// that is the likeliest to win next time, and takes only a tenth of a proof to try.
  std::optional<Moves> find_loss(std::span<Move> firsts);
  Verdict prove();

 private:
  struct Position {
    std::string source;
    Moves moves{};  // Of one game that leads here.
    Board board{};  // After a loss, how the game ended.
    State state = State::New;
    std::vector<Position> answers{};
    std::chrono::steady_clock::time_point asked{};
  };

  /// Of the games with this first move, until one is lost. With none, of all games.
  Verdict search(const Move* first);
  void follow(Position& answer, Moves moves, std::vector<Board> boards, Verdict& verdict);
  std::vector<Position> ask(const Position& position);
  std::string stem_of(const Moves& moves) const;

  std::string path_;
  Rules rules_;
  Passes passes_;
  Progress progress_;
  TemporaryFolder place_{"ttt-trial"};
  Position start_;
  std::vector<Position*> distinct_{&start_};  // The first with each source, as they were found.
  std::size_t asked_ = 0;                     // How many of those.
  std::mutex showing_;
  std::size_t runs_ = 0;
};

}  // namespace westley
