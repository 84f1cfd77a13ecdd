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

[[noreturn]] void give_no_verdict(const Moves& moves, const std::string& fault) {
  throw std::runtime_error("no verdict: in game " + to_string(moves) + " the program " +
                           fault.substr(0, fault.find_last_not_of('\n') + 1));
}

}  // namespace

Trial::Trial(const SourceFile& program, Rules rules, Passes passes, Progress progress)
    : path_(program.path),
      rules_(std::move(rules)),
      passes_(passes),
      progress_(std::move(progress)),
      start_{at_start(program.text, program.strategy)} {
  defer_stop_signals();
  std::filesystem::create_directory(place_.path() / ".ttt");
}

std::optional<Moves> Trial::find_loss(std::span<Move> firsts) {
  for (auto first = firsts.begin(); first != firsts.end(); ++first) {
    if (const Verdict found = search(&*first); !found.proof.unbeatable()) {
      std::rotate(firsts.begin(), first, firsts.end());
      return found.proof.shortest_loss;
    }
  }
  return std::nullopt;
}

Verdict Trial::prove() {
  Verdict verdict = search(nullptr);
  // A proof holds only if an answer depends on nothing but the source and the move.
  in_parallel(static_cast<int>(distinct_.size()), 0, [&](int number) {
    const Position& position = *distinct_[number];
    std::this_thread::sleep_until(position.asked + std::chrono::seconds(1));
    if (number % 8 == 0) {  // Some are compiled again too, for a program that reads __TIME__.
      std::filesystem::remove(stem_of(position.moves) + ".bin");
    }
    const std::vector<Position> again = ask(position);
    const auto [now, before] =
        std::ranges::mismatch(again, position.answers, {}, &Position::source, &Position::source);
    if (now != again.end()) {
      give_no_verdict(now->moves, "answers differently when it is asked again.");
    }
  });
  progress_("");
  return verdict;
}

Verdict Trial::search(const Move* first) {
  while (true) {
    Verdict verdict{.proof = {}, .program = path_};
    for (Position& answer : start_.answers) {
      if (!first || answer.moves.front() == *first) {
        follow(answer, {}, {}, verdict);
      }
    }
    if (asked_ == distinct_.size() || (first && verdict.proof.losses > 0)) {
      progress_("");
      return verdict;
    }
    in_parallel(static_cast<int>(distinct_.size() - asked_), 0, [&](int number) {
      Position& position = *distinct_[asked_ + number];
      position.answers = ask(position);
      position.asked = std::chrono::steady_clock::now();
    });
    asked_ = distinct_.size();
  }
}

void Trial::follow(Position& answer, Moves moves, std::vector<Board> boards, Verdict& verdict) {
  moves.push_back(answer.moves.back());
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
  const auto twin = std::ranges::find_if(distinct_, [&](const Position* known) {
    return known->board == answer.board && known->source == answer.source;
  });
  for (Position& next :
       (twin != distinct_.end() ? *twin : distinct_.emplace_back(&answer))->answers) {
    follow(next, moves, boards, verdict);
  }
}

std::vector<Trial::Position> Trial::ask(const Position& position) {
  const Marks free = position.board.free();
  std::vector<Position> answers;
  std::vector<std::string> arguments{to_string(rules_.wins()), to_string(rules_.templates()),
                                     position.source, stem_of(position.moves)};
  for (const Move move : first_moves) {
    if (move ? free.contains(*move) : position.moves.empty() || passes_ == Passes::AnyTime) {
      const Board marked = move ? position.board.with_human(*move) : position.board;
      answers.emplace_back(Position{"", position.moves, marked}).moves.push_back(move);
      arguments.push_back(to_string(Moves{move}));
    }
  }
  const ProcessResult result = Folder(place_.path().string()).try_out(std::move(arguments));
  const std::vector<std::string_view> outcomes = split(result.output, "\n");
  for (std::size_t index = 0; Position & answer : answers) {
    if (const std::string outcome(outcomes.at(index++)); outcome != "moves") {
      give_no_verdict(answer.moves, outcome + ".\n" + result.errors);
    }
    answer.source = read_up_to(most_output, stem_of(answer.moves) + ".out");
    try {
      const Generation printed = parse_generation(answer.source);
      answer.state = printed.result;
      answer.board =
          answer.state == State::Loss ? answer.board : printed.board;  // A loss wipes it.
    } catch (const BadInput& flaw) {
      give_no_verdict(answer.moves, std::string("prints no generation: ") + flaw.what() + '.');
    }
    // This is what makes every search end.
    if (const Marks left = answer.board.free();
        !is_over(answer.state) && (left == free || !free.contains(left))) {
      give_no_verdict(answer.moves, "takes no cell, or frees one, so this game need never end.");
    }
  }
  const std::lock_guard lock(showing_);
  progress_("Playing the program: " + std::to_string(runs_ += answers.size()) + " moves");
  return answers;
}

std::string Trial::stem_of(const Moves& moves) const {
  return place_.path() / ("game-" + to_string(moves));
}

}  // namespace westley
