// Shows that a flat program means what its original means, whichever shape it is poured into. It is
// written out with all that any shape could do to it: each token on a line of its own with padding
// before it, each string split, and each long name behind an alias. So `greet_all("hi")` becomes
//
//     quine_padding(0) quine_alias_0
//     quine_padding(0) (
//     quine_padding(0) "" quine_padding(0) "hi"
//     quine_padding(0) )
//
// The files check_*.cpp give this to the compiler, and each asks it one question.

#include "mkquine/shaped/rehearsal.h"

#include <utility>

#include "command/text.h"
#include "mkquine/core/literal.h"
#include "mkquine/shaped/naming.h"

namespace westley::mkquine {

std::string rehearsal(const FlatProgram& flat, const Original& original, size_t first_moved) {
  const std::string padding = " quine_padding(0) ";
  const std::string quine_h = "#ifndef quine_h\n#define quine_h\n" + original.quine_h();
  std::string head = replaced(flat.directives, include_stdio, quine_h + "\n#endif\n") +
                     "#define quine_padding(x)\n#define quine_wrapper(...) __VA_ARGS__\n";
  std::string lines = line_directive(first_rehearsed_line, original.path());
  for (size_t at = 0; at < flat.code.size(); ++at) {
    const Token& token = flat.code[at];
    std::string text = token.text;
    const bool is_declared = at > 1 && is_quine_macro(flat.code[at - 2].text);
    if (needs_alias(token, 0) && !is_declared) {
      const std::string alias = "quine_alias_" + std::to_string(at);
      head += "#define " + alias + ' ' + std::exchange(text, alias) + '\n';
    } else if (token.kind == Kind::String && cut_string(text).size() > 1) {
      text.insert(0, "\"\"" + padding);
    }
    lines.append(at < first_moved ? "" : "\n ").append(token.tight ? "" : padding) += text + '\n';
  }
  return head + lines;
}

}  // namespace westley::mkquine
