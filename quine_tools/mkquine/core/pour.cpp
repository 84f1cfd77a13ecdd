// Breaks code into pieces of given widths, as a typesetter breaks a paragraph into lines.
//
// A piece takes the next few atoms, and makes up the rest of its width with single spaces (holes),
// or with padding. Each way has a cost. For one piece after another, and for each number of atoms
// that the pieces so far could hold, the cheapest layout is kept. The best is then read backwards.
//
// Here puts(n); goes into runs of 5, 1 and 8 places:
//
//     puts(      five places of code, at no cost
//     n          one more
//     )_(n;n);   the last two atoms leave six places, which padding takes up
//
// Had the name been longer, no atom would fit the second run. But the parts of padding are tokens
// too, so it can begin in one piece and end in a later one. A layout therefore also notes how far
// its last padding has got:
//
//     puts(
//     _          the padding has its name
//     ()name);   and here its brackets

#include "mkquine/core/pour.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

#include "mkquine/core/code.h"

namespace westley::mkquine {
namespace {

// A hole is one space too many. Squaring spreads them, and they show most in a narrow piece.
constexpr int hole_cost(int holes, int width) { return 100 * holes * holes / width; }
// Likewise, a little padding in each piece is cheaper than a piece of nothing else.
constexpr int padding_cost(int padded, int width) {
  return 20 + 240 * padded / width * padded / width;
}
constexpr int flow_cost = 50;  // For each place of padding that is open at the edge of a piece.
constexpr int blank_cost = 1000;
constexpr int split_cost = 10;
constexpr int impossible = std::numeric_limits<int>::max();

// How many atoms a layout may stray from the guide. The limit keeps the time linear.
constexpr int farthest_drift = 60;

constexpr int shortest_padding = 3;  // _()

// Wider pieces have room for whole padding. To leave it closed between them saves much time.
constexpr int narrow_piece = 12;

/// How much of `_(` stands at the end of a piece, and waits for its `)`.
enum Opened { Nothing, Name, Bracket };
constexpr std::array all_opened{Nothing, Name, Bracket};

/// How a piece takes up the room that its code leaves. Filler goes into padding that is open.
enum class Slack { Holes, Padding, Filler, Blanks };

/// The last piece of the cheapest layout that ends in a certain way.
struct Piece {
  int total_cost = impossible;
  int begin = 0;
  Opened before = Nothing;
  Slack slack = Slack::Holes;
};

/// The layouts of the pieces so far, by how many atoms they hold and what they leave open.
struct Layouts {
  int fewest = 0;
  std::vector<std::array<Piece, all_opened.size()>> last_pieces;

  int most() const { return fewest + static_cast<int>(last_pieces.size()) - 1; }
  const Piece& ending_at(int end, Opened after) const { return last_pieces[end - fewest][after]; }
};

/// The room that is sure to be left for code, if the narrowest pieces hold only padding.
int sure_width(std::span<const int> widths, size_t index) {
  const auto is_tiny = [&](size_t at) { return widths[at] < shortest_padding; };
  return is_tiny(index) ? 0 : widths[index] - (index > 0 && is_tiny(index - 1) ? 2 : 0);
}

/// Where each piece should end for the code to be spread evenly. It runs ahead of that where the
/// later pieces could not hold the rest, as when a long token must catch the last wide one.
std::vector<int> guide(const Code& code, std::span<const int> widths, bool padded) {
  std::vector<int> ends(widths.size());
  int least = code.size();
  for (size_t index = widths.size(); index-- > 0;) {
    ends[index] = least;
    least = code.earliest_begin(least, padded ? sure_width(widths, index) : widths[index]);
  }
  double room = std::accumulate(widths.begin(), widths.end(), 0.0);
  double goal = 0;  // In characters.
  int end = 0;
  for (size_t index = 0; index < widths.size(); ++index) {
    const int most = code.farthest_end(end, widths[index]);
    goal += (code.length(0, code.size()) - goal) * widths[index] / std::max(room, 1.0);
    room -= widths[index];
    while (end < most && (end < ends[index] || code.length(0, end + 1) <= goal)) {
      ++end;
    }
    goal = end == most || goal < code.length(0, end) ? code.length(0, end) : goal;
    ends[index] = end;
  }
  return ends;
}

/// The places that it takes to close open padding.
constexpr int closing_width(Opened before) {
  return before == Name ? 2 : before == Bracket ? 1 : 0;
}

int opening_width(const Code& code, int begin, int end, Opened after, const Padding& padding) {
  return after == Nothing ? 0
                          : code.space_after(begin, end) + static_cast<int>(padding.macro.size()) +
                                (after == Bracket ? 1 : 0);
}

/// Whether a piece lies wholly within padding that began before it.
constexpr bool is_all_filler(Opened before, int begin, int end, Opened after) {
  return before != Nothing && begin == end && after == Bracket;
}

/// Adds one piece to the layouts so far.
class Extension {
 public:
  Extension(const Code& code, const Padding& padding, int width, int goal, bool may_open)
      : code_(code), padding_(padding), width_(width), goal_(goal), may_open_(may_open) {}

  Layouts of(const Layouts& before) {
    const int drift = padding_.macro.empty() ? code_.size() : farthest_drift;
    const int reach = code_.farthest_end(before.most(), width_);
    layouts_.fewest = std::max(std::min(goal_, reach) - drift, before.fewest);
    layouts_.last_pieces.resize(std::max(std::min(goal_ + drift, reach) + 1 - layouts_.fewest, 0));
    for (int begin = before.fewest; begin <= before.most(); ++begin) {
      for (const Opened opened : all_opened) {
        if (const int cost = before.ending_at(begin, opened).total_cost; cost != impossible) {
          try_pieces({cost, begin, opened});
        }
      }
    }
    const auto is_impossible = [](const Piece& piece) { return piece.total_cost == impossible; };
    while (!layouts_.last_pieces.empty() &&
           std::ranges::all_of(layouts_.last_pieces.back(), is_impossible)) {
      layouts_.last_pieces.pop_back();
    }
    return std::move(layouts_);
  }

 private:
  void try_pieces(const Piece& start) {
    // The caller's own padding can stand within ours, but not between its name and its bracket.
    if (width_ == 0 && (start.before == Name || !code_.takes_padding(start.begin))) {
      return;
    }
    for (int end = std::max(start.begin, layouts_.fewest);
         end <= layouts_.most() && code_.length(start.begin, end) <= width_; ++end) {
      try_slacks(start, end, Nothing);
      if (may_open_ && code_.takes_padding(end)) {
        try_slacks(start, end, Name);
        try_slacks(start, end, Bracket);
      }
    }
  }

  void try_slacks(const Piece& start, int end, Opened after) {
    const int begin = start.begin;
    const bool padded = !padding_.macro.empty();
    const int edges =
        closing_width(start.before) + opening_width(code_, begin, end, after, padding_);
    const int slack = width_ - code_.length(begin, end) - edges;
    const auto offer = [&](Slack way, int cost) {
      cost += start.total_cost + (begin < end && code_.splits_string(end) ? split_cost : 0) +
              (padded ? std::abs(end - goal_) / 4 : 0) + flow_cost * edges;
      if (Piece& best = layouts_.last_pieces[end - layouts_.fewest][after];
          cost < best.total_cost) {
        best = {cost, begin, start.before, way};
      }
    };
    if (is_all_filler(start.before, begin, end, after)) {
      // In a row of tiny pieces, that looks better than _ ( ) over and over.
      offer(Slack::Filler, width_ < shortest_padding ? 0 : padding_cost(width_, width_));
      return;
    }
    if (slack < 0) {
      return;
    }
    if (slack <= code_.gaps(begin, end)) {
      offer(Slack::Holes, slack == 0 ? 0 : hole_cost(slack, width_));
    }
    if (padded && slack >= std::ssize(padding_.macro) + 2 && code_.seams(begin, end) > 0) {
      offer(Slack::Padding, padding_cost(slack, width_));
    } else if (start.before != Nothing || after == Bracket) {
      offer(Slack::Filler, padding_cost(slack, width_));
    } else if (padding_.may_leave_blank && after == Nothing) {
      offer(Slack::Blanks, blank_cost * slack);
    }
  }

  const Code& code_;
  const Padding& padding_;
  int width_;
  int goal_;
  bool may_open_;
  Layouts layouts_;
};

std::string text_of(const Piece& piece, int end, Opened after, int width, const Code& code,
                    const Padding& padding, Filler& filler) {
  const int begin = piece.begin;
  std::string text = piece.before == Name ? "(" : "";
  if (is_all_filler(piece.before, begin, end, after)) {
    return text + filler.take(width - text.size());
  }
  const int slack = width - code.length(begin, end) - closing_width(piece.before) -
                    opening_width(code, begin, end, after, padding);
  const std::string filling = filler.take(piece.slack == Slack::Filler ? slack : 0);
  text += piece.before == Nothing ? "" : filling + ')';
  text += piece.slack == Slack::Padding
              ? code.padded(begin, end, slack, padding.macro, filler)
              : code.text(begin, end, piece.slack == Slack::Holes ? slack : 0);
  if (after != Nothing) {
    text.append(code.space_after(begin, end), ' ').append(padding.macro);
    text += after == Name ? "" : '(' + (piece.before == Nothing ? filling : "");
  }
  return text;
}

}  // namespace

Poured pour(std::span<const Token> tokens, std::span<const int> widths, const Padding& padding) {
  const Code code(tokens);
  const bool padded = !padding.macro.empty();
  const std::vector<int> goals = guide(code, widths, padded);
  std::vector<Layouts> layouts{{0, {{Piece{0}}}}};
  for (size_t index = 0; index < widths.size(); ++index) {
    const bool may_open = padded && index + 1 < widths.size() &&
                          std::min(widths[index], widths[index + 1]) < narrow_piece;
    Layouts next =
        Extension(code, padding, widths[index], goals[index], may_open).of(layouts.back());
    if (next.last_pieces.empty()) {
      break;
    }
    layouts.push_back(std::move(next));
  }
  if (const int most = layouts.back().most();
      layouts.size() <= widths.size() || most < code.size()) {
    return {{}, false, code.length(most, code.size())};
  }

  std::vector<std::string> texts(widths.size());
  Filler filler(tokens, padding.marks);
  int end = code.size();
  Opened after = Nothing;
  for (size_t index = widths.size(); index-- > 0;) {
    const Piece& piece = layouts[index + 1].ending_at(end, after);
    texts[index] = text_of(piece, end, after, widths[index], code, padding, filler);
    end = piece.begin;
    after = piece.before;
  }
  return {texts, true};
}

Shortfall shortfall(std::span<const Token> tokens, std::span<const int> widths) {
  const Code code(tokens);
  std::vector<int> waits(tokens.size() + 1);
  int end = 0;
  for (const int width : widths) {
    const int begin = std::exchange(end, code.farthest_end(end, width));
    waits[code.token_of(end)] += width - code.length(begin, end);
  }
  const auto longest = std::ranges::max_element(waits);
  const auto token = static_cast<size_t>(longest - waits.begin());
  return {code.length(end, code.size()), token < tokens.size() ? tokens[token] : Token{}, *longest};
}

int least_width(const Token& token) {
  const Code code({&token, 1});
  int width = 0;
  for (int atom = 0; atom < code.size(); ++atom) {
    width = std::max(width, code.length(atom, atom + 1));
  }
  return width;
}

}  // namespace westley::mkquine
