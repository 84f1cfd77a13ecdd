#pragma once

#include <string>

#include "mkquine/core/lexer.h"
#include "mkquine/core/names.h"

namespace westley::mkquine {

/// The macro that a quine stands in. It uses its argument twice, as a string and as code.
struct Wrapper {
  std::string name;      ///< Q, unless that is taken.
  std::string own_text;  ///< The name of the string: s.
  std::string padding;   ///< The macro that expands to nothing: _.

  /// `code` calls the string `long_name`.
  Wrapper(Shortener& names, const std::string& long_name)
      : name(names.assign(generated_name("wrapper"), "Q")),
        own_text(names.assign(long_name, "s")),
        padding(names.assign(generated_name("padding"), "_")) {}

  /// Its #define line for this code. `before` and `after` stand around the stringized argument.
  std::string definition(const Tokens& code, const std::string& before,
                         const std::string& after) const {
    bool is_one = true;  // Only round brackets keep a comma from ending a macro's argument.
    for (int depth = 0; const Token& token : code) {
      depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
      is_one = is_one && (token.text != "," || depth != 0);
    }
    const std::string argument = is_one ? "x" : "__VA_ARGS__";
    return "#define " + name + (is_one ? "(x)" : "(...)") + before + '#' + argument + after + ';' +
           argument + '\n';
  }

  std::string padding_definition() const { return "#define " + padding + "(x)\n"; }
};

}  // namespace westley::mkquine
