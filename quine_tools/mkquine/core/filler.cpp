#include "mkquine/core/filler.h"

namespace westley::mkquine {
namespace {

// A longer word would catch the eye each time that it comes round.
constexpr size_t longest_word = 4;

}  // namespace

Filler::Filler(std::span<const Token> code, std::string_view marks) {
  for (const Token& token : code) {
    // A comma or a bracket would end the macro's argument, and a dot could join a number.
    if (token.text.size() <= longest_word &&
        token.text.find_first_not_of(marks) != std::string::npos &&
        token.text.find_first_of("\"'(),.[]{}") == std::string::npos) {
      wheels_[token.kind == Kind::Punctuator ? 1 : 0].words.push_back(token.text);
    }
  }
}

std::string Filler::Wheel::take(size_t longest) {
  for (size_t tried = 0; tried < words.size(); ++tried) {
    if (const std::string& word = words[next++ % words.size()]; word.size() <= longest) {
      return word;
    }
  }
  return "%";
}

std::string Filler::take(size_t length) {
  std::string text;
  for (size_t turn = 0; text.size() < length; ++turn) {
    text += wheels_[turn % 2].take(length - text.size());
  }
  return text;
}

}  // namespace westley::mkquine
