#include "mkquine/core/lexer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "command/input_file.h"
#include "command/text.h"
#include "mkquine/core/error.h"
#include "mkquine/core/literal.h"

namespace westley::mkquine {
namespace {

using namespace std::string_view_literals;

// Longest first. Digraphs are here so that need_space keeps "<" and ":" apart.
constexpr std::array long_punctuators{
    "<<="sv, ">>="sv, "<=>"sv, "->*"sv, "..."sv, "::"sv, "->"sv, ".*"sv, "++"sv, "--"sv, "<<"sv,
    ">>"sv,  "<="sv,  ">="sv,  "=="sv,  "!="sv,  "&&"sv, "||"sv, "+="sv, "-="sv, "*="sv, "/="sv,
    "%="sv,  "&="sv,  "|="sv,  "^="sv,  "<:"sv,  ":>"sv, "<%"sv, "%>"sv, "%:"sv};
constexpr auto short_punctuators = "{}[]();:?.~!+-*/%^&|=<>,"sv;
constexpr std::array literal_prefixes{""sv, "L"sv, "U"sv, "u"sv, "u8"sv};
constexpr auto blanks = " \t\r\f\v"sv;
constexpr size_t npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr bool is_word(char c) {
  return is_digit(c) || c == '_' || c == '$' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
         static_cast<unsigned char>(c) > 0x7F;
}

bool is_prefix(std::string_view word) { return std::ranges::count(literal_prefixes, word) > 0; }

std::string plain_text(std::string_view source) {
  return replaced(replaced(without_byte_order_mark(source), "\r\n", "\n"), "\r", "\n");
}

class Lexer {
 public:
  explicit Lexer(std::string_view source) : rest_(source) {}

  Tokens tokens() {
    Tokens tokens;
    while (!rest_.empty()) {
      const int line = line_;
      try {
        if (const size_t length = at(0) == '\n' ? 1 : blank_length(); length > 0) {
          take_blank(length);
        } else {
          tokens.push_back(next());
          tokens.back().line = line;
        }
      } catch (const Error& error) {
        throw Error(line, error.what());
      }
    }
    return tokens;
  }

  std::multiset<std::string> comments() {
    tokens();
    return std::move(comments_);
  }

  Token next() {
    if (at(0) == '#') {
      return {Kind::Directive, take_directive()};
    }
    if (is_digit(at(0)) || (at(0) == '.' && is_digit(at(1)))) {
      return {Kind::Number, take(number_length())};
    }
    if (!in_word(0) && !is_quote(at(0))) {
      return {Kind::Punctuator, take(punctuator_length())};
    }
    const std::string word = take_word();
    const bool raw = begins_raw_string(word);
    const std::string prefix = word.substr(0, word.size() - (raw ? 1 : 0));
    if (!is_quote(at(0)) || !is_prefix(prefix)) {
      return {Kind::Name, word};
    }
    const Kind kind = at(0) == '"' ? Kind::String : Kind::Character;
    const std::string literal = prefix + (raw ? take_raw_string() : take_literal());
    return {kind, literal + take_word()};
  }

 private:
  char at(size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }

  std::string take(size_t length) {
    std::string text(rest_.substr(0, length));
    rest_.remove_prefix(text.size());
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
    return text;
  }

  void take_blank(size_t length) {
    if (std::string blank = take(length); blank.starts_with('/')) {
      comments_.insert(std::move(blank));
    }
  }

  /// Whether a name can go on here. g++ -E writes größe as gr\U000000f6\U000000dfe.
  bool in_word(size_t index) const {
    return is_word(at(index)) || (at(index) == '\\' && (at(index + 1) | ' ') == 'u');
  }

  std::string take_word() {
    size_t length = 0;
    while (in_word(length)) {
      ++length;
    }
    return take(length);
  }

  /// Of the backslash that joins two lines, if one stands there. Compilers allow blanks after it.
  size_t splice_length(size_t index = 0) const {
    const size_t end = at(index) == '\\' ? rest_.find_first_not_of(blanks, index + 1) : npos;
    return at(end) == '\n' ? end + 1 - index : 0;
  }

  /// Of the blank or comment at the front, if there is one. The end of a line is neither.
  size_t blank_length() const {
    if (rest_.starts_with("//")) {
      size_t end = 0;
      while (end < rest_.size() && at(end) != '\n') {
        end += std::max<size_t>(splice_length(end), 1);
      }
      return end;
    }
    if (rest_.starts_with("/*")) {
      const size_t end = rest_.find("*/", 2);
      if (end == npos) {
        throw Error("the comment never ends");
      }
      return end + 2;
    }
    // A splice with no blank beside it may stand within a token, and is refused as unexpected.
    const size_t length = rest_.find_first_not_of(blanks);
    const size_t splice = splice_length(length);
    const bool apart = length > 0 || " \t\n"sv.find(at(splice)) != npos;
    return apart ? length + splice : 0;
  }

  size_t punctuator_length() const {
    // In vector<::name> there is no digraph.
    if (rest_.starts_with("<::") && at(3) != ':' && at(3) != '>') {
      return 1;
    }
    for (const auto punctuator : long_punctuators) {
      if (rest_.starts_with(punctuator)) {
        return punctuator.size();
      }
    }
    if (short_punctuators.find(at(0)) == npos) {
      throw Error("unexpected " + in_quotes(rest_.substr(0, 1)));
    }
    return 1;
  }

  // A preprocessing number, which is more than a number: 0xE+1 is one token.
  size_t number_length() const {
    size_t length = 1;
    const auto continues = [&](char c) {
      const bool after_exponent = "eEpP"sv.find(rest_[length - 1]) != npos;
      return is_word(c) || c == '.' || (after_exponent && (c == '+' || c == '-')) ||
             (c == '\'' && is_word(at(length + 1)));
    };
    while (continues(at(length))) {
      ++length;
    }
    return length;
  }

  /// 0 unless a literal begins here and ends on its line.
  size_t literal_length() const {
    for (size_t index = 1; is_quote(at(0)) && index < rest_.size() && at(index) != '\n'; ++index) {
      if (at(index) == at(0)) {
        return index + 1;
      }
      index += at(index) == '\\' ? std::max<size_t>(splice_length(index), 2) - 1 : 0;
    }
    return 0;
  }

  std::string take_literal() {
    const size_t length = literal_length();
    if (length == 0) {
      throw Error("the literal does not end on its line");
    }
    std::string literal;
    for (const size_t left = rest_.size() - length; rest_.size() > left;) {
      const size_t splice = splice_length();
      take(splice);
      literal += take(splice == 0 ? 1 : 0);
    }
    return in_ascii(literal);
  }

  bool begins_raw_string(std::string_view word) const {
    return at(0) == '"' && word.ends_with('R') && is_prefix(word.substr(0, word.size() - 1));
  }

  std::string take_raw_string() {
    const size_t open = rest_.find('(');
    const std::string closing = ")" + std::string(rest_.substr(1, open - 1)) + '"';
    const size_t close = rest_.find(closing, open);
    if (close == npos) {
      throw Error("the raw string never ends");
    }
    return string_literal(take(close + closing.size()).substr(open + 1, close - open - 1));
  }

  std::string take_directive() {
    std::string text = take(1);
    while (!rest_.empty() && at(0) != '\n') {
      if (const size_t splice = splice_length(); splice > 0) {
        take(splice);
      } else if (const size_t length = blank_length(); length > 0) {
        take_blank(length);
        text += text == "#" || text.ends_with(' ') ? "" : " ";
      } else if (in_word(0)) {
        const std::string word = take_word();
        text +=
            begins_raw_string(word) ? word.substr(0, word.size() - 1) + take_raw_string() : word;
      } else {
        if (text == "#include " && !is_word(at(0))) {
          text.pop_back();
        }
        text += take(std::max<size_t>(literal_length(), 1));
      }
    }
    // In the preprocessor's output, # 12 "file" gives the number of the next line.
    if (int next = 0;
        std::from_chars(text.data() + 1, text.data() + text.size(), next).ec == std::errc()) {
      line_ = std::clamp(next, 0, 1 << 30) - 1;
    }
    return text.substr(0, text.find_last_not_of(' ') + 1);
  }

  std::string_view rest_;
  int line_ = 1;
  std::multiset<std::string> comments_;
};

}  // namespace

Tokens lex(std::string_view source) { return Lexer(plain_text(source)).tokens(); }

std::multiset<std::string> comments_in(std::string_view source) {
  return Lexer(plain_text(source)).comments();
}

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (auto end = text.begin(); (end = std::find_if(end, text.end(), is_word)) != text.end();) {
    const auto begin = std::exchange(end, std::find_if_not(end, text.end(), is_word));
    words.emplace_back(begin, end);
  }
  return words;
}

bool need_space(const Token& left, const Token& right) {
  const char first = right.text.front();
  if (left.kind == Kind::String || left.kind == Kind::State || left.kind == Kind::Character) {
    return is_word(first);  // It would be the literal's suffix.
  }
  // A raw string, a digit separator, a comment, an ellipsis or a digraph could begin here.
  if ((left.text.ends_with('R') && first == '"') || (left.kind == Kind::Number && first == '\'') ||
      (left.text == "/" && (first == '*' || first == '/')) || (left.text == "." && first == '.') ||
      (left.text == "<" && first == ':')) {
    return true;
  }
  return Lexer(left.text + right.text).next().text != left.text;
}

}  // namespace westley::mkquine
