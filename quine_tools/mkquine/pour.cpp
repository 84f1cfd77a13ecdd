#include "mkquine/pour.h"

#include <numeric>
#include <optional>

#include "mkquine/error.h"

namespace westley::mkquine {
namespace {

/// What stands between an atom and the one before it.
enum class Joint { Nothing, Space, SameString };

/// What cannot be broken over two pieces: a token, or one character of a string.
struct Atom {
  std::string text;
  Joint joint;
};

using Atoms = std::vector<Atom>;

// A hole is one space too many. Squaring spreads them, and they show most in a narrow piece.
constexpr int hole_cost(int holes, int width) { return 100 * holes * holes / width; }
constexpr int split_cost = 10;

// Numeric escapes are of any length, and "\1" "2" is not "\12".
bool can_split(const std::string& literal) {
  for (size_t at = literal.find('\\'); at != std::string::npos; at = literal.find('\\', at + 2)) {
    if (std::string_view("01234567xuU").find(literal[at + 1]) != std::string_view::npos) {
      return false;
    }
  }
  return literal != R"("")";
}

Atoms atoms_of(std::span<const Token> tokens) {
  Atoms atoms;
  for (size_t index = 0; index < tokens.size(); ++index) {
    const std::string& text = tokens[index].text;
    const bool spaced = index > 0 && need_space(tokens[index - 1], tokens[index]);
    Joint joint = spaced ? Joint::Space : Joint::Nothing;
    if (tokens[index].kind != Kind::String || !can_split(text)) {
      atoms.push_back({text, joint});
      continue;
    }
    const size_t first = atoms.size();
    for (size_t at = 1; at + 1 < text.size(); at += atoms.back().text.size()) {
      atoms.push_back({text.substr(at, text[at] == '\\' ? 2 : 1), joint});
      joint = Joint::SameString;
    }
    atoms[first].text.insert(0, "\"");
    atoms.back().text += '"';
  }
  return atoms;
}

bool splits_string(const Atoms& atoms, size_t before) {
  return before < atoms.size() && atoms[before].joint == Joint::SameString;
}

/// The atoms [begin, end) as tightly as they go, and the places where a space could be added.
struct Piece {
  std::string text;
  std::vector<size_t> gaps;

  Piece(const Atoms& atoms, size_t begin, size_t end) {
    text = splits_string(atoms, begin) ? "\"" : "";
    for (size_t index = begin; index < end; ++index) {
      if (index > begin && atoms[index].joint == Joint::Space) {
        text += ' ';
      } else if (index > begin && atoms[index].joint == Joint::Nothing) {
        gaps.push_back(text.size());
      }
      text += atoms[index].text;
    }
    text += splits_string(atoms, end) ? "\"" : "";
  }

  int length() const { return static_cast<int>(text.size()); }

  std::string widened_to(int width) const {
    std::string wide = text;
    const size_t holes = width - length();
    for (size_t hole = holes; hole-- > 0;) {
      wide.insert(gaps[(2 * hole + 1) * gaps.size() / (2 * holes)], " ");
    }
    return wide;
  }
};

/// Where each piece ends in the layout of least cost, if there is any layout.
std::optional<std::vector<size_t>> best_breaks(const Atoms& atoms, std::span<const int> widths) {
  struct Layout {
    int cost;
    std::vector<size_t> breaks;
  };
  // Indexed by how many atoms the pieces so far hold.
  std::vector<std::optional<Layout>> layouts(atoms.size() + 1);
  layouts[0] = Layout{};
  for (const int width : widths) {
    std::vector<std::optional<Layout>> longer(layouts.size());
    for (size_t begin = 0; begin < atoms.size(); ++begin) {
      const size_t last_end = std::min(atoms.size(), begin + width);
      for (size_t end = begin + 1; layouts[begin] && end <= last_end; ++end) {
        const Piece piece(atoms, begin, end);
        const int holes = width - piece.length();
        if (holes < 0 || holes > std::ssize(piece.gaps)) {
          continue;
        }
        const int cost = layouts[begin]->cost + hole_cost(holes, width) +
                         (splits_string(atoms, end) ? split_cost : 0);
        if (!longer[end] || cost < longer[end]->cost) {
          longer[end] = Layout{cost, layouts[begin]->breaks};
          longer[end]->breaks.push_back(end);
        }
      }
    }
    layouts = std::move(longer);
  }
  return layouts.back() ? std::optional(layouts.back()->breaks) : std::nullopt;
}

std::string misfit(const Atoms& atoms, std::span<const int> widths) {
  size_t poured = 0;
  for (const int width : widths) {
    const size_t begin = poured;
    for (size_t end = begin + 1; end <= std::min(atoms.size(), begin + width); ++end) {
      poured = Piece(atoms, begin, end).length() <= width ? end : poured;
    }
  }
  const int room = std::reduce(widths.begin(), widths.end());
  const int length = Piece(atoms, 0, atoms.size()).length();
  if (poured == atoms.size()) {
    return "too short by " + std::to_string(room - length) + " characters";
  }
  const int left_over = Piece(atoms, poured, atoms.size()).length();
  return "too long by " + std::to_string(left_over) + " characters" +
         (length > room ? "" : ", but only through where its tokens break: a small change may do");
}

}  // namespace

std::vector<std::string> pour(std::span<const Token> tokens, std::span<const int> widths) {
  const Atoms atoms = atoms_of(tokens);
  const auto breaks = best_breaks(atoms, widths);
  if (!breaks) {
    throw Error(misfit(atoms, widths));
  }
  std::vector<std::string> pieces;
  size_t begin = 0;
  for (const size_t end : *breaks) {
    pieces.push_back(Piece(atoms, begin, end).widened_to(widths[pieces.size()]));
    begin = end;
  }
  return pieces;
}

}  // namespace westley::mkquine
