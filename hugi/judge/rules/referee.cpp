#include "rules/referee.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace hugi {
namespace {

constexpr int skip_digit = 0;

/// Characters 00h, 20h and FFh have no pixels, so on black they all look like a cleared cell.
Glyph as_seen(Glyph glyph) {
  constexpr int background = 0x70;
  const bool is_blank = glyph.character == 0 || glyph.character == ' ' || glyph.character == 0xFF;
  return is_blank && (glyph.attribute & background) == 0 ? Glyph{} : glyph;
}

/// The first difference that a player could see, leaving aside where a visible cursor stands.
std::optional<Fault> difference(const Screen& expected, const Screen& actual) {
  if (actual.mode != expected.mode) {
    return Fault(fmt::format("the video mode is {}, not {}", actual.mode, expected.mode));
  }
  if (actual.cursor.has_value() != expected.cursor.has_value()) {
    return Fault(actual.cursor ? "the cursor is visible" : "the cursor is hidden");
  }
  // Nearly every screen matches byte for byte, and this test is many times faster than the next.
  const std::size_t bytes = expected.glyphs.size() * sizeof(Glyph);
  if (std::memcmp(expected.glyphs.data(), actual.glyphs.data(), bytes) == 0) {
    return std::nullopt;
  }
  const auto [wanted, found] =
      std::ranges::mismatch(expected.glyphs, actual.glyphs, {}, as_seen, as_seen);
  if (wanted == expected.glyphs.end()) {
    return std::nullopt;
  }
  const auto index = wanted - expected.glyphs.begin();
  const bool colour = wanted->character == found->character;
  return Fault(fmt::format("row {}, column {} has {} {:02X}h, not {:02X}h",
                           index / actual.columns(), index % actual.columns(),
                           colour ? "attribute" : "character",
                           colour ? found->attribute : found->character,
                           colour ? wanted->attribute : wanted->character));
}

/// The entry must show `board` and wait for the next key.
Ruling expect_game(const Board& board, const Response& response) {
  Ruling ruling{board, screen_of(board), response.fault};
  if (!ruling.fault) {
    ruling.fault = response.exited ? Fault("the entry quit without Esc")
                                   : difference(ruling.expected, response.screen);
  }
  return ruling;
}

Ruling expect_exit(const Board& board, const Response& response) {
  Ruling ruling{board, Screen(3), response.fault};
  ruling.expected.cursor = Place{};
  if (!ruling.fault) {
    ruling.fault =
        response.exited ? difference(ruling.expected, response.screen) : Fault("Esc did not quit");
  }
  return ruling;
}

/// The choice of cell is the entry's, so the move is read from its screen.
Ruling expect_computer_move(Board board, const Response& response) {
  int moves = 0;
  for (const Cell cell : all_cells) {
    const auto shown = static_cast<Mark>(response.screen.at(place_of(cell)).character);
    if (board.is_free(cell) && shown == Mark::Computer && ++moves == 1) {
      board.put(cell, Mark::Computer);
    }
  }
  Ruling ruling = expect_game(board, response);
  if (moves != 1 && response.waits_for_key()) {
    ruling.fault = Fault(fmt::format("the computer marked {} free cells, not 1", moves));
  }
  return ruling;
}

}  // namespace

Ruling rule_on_start(const Response& response) { return expect_game(Board(), response); }

Ruling rule_on_key(Board board, Key key, const Response& response) {
  if (key.ascii == esc_key.ascii) {
    return expect_exit(board, response);
  }
  if (board.result() != Result::Open) {
    return expect_game(Board(), response);
  }
  const std::optional<int> digit = digit_of(key);
  if (digit != skip_digit) {
    if (!digit || !board.is_free(*digit)) {
      return expect_game(board, response);
    }
    board.put(*digit, Mark::Human);
  }
  if (board.result() == Result::HumanWins) {
    return {board, screen_of(board), Fault("the computer lost")};
  }
  return board.result() == Result::Open ? expect_computer_move(board, response)
                                        : expect_game(board, response);
}

}  // namespace hugi
