#include <algorithm>
#include <iostream>
#include <iterator>
#include <utility>

#include "mkquine/compiler/comparison.h"
#include "mkquine/shaped/printer.h"
#include "mkquine/shaped/rehearsal.h"

namespace westley::mkquine {
namespace {

/// A program keeps its directives if it can. That leaves its conditions to whoever compiles the
/// quine, and its macros are shorter than what they stand for.
FlatProgram flattened(const Original& original, const std::string& text) {
  const Names in_printers_way = original.redefined(names_in_printer());
  const std::optional<FlatProgram> written = as_written(text, original.preprocessed().macros());
  const bool keeps_its_directives =
      written && in_printers_way.empty() && !first_to_expand(*written, original);
  return keeps_its_directives ? *written : expanded(original, in_printers_way);
}

/// Names that others are likely to know. To keep them saves trials, which would else keep all.
Names foreign_names(const FlatProgram& flat, const Preprocessed& preprocessed) {
  Names foreign = preprocessed.library_names;
  for (const Token& token : lex(flat.directives)) {
    if (!token.text.starts_with("#include")) {
      foreign.merge(names_in(lex(token.text.substr(token.kind == Kind::Directive ? 1 : 0))));
    }
  }
  const Tokens expanded_code = preprocessed.own_code();
  foreign.merge(names_from_outside(expanded_code));
  // What macros bring into the code could capture a short name.
  std::ranges::set_difference(names_in(expanded_code), names_in(flat.code),
                              std::inserter(foreign, foreign.end()));
  return foreign;
}

/// Pictures are filled before all that C++ itself starts, but two attributes come earlier still.
void require_pictures_come_first(const Tokens& code) {
  const Names early{"constructor", "__constructor__", "init_priority", "__init_priority__"};
  const Names attributes = names_from_outside(code);
  for (const Token& token : code) {
    if (early.contains(token.text) && attributes.contains(token.text)) {
      throw Error(token.line, "what has the attribute " + token.text +
                                  " would start before the pictures are filled; do without it");
    }
  }
}

/// After one such as `GCC optimize`, g++ 16 loses the rest of the macro that it stands in.
void require_pragmas_work_in_a_macro(const Tokens& code) {
  for (const Token& token : code) {
    const std::string source = "#define wrapper(x) x\nwrapper(" + token.text + " after)\n";
    if (token.text.starts_with("_Pragma(") &&
        !names_in(Workshop().preprocessor_output({Workshop().add("pragma.cpp", source)}))
             .contains("after")) {
      throw Error(token.line,
                  "this compiler loses what follows this pragma in a macro, where a quine has its "
                  "code; move it above all code");
    }
  }
}

}  // namespace

Program read_program(const std::string& path, const std::string& text, bool keep_names) {
  const Original original(path, text);
  const Tokens expanded_code = original.preprocessed().own_code();
  const Names used = names_in(expanded_code);
  if (!used.contains("print_self")) {
    throw Error("the program never calls print_self()");
  }
  if (original.preprocessed().library_names.contains("QuineState")) {
    throw Error("a header in <> declares a state; name it in quotes, to have it poured in");
  }

  const FlatProgram flat = flattened(original, text);
  Program program = read_declarations(flat);
  if (!program.pictures.empty()) {
    require_pictures_come_first(expanded_code);
  }
  program.buffers_cout = used.contains("sync_with_stdio") && used.contains("cout");
  program.redefines_int = original.preprocessed().macros().contains("int");
  program.kept = foreign_names(flat, original.preprocessed());
  if (keep_names) {
    program.kept.merge(names_in(flat.code));
  }
  require_pragmas_work_in_a_macro(flat.code);
  const Names kept = check_executable(program, flat, original);
  check_printer(flat, original);
  program.has_visible_names = std::exchange(program.kept, kept) != kept;
  if (program.has_visible_names && original.executable().find(linker_bait) != std::string::npos) {
    std::cerr << "mkquine: names stay long, since the linker keeps them, as with -rdynamic\n";
  }
  return program;
}

}  // namespace westley::mkquine
