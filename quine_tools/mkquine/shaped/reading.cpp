#include "mkquine/shaped/reading.h"

#include <algorithm>
#include <iterator>

#include "mkquine/shaped/expansion.h"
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
      written && in_printers_way.empty() && !first_changed_token(*written, original);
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
  const Names attributes = names_from_outside(code);
  for (const Token& token : code) {
    const std::string& name = token.text;
    const bool is_early = name == "constructor" || name == "__constructor__" ||
                          name == "init_priority" || name == "__init_priority__";
    if (is_early && attributes.contains(name)) {
      throw Error(token.line, "what has the attribute " + name +
                                  " would start before the pictures are filled; do without it");
    }
  }
}

/// After one such as `GCC optimize`, g++ 16 loses the rest of the macro that it stands in.
void require_pragmas_work_in_a_macro(const Tokens& code) {
  std::string source = "#define quine_wrapper(x) x\n";
  Tokens pragmas;
  for (const Token& token : code) {
    if (token.text.starts_with("_Pragma(")) {
      source +=
          "quine_wrapper(" + token.text + " quine_after" + std::to_string(pragmas.size()) + ")\n";
      pragmas.push_back(token);
    }
  }
  if (pragmas.empty()) {
    return;
  }
  const Workshop workshop;
  const Names survivors =
      names_in(workshop.preprocessor_output({workshop.add("pragmas.cpp", source)}));
  for (size_t at = 0; at < pragmas.size(); ++at) {
    if (!survivors.contains("quine_after" + std::to_string(at))) {
      throw Error(pragmas[at].line,
                  "this compiler loses what follows this pragma in a macro, where a quine has its "
                  "code; move it above all code");
    }
  }
}

}  // namespace

Program read_program(const std::string& path, const std::string& text, bool keep_names) {
  const Original original(path, text);
  const FlatProgram flat = flattened(original, text);
  Program program = read_declarations(flat);

  const Tokens expanded_code = original.preprocessed().own_code();
  const Names used = names_in(expanded_code);
  if (!used.contains("print_self")) {
    throw Error("the program never calls print_self()");
  }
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
  program.kept = check_executable(program, flat, original);
  require_printer_reaches_stdio(flat, original);
  return program;
}

}  // namespace westley::mkquine
