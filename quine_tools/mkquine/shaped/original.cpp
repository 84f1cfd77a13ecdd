#include "mkquine/shaped/original.h"

#include <map>

#include "mkquine/compiler/comparison.h"

namespace westley::mkquine {

Original::Original(std::string path, const std::string& text)
    : path_(std::move(path)), args_(workshop_.source(path_, text)) {
  const CompilerArgs flags = silent_asserts + time_unexpanded;
  preprocessed_ = preprocess(workshop_, args_ + flags);
  if (preprocessed_.quine_headers.empty()) {
    args_ = args_ + CompilerArgs{"-include", workshop_.folder() + "/quine.h"};
    preprocessed_ = preprocess(workshop_, args_ + flags);
  }
  executable_ = std::async(std::launch::async, stripped_executable, args_);
}

Names Original::redefined(const Names& names) const {
  const auto last_directives = [&](const Preprocessed& preprocessed) {
    std::map<std::string, std::string> directives;
    for (const auto& [what, own, name, token] : preprocessed.entries) {
      if (what != Preprocessed::What::Include && names.contains(name)) {
        directives[name] = token.text;
      }
    }
    return directives;
  };
  auto usual = last_directives(preprocess(workshop_, {workshop_.folder() + "/quine.h"}));
  Names changed;
  for (const auto& [name, directive] : last_directives(preprocessed_)) {
    if (directive.starts_with("#define") && directive != usual[name]) {
      changed.insert(name);
    }
  }
  return changed;
}

}  // namespace westley::mkquine
