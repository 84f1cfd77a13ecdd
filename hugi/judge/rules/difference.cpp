#include "rules/difference.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace hugi {
namespace {

/// Characters 00h, 20h and FFh have no pixels, so on black they all look like a cleared cell.
Glyph as_seen(Glyph glyph) {
  constexpr int background = 0x70;
  const bool is_blank = glyph.character == 0 || glyph.character == ' ' || glyph.character == 0xFF;
  return is_blank && (glyph.attribute & background) == 0 ? Glyph{} : glyph;
}

}  // namespace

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

}  // namespace hugi
