#include "mkquine/lexer.h"

#include <algorithm>
#include <array>

#include "mkquine/error.h"

namespace westley::mkquine {
namespace {

using namespace std::string_view_literals;

// Longest first. Digraphs are here so that need_space keeps "<" and ":" apart.
constexpr std::array long_punctuators{
    "<<="sv, ">>="sv, "<=>"sv, "->*"sv, "..."sv, "::"sv, "->"sv, ".*"sv, "++"sv, "--"sv, "<<"sv,
    ">>"sv,  "<="sv,  ">="sv,  "=="sv,  "!="sv,  "&&"sv, "||"sv, "+="sv, "-="sv, "*="sv, "/="sv,
    "%="sv,  "&="sv,  "|="sv,  "^="sv,  "<:"sv,  ":>"sv, "<%"sv, "%>"sv, "%:"sv};
constexpr auto short_punctuators = "{}[]();:?.~!+-*/%^&|=<>,"sv;
constexpr auto byte_order_mark = "\xEF\xBB\xBF"sv;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_word(char c) {
  return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool is_printable(char c) { return c >= ' ' && c <= '~'; }

class Lexer {
 public:
  explicit Lexer(std::string_view source) : rest_(source) {}

  Tokens tokens() {
    Tokens tokens;
    while (!rest_.empty()) {
      if (const size_t length = blank_length(); length > 0) {
        take(length);
      } else {
        const int line = line_;
        const auto [kind, token_length] = next();
        tokens.push_back({kind, take(token_length), line});
      }
    }
    return tokens;
  }

 private:
  char at(size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }
  size_t line_length() const { return std::min(rest_.find_first_of("\r\n"), rest_.size()); }

  std::string take(size_t length) {
    std::string text(rest_.substr(0, length));
    rest_.remove_prefix(length);
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
    return text;
  }

  size_t blank_length() const {
    if (rest_.starts_with(byte_order_mark)) {
      return byte_order_mark.size();
    }
    if (rest_.starts_with("//")) {
      return line_length();
    }
    if (rest_.starts_with("/*")) {
      const size_t end = rest_.find("*/", 2);
      if (end == std::string_view::npos) {
        throw Error(line_, "the comment never ends");
      }
      return end + 2;
    }
    return std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size());
  }

  std::pair<Kind, size_t> next() const {
    const char first = rest_.front();
    if (first == '#') {
      return {Kind::Directive, line_length()};
    }
    if (first == '"' || first == '\'') {
      return {first == '"' ? Kind::String : Kind::Character, literal_length()};
    }
    if (is_digit(first) || (first == '.' && is_digit(at(1)))) {
      return {Kind::Number, number_length()};
    }
    if (is_word(first)) {
      return {Kind::Name, name_length()};
    }
    for (const auto punctuator : long_punctuators) {
      if (rest_.starts_with(punctuator)) {
        return {Kind::Punctuator, punctuator.size()};
      }
    }
    if (short_punctuators.find(first) == std::string_view::npos) {
      throw Error(line_, "unexpected byte " + std::to_string(static_cast<unsigned char>(first)));
    }
    return {Kind::Punctuator, 1};
  }

  size_t name_length() const {
    const size_t length = std::ranges::find_if_not(rest_, is_word) - rest_.begin();
    if (at(length) == '"' && rest_[length - 1] == 'R') {
      throw Error(line_, "raw strings cannot be poured");
    }
    return length;
  }

  // A preprocessing number, which is more than a number: 0xE+1 is one token.
  size_t number_length() const {
    size_t length = 1;
    const auto continues = [&](char c) {
      const bool after_exponent = "eEpP"sv.find(rest_[length - 1]) != std::string_view::npos;
      return is_word(c) || c == '.' || (after_exponent && (c == '+' || c == '-')) ||
             (c == '\'' && is_word(at(length + 1)));
    };
    while (continues(at(length))) {
      ++length;
    }
    return length;
  }

  size_t literal_length() const {
    bool escaped = false;
    for (size_t index = 1; is_printable(at(index)); ++index) {
      if (!escaped && at(index) == rest_.front()) {
        return index + 1;
      }
      escaped = !escaped && at(index) == '\\';
    }
    throw Error(line_, "a literal must be printable ASCII and end on its line");
  }

  std::string_view rest_;
  int line_ = 1;
};

bool is_literal(const Token& token) {
  return token.kind == Kind::String || token.kind == Kind::Character;
}

}  // namespace

Tokens lex(std::string_view source) { return Lexer(source).tokens(); }

bool need_space(const Token& left, const Token& right) {
  // A name becomes a literal's suffix, and these names its prefix.
  constexpr std::array prefixes{"L"sv, "U"sv, "u"sv, "u8"sv};
  if (is_literal(left)) {
    return right.kind == Kind::Name;
  }
  if (is_literal(right) &&
      (std::ranges::count(prefixes, left.text) > 0 || left.text.ends_with('R'))) {
    return true;
  }
  if (left.text == "/" && (right.text.starts_with('*') || right.text.starts_with('/'))) {
    return true;
  }
  if (left.kind == Kind::Number && right.kind == Kind::Character) {
    return true;  // The quote would be a digit separator.
  }
  return lex(left.text + right.text).front().text != left.text;
}

}  // namespace westley::mkquine
