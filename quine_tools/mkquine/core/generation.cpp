#include "mkquine/core/generation.h"

#include <algorithm>

#include "mkquine/core/error.h"
#include "mkquine/core/files.h"

namespace westley::mkquine {
namespace {

/// None if the text is no C++.
Tokens tokens_of(const std::string& text) {
  try {
    return lex(text);
  } catch (const Error&) {
    return {};
  }
}

/// The marks of tic-tac-toe stand between - and +.
bool is_mark(const Tokens& tokens, size_t at) {
  return at > 0 && at + 1 < tokens.size() && tokens[at - 1].text == "-" &&
         tokens[at + 1].text == "+" && tokens[at].text.size() == 1 &&
         tokens[at].text.find_first_of("XxOo0") == 0;
}

/// What all generations of a quine share: its tokens, without marks or what its strings hold.
std::vector<std::string> skeleton(const Tokens& tokens) {
  std::vector<std::string> texts;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const std::string& text = tokens[at].text;
    if (!is_mark(tokens, at)) {
      texts.push_back(tokens[at].kind == Kind::String ? std::string(text.size(), '"') : text);
    }
  }
  return texts;
}

/// A quine's tokens, apart from its padding. The only strings in padding are rows of pictures.
struct Unpadded {
  Tokens code;
  Tokens rows;

  explicit Unpadded(const std::string& quine) {
    std::string padding;
    int depth = 0;
    bool in_padding = false;
    for (const Token& token : tokens_of(quine)) {
      const std::string& text = token.text;
      if (token.kind == Kind::Directive) {
        const std::vector<std::string> words = words_in(text);
        padding = words.size() == 3 && text == "#define " + words[1] + "(x)" ? words[1] : padding;
      } else if (in_padding || text == padding) {
        depth += text == "(" ? 1 : text == ")" ? -1 : 0;
        in_padding = depth > 0 || text == padding;
        if (token.kind == Kind::String) {
          rows.push_back(token);
        }
      } else {
        code.push_back(token);
      }
    }
  }
};

bool has_directive(const std::string& text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(tokens_of(text), [&](const Token& token) {
    const auto has = [&](auto part) { return token.text.find(part) != std::string::npos; };
    return token.kind == Kind::Directive && std::ranges::any_of(parts, has);
  });
}

}  // namespace

// Its wrapper makes a string of its argument, and then repeats that as code. A program may have
// such a macro too, but it would name quine.h.
bool is_quine(const std::string& text) {
  return has_directive(text,
                       {"=#x;x", "=#__VA_ARGS__;__VA_ARGS__", "#x\")\";x", "#__VA_ARGS__\")\";"}) &&
         !has_directive(text, {"quine.h"});
}

bool is_game(const std::string& text) {
  const auto is_cell = [](const Token& token) { return token.kind != Kind::String; };
  return has_directive(text, {"=#x;x", "=#__VA_ARGS__;"}) &&
         std::ranges::count_if(living_tokens(text), is_cell) > 4;
}

bool is_next_generation(const std::string& output, const std::string& quine) {
  if (output.size() > largest_quine || output.find('\0') != std::string::npos) {
    return false;
  }
  const Tokens tokens = tokens_of(output);
  return !tokens.empty() && skeleton(tokens) == skeleton(tokens_of(quine));
}

Tokens living_tokens(const std::string& quine) {
  const Unpadded parts(quine);
  const Tokens& code = parts.code;
  Tokens living = parts.rows;
  for (size_t at = 6; at + 1 < code.size(); ++at) {
    const auto before = [&](size_t back) -> const std::string& { return code[at - back].text; };
    const bool is_state = code[at].kind == Kind::String && before(6) != "const" &&
                          before(5) == "char" && before(3) + before(2) + before(1) == "[]=";
    const bool is_empty_cell = code[at].text == "-" && code[at + 1].text == "+";
    if (is_state || is_empty_cell || is_mark(code, at)) {
      living.push_back(code[at]);
    }
  }
  return living;
}

// They are the last string of the code, which may be split.
std::string layout_in(const std::string& quine) {
  std::string layout;
  bool goes_on = false;
  for (const Token& token : Unpadded(quine).code) {
    if (token.kind == Kind::String) {
      layout.resize(goes_on ? layout.size() : 0);
      layout += token.text.substr(1, token.text.size() - 2);
    }
    goes_on = token.kind == Kind::String;
  }
  return layout;
}

}  // namespace westley::mkquine
