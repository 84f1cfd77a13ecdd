#include "mkquine/core/code.h"

#include <algorithm>

#include "mkquine/core/literal.h"

namespace westley::mkquine {
namespace {

constexpr int usual_padding_length = 12;

}  // namespace

Code::Code(std::span<const Token> tokens) {
  for (size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool spaced = index > 0 && need_space(tokens[index - 1], token);
    const auto parts =
        token.kind == Kind::String ? cut_string(token.text) : std::vector{token.text};
    add({parts.front(), index, spaced ? Joint::Space : Joint::Nothing, token.tight,
         index > 0 && tokens[index - 1].kind == Kind::Punctuator});
    for (size_t part = 1; part < parts.size(); ++part) {
      add({parts[part], index, Joint::SameString});
    }
  }
  add({"", tokens.size()});  // So that there is an atom after every piece.
}

void Code::add(Atom atom) {
  if (!atoms_.empty()) {
    const Atom& last = atoms_.back();
    const bool gap = atom.joint == Joint::Nothing;
    atom.offset = last.end() + (atom.joint == Joint::Space ? 1 : 0);
    atom.gaps_so_far = last.gaps_so_far + (gap ? 1 : 0);
    atom.seams_so_far = last.seams_so_far + (gap && atom.follows_punctuator && !atom.tight ? 1 : 0);
  }
  atoms_.push_back(std::move(atom));
}

int Code::farthest_end(int begin, int width) const {
  int end = begin;
  while (end < size() && length(begin, end + 1) <= width) {
    ++end;
  }
  return end;
}

int Code::earliest_begin(int end, int width) const {
  int begin = end;
  while (begin > 0 && length(begin - 1, end) <= width) {
    --begin;
  }
  return begin;
}

std::string Code::text(int begin, int end, int holes) const {
  std::string text = begin < end && splits_string(begin) ? "\"" : "";
  for (int index = begin, hole = 0; index < end; ++index) {
    const bool has_hole = index > begin && hole < holes &&
                          gaps(begin, index + 1) > even_place(hole, holes, gaps(begin, end));
    hole += has_hole ? 1 : 0;
    text += has_hole || (index > begin && atoms_[index].joint == Joint::Space) ? " " : "";
    text += atoms_[index].text;
  }
  return begin < end && splits_string(end) ? text + '"' : text;
}

std::string Code::padded(int begin, int end, int places, const std::string& macro,
                         Filler& filler) const {
  const int count = std::clamp(places / usual_padding_length, 1, seams(begin, end));
  std::string piece;
  int written = begin;
  for (int index = 0; index < count; ++index) {
    int seam = written;
    while (seams(begin, seam + 1) <= even_place(index, count, seams(begin, end))) {
      ++seam;
    }
    const int length = places / (count - index);
    piece += text(written, seam, 0) + macro + '(' + filler.take(length - macro.size() - 2) + ')';
    places -= length;
    written = seam;
  }
  return piece + text(written, end, 0);
}

}  // namespace westley::mkquine
