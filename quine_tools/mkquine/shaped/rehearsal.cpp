#include "mkquine/shaped/rehearsal.h"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <utility>

#include "command/text.h"
#include "mkquine/compiler/comparison.h"
#include "mkquine/core/literal.h"
#include "mkquine/shaped/naming.h"
#include "mkquine/shaped/printer.h"

namespace westley::mkquine {
namespace {

constexpr int first_line = 1'000'000;  // Below every line of a program.

const std::string rehearsed_padding = " quine_padding(0) ";
const std::string empty_string = "\"\"";

/// The flat program's directives, with the program's own quine.h back in them.
std::string head_of(const FlatProgram& flat, const Original& original) {
  const std::string header =
      std::filesystem::absolute(*original.preprocessed().quine_headers.begin());
  return replaced(flat.directives, include_stdio, "#include \"" + header + "\"\n") +
         "#define quine_padding(x)\n#define quine_wrapper(...) __VA_ARGS__\n";
}

/// The code as the worst of shapes would have it. Each token has a line of its own, with padding
/// before it. Each string is split, and each long name has an alias.
struct Scattered {
  std::string aliases;
  std::vector<std::string> lines;

  explicit Scattered(const Tokens& code) {
    for (size_t at = 0; at < code.size(); ++at) {
      std::string text = code[at].text;
      const bool is_declared = at > 1 && is_quine_macro(code[at - 2].text);
      if (needs_alias(code[at], 0) && !is_declared) {
        const std::string alias = "quine_alias_" + std::to_string(at);
        aliases += "#define " + alias + ' ' + std::exchange(text, alias) + '\n';
      } else if (code[at].kind == Kind::String && cut_string(text).size() > 1) {
        text.insert(0, empty_string + rehearsed_padding);
      }
      lines.push_back((code[at].tight ? "" : rehearsed_padding) + text + '\n');
    }
  }

  std::string text(const Original& original, const std::string& wrapper = "") const {
    std::string code;
    for (const std::string& line : lines) {
      code += line;
    }
    return aliases + line_directive(first_line, original.path()) +
           (wrapper.empty() ? code : wrapper + '(' + code + ")\n");
  }
};

/// Without what splitting a string, and the blanks in a pragma, leave of no account.
Tokens comparable_code(const Preprocessed& preprocessed) {
  Tokens code = preprocessed.own_code();
  std::erase_if(code, [](const Token& token) { return token.text == empty_string; });
  for (Token& token : code) {
    if (token.kind == Kind::Directive) {
      std::erase(token.text, ' ');
    }
  }
  return code;
}

/// The whole of what is built to try a choice of names.
std::string with_names(const Names& kept, const Program& program, const FlatProgram& flat,
                       const Original& original) {
  Shortener names = Naming(program, kept).names;
  // quine.h knows these two kinds by their long names. It is given a state's as a string.
  std::string bridges = "#define " + names.short_name("print_self") + " print_self\n";
  Tokens code = names.shorten(flat.code);
  for (size_t at = 2; at < code.size(); ++at) {
    if (is_quine_macro(code[at - 2].text)) {
      const std::string entry = "quine_state_" + code[at].text;
      bridges.append("#define " + entry + "(name, ...) ")
          .append(entry + "(\"" + flat.code[at].text + "\", __VA_ARGS__)\n");
    }
  }
  return head_of(flat, original) + bridges + Scattered(code).text(original, "quine_wrapper");
}

/// The last token whose place the program reads, as std::source_location does.
std::optional<Token> token_that_reads_its_place(const FlatProgram& flat, const Original& original) {
  const Workshop workshop;
  const std::string head = head_of(flat, original);
  const Scattered scattered(flat.code);
  const std::string unmoved = workshop.add("unmoved.cpp", head + scattered.text(original));
  const auto matters_from = [&](size_t first) {
    Scattered moved = scattered;
    for (size_t at = first; at < moved.lines.size(); ++at) {
      moved.lines[at].insert(0, "\n ");
    }
    return !have_same_instructions({unmoved},
                                   {workshop.add("moved.cpp", head + moved.text(original))});
  };
  if (!matters_from(0) || matters_from(flat.code.size())) {  // Then it does not compile at all.
    return std::nullopt;
  }
  std::vector<size_t> places(flat.code.size());
  std::iota(places.begin(), places.end(), 0);
  return flat.code[*(std::ranges::partition_point(places, matters_from) - 1)];
}

[[noreturn]] void refuse(const FlatProgram& flat, const Original& original,
                         const std::string& trial) {
  if (const std::optional<Token> token = token_that_reads_its_place(flat, original)) {
    throw Error(token->line,
                "this code reads its own line or column, which would be another in a quine; "
                "give it __LINE__ instead, which keeps its value");
  }
  if (flat.moved_includes.empty()) {
    Workshop().build({trial}, quine_would_not_compile);
    throw Error("its quine would compile to another program, for a cause that mkquine cannot find");
  }
  const auto is_harmless = [&](const Token& include) {
    const CompilerArgs first{"-include", header_of(include.text)};
    return have_same_instructions(original.input(), first + original.input());
  };
  const Token& include =
      *std::find_if_not(flat.moved_includes.begin(), flat.moved_includes.end() - 1, is_harmless);
  throw Error(include.line, "a quine has " + include.text +
                                " above all code, and there it changes the program.\n"
                                "So move it up yourself, and mend the code. Or, if the header is "
                                "your own, name it in quotes to have it poured in.");
}

/// The flat program, with the #define lines that its conditions have passed over obeyed after all.
FlatProgram with_other_branches(FlatProgram flat, const Preprocessed& preprocessed) {
  const Names used = preprocessed.with_their_parts(names_in(flat.code));
  for (const Token& directive : lex(flat.directives)) {
    const auto is_it = [&](const Preprocessed::Entry& entry) {
      return entry.token.text == directive.text;
    };
    if (directive.text.starts_with("#define ") &&
        std::ranges::none_of(preprocessed.entries, is_it)) {
      const std::string name = words_in(directive.text).at(1);
      flat.directives += used.contains(name) ? "#undef " + name + '\n' + directive.text + '\n' : "";
    }
  }
  return flat;
}

/// A call below the program chooses the library's function if a twin of that makes it ambiguous.
/// And the program must not define that very function, whose label on a Mac begins with _.
bool reaches_stdio(const std::string& name, const FlatProgram& flat, const Original& original) {
  const Workshop workshop;
  const std::string above = head_of(flat, original) + "namespace quine_twin { decltype(::" + name +
                            ") " + name + "; }\n" + Scattered(flat.code).text(original);
  const auto assembly_after = [&](const std::string& statement) {
    const std::string probe =
        "void quine_probe(char* quine_at) {" + statement + calls_in_printer.at(name) + ";}\n";
    try {
      return workshop.assembly({workshop.add("probe.cpp", above + probe), "-fno-lto"});
    } catch (const CompilerError&) {
      return std::string();
    }
  };
  const std::string assembly = assembly_after("");
  return !assembly.empty() && assembly_after("using namespace quine_twin;").empty() &&
         assembly.find('\n' + name + ':') == std::string::npos &&
         assembly.find("\n_" + name + ':') == std::string::npos;
}

}  // namespace

std::optional<Token> first_changed_token(const FlatProgram& flat, const Original& original) {
  if (flat.code.empty()) {
    return std::nullopt;
  }
  const Workshop workshop;
  const std::string source = head_of(flat, original) + Scattered(flat.code).text(original);
  Tokens got;
  try {
    got = comparable_code(preprocess(workshop, CompilerArgs{workshop.add("rehearsal.cpp", source)} +
                                                   silent_asserts + time_unexpanded));
  } catch (const CompilerError&) {
    return flat.code.front();
  }
  // An include's block, such as extern "C" { }, stands in the head too.
  std::erase_if(got, [](const Token& token) {
    return token.line < first_line && token.kind != Kind::Directive;
  });
  const Tokens wanted = comparable_code(original.preprocessed());
  const auto [odd, missing] = std::ranges::mismatch(got, wanted, {}, &Token::text, &Token::text);
  if (odd == got.end()) {
    return missing == wanted.end() ? std::nullopt : std::optional(flat.code.back());
  }
  // What a macro gives stands on the line of its name.
  return flat.code[std::min<size_t>(std::max(odd->line - first_line, 0), flat.code.size() - 1)];
}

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
    // An include that has moved takes its functions to another place in the executable.
    const Workshop workshop;
    const std::string path =
        workshop.add("trial.cpp", with_names(trial.all_names(), program, flat, original));
    if (trial.unshortened().empty() || !have_same_instructions(original.input(), {path})) {
      refuse(flat, original, path);
    }
  }
  return trial.with_visible_names(kept);
}

void require_printer_reaches_stdio(const FlatProgram& flat, const Original& original) {
  const Tokens& code = flat.code;
  Names tried;
  for (size_t at = 1; at < code.size(); ++at) {
    const std::string& name = code[at].text;
    const std::string& before = code[at - 1].text;
    const bool follows_a_type = code[at - 1].kind == Kind::Name
                                    ? before != "else" && before != "return"
                                    : before == "*" || before == "&" || before == ">";
    if (follows_a_type && calls_in_printer.contains(name) && tried.insert(name).second &&
        !reaches_stdio(name, flat, original)) {
      throw Error(code[at].line, "a quine prints itself with the " + name +
                                     " of <stdio.h>, so give this one another name");
    }
  }
}

}  // namespace westley::mkquine
