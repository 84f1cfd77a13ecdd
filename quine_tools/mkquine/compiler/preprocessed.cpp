#include "mkquine/compiler/preprocessed.h"

#include <filesystem>
#include <utility>

#include "mkquine/core/literal.h"

namespace westley::mkquine {
namespace {

using What = Preprocessed::What;

/// A line such as # 1 "/usr/include/stdio.h" 1 3, by which the preprocessor says where it is.
struct LineMarker {
  std::string file;
  std::string flags;  ///< 1 enters the file, 2 returns to it, and 3 calls it the system's.

  explicit LineMarker(const std::string& text) : flags(text.substr(text.rfind('"') + 1)) {
    std::vector<std::string> parts = cut_string(text.substr(text.find('"')));
    parts.front().erase(0, 1);
    parts.back().erase(parts.back().rfind('"'));
    for (const std::string& part : parts) {
      const bool octal = part.size() == 4;
      file += octal ? std::string(1, static_cast<char>(std::stoi(part.substr(1), nullptr, 8)))
                    : part.substr(part.size() / 2);
    }
  }
};

class Reader {
 public:
  explicit Reader(std::string workshop) : workshop_(std::move(workshop)) {}

  Preprocessed read(const Tokens& tokens) {
    for (const Token& token : tokens) {
      const std::string& text = token.text;
      if (token.kind != Kind::Directive) {
        add(What::Code, "", token);
      } else if (text.size() > 1 && text[1] >= '0' && text[1] <= '9') {
        follow(LineMarker(text));
      } else if (text.starts_with("#define ") || text.starts_with("#undef ")) {
        add(text[1] == 'd' ? What::Define : What::Undef, words_in(text).at(1), token);
      } else if (text.starts_with("#include")) {
        add(What::Include, header_of(text), token);
      } else if (text.starts_with("#pragma ") && text != "#pragma once") {
        add(What::Pragma, "", token);
      }
    }
    return std::move(preprocessed_);
  }

 private:
  enum class Owner { Program, Library, QuineHeader };

  // The name of the program's file comes first, then what the compiler itself defines, and then
  // that name again. Later names tell nothing, since #line can give any.
  bool is_in_program() const {
    return program_markers_ > 1 && open_files_.back() == Owner::Program;
  }

  void add(What what, const std::string& name, Token token) {
    const bool own = is_in_program();
    after_quoted_include_ = own && what == What::Include && token.text.ends_with('"');
    if (own) {
      program_line_ = open_files_.size() == 1 ? token.line : program_line_;
      token.line = program_line_;
    } else if (what == What::Define) {
      // Only the name counts. A macro's parameters differ from one library to the next.
      preprocessed_.library_names.insert(name);
    } else if (token.kind == Kind::Name && open_files_.back() == Owner::Library) {
      preprocessed_.library_names.insert(token.text);
    }
    if (own || what == What::Define || what == What::Undef) {
      preprocessed_.entries.push_back({what, own, name, std::move(token)});
    }
  }

  void follow(const LineMarker& marker) {
    program_file_ = program_markers_ == 0 ? marker.file : program_file_;
    program_markers_ += marker.file == program_file_ ? 1 : 0;
    if (marker.flags.starts_with(" 2") && open_files_.size() > 1) {
      open_files_.pop_back();
    } else if (marker.flags.starts_with(" 1")) {
      enter(marker);
    }
  }

  void enter(const LineMarker& marker) {
    const bool is_system = marker.flags.find('3') != std::string::npos;
    Owner owner = Owner::Library;
    if (is_quine_header(marker.file)) {
      owner = Owner::QuineHeader;
      preprocessed_.quine_headers.insert(marker.file);
    } else if (after_quoted_include_ && !is_system && !marker.file.starts_with(workshop_)) {
      owner = Owner::Program;
    }
    if (owner == Owner::Program) {
      preprocessed_.entries.pop_back();
    } else if (after_quoted_include_) {
      Preprocessed::Entry& include = preprocessed_.entries.back();
      include.token.text = "#include<" + include.name + '>';
    }
    open_files_.push_back(owner);
    after_quoted_include_ = false;
  }

  std::string workshop_;
  Preprocessed preprocessed_;
  std::vector<Owner> open_files_{Owner::Program};
  std::string program_file_;
  int program_markers_ = 0;
  int program_line_ = 0;
  bool after_quoted_include_ = false;
};

}  // namespace

Tokens Preprocessed::own_code() const {
  Tokens code;
  for (const Entry& entry : entries) {
    if (entry.what == What::Code || entry.what == What::Pragma) {
      code.push_back(entry.token);
    }
  }
  return code;
}

Names Preprocessed::macros() const {
  Names names;
  for (const Entry& entry : entries) {
    if (entry.what == What::Define) {
      names.insert(entry.name);
    }
  }
  return names;
}

Names Preprocessed::with_their_parts(Names names) const {
  for (size_t known = 0; std::exchange(known, names.size()) < names.size();) {
    for (const Entry& entry : entries) {
      if (entry.what == What::Define && names.contains(entry.name)) {
        const std::vector<std::string> words = words_in(entry.token.text);
        names.insert(words.begin(), words.end());
      }
    }
  }
  return names;
}

std::string header_of(const std::string& include) {
  const size_t begin = include.find_first_of("<\"") + 1;
  return include.substr(begin, include.find_first_of(">\"", begin) - begin);
}

bool is_quine_header(const std::string& path) {
  return std::filesystem::path(path).filename() == "quine.h";
}

Preprocessed preprocess(const Workshop& workshop, const CompilerArgs& args) {
  return Reader(workshop.folder()).read(workshop.preprocessor_output(args));
}

}  // namespace westley::mkquine
