#include "mkquine/shaped/original.h"

#include <iomanip>
#include <map>
#include <sstream>

#include "command/input_file.h"
#include "command/output_file.h"
#include "mkquine/compiler/comparison.h"

namespace westley::mkquine {
namespace {

/// The #define or #undef that each of the names has last had.
std::map<std::string, std::string> last_directives(const Preprocessed& preprocessed,
                                                   const Names& names) {
  std::map<std::string, std::string> directives;
  for (const Preprocessed::Entry& entry : preprocessed.entries) {
    if (entry.what != Preprocessed::What::Include && names.contains(entry.name)) {
      directives[entry.name] = entry.token.text;
    }
  }
  return directives;
}

}  // namespace

Original::Original(std::string path, const std::string& text)
    : path_(std::move(path)), input_{path_} {
  if (is_stream(path_)) {
    // A pipe can be read only once, and the compiler has another standard input.
    const std::string copy = line_directive(1, path_) + std::string(without_byte_order_mark(text));
    input_ = {workshop_.add("program.cpp", copy), "-iquote", "."};
  }
  const CompilerArgs flags = silent_asserts + time_unexpanded;
  preprocessed_ = preprocess(workshop_, input_ + flags);
  if (preprocessed_.quine_headers.empty()) {
    input_ = input_ + CompilerArgs{"-include", workshop_.folder() + "/quine.h"};
    preprocessed_ = preprocess(workshop_, input_ + flags);
  }
  executable_ = std::async(std::launch::async, stripped_executable, input_);
}

Names Original::redefined(const Names& names) const {
  auto usual = last_directives(preprocess(workshop_, {workshop_.folder() + "/quine.h"}), names);
  Names changed;
  for (const auto& [name, directive] : last_directives(preprocessed_, names)) {
    if (directive.starts_with("#define") && directive != usual[name]) {
      changed.insert(name);
    }
  }
  return changed;
}

std::string line_directive(int line, const std::string& path) {
  std::ostringstream directive;
  directive << "#line " << line << ' ' << std::quoted(path) << '\n';
  return directive.str();
}

}  // namespace westley::mkquine
