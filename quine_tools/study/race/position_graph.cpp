#include "study/race/position_graph.h"

#include <algorithm>
#include <map>
#include <utility>

namespace westley {
namespace {

/// The eight symmetries of a square are the choices of three reflections.
struct Symmetry {
  bool flips_rows, flips_columns, transposes;

  Marks operator()(Marks marks) const {
    Marks image;
    for (Cell cell : marks) {
      const int row = flips_rows ? 2 - cell.row() : cell.row();
      const int column = flips_columns ? 2 - cell.column() : cell.column();
      image |= Cell(1 + (transposes ? 3 * column + row : 3 * row + column));
    }
    return image;
  }
};

std::vector<Symmetry> symmetries_of(const Rules& rules) {
  std::vector<Symmetry> kept;
  for (unsigned choice = 0; choice < 8; ++choice) {
    const Symmetry symmetry{(choice & 1) != 0, (choice & 2) != 0, (choice & 4) != 0};
    if (std::ranges::all_of(rules.wins(),
                            [&](Marks win) { return rules.has_win(symmetry(win)); })) {
      kept.push_back(symmetry);
    }
  }
  return kept;
}

class Builder {
 public:
  Builder(const Rules& rules, Reflexes reflexes, std::vector<Position>& positions)
      : rules_(rules),
        reflexes_(reflexes),
        symmetries_(symmetries_of(rules)),
        positions_(positions) {}

  /// Finds a position, or adds it with all that can follow it.
  PositionId add(Board board, bool learner_to_move) {
    const auto [entry, is_new] =
        ids_.try_emplace({least_image(board), learner_to_move}, positions_.size());
    const PositionId id = entry->second;
    if (is_new) {
      positions_.push_back({board, learner_to_move, state_of(rules_, board), {}, {}});
      for (Cell cell : choices(positions_[id])) {
        link(id, add(learner_to_move ? board.with_computer(cell) : board.with_human(cell),
                     !learner_to_move));
      }
    }
    return id;
  }

 private:
  std::size_t least_image(Board board) const {
    std::size_t least = board.index();
    for (const Symmetry& symmetry : symmetries_) {
      least = std::min(least, Board{symmetry(board.human), symmetry(board.computer)}.index());
    }
    return least;
  }

  Marks choices(const Position& position) const {
    if (is_over(position.state)) {
      return {};
    }
    if (position.learner_to_move && reflexes_ == Reflexes::WinAndBlock) {
      if (const auto forced = reflex(rules_, position.board)) {
        return forced->cell;
      }
    }
    return position.board.free();
  }

  void link(PositionId from, PositionId to) {
    std::vector<Step>& steps = positions_[from].steps;
    if (const auto same = std::ranges::find(steps, to, &Step::to); same != steps.end()) {
      ++same->cells;
    } else {
      steps.push_back({to, 1});
      positions_[to].parents.push_back(from);
    }
  }

  const Rules& rules_;
  Reflexes reflexes_;
  std::vector<Symmetry> symmetries_;
  std::vector<Position>& positions_;
  std::map<std::pair<std::size_t, bool>, PositionId> ids_;
};

}  // namespace

PositionGraph::PositionGraph(const Rules& rules, Reflexes reflexes) {
  Builder builder(rules, reflexes, positions);
  opponents_start = builder.add({}, false);
  learners_start = builder.add({}, true);
}

}  // namespace westley
