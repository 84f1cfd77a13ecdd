#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace westley::mkquine {

/// Takes one character from the front of the text, unless that is not UTF-8.
std::optional<unsigned> take_code_point(std::string_view& text);

/// The same literal with escapes for all but printable ASCII, so that a byte takes one place.
/// Throws Error unless it is UTF-8.
std::string in_ascii(std::string_view literal);

/// A string literal that holds this text.
std::string string_literal(std::string_view text);

/// A string literal cut wherever it may be split in two, which is never inside an escape.
std::vector<std::string> cut_string(std::string_view literal);

}  // namespace westley::mkquine
