#include "folder/trial.h"

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "command/input_file.h"
#include "command/parallel.h"
#include "command/stop_signal.h"
#include "notation/notation.h"

namespace westley {
namespace {

constexpr std::size_t most_output = 65'536;
constexpr std::size_t most_shown = 800;

[[noreturn]] void give_no_verdict(const Moves& moves, const std::string& fault,
                                  const std::string& evidence = "") {
  const std::string when = moves.empty() ? "" : "after the moves " + to_string(moves) + ' ';
  const std::string shown =
      evidence.substr(0, std::min(evidence.find_last_not_of('\n') + 1, most_shown));
  throw std::runtime_error("no verdict: " + when + "the program " + fault + '.' +
                           (shown.empty() ? "" : '\n' + shown));
}

Moves then(Moves moves, Move move) {
  moves.push_back(move);
  return moves;
}

}  // namespace

Trial::Trial(const SourceFile& program, Rules rules, Passes passes, Progress progress)
    : path_(program.path),
      rules_(std::move(rules)),
      passes_(passes),
      progress_(std::move(progress)),
      start_{at_start(program.text, program.strategy), {}, {}} {
  defer_stop_signals();
  std::filesystem::create_directory(place_.path() / ".ttt");
}

std::optional<Moves> Trial::find_loss(Move first) {
  return search({&first, 1}, Until::FirstLoss).proof.shortest_loss;
}

Verdict Trial::prove() {
  Verdict verdict = search(first_moves, Until::End);
  ask_again();
  return verdict;
}

Verdict Trial::search(std::span<const Move> firsts, Until until) {
  while (true) {
    Verdict verdict{.proof = {}, .program = path_};
    for (const Answer& answer : start_.answers) {
      if (std::ranges::count(firsts, answer.move) > 0) {
        follow(answer, {}, {}, verdict);
      }
    }
    if (asked_ == order_.size() || (until == Until::FirstLoss && verdict.proof.losses > 0)) {
      progress_("");
      return verdict;
    }
    in_parallel(static_cast<int>(order_.size() - asked_), 0, [&](int number) {
      Position& position = *order_[asked_ + number];
      position.answers = ask(position);
      position.asked = std::chrono::steady_clock::now();
    });
    asked_ = order_.size();
  }
}

void Trial::follow(const Answer& answer, Moves moves, std::vector<Board> boards, Verdict& verdict) {
  moves.push_back(answer.move);
  boards.push_back(answer.board);
  verdict.proof.count(moves, answer.state);
  if (verdict.proof.shortest_loss == moves) {
    verdict.loss_boards = boards;
  }
  if (answer.state != state_of(rules_, answer.board) &&
      (!verdict.disputed_game || moves.size() < verdict.disputed_game->size())) {
    verdict.disputed_game = moves;
  }
  if (is_over(answer.state)) {
    return;
  }
  const auto [found, is_new] =
      positions_.try_emplace(answer.source, Position{answer.source, moves, answer.board});
  if (is_new) {
    order_.push_back(&found->second);
  }
  for (const Answer& next : found->second.answers) {
    follow(next, moves, boards, verdict);
  }
}

std::vector<Trial::Answer> Trial::ask(const Position& position) {
  const Marks free = position.board.free();
  Moves legal;
  std::vector<std::string> arguments{to_string(rules_.wins()), to_string(rules_.templates()),
                                     position.source, stem_of(position.moves)};
  for (const Move move : first_moves) {
    if (move ? free.contains(*move) : position.moves.empty() || passes_ == Passes::AnyTime) {
      legal.push_back(move);
      arguments.push_back(std::to_string(to_number(move)));
    }
  }
  const ProcessResult result = Folder(place_.path().string()).try_out(std::move(arguments));
  const std::vector<std::string_view> statuses = split(result.output, "\n");
  if (statuses.at(0) == "4") {
    give_no_verdict(position.moves, "does not compile", result.errors);
  }

  std::vector<Answer> answers;
  for (const Move move : legal) {
    const Moves moves = then(position.moves, move);
    if (const std::string_view status = statuses.at(answers.size()); status != "0") {
      give_no_verdict(moves,
                      status == "2"   ? "refuses a legal move"
                      : status == "3" ? "crashes or never stops"
                                      : "exits with an error",
                      read_up_to(most_output, stem_of(moves) + ".err"));
    }
    const std::string source = read_up_to(most_output, stem_of(moves) + ".out");
    try {
      const Generation next = parse_generation(source);
      // A loss wipes the board, so that is read as the history has it.
      const Board lost = move ? position.board.with_human(*move) : position.board;
      answers.push_back(
          {move, source, next.result == State::Loss ? lost : next.board, next.result});
    } catch (const BadInput& flaw) {
      give_no_verdict(moves, std::string("prints no generation: ") + flaw.what());
    }
    // This is what makes every search end.
    if (const Marks left = answers.back().board.free();
        !is_over(answers.back().state) && (left == free || !free.contains(left))) {
      give_no_verdict(moves, "takes no cell, or frees one, so this game need never end");
    }
  }
  const std::lock_guard lock(showing_);
  progress_("Playing the program: " + std::to_string(runs_ += std::ssize(answers)) + " moves");
  return answers;
}

/// A proof holds only if an answer depends on nothing but the source and the move.
void Trial::ask_again() {
  constexpr int one_in = 8;  // Is compiled again too, for a program that reads __TIME__.
  in_parallel(static_cast<int>(order_.size()), 0, [&](int number) {
    const Position& position = *order_[number];
    std::this_thread::sleep_until(position.asked + std::chrono::seconds(1));
    if (number % one_in == 0) {
      std::filesystem::remove(stem_of(position.moves) + ".bin");
    }
    const std::vector<Answer> again = ask(position);
    const auto [now, before] =
        std::ranges::mismatch(again, position.answers, {}, &Answer::source, &Answer::source);
    if (now != again.end()) {
      give_no_verdict(then(position.moves, now->move), "answers differently when asked again",
                      "A proof needs answers that depend only on the source and the move.");
    }
  });
  progress_("");
}

std::string Trial::stem_of(const Moves& moves) const {
  return place_.path() / ("game-" + to_string(moves));
}

}  // namespace westley
