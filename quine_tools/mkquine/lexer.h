#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace westley::mkquine {

enum class Kind { Name, Number, Character, String, Punctuator, Directive };

struct Token {
  Kind kind;
  std::string text;  ///< As written. A directive is its whole line.
  int line = 0;
};

using Tokens = std::vector<Token>;

/// The tokens of C++ source, without its comments. Throws Error on what cannot be poured into a
/// grid: raw strings, line continuations, and anything but printable ASCII outside comments.
Tokens lex(std::string_view source);

/// Whether a compiler would read the two differently if no space stood between them.
bool need_space(const Token& left, const Token& right);

}  // namespace westley::mkquine
