// The check of a program whose include has moved. Its executable differs, since the compiler writes
// the functions and data in another order, and counts its own labels otherwise. Only that may be
// overlooked. So the assembly is cut into parts, one for each function or datum, and those that
// other files can see are read in the order of their names. A label that is local to the file gets
// a number when it is first met, and its part is read later on:
//
//     .LC7:  .string "no"                  main:  lea #0; lea #1
//     .LC3:  .string "yes"        ->       #0:    .string "yes"
//     main:  lea .LC3; lea .LC7            #1:    .string "no"
//
// Had main swapped the two, #0 would be "no". Both programs must give the very same text.

#include <cctype>
#include <regex>
#include <utility>

#include "command/text.h"
#include "mkquine/compiler/comparison.h"

namespace westley::mkquine {
namespace {

using Words = std::vector<std::string>;

// The directives of Linux and of a Mac that belong to the symbol that they name, and the lines that
// tell only of a place or of the source.
const Names exporting{".global", ".globl", ".hidden", ".private_extern", ".protected"};
const Names describing{".comm", ".local", ".no_dead_strip", ".set", ".size", ".tbss", ".type"};
const Names incidental{"#", "/", ";", ".addrsig_sym", ".align", ".file", ".ident", ".p2align"};

/// Symbols, numbers, strings, and each sign between them.
Words words_of(std::string_view line) {
  constexpr std::string_view signs = " \t\"#%()*+,-/:;=@[]{}";
  Words words;
  for (size_t at = 0, end = 0; (at = line.find_first_not_of(" \t", end)) < line.size();) {
    end = line[at] == '$' ? at + 1 : std::max(line.find_first_of(signs, at), at + 1);
    for (bool is_open = line[at] == '"'; is_open && end < line.size(); ++end) {
      is_open = line[end] != '"';
      end += line[end] == '\\' ? 1 : 0;
    }
    words.emplace_back(line.substr(at, end - at));
  }
  return words;
}

class Parts {
 public:
  explicit Parts(const std::string& assembly) {
    for (const std::string_view line : lines_of(assembly)) {
      if (const Words words = words_of(line); !words.empty() && !incidental.contains(words[0])) {
        Words& part = parts_[owner_of(words, std::string(line))];
        part.insert(part.end(), words.begin(), words.end());
      }
    }
  }

  Words renumbered() {
    Words queue(global_.begin(), global_.end());
    Words text;
    std::map<std::string, size_t> numbers;
    for (size_t next = 0; next < queue.size(); ++next) {
      for (const std::string& word : parts_[queue[next]]) {
        const bool is_local = parts_.contains(word) && !global_.contains(word);
        if (is_local && numbers.emplace(word, numbers.size()).second) {
          queue.push_back(word);
        }
        text.push_back(is_local ? '#' + std::to_string(numbers[word]) : word);
      }
    }
    return text;
  }

 private:
  std::string owner_of(const Words& words, const std::string& line) {
    // In any other section the order counts, as in the list of what starts before main.
    static const std::regex usual(R"(\.(text|t?data|t?bss|rodata|gcc_ex)|__(TEXT|data|const|thr))");
    const std::string& first = words[0];
    const bool is_label = words.back() == ":" && std::isdigit(first[0] & 0xFF) == 0;
    const bool follows_label = std::exchange(after_label_, is_label);
    in_function_ = first == ".cfi_startproc" || (in_function_ && first != ".cfi_endproc");
    if (is_label) {
      open_ = in_function_ || in_block_ || follows_label ? open_ : first;
      parts_[first].push_back(open_);
    } else if (first == ".section" || first == ".text" || first == ".data" || first == ".bss") {
      in_block_ = !std::regex_search(line, usual);
      open_ = in_block_ && !in_function_ ? in_order : open_;
      return in_block_ ? in_order : "usual places";
    } else if (line.ends_with(",. + 0")) {  // On ARM, data may be reached by offsets from it.
      in_block_ = true;
      open_ = words[1];
    } else if (exporting.contains(first) || first.starts_with(".weak")) {
      return *global_.insert(words.at(1)).first;
    } else if (describing.contains(first) || first == ".zerofill") {
      return words.at(first == ".zerofill" ? 5 : 1);
    }
    return open_;
  }

  static constexpr const char* in_order = "other sections";
  std::map<std::string, Words> parts_;
  Names global_{in_order, "main"};
  std::string open_ = in_order;
  bool in_function_ = false;
  bool in_block_ = false;
  bool after_label_ = false;
};

}  // namespace

bool is_same_assembly(const std::string& one, const std::string& other) {
  return Parts(one).renumbered() == Parts(other).renumbered();
}

}  // namespace westley::mkquine
