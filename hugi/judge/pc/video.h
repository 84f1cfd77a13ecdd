// A VGA card in a colour text mode, with the text routines of its BIOS.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "pc/memory.h"
#include "pc/screen.h"

namespace hugi {

class Video {
 public:
  /// The card's own registers. Programs that write to the BIOS data area do not change them.
  struct Card {
    std::uint8_t mode = 3;
    std::uint8_t selected = 0;  ///< The register that port 3D5h leads to.
    std::array<std::uint8_t, 16> registers{};
  };

  explicit Video(Memory& memory) : memory_(memory) {}

  void set_mode(int mode, bool clear);
  /// As the BIOS data area has them. The mode has bit 7 set if it kept the screen's contents.
  std::uint16_t width_and_mode() const;
  std::uint8_t active_page() const;
  void set_cursor_shape(std::uint8_t first_line, std::uint8_t last_line);
  std::uint16_t cursor_shape() const;
  void set_cursor(int page, Place place);
  Place cursor(int page) const;
  /// The attribute and the character.
  std::uint16_t glyph_at_cursor(int page) const;

  /// Moves a window's text up, and fills the rest with blanks. 0 lines clears it. A window is not
  /// clipped: what lies beyond the right edge is on the next row.
  void scroll_up(Place top_left, Place bottom_right, int lines, std::uint8_t attribute);
  /// Writes `count` times from the cursor on, and leaves the cursor alone.
  void repeat(int page, std::uint8_t character, std::optional<std::uint8_t> attribute, int count);
  /// Obeys a control character, or writes any other at the cursor and moves that on.
  void teletype(std::uint8_t character);
  /// Returns false unless it is a bell, a backspace, a line feed or a carriage return.
  bool obey(int page, std::uint8_t character);
  /// As `teletype` writes, but a cursor beyond the right edge also goes to the next row.
  void write_in_string(int page, Glyph glyph);

  /// Ports 3D4h and 3D5h lead to the cursor's registers. Anything else throws a Fault.
  std::uint8_t& register_at(int port);

  Screen screen() const;
  /// How often anything has been scrolled.
  std::int64_t scrolls() const { return scrolls_; }

  Card card;

 private:
  int columns() const { return columns_of(card.mode); }
  Address address(int page, Place place) const;
  void advance(int page, bool to_next_row);
  void line_feed(int page, Place from);

  Memory& memory_;
  std::int64_t scrolls_ = 0;
};

}  // namespace hugi
