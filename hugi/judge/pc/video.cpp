#include "pc/video.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>
#include <vector>

#include "pc/fault.h"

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
constexpr Address options_address = 0x487;

constexpr std::uint8_t kept_contents = 0x80;
constexpr int font_last_line = 15;
constexpr int line_bits = 0x1F;
constexpr int cursor_off = 0x20;

// The card's registers for the cursor.
constexpr std::uint8_t cursor_first_line = 0x0A;
constexpr std::uint8_t cursor_last_line = 0x0B;
constexpr std::uint8_t cursor_place_high = 0x0E;
constexpr std::uint8_t cursor_place_low = 0x0F;

constexpr std::uint8_t low_byte(int value) { return static_cast<std::uint8_t>(value); }

std::vector<std::uint8_t> blanks(std::size_t count, std::uint8_t attribute) {
  std::vector<std::uint8_t> bytes;
  for (; count > 0; --count) {
    bytes.insert(bytes.end(), {' ', attribute});
  }
  return bytes;
}

/// Programs give the cursor's lines for a font of 8, and the BIOS fits them to its font of 16.
std::pair<int, int> fit_to_font(int first, int last) {
  if ((first & 0x60) == cursor_off) {
    return {0x1E, 0};
  }
  if ((first | last) > line_bits || last == 0 || (first <= last && last <= 3)) {
    return {first, last};
  }
  if (last < first) {
    return {last, font_last_line};
  }
  if ((first | last) <= font_last_line && (first == font_last_line - 1 || last == font_last_line)) {
    return {first, last};  // Made for this font already.
  }
  if (last - first <= 2) {  // An underline.
    return {font_last_line - 1 - (last - first), font_last_line - 1};
  }
  return {first <= 2 ? first : 8, font_last_line};  // A block, or its lower half.
}

bool has_cursor(const Video::Card& card) {
  const int first = card.registers[cursor_first_line];
  const int last = card.registers[cursor_last_line] & line_bits;
  return (first & cursor_off) == 0 && (first & line_bits) <= std::min(last, font_last_line);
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
  memory_.write(options_address, {low_byte(clear ? 0x60 : 0x60 | kept_contents)});
  set_cursor_shape(6, 7);
  for (int page = 0; page < pages; ++page) {
    set_cursor(page, {0, 0});
  }
}

std::uint16_t Video::width_and_mode() const {
  return memory_.byte(columns_address) << 8 | memory_.byte(mode_address) |
         (memory_.byte(options_address) & kept_contents);
}

std::uint8_t Video::active_page() const { return memory_.byte(active_page_address); }

void Video::set_cursor_shape(std::uint8_t first_line, std::uint8_t last_line) {
  memory_.write(cursor_shape_address, {last_line, first_line});
  std::tie(card.registers[cursor_first_line], card.registers[cursor_last_line]) =
      fit_to_font(first_line, last_line);
  card.selected = cursor_last_line;
}

std::uint16_t Video::cursor_shape() const { return memory_.word(cursor_shape_address); }

void Video::set_cursor(int page, Place place) {
  memory_.write(cursors_address + 2 * page, {low_byte(place.column), low_byte(place.row)});
  if (page == 0) {
    const int index = place.row * columns() + place.column;
    card.registers[cursor_place_high] = low_byte(index >> 8);
    card.registers[cursor_place_low] = low_byte(index);
    card.selected = cursor_place_low;
  }
}

Place Video::cursor(int page) const {
  return {memory_.byte(cursors_address + 2 * page + 1), memory_.byte(cursors_address + 2 * page)};
}

std::uint16_t Video::glyph_at_cursor(int page) const {
  return memory_.word(address(page, cursor(page)));
}

void Video::scroll_up(Place top_left, Place bottom_right, int lines, std::uint8_t attribute) {
  if (bottom_right.row < top_left.row || bottom_right.column < top_left.column) {
    // Each BIOS overwrites other parts of video memory then.
    throw lack_of("a scroll window that ends before it begins");
  }
  ++scrolls_;
  const auto blank = blanks(bottom_right.column - top_left.column + 1, attribute);
  for (int row = top_left.row; row <= bottom_right.row; ++row) {
    const Address to = address(0, {row, top_left.column});
    if (lines > 0 && row + lines <= bottom_right.row) {
      memory_.write(to, memory_.read(address(0, {row + lines, top_left.column}), blank.size()));
    } else {
      memory_.write(to, blank);
    }
  }
}

void Video::repeat(int page, std::uint8_t character, std::optional<std::uint8_t> attribute,
                   int count) {
  for (Place place = cursor(page); count > 0; --count, ++place.column) {
    const Address to = address(page, place);
    memory_.write(to, {character, attribute.value_or(memory_.byte(to + 1))});
  }
}

void Video::teletype(std::uint8_t character) {
  if (!obey(0, character)) {
    repeat(0, character, std::nullopt, 1);
    advance(0, cursor(0).column + 1 == columns());
  }
}

void Video::write_in_string(int page, Glyph glyph) {
  repeat(page, glyph.character, glyph.attribute, 1);
  advance(page, low_byte(cursor(page).column + 1) >= columns());
}

void Video::advance(int page, bool to_next_row) {
  const auto [row, column] = cursor(page);
  if (to_next_row) {
    line_feed(page, {row, 0});
  } else {
    set_cursor(page, {row, low_byte(column + 1)});
  }
}

bool Video::obey(int page, std::uint8_t character) {
  const auto [row, column] = cursor(page);
  switch (character) {
    case '\a':
      return true;
    case '\b':
      set_cursor(page, {row, std::max(column - 1, 0)});
      return true;
    case '\n':
      line_feed(page, {row, column});
      return true;
    case '\r':
      set_cursor(page, {row, 0});
      return true;
    default:
      return false;
  }
}

/// From the last row or below, it is always the page in view that scrolls. The new row gets the
/// colours that are under the cursor.
void Video::line_feed(int page, Place from) {
  const int next_row = low_byte(from.row + 1);
  if (next_row < row_count) {
    return set_cursor(page, {next_row, from.column});
  }
  set_cursor(page, from);
  scroll_up({0, 0}, {row_count - 1, columns() - 1}, 1, glyph_at_cursor(page) >> 8);
}

Screen Video::screen() const {
  Screen screen(card.mode);
  const auto bytes = memory_.read(video_memory, screen.glyphs.size() * sizeof(Glyph));
  std::memcpy(static_cast<void*>(screen.glyphs.data()), bytes.data(), bytes.size());
  const int index = card.registers[cursor_place_high] << 8 | card.registers[cursor_place_low];
  screen.cursor_is_on = has_cursor(card);
  if (screen.cursor_is_on && index < row_count * columns()) {
    screen.cursor = Place{index / columns(), index % columns()};
  }
  return screen;
}

std::uint8_t& Video::register_at(int port) {
  if (port == 0x3D4) {
    return card.selected;
  }
  if (port != 0x3D5) {
    throw lack_of(fmt::format("port {:02X}h", port));
  }
  if (card.selected != cursor_first_line && card.selected != cursor_last_line &&
      card.selected != cursor_place_high && card.selected != cursor_place_low) {
    throw lack_of(fmt::format("register {:02X}h of port 3D5h", card.selected));
  }
  return card.registers[card.selected];
}

Address Video::address(int page, Place place) const {
  const int page_size = columns() == 40 ? 0x800 : 0x1000;
  const int offset = page * page_size + 2 * (place.row * columns() + place.column);
  return video_memory + static_cast<std::uint16_t>(offset);
}

}  // namespace hugi
