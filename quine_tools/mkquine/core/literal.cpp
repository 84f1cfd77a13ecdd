#include "mkquine/core/literal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

#include "mkquine/core/error.h"

namespace westley::mkquine {
namespace {

/// The length of the character or escape that `text` begins with.
size_t character_length(std::string_view text) {
  if (text[0] != '\\') {
    return 1;
  }
  const auto end_of = [&](std::string_view digits, size_t longest) {
    return std::min({text.find_first_not_of(digits, 2), longest, text.size()});
  };
  if (text.size() > 2 && text[2] == '{' &&
      std::string_view("Noux").find(text[1]) != std::string_view::npos) {
    return std::min(text.find('}'), text.size() - 1) + 1;  // As \x{41} in C++23.
  }
  constexpr std::string_view hex = "0123456789abcdefABCDEF";
  constexpr std::string_view octal = hex.substr(0, 8);
  switch (text[1]) {
    case 'x':
      return end_of(hex, text.size());
    case 'u':
      return end_of(hex, 6);
    case 'U':
      return end_of(hex, 10);
    default:
      return octal.find(text[1]) == std::string_view::npos ? 2 : end_of(octal, 4);
  }
}

}  // namespace

std::optional<unsigned> take_code_point(std::string_view& text) {
  const auto ones = [&](size_t at) {
    return at < text.size() ? std::countl_one(static_cast<unsigned char>(text[at])) : 0;
  };
  const int length = std::max(ones(0), 1);
  if (ones(0) == 1 || length > 4) {
    return std::nullopt;
  }
  unsigned code = text[0] & (0x7FU >> ones(0));
  for (int at = 1; at < length; ++at) {
    if (ones(at) != 1) {
      return std::nullopt;
    }
    code = code << 6U | (text[at] & 0x3FU);
  }
  constexpr std::array least{0U, 0x80U, 0x800U, 0x10000U};
  if (code < least[length - 1] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
    return std::nullopt;
  }
  text.remove_prefix(length);
  return code;
}

std::string in_ascii(std::string_view literal) {
  std::string ascii;
  for (bool escaped = false; !literal.empty();) {
    const std::optional<unsigned> taken = take_code_point(literal);
    if (!taken) {
      throw Error("a literal is not UTF-8");
    }
    const unsigned code = *taken;
    // Compilers drop a backslash that begins no escape. Here it would escape the next one.
    if (escaped && (code < ' ' || code > '~')) {
      ascii.pop_back();
    }
    escaped = !escaped && code == '\\';
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(),
                  code > 0xFFFF              ? "\\U%08X"
                  : code > 0x7F              ? "\\u%04X"
                  : code < ' ' || code > '~' ? "\\%03o"
                                             : "%c",
                  code);
    ascii += text.data();
  }
  return ascii;
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    literal += c == '"' || c == '\\' || c == '\n' ? "\\" : "";
    literal += c == '\n' ? 'n' : c;
  }
  return in_ascii(literal + '"');
}

std::vector<std::string> cut_string(std::string_view literal) {
  const size_t begin = literal.find('"') + 1;
  const size_t end = literal.rfind('"');
  std::vector<std::string> parts;
  for (size_t at = begin; at < end; at += parts.back().size()) {
    parts.emplace_back(literal.substr(at, character_length(literal.substr(at, end - at))));
  }
  parts.resize(std::max<size_t>(parts.size(), 1));
  parts.front().insert(0, literal.substr(0, begin));
  parts.back() += literal.substr(end);
  return parts;
}

}  // namespace westley::mkquine
