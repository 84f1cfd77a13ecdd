#include <algorithm>

#include "command/text.h"
#include "mkquine/shaped/printer.h"
#include "mkquine/shaped/rehearsal.h"

namespace westley::mkquine {
namespace {

// A twin of the library's function makes a call ambiguous, unless that prefers a third to both.
constexpr std::string_view probe = R"(
  namespace quine_NAME {
    using namespace quine_twins;
    template <class... quine_t> auto quine_call(quine_t&&... quine_v) -> decltype(NAME(quine_v...))
        = delete;
    void quine_call(...);
    void quine_probe(char* quine_at) { quine_call(ARGUMENTS); }
  }
  void quine_plain_NAME(char* quine_at) { NAME(ARGUMENTS); })";

bool reach_stdio(const Names& names, FlatProgram flat, const Original& original) {
  std::string probes;
  for (const std::string& name : names) {
    flat.directives += replaced("namespace quine_twins { decltype(::NAME) NAME; }\n", "NAME", name);
    probes += replaced(replaced(probe, "NAME", name), "ARGUMENTS", calls_in_printer.at(name));
  }
  const Workshop workshop;
  const std::string assembly =
      workshop.assembly({workshop.add("probe.cpp", rehearsal(flat, original) + probes), "-O0"});
  // Nor may the program define that very function, whose label on a Mac begins with _.
  return !assembly.empty() && std::ranges::none_of(names, [&](const std::string& name) {
    return replaced(assembly, "\n_", "\n").find('\n' + name + ':') != std::string::npos;
  });
}

}  // namespace

void check_printer(const FlatProgram& flat, const Original& original) {
  const Tokens code = original.preprocessed().own_code();
  Names names;
  std::set<std::tuple<int, int, std::string>> mentions;  // A declaration is within fewest braces.
  for (int at = 1, depth = 0; at + 1 < std::ssize(code); ++at) {
    const std::string& before = code[at - 1].text;
    depth += before == "{" ? 1 : before == "}" ? -1 : 0;
    // What has no type before it declares nothing, so the compiler need not be asked.
    const bool is_call = before.find_first_of(";{}") == 0 && code[at + 1].text == "(";
    if (calls_in_printer.contains(code[at].text) && !is_call) {
      mentions.emplace(depth, code[at].line, *names.insert(code[at].text).first);
    }
  }
  if (names.empty() || reach_stdio(names, flat, original)) {
    return;
  }
  for (const auto& [depth, line, name] : mentions) {
    if (names.erase(name) > 0 && !reach_stdio({name}, flat, original)) {
      throw Error(line, "a quine prints itself with the " + name +
                            " of <stdio.h>, so give this one another name");
    }
  }
}

}  // namespace westley::mkquine
