#include <algorithm>
#include <numeric>

#include "mkquine/compiler/comparison.h"
#include "mkquine/shaped/naming.h"
#include "mkquine/shaped/rehearsal.h"

namespace westley::mkquine {
namespace {

/// The rehearsal in its wrapper, with all names short but these.
std::string with_names(const Names& kept, const Program& program, FlatProgram flat,
                       const Original& original) {
  Shortener names = Naming(program, kept).names;
  // quine.h knows these two kinds by their long names. It is given a state's as a string.
  flat.directives += "#define " + names.short_name("print_self") + " print_self\n";
  for (size_t at = 2; at < flat.code.size(); ++at) {
    if (is_quine_macro(flat.code[at - 2].text)) {
      const std::string entry = "quine_state_" + names.short_name(flat.code[at].text);
      flat.directives.append("#define " + entry + "(name, ...) ")
          .append(entry + "(\"" + flat.code[at].text + "\", __VA_ARGS__)\n");
    }
  }
  flat.code = names.shorten(flat.code);
  flat.code.insert(flat.code.begin(), {Kind::Punctuator, "quine_wrapper("});
  return rehearsal(flat, original) + ")\n";
}

void refuse(const FlatProgram& flat, const Original& original, const std::string& trial) {
  const Workshop workshop;
  const CompilerArgs unmoved{workshop.add("unmoved.cpp", rehearsal(flat, original))};
  const auto place_matters_from = [&](size_t first) {
    return !compile_alike(unmoved, {workshop.add("moved.cpp", rehearsal(flat, original, first))});
  };
  if (place_matters_from(0) && !place_matters_from(flat.code.size())) {  // Or it never compiles.
    std::vector<size_t> places(flat.code.size());
    std::iota(places.begin(), places.end(), 0);
    throw Error(flat.code[*(std::ranges::partition_point(places, place_matters_from) - 1)].line,
                "this code reads its own line or column, which would be another in a quine; "
                "give it __LINE__ instead, which keeps its value");
  }
  if (flat.moved_includes.empty()) {
    workshop.build({trial}, quine_would_not_compile);
    throw Error("its quine would compile to another program, for a cause that mkquine cannot find");
  }
  CompilerArgs first;
  const auto is_harmless = [&](const Token& include) {
    first = first + CompilerArgs{"-include", header_of(include.text)};
    return compile_alike(original.args(), first + original.args());
  };
  const Token& include =
      *std::find_if_not(flat.moved_includes.begin(), flat.moved_includes.end() - 1, is_harmless);
  throw Error(include.line, "a quine has " + include.text +
                                " above all code, and there it changes the program.\n"
                                "So move it up yourself, and mend the code. Or, if the header is "
                                "your own, name it in quotes to have it poured in.");
}

/// The program, with the #define lines that its conditions have passed over obeyed after all.
FlatProgram with_other_branches(FlatProgram flat, const Preprocessed& preprocessed) {
  const Names used = preprocessed.with_their_parts(names_in(flat.code));
  for (const Token& directive : lex(flat.directives)) {
    const auto is_it = [&](const auto& entry) { return entry.token.text == directive.text; };
    if (directive.text.starts_with("#define ") &&
        std::ranges::none_of(preprocessed.entries, is_it)) {
      const std::string name = words_in(directive.text).at(1);
      flat.directives += used.contains(name) ? "#undef " + name + '\n' + directive.text + '\n' : "";
    }
  }
  return flat;
}

}  // namespace

Names check_executable(const Program& program, const FlatProgram& flat, const Original& original) {
  const auto trial_of = [&](const FlatProgram& tried) {
    return NameTrial(names_in(flat.code), program.kept,
                     [&](const Names& kept) { return with_names(kept, program, tried, original); });
  };
  Names kept = program.kept;
  // Whoever compiles the quine may take another branch. One for another system cannot be tried.
  if (const FlatProgram other = with_other_branches(flat, original.preprocessed());
      other.directives != flat.directives) {
    NameTrial trial = trial_of(other);
    kept = trial.unshortened().empty() ? kept : trial.with_visible_names(kept);
  }
  NameTrial trial = trial_of(flat);
  if (const std::string& shortened = trial.keeping(kept); shortened == original.executable()) {
    return kept;
  }
  if (trial.unshortened() != original.executable()) {
    const Workshop workshop;
    const auto all = workshop.add("a.cpp", with_names(trial.all_names(), program, flat, original));
    if (trial.unshortened().empty() || !compile_alike(original.args(), {all})) {
      refuse(flat, original, all);
    }
  }
  return trial.with_visible_names(kept);
}

}  // namespace westley::mkquine
