// Orders that share a prefix share most of their games. So this walks the tree of prefixes and
// plays each game only as far as the prefix decides it: a game waits where the computer has a
// choice and every cell of the prefix is taken. One lost game rules out a whole subtree, and when
// no game waits, the whole subtree is safe.

#include "study/design/safe_orders.h"

#include <array>
#include <span>

#include "study/design/order.h"
#include "study/outlook.h"
#include "study/proof.h"

namespace westley {
namespace {

class PrefixWalk {
 public:
  explicit PrefixWalk(const Rules& rules) : rules_(rules), outlook_(rules) {}

  /// Adds `opening` to the entries of the orders that are safe for it.
  void mark_safe(Cell opening, std::span<Marks> all_orders) {
    waiting_[0].clear();
    for (const Move first : first_moves) {
      const Board board = after_first(first);
      if (opening_of(first) == opening &&
          (outlook_.computer_to_move(board) == Fate::Lost || !survives(board))) {
        return;
      }
    }
    extend(opening, Marks::all(), all_orders);
  }

 private:
  /// `orders` are those that begin with the present prefix.
  void extend(Cell opening, Marks unused, std::span<Marks> orders) {
    const std::vector<Board>& games = waiting_[prefix_.size()];
    if (games.empty()) {
      for (Marks& safe : orders) {
        safe |= opening;
      }
      return;
    }
    const std::size_t block = orders_of[cell_count - 1 - prefix_.size()];
    for (Cell cell : unused) {
      prefix_.push_back(cell);
      if (resume(games, cell)) {
        extend(opening, unused - cell, orders.first(block));
      }
      prefix_.pop_back();
      orders = orders.subspan(block);
    }
  }

  /// Plays on the games that the new last `cell` of the prefix decides. False if one is lost.
  bool resume(const std::vector<Board>& games, Cell cell) {
    std::vector<Board>& waiting = waiting_[prefix_.size()];
    waiting.clear();
    for (const Board board : games) {
      if (!board.free().contains(cell)) {
        waiting.push_back(board);
      } else if (!survives_taking(board, cell)) {
        return false;
      }
    }
    return true;
  }

  /// The computer is to move, in a position that is not lost.
  bool survives(Board board) {
    if (const auto forced = reflex(rules_, board)) {
      return survives_taking(board, forced->cell);
    }
    for (const Cell cell : prefix_) {
      if (board.free().contains(cell)) {
        return survives_taking(board, cell);
      }
    }
    if (outlook_.computer_to_move(board) == Fate::Open) {
      waiting_[prefix_.size()].push_back(board);
    }
    return true;
  }

  bool survives_taking(Board board, Cell cell) {
    board = board.with_computer(cell);
    if (const Fate fate = outlook_.human_to_move(board); fate != Fate::Open) {
      return fate == Fate::Safe;
    }
    for (Cell move : board.free()) {
      if (!survives(board.with_human(move))) {
        return false;
      }
    }
    return true;
  }

  const Rules& rules_;
  Outlook outlook_;
  std::vector<Cell> prefix_;
  std::array<std::vector<Board>, 1 + cell_count> waiting_;  // By the length of the prefix.
};

}  // namespace

std::vector<Marks> safe_openings_by_order(const Rules& rules) {
  std::vector<Marks> safe(order_count);
  PrefixWalk walk(rules);
  for (Cell opening : Marks::all()) {
    walk.mark_safe(opening, safe);
  }
  return safe;
}

}  // namespace westley
