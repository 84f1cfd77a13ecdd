#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "mkquine/core/filler.h"
#include "mkquine/core/lexer.h"

namespace westley::mkquine {

/// Which of `places` the item of this index takes, when `count` items are spread evenly.
constexpr int even_place(int index, int count, int places) {
  return static_cast<int>((2 * std::int64_t{index} + 1) * places / 2 / count);
}

/// Tokens as atoms, which cannot be broken: an atom is a token, or one character of a string.
/// The functions speak of a piece, which holds the atoms [begin, end) on one line.
///
///     atoms    f  (  "a  \n  b"  )
///     pieces   f("a"     "\nb")       each gains a quote where the string is split
class Code {
 public:
  explicit Code(std::span<const Token> tokens);

  int size() const { return static_cast<int>(atoms_.size()) - 1; }
  size_t token_of(int atom) const { return atoms_[atom].token; }
  bool splits_string(int before) const { return atoms_[before].joint == Joint::SameString; }
  bool takes_padding(int before) const { return !atoms_[before].tight; }

  /// The blank that must stand between a piece and a name that follows it.
  int space_after(int begin, int end) const {
    return begin < end && !atoms_[end].follows_punctuator ? 1 : 0;
  }

  int length(int begin, int end) const {
    return begin == end ? 0
                        : atoms_[end - 1].end() - atoms_[begin].offset +
                              (splits_string(begin) ? 1 : 0) + (splits_string(end) ? 1 : 0);
  }

  /// How many places in the piece could take a space that they do not need.
  int gaps(int begin, int end) const {
    return begin == end ? 0 : atoms_[end - 1].gaps_so_far - atoms_[begin].gaps_so_far;
  }

  /// How many places could take padding: the piece's start, and gaps that follow a punctuator.
  int seams(int begin, int end) const {
    return (takes_padding(begin) ? 1 : 0) +
           (begin == end ? 0 : atoms_[end - 1].seams_so_far - atoms_[begin].seams_so_far);
  }

  /// The other end of the longest piece that is no longer than `width`.
  int farthest_end(int begin, int width) const;
  int earliest_begin(int end, int width) const;

  /// The piece with so many holes, spread evenly over its gaps.
  std::string text(int begin, int end, int holes) const;

  /// The piece with so many places of `macro(filler)`, spread evenly over its seams.
  std::string padded(int begin, int end, int places, const std::string& macro,
                     Filler& filler) const;

 private:
  /// What stands between an atom and the one before it.
  enum class Joint { Nothing, Space, SameString };

  struct Atom {
    std::string text;
    size_t token = 0;
    Joint joint = Joint::Nothing;
    bool tight = false;
    bool follows_punctuator = false;
    int offset = 0;  ///< Where it begins when the whole code stands on one line.
    int gaps_so_far = 0;
    int seams_so_far = 0;

    int end() const { return offset + static_cast<int>(text.size()); }
  };

  void add(Atom atom);

  std::vector<Atom> atoms_;
};

}  // namespace westley::mkquine
