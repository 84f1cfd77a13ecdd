#include "mkquine/shaped/naming.h"

#include <algorithm>
#include <map>

#include "mkquine/shaped/printer.h"

namespace westley::mkquine {

Naming::Naming(const Program& program, const Names& kept)
    : names(program.code, kept), wrapper(names, printer_text_name()) {
  // There are only forty names of one letter, so those that are used most come first.
  std::map<std::string, int> uses;
  for (const Token& token : program.code) {
    ++uses[token.text];
  }
  Tokens by_use = program.code;
  std::ranges::stable_sort(by_use, {}, [&](const Token& token) { return -uses[token.text]; });
  names.shorten(by_use);
}

bool needs_alias(const Token& token, int widest_run) {
  constexpr int longest_printer_token = 7;
  // A macro could paste a number, and would then paste its alias.
  const bool can_have_one =
      token.kind == Kind::Name || (token.kind == Kind::Number && !token.tight);
  return can_have_one &&
         (std::ssize(token.text) > std::max(widest_run, longest_printer_token) ||
          std::ranges::any_of(token.text, [](unsigned char c) { return c == '\\' || c > '~'; }));
}

}  // namespace westley::mkquine
