// A VGA card in a colour text mode, with the text routines of its BIOS.
#pragma once

#include <cstdint>
#include <optional>

#include "memory.h"
#include "screen.h"

namespace hugi {

class Video {
 public:
  /// The card's own registers. Programs that write to the BIOS data area do not change them.
  struct Card {
    int mode = 3;
    int cursor_index = 0;
    bool cursor_enabled = true;
  };

  explicit Video(Memory& memory) : memory_(memory) {}

  void set_mode(int mode, bool clear);
  void set_cursor_shape(std::uint8_t first_line, std::uint8_t last_line);
  std::uint16_t cursor_shape() const;
  void set_cursor(int page, Place place);
  Place cursor(int page) const;

  /// Moves a window's text up, and fills the rest with blanks. 0 lines clears it.
  void scroll_up(int page, Place top_left, Place bottom_right, int lines, std::uint8_t attribute);
  /// Writes `count` times from the cursor on, and leaves the cursor alone.
  void repeat(int page, std::uint8_t character, std::optional<std::uint8_t> attribute, int count);
  /// Writes at the cursor and moves it on, obeying control characters and scrolling.
  void teletype(int page, std::uint8_t character, std::optional<std::uint8_t> attribute = {});

  Screen screen() const;

  Card card;

 private:
  int columns() const { return columns_of(card.mode); }
  Address address(int page, Place place) const;
  void put(int page, Place place, std::uint8_t character, std::optional<std::uint8_t> attribute);

  Memory& memory_;
};

}  // namespace hugi
