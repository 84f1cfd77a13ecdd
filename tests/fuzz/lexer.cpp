#include "mkquine/core/lexer.h"

#include <algorithm>

#include "fuzz.h"
#include "mkquine/core/error.h"
#include "mkquine/core/generation.h"
#include "mkquine/shaped/printer.h"
#include "mkquine/shaped/program.h"
#include "mkquine/shaped/shape.h"
#include "mkquine/tictactoe/annotated.h"

using namespace westley::mkquine;
using westley::fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // Written with only the spaces that need_space asks for, tokens read back the same.
  westley::fuzz::run<Error>(data, size, [](std::string_view source) {
    Tokens tokens = lex(source);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Kind::Directive; });
    std::string tight = " ";  // At the very start, a name could pass for a byte-order mark.
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      tight += index > 0 && need_space(tokens[index - 1], tokens[index]) ? " " : "";
      tight += tokens[index].text;
    }
    require(std::ranges::equal(lex(tight), tokens, {}, &Token::text, &Token::text));
  });
  westley::fuzz::run<Error>(data, size, [](std::string_view text) { read_annotated(lex(text)); });
  westley::fuzz::run<Error>(data, size, [](std::string_view text) {
    if (const auto unit = as_written(std::string(text), {})) {
      read_declarations(*unit);
    }
  });
  westley::fuzz::run<Error>(data, size, [](std::string_view text) {
    living_tokens(std::string(text));
    require(drawing_of(layout_in(std::string(text)), text.size()).size() <= text.size());
  });
  return westley::fuzz::run<Error>(data, size, [](std::string_view text) { Shape(text).runs(); });
}
