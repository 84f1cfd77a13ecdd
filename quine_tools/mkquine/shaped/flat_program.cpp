// No directive can stand inside the wrapper's argument, so all must go above the code. A program
// that has them there already is only cut in two. Any other has had its own macros expanded, and
// each include is hoisted with those macros that it could see:
//
//     int first;                      #define NDEBUG
//     #define NDEBUG          ->      #include<assert.h>
//     #include <assert.h>             int first; _Pragma("pack(1)")
//     #pragma pack(1)

#include "mkquine/shaped/flat_program.h"

#include <algorithm>
#include <map>
#include <utility>

#include "mkquine/core/literal.h"

namespace westley::mkquine {
namespace {

using What = Preprocessed::What;

/// A macro may count or paste its arguments, so padding must not touch its brackets and commas.
void tighten_macro_calls(Tokens& code, const Names& macros) {
  std::vector<bool> open_calls;  // For each open bracket, whether it is a macro's.
  bool after_macro = false;
  bool after_separator = false;
  for (Token& token : code) {
    const bool opens = token.text == "(";
    const bool closes = token.text == ")" && !open_calls.empty();
    if (opens) {
      open_calls.push_back(after_macro);
    }
    const bool separates =
        (opens || closes || token.text == ",") && !open_calls.empty() && open_calls.back();
    token.tight = separates || after_separator;
    after_separator = separates && !closes;
    after_macro = macros.contains(token.text) || (separates && closes);
    if (closes) {
      open_calls.pop_back();
    }
  }
}

/// Marks where the code must not be parted.
FlatProgram ready_to_pour(FlatProgram flat, const Names& macros) {
  const Tokens code = std::exchange(flat.code, {});
  for (size_t at = 0; at < code.size(); ++at) {
    flat.code.push_back(code[at]);
    if (code[at].text == "_Pragma" && at + 3 < code.size() && code[at + 3].text == ")") {
      flat.code.back().text += '(' + code[at + 2].text + ')';
      at += 3;
    }
  }
  tighten_macro_calls(flat.code, macros);
  const Names pairs{"[[", "]]", "({", "})", "::*"};  // clang warns if a macro parts these.
  for (size_t at = 1; at < flat.code.size(); ++at) {
    flat.code[at].tight |= pairs.contains(flat.code[at - 1].text + flat.code[at].text);
  }
  return flat;
}

/// Gathers the system's includes above the code, each below the program's macros that it saw.
class Hoister {
 public:
  FlatProgram hoist(const Preprocessed& preprocessed, const Names& undefined) {
    for (auto entry = preprocessed.entries.begin(); entry != preprocessed.entries.end(); ++entry) {
      if (!entry->own) {
        system_macros_.insert(entry->name);
      } else if (entry->what == What::Include) {
        include(*entry, entry + 1 != preprocessed.entries.end() && !entry[1].own);
      } else if (entry->what == What::Pragma) {
        pragma(entry->token);
      } else if (entry->what == What::Code) {
        code(entry->token);
      } else {
        own_macros_[entry->name] = entry->token.text;
      }
    }
    flat_.directives += is_included(include_stdio) ? "" : include_stdio;

    // What a pragma makes of a macro depends on flags such as -fopenmp, so those macros stay.
    for (const std::string& name : preprocessed.with_their_parts(in_pragmas_)) {
      if (own_macros_.contains(name)) {
        write_macro(name, own_macros_[name]);
      }
    }
    // A name of the program's that is left after the expansion was no macro where it stands.
    Names left = names_in(flat_.code);
    std::erase_if(left, [&](const std::string& name) { return !own_macros_.contains(name); });
    left.insert(undefined.begin(), undefined.end());
    for (const std::string& name : left) {
      if (written_.contains(name) || system_macros_.contains(name)) {
        write_macro(name, "#undef " + name);
      }
    }
    flat_.directives += first_pragmas_;
    return std::move(flat_);
  }

 private:
  bool is_included(const std::string& line) const {
    return flat_.directives.find(line) != std::string::npos;
  }

  void code(const Token& token) {
    Tokens& code = flat_.code;
    if (token.text == "{") {
      const std::string keyword = code.size() > 1 ? code[code.size() - 2].text : "";
      const bool holds_includes = keyword == "extern" || keyword == "namespace";
      open_blocks_.push_back(holds_includes ? keyword + ' ' + code.back().text + "{\n" : "");
    } else if (token.text == "}" && !open_blocks_.empty()) {
      open_blocks_.pop_back();
    }
    code.push_back(token);
  }

  void include(const Preprocessed::Entry& entry, bool changes_macros) {
    const bool is_quine_h = is_quine_header(entry.name);
    std::string lines = is_quine_h ? include_stdio : entry.token.text + '\n';
    // In quotes it is one of the program's own, which was skipped for its guard.
    if (lines.ends_with("\"\n") || (is_included(lines) && (is_quine_h || !changes_macros))) {
      return;
    }
    for (const auto& [name, directive] : own_macros_) {
      if (!is_quine_h || name.starts_with('_')) {  // Only reserved names configure <stdio.h>.
        write_macro(name, directive);
      }
    }
    if (flat_.code.empty()) {
      flat_.directives += std::exchange(first_pragmas_, "");
    } else {
      flat_.moved_includes.push_back(
          {Kind::Directive, lines.substr(0, lines.size() - 1), entry.token.line});
    }
    // It takes along a block such as extern "C" { } that it stands in.
    for (const std::string& block : open_blocks_) {
      flat_.directives += block;
      lines += block.empty() ? "" : "}\n";
    }
    flat_.directives += lines;
  }

  void pragma(const Token& directive) {
    const std::string text = directive.text.substr(directive.text.find(' ') + 1);
    if (flat_.code.empty()) {
      first_pragmas_ += directive.text + '\n';
    } else {
      for (const Token& token : lex("_Pragma(" + string_literal(text) + ')')) {
        flat_.code.push_back({token.kind, token.text, directive.line});
      }
    }
    const std::vector<std::string> words = words_in(text);
    in_pragmas_.insert(words.begin(), words.end());
  }

  void write_macro(const std::string& name, const std::string& directive) {
    const std::string old = std::exchange(written_[name], directive);
    if (old != directive) {
      const bool redefines = old.starts_with("#define") && directive.starts_with("#define");
      flat_.directives += (redefines ? "#undef " + name + '\n' : "") + directive + '\n';
    }
  }

  FlatProgram flat_;
  std::vector<std::string> open_blocks_;  ///< The first line of each, if an include needs it.
  std::string first_pragmas_;             ///< Those above all code, since the last include there.
  Names in_pragmas_;
  Names system_macros_;
  std::map<std::string, std::string> own_macros_;  ///< The last #define or #undef of each.
  std::map<std::string, std::string> written_;     ///< The same, in flat_.directives.
};

bool can_stay_as_written(const std::string& directive) {
  if (directive.starts_with("#include")) {
    return !directive.ends_with('"');
  }
  return std::ranges::none_of(lex(directive.substr(1)), [](const Token& token) {
    return token.kind == Kind::Directive || token.text == "%:" || is_quine_macro(token.text);
  });
}

std::optional<FlatProgram> split_in_two(const Tokens& source) {
  FlatProgram flat;
  int open_conditions = 0;
  bool has_stdio = false;
  for (const Token& token : source) {
    const std::string& text = token.text;
    if (text == "%:" || (token.kind == Kind::Directive && !flat.code.empty())) {
      return std::nullopt;
    }
    if (token.kind != Kind::Directive) {
      flat.code.push_back(token);
    } else if (text.starts_with("#include") &&
               (is_quine_header(header_of(text)) || text + '\n' == include_stdio)) {
      flat.directives += has_stdio ? "" : include_stdio;
      has_stdio = has_stdio || open_conditions == 0;
    } else if (can_stay_as_written(text)) {
      flat.directives += text + '\n';
      open_conditions += text.starts_with("#if") ? 1 : text.starts_with("#endif") ? -1 : 0;
    } else {
      return std::nullopt;
    }
  }
  flat.directives += has_stdio ? "" : include_stdio;
  // A bracket that only a macro closes would leave the wrapper open.
  const auto count = [&](const char* text) {
    return std::ranges::count(flat.code, text, &Token::text);
  };
  return count("(") > 0 && count("(") == count(")") ? std::optional(flat) : std::nullopt;
}

}  // namespace

std::optional<FlatProgram> as_written(const std::string& text, const Names& macros) {
  try {
    const std::optional<FlatProgram> flat = split_in_two(lex(text));
    return flat ? std::optional(ready_to_pour(*flat, macros)) : std::nullopt;
  } catch (const Error&) {  // Only the preprocessor can read it, as with prose under #if 0.
    return std::nullopt;
  }
}

FlatProgram hoisted(const Preprocessed& preprocessed, const Names& macros, const Names& undefined) {
  return ready_to_pour(Hoister().hoist(preprocessed, undefined), macros);
}

}  // namespace westley::mkquine
