#include "video.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace hugi {
namespace {

constexpr Address video_memory = 0xB8000;
constexpr Address video_memory_size = 0x8000;
constexpr int pages = 8;

// Fields of the BIOS data area.
constexpr Address mode_address = 0x449;
constexpr Address columns_address = 0x44A;
constexpr Address cursors_address = 0x450;  // A column and a row for each page.
constexpr Address cursor_shape_address = 0x460;
constexpr Address active_page_address = 0x462;

constexpr std::uint8_t low_byte(int value) { return static_cast<std::uint8_t>(value); }

std::vector<std::uint8_t> blanks(std::size_t count, std::uint8_t attribute) {
  std::vector<std::uint8_t> bytes;
  for (; count > 0; --count) {
    bytes.insert(bytes.end(), {' ', attribute});
  }
  return bytes;
}

bool is_visible_shape(int first_line, int last_line) {
  constexpr int font_lines = 16;
  constexpr int line_bits = 0x1F;
  constexpr int disable = 0x20;
  // The BIOS fits most shapes to the font. An upside-down one starts at its last line.
  if (last_line != 0 && (first_line | last_line) <= line_bits) {
    return first_line <= last_line || last_line < font_lines;
  }
  return (first_line & disable) == 0 &&
         (first_line & line_bits) <= std::min(last_line & line_bits, font_lines - 1);
}

/// The BIOS counts in bytes, and starts a new row only at the exact edge.
Place wrap(Place place, int columns) {
  const int column = low_byte(place.column);
  return column == columns ? Place{low_byte(place.row + 1), 0} : Place{place.row, column};
}

}  // namespace

void Video::set_mode(int mode, bool clear) {
  card.mode = mode;
  if (clear) {
    static const auto cleared = blanks(video_memory_size / sizeof(Glyph), grey_on_black);
    memory_.write(video_memory, cleared);
  }
  memory_.write(mode_address, {low_byte(mode)});
  memory_.write(columns_address, {low_byte(columns()), 0});
  memory_.write(active_page_address, {0});
  for (int page = 0; page < pages; ++page) {
    set_cursor(page, {0, 0});
  }
  set_cursor_shape(6, 7);
}

void Video::set_cursor_shape(std::uint8_t first_line, std::uint8_t last_line) {
  memory_.write(cursor_shape_address, {last_line, first_line});
  card.cursor_enabled = is_visible_shape(first_line, last_line);
}

std::uint16_t Video::cursor_shape() const {
  return memory_.byte(cursor_shape_address) | memory_.byte(cursor_shape_address + 1) << 8;
}

void Video::set_cursor(int page, Place place) {
  memory_.write(cursors_address + 2 * page, {low_byte(place.column), low_byte(place.row)});
  if (page == 0) {
    card.cursor_index = place.row * columns() + place.column;
  }
}

Place Video::cursor(int page) const {
  return {memory_.byte(cursors_address + 2 * page + 1), memory_.byte(cursors_address + 2 * page)};
}

void Video::scroll_up(int page, Place top_left, Place bottom_right, int lines,
                      std::uint8_t attribute) {
  const int last_row = std::min(bottom_right.row, row_count - 1);
  const int width = std::min(bottom_right.column, columns() - 1) - top_left.column + 1;
  if (width <= 0) {
    return;
  }
  const auto blank = blanks(width, attribute);
  for (int row = top_left.row; row <= last_row; ++row) {
    const Address to = address(page, {row, top_left.column});
    if (lines > 0 && row + lines <= last_row) {
      memory_.write(to, memory_.read(address(page, {row + lines, top_left.column}), blank.size()));
    } else {
      memory_.write(to, blank);
    }
  }
}

void Video::repeat(int page, std::uint8_t character, std::optional<std::uint8_t> attribute,
                   int count) {
  for (Place place = cursor(page); count > 0; --count) {
    put(page, place, character, attribute);
    place = wrap({place.row, place.column + 1}, columns());
  }
}

void Video::teletype(int page, std::uint8_t character, std::optional<std::uint8_t> attribute) {
  Place place = cursor(page);
  switch (character) {
    case '\a':
      break;
    case '\b':
      place.column = std::max(place.column - 1, 0);
      break;
    case '\t':
      do {
        teletype(page, ' ', attribute);
      } while (cursor(page).column % 8 != 0);
      return;
    case '\r':
      place.column = 0;
      break;
    case '\n':
      ++place.row;
      break;
    default:
      put(page, place, character, attribute);
      ++place.column;
  }
  place = wrap(place, columns());
  if (place.row == row_count) {
    --place.row;
    scroll_up(page, {0, 0}, {row_count - 1, columns() - 1}, 1, grey_on_black);
  }
  set_cursor(page, place);
}

Screen Video::screen() const {
  Screen screen(card.mode);
  const auto bytes = memory_.read(video_memory, screen.glyphs.size() * sizeof(Glyph));
  std::memcpy(static_cast<void*>(screen.glyphs.data()), bytes.data(), bytes.size());
  if (card.cursor_enabled && card.cursor_index < row_count * columns()) {
    screen.cursor = Place{card.cursor_index / columns(), card.cursor_index % columns()};
  }
  return screen;
}

Address Video::address(int page, Place place) const {
  const int page_size = columns() == 40 ? 0x800 : 0x1000;
  const int offset = page * page_size + 2 * (place.row * columns() + place.column);
  return video_memory + static_cast<std::uint16_t>(offset);
}

void Video::put(int page, Place place, std::uint8_t character,
                std::optional<std::uint8_t> attribute) {
  const Address to = address(page, place);
  memory_.write(to, {character, attribute.value_or(memory_.byte(to + 1))});
}

}  // namespace hugi
