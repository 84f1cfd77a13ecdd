#include <algorithm>

#include "mkquine/compiler/comparison.h"
#include "mkquine/shaped/rehearsal.h"

namespace westley::mkquine {
namespace {

/// Without what splitting a string, and the blanks in a pragma, leave of no account.
Tokens comparable_code(const Preprocessed& preprocessed) {
  Tokens code = preprocessed.own_code();
  std::erase_if(code, [](const Token& token) { return token.text == "\"\""; });
  for (Token& token : code) {
    if (token.kind == Kind::Directive) {
      std::erase(token.text, ' ');
    }
  }
  return code;
}

}  // namespace

std::optional<Token> first_changed_token(const FlatProgram& flat, const Original& original) {
  const Workshop workshop;
  const CompilerArgs source{workshop.add("rehearsal.cpp", rehearsal(flat, original))};
  Tokens got;
  try {
    got = comparable_code(preprocess(workshop, source + silent_asserts + time_unexpanded));
  } catch (const CompilerError&) {
    return flat.code.front();
  }
  // Above the code stand quine.h, and an include's block such as extern "C" { }.
  std::erase_if(got, [](const Token& token) {
    return token.line < first_rehearsed_line && token.kind != Kind::Directive;
  });
  const Tokens wanted = comparable_code(original.preprocessed());
  const auto [odd, missing] = std::ranges::mismatch(got, wanted, {}, &Token::text, &Token::text);
  if (odd == got.end()) {
    return missing == wanted.end() ? std::nullopt : std::optional(flat.code.back());
  }
  // What a macro gives stands on the line of its name.
  const size_t index = std::max(odd->line - first_rehearsed_line, 0);
  return flat.code[std::min(index, flat.code.size() - 1)];
}

std::optional<Token> first_to_expand(const FlatProgram& flat, const Original& original) {
  const Names macros = original.preprocessed().macros();
  const Tokens& code = flat.code;
  bool in_text = false;
  for (size_t at = 0; at + 1 < code.size(); ++at) {
    in_text = (in_text || (at > 2 && is_quine_macro(code[at - 3].text))) && code[at].text != ";";
    if ((in_text || is_quine_macro(code[at + 1].text)) && macros.contains(code[at].text)) {
      return code[at];
    }
  }
  return first_changed_token(flat, original);
}

}  // namespace westley::mkquine
