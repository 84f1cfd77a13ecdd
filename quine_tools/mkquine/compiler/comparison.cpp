#include "mkquine/compiler/comparison.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <set>
#include <sstream>
#include <utility>

#include "command/input_file.h"

namespace westley::mkquine {
namespace {

/// Unless it optimises, g++ adds instructions for a debugger where the lines of the source part.
/// The headers must not notice, since they would define other macros than those that were listed.
CompilerArgs at_least_optimised() {
  const std::string line = compile_line("");
  const size_t level = line.rfind(" -O");
  const bool is_optimised = level != std::string::npos && line[level + 3] != '0';
  return is_optimised ? CompilerArgs{} : CompilerArgs{"-O1", "-fno-inline", "-U__OPTIMIZE__"};
}

/// Takes from a program what may differ in its quine. Debugging aids hold every name and line.
CompilerArgs without_incidentals() {
  return silent_asserts + at_least_optimised() +
         CompilerArgs{"-g0", "-fno-sanitize=all", "-D_GLIBCXX_NO_ASSERTIONS"} +
         CompilerArgs{R"(-D__DATE__="Jan  1 1970")", R"(-D__TIME__="00:00:00")",
                      R"(-D__TIMESTAMP__="Thu Jan  1 00:00:00 1970")"};
}

#ifdef __APPLE__
// This linker keeps all global symbols, so only main may be one.
const CompilerArgs stripped{"-Wl,-x,-exported_symbol,_main,-no_uuid"};
#else
const CompilerArgs stripped{"-s", "-Wl,--build-id=none"};
#endif

// An older <iostream> starts itself up among the program's globals, wherever it is included.
// Nothing depends on that place, and a pointer needs no start.
const CompilerArgs as_assembly{"-fno-inline", "-fno-lto", "-fno-verbose-asm",
                               "-D__ioinit=*__ioinit"};

// The compiler's own labels begin so, on Linux or on a Mac. They end in a number that counts
// through the file, or in the file's name.
constexpr std::array label_prefixes{".L", "L", "l_", "GCC_except_table", "_GLOBAL__", "__GLOBAL__"};

std::string with_labels_alike(std::string_view line) {
  const auto is_in_word = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '.';
  };
  std::string result;
  while (!line.empty()) {
    const size_t length = std::ranges::find_if_not(line, is_in_word) - line.begin();
    const std::string_view word = line.substr(0, std::max<size_t>(length, 1));
    const bool is_label =
        std::ranges::any_of(label_prefixes, [&](auto* prefix) { return word.starts_with(prefix); });
    result += is_label ? "label" : word;
    line.remove_prefix(word.size());
  }
  return result;
}

/// Assembly as parts whose order means nothing: each directive, and each label with its code.
std::multiset<std::string> parts_of(const std::string& assembly) {
  std::multiset<std::string> parts;
  std::istringstream lines(assembly);
  std::string code;
  for (std::string line; std::getline(lines, line);) {
    std::string first;
    std::istringstream(line) >> first;
    line = line.find('"') == std::string::npos ? with_labels_alike(line) : line;
    if (first.ends_with(':')) {
      parts.insert(std::exchange(code, line));
    } else if (!first.starts_with('.')) {
      // Around inline assembly, a comment gives its line.
      code += first.starts_with('#') || first.starts_with("//") ? "" : line;
    } else if (!Names{".bss", ".data", ".file", ".section", ".text"}.contains(first)) {
      parts.insert(line);
    }
  }
  parts.insert(code);
  return parts;
}

int occurrences(const std::string& name, const std::string& executable) {
  int count = 0;
  for (size_t at = 0; (at = executable.find(name, at)) != std::string::npos; ++at) {
    ++count;
  }
  return count;
}

}  // namespace

std::string stripped_executable(const CompilerArgs& input) {
  const Workshop workshop;
  const std::string path = workshop.build(input + without_incidentals() + stripped);
  return read_up_to(std::filesystem::file_size(path), path);
}

bool have_same_instructions(const CompilerArgs& one, const CompilerArgs& other) {
  const Workshop workshop;
  const CompilerArgs flags = without_incidentals() + as_assembly;
  try {
    return parts_of(workshop.assembly(one + flags)) == parts_of(workshop.assembly(other + flags));
  } catch (const CompilerError&) {
    return false;
  }
}

NameTrial::NameTrial(const Names& own, Names foreign, Spelling spelling)
    : own_(own), all_(std::move(foreign)), spelling_(std::move(spelling)) {
  all_.insert(own.begin(), own.end());
}

const std::string& NameTrial::keeping(const Names& kept) {
  const auto [entry, is_new] = executables_.try_emplace(kept);
  if (is_new) {
    try {
      entry->second = stripped_executable({Workshop().add("trial.cpp", spelling_(kept))});
    } catch (const CompilerError&) {
      entry->second.clear();
    }
  }
  return entry->second;
}

// A name that the program can see is nearly always spelled out in the executable. One that is only
// read while compiling is not, and then all must stay.
Names NameTrial::with_visible_names(Names kept) {
  const std::string& shortened = keeping(kept);
  if (shortened == unshortened()) {
    return kept;
  }
  for (const std::string& name : own_) {
    if (occurrences(name, unshortened()) > occurrences(name, shortened)) {
      kept.insert(name);
    }
  }
  return keeping(kept) == unshortened() ? kept : all_;
}

}  // namespace westley::mkquine
