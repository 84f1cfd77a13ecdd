// Expands the program's own macros and headers, and leaves the system's macros as they are, so that
// the quine is short and compiles on other systems too. No flag makes a preprocessor do that. So
// each of the system's headers is replaced by a stand-in, whose macros only carry their names:
//
//   the program            #define DONE EOF                 if (c == DONE)
//   the preprocessor       <stdio.h> has #define EOF (-1)   if (c == (-1))
//   with the stand-in      #define EOF "quine_stand_in_EOF" if (c == "quine_stand_in_EOF")
//   with names restored                                     if (c == EOF)
//
// Sometimes a name will not do. Had the program said #if EOF < 0, the string would turn up in an
// error; had it quoted or pasted EOF, inside another token. And the rehearsal may find that a macro
// means something else once it is poured. The pass is then repeated, and the stand-in has that
// macro's real definition. If no macro can be blamed, a last pass expands them all.

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>

#include "mkquine/shaped/rehearsal.h"

namespace westley::mkquine {
namespace {

using What = Preprocessed::What;

// A stand-in turns the macro EOF into the string "quine_stand_in_EOF".
const std::string tag = "quine_stand_in_";

/// A string cannot be tested by #if, pasted or quoted without its tag showing up in the output or
/// in an error. Nor can a call gain an argument from a macro of the program's that has a comma.
std::string stand_in_for(const std::string& macro, const std::string& definition) {
  const std::string rest = definition.substr(std::string_view("#define ").size() + macro.size());
  const std::string parameters = rest.starts_with('(') ? rest.substr(0, rest.find(')') + 1) : "";
  const std::string head = "#undef " + macro + "\n#define " + macro;
  const std::string text = '"' + tag + macro + '"';
  if (parameters.empty() || parameters.find("...") != std::string::npos) {
    return head + ' ' + text + '\n';
  }
  const std::string inner = tag + macro + parameters;
  return head + parameters + ' ' + inner + "\n#define " + inner + ' ' + text + parameters + '\n';
}

/// The macros whose tags are in a text.
Names tagged_in(const std::string& text) {
  Names macros;
  for (size_t at = 0; (at = text.find(tag, at)) != std::string::npos;) {
    at += tag.size();
    const auto end = std::find_if(text.begin() + static_cast<std::ptrdiff_t>(at), text.end(),
                                  [](unsigned char c) { return c != '_' && std::isalnum(c) == 0; });
    macros.insert(text.substr(at, end - text.begin() - at));
  }
  return macros;
}

/// Gives the stand-ins their macros' names again. Returns those that have not come through whole.
Names restore_names(Preprocessed& preprocessed) {
  Names spoiled;
  for (auto& [what, own, name, token] : preprocessed.entries) {
    Names macros = own ? tagged_in(token.text) : Names();
    if (macros.size() == 1 && token.text == '"' + tag + *macros.begin() + '"') {
      token = {Kind::Name, *macros.begin(), token.line};
    } else {
      spoiled.merge(macros);
    }
  }
  return spoiled;
}

/// Each time that a stand-in is included, it defines what its header did that time.
void add_stand_ins(const Workshop& workshop, const Preprocessed& real, const Names& expanded) {
  std::map<std::string, std::string> stand_ins;
  std::string built_ins;
  std::string* text = &built_ins;
  int inclusions = 0;
  for (const auto& [what, own, name, token] : real.entries) {
    if (what == What::Include && !token.text.ends_with('"')) {  // Not an own one, skipped.
      const std::string flag = "quine_inclusion_" + std::to_string(++inclusions);
      text = &stand_ins[is_quine_header(name) ? "stdio.h" : name];
      text->append("#elif !defined ").append(flag).append("\n#define ").append(flag) += '\n';
    } else if (!own) {
      const bool as_it_is = what == What::Undef || expanded.contains(name);
      *text += as_it_is ? token.text + '\n' : stand_in_for(name, token.text);
    }
  }
  for (const auto& [name, branches] : stand_ins) {
    if (!name.starts_with('/') && name.find("..") == std::string::npos) {
      workshop.add(name, "#if 0\n" + branches + "#endif\n");
    }
  }
}

/// The program, with flags that keep QUINE_STATE and QUINE_PICTURE from being expanded.
CompilerArgs with_declarations_kept(const Workshop& workshop, const Original& original) {
  // Each copy of quine.h is read first, which uses up its #pragma once. Then its macros are undone.
  CompilerArgs args = original.args() + time_unexpanded;
  std::set<std::string> headers = original.preprocessed().quine_headers;
  headers.insert(workshop.folder() + "/quine.h");
  for (const std::string& header : headers) {  // By a link, since clang includes no path with a ".
    const std::string link = "quine_link_" + std::to_string(args.size());
    std::filesystem::create_symlink(std::filesystem::absolute(header),
                                    workshop.folder() + '/' + link);
    args = args + CompilerArgs{"-include", link};
  }
  const std::string undoing = "#undef QUINE_STATE\n#undef QUINE_PICTURE\n";
  return args + CompilerArgs{"-include", workshop.add("quine_undone.h", undoing)};
}

/// Nothing if it fails, and no macro can be blamed.
std::optional<FlatProgram> with_stand_ins(const Original& original, const Names& undefined) {
  const Workshop workshop;
  const CompilerArgs args = with_declarations_kept(workshop, original);
  const Preprocessed& real = original.preprocessed();
  const Names macros = real.macros();
  for (Names expanded;;) {
    add_stand_ins(workshop, real, real.with_their_parts(expanded));
    Names blamed;
    try {
      Preprocessed preprocessed = preprocess(workshop, args);
      blamed = restore_names(preprocessed);
      if (blamed.empty()) {
        const FlatProgram flat = hoisted(preprocessed, macros, undefined);
        const std::optional<Token> changed = first_to_expand(flat, original);
        if (!changed) {
          return flat;
        }
        blamed = {changed->text};
      }
    } catch (const CompilerError& error) {
      blamed = tagged_in(error.errors);
    }
    const size_t known = expanded.size();
    expanded.merge(blamed);
    if (expanded.size() == known) {
      return std::nullopt;
    }
  }
}

}  // namespace

FlatProgram expanded(const Original& original, const Names& undefined) {
  if (const std::optional<FlatProgram> flat = with_stand_ins(original, undefined)) {
    return *flat;
  }
  const Workshop workshop;
  const Preprocessed preprocessed =
      preprocess(workshop, with_declarations_kept(workshop, original));
  FlatProgram flat = hoisted(preprocessed, original.preprocessed().macros(), undefined);
  if (const std::optional<Token> changed = first_changed_token(flat, original)) {
    original.executable();  // A mistake of the program's own comes first.
    const char* const cause =
        is_quine_macro(changed->text)
            ? " declares plain char under the name as written; #undef the macro that changes that"
            : " would mean something else below all of the includes, where a quine has its code; "
              "move those above it yourself";
    throw Error(changed->line, in_quotes(changed->text) + cause);
  }
  return flat;
}

}  // namespace westley::mkquine
