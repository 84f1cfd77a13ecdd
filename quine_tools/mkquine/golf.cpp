#include "mkquine/golf.h"

#include <algorithm>

#include "mkquine/error.h"

namespace westley::mkquine {
namespace {

// Names that mean something to the compiler, the library, the compile line or the player.
constexpr std::string_view fixed_names =
    "auto bool break case char class const continue default do double else enum extern false float "
    "for goto if int long new nullptr operator return short signed sizeof struct switch template "
    "this true typedef typename union unsigned using void while "
    "main ferror fflush fprintf fputs printf putchar puts stderr stdout "
    "WINS TEMPLATES X x O o";

// Without the marks, the wrapper's two names, the look-alikes of 1, and the prefixes of literals.
constexpr std::string_view letters = "abcdefghijkmnpqrtvwyzABCDEFGHJKMNPSTVWYZ";

void append(Tokens& code, int number, int line) {
  for (Token& token : lex(std::to_string(number))) {
    token.line = line;
    code.push_back(token);
  }
}

void read_directive(const Token& directive, Program& program) {
  const std::string prefix = "#define " + std::string(state_slot) + " ";
  if (directive.text.starts_with(prefix)) {
    const Tokens value = lex(directive.text.substr(prefix.size()));
    if (value.size() == 1 && value.front().kind == Kind::String) {
      program.state = value.front().text;
    }
  }
}

void read_constant(std::span<const Token> declaration, Constants& constants) {
  if (declaration.size() < 5 || declaration[1].text != "int" || declaration[3].text != "=") {
    throw Error(declaration.front().line, "write a constant as constexpr int NAME = VALUE;");
  }
  const int value = evaluate(declaration.subspan(4), constants);
  constants[declaration[2].text] = value;
}

Program strip(const Tokens& tokens) {
  Program program;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (token->kind == Kind::Directive) {
      read_directive(*token, program);
    } else if (token->text == "constexpr" || token->text == "static") {
      const auto end = std::ranges::find(token, tokens.end(), ";", &Token::text);
      if (end == tokens.end()) {
        throw Error(token->line, "the declaration never ends");
      }
      if (token->text == "constexpr") {
        read_constant({token, end}, program.constants);
      }
      token = end;
    } else if (token->kind == Kind::Character || program.constants.contains(token->text)) {
      append(program.code, evaluate({token, 1}, program.constants), token->line);
    } else {
      program.code.push_back(*token);
    }
  }
  return program;
}

bool is_slot(std::string_view name) {
  return name == state_slot || name == header_slot || name.starts_with(cell_slot_prefix);
}

void shorten_names(Tokens& code) {
  const Tokens fixed = lex(fixed_names);
  std::map<std::string, std::string> short_names{
      {std::string(own_text_name), std::string(own_text_short_name)}};
  std::string_view unused = letters;
  for (Token& token : code) {
    if (token.kind != Kind::Name || is_slot(token.text) ||
        std::ranges::count(fixed, token.text, &Token::text) > 0) {
      continue;
    }
    if (!short_names.contains(token.text)) {
      if (unused.empty()) {
        throw Error(token.line, "no letter is left for " + token.text + "; reuse a name");
      }
      short_names[token.text] = unused.front();
      unused.remove_prefix(1);
    }
    token.text = short_names[token.text];
  }
}

}  // namespace

Program golf(std::string_view annotated) {
  Program program = strip(lex(annotated));
  shorten_names(program.code);
  return program;
}

}  // namespace westley::mkquine
