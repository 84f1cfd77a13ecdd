// Makes a quine of a program and a mould. The printer must know where each state stands in the
// wrapper's string, and how long that is. But the printer is part of what is poured. So a draft is
// poured first, in which those numbers are zeros of the right length and a marker, here ^, begins
// each state:
//
//     Q(void a();char b[]="^000"; ... keep(b,000,4); ... char(&h)[000]=s ... )
//
// The marker's place in the draft's string is the state's offset. The quine has the true numbers:
//
//     Q(void a();char b[]="0000"; ... keep(b,21L,4); ... char(&h)[555]=s ... )
//
// No token has changed its length, so it is poured into the very same places.

#include "mkquine/shaped/foundry.h"

#include <algorithm>
#include <map>

#include "mkquine/shaped/printer.h"

namespace westley::mkquine {
namespace {

// In a draft this stands for the first character of each state. No token holds it.
constexpr char state_marker = '\1';

/// The wrapper's string, as the compiler will make it of a canvas.
struct Stringized {
  std::string text;
  std::map<Place, size_t> offsets;  ///< Of each piece.
  Runs runs;                        ///< Where the canvas is written on.

  Stringized(const Canvas& canvas, size_t opening_size) {
    for (const auto& [place, piece] : canvas.pieces()) {
      if (runs.empty() || runs.back().end() != place) {
        runs.push_back({place.row, place.column, 0});
        // The argument's first and last white space is dropped.
        text += text.size() > opening_size && place != canvas.pieces().rbegin()->first ? " " : "";
      }
      runs.back().width += static_cast<int>(piece.size());
      offsets[place] = text.size();
      text += piece;
    }
  }
};

}  // namespace

/// The program as it goes into one mould, on which its header and its printer depend.
class Foundry::Batch {
 public:
  Batch(const Foundry& foundry, const Mould& mould)
      : foundry_(foundry),
        program_(foundry.program_),
        mould_(mould),
        names_(foundry.naming_.names) {
    const Wrapper& wrapper = foundry.naming_.wrapper;
    Runs all = mould.runs;
    for (size_t index = 0; index < mould.pictures.size(); ++index) {
      const Picture& picture = program_.pictures[index];
      for (Place place = mould.pictures[index]; const std::string& row : picture.rows) {
        rows_.write(place, foundry.row_text(row));
        std::ranges::lower_bound(all, place, {}, &Run::start)->width =
            picture.width() + foundry.row_margin();
        ++place.row;
      }
    }
    facts_ = blank_facts(
        program_, program_.directives + define_aliases() + wrapper.padding_definition(), all);
    facts_.header +=
        wrapper.definition(with_printer(program_, facts_),
                           "char " + wrapper.own_text + "[]=\"" + foundry.opening_ + '"', "\")\"");
  }

  Tokens code() {
    Tokens code = with_printer(program_, facts_);
    for (Token& token : code) {
      if (const auto alias = aliases_.find(token.text);
          alias != aliases_.end() && needs_alias(token, 0)) {
        token = {Kind::Name, alias->second, token.line, token.tight};
      }
    }
    return names_.shorten(code);
  }

  std::optional<std::string> quine(Blanks blanks) {
    Tokens draft = code();
    for (Token& token : draft) {
      if (token.kind == Kind::State) {
        token.text[1] = state_marker;
      }
    }
    const std::optional<Canvas> canvas = pour(draft, blanks);
    if (!canvas) {
      return std::nullopt;
    }
    const Stringized own(*canvas, foundry_.opening_.size());
    // Only blanks make the layout differ from the mould's. They rarely make it longer.
    const size_t room = facts_.layout.size();
    facts_.layout = layout_of(own.runs, facts_.counts);
    if (facts_.layout.size() > room) {
      return std::nullopt;
    }
    facts_.layout.resize(room, layout_no_op);
    learn_offsets(own);
    return facts_.header + pour(code(), blanks).value().text();
  }

 private:
  /// Gives the #define lines.
  std::string define_aliases() {
    std::string lines;
    const int widest = widest_of(mould_.runs);
    for (const Token& token : program_.code) {
      const std::string& text = token.text;
      if ((token.kind == Kind::Number || names_.keeps(text)) && needs_alias(token, widest) &&
          aliases_.emplace(text, generated_name("alias of " + text)).second) {
        lines += "#define " + names_.short_name(aliases_[text]) + ' ' + text + '\n';
      }
    }
    return lines;
  }

  std::optional<Canvas> pour(const Tokens& code, Blanks blanks) const {
    Canvas canvas = rows_;
    const Padding padding{foundry_.naming_.wrapper.padding, blanks == Blanks::Allowed};
    const bool fits = canvas.fill(mould_.runs, foundry_.opening_, code, ")", padding).fits;
    return fits ? std::optional(canvas) : std::nullopt;
  }

  void learn_offsets(const Stringized& own) {
    facts_.text_size = own.text.size() + 1;
    for (size_t from = 0; size_t & offset : facts_.state_offsets) {
      offset = own.text.find(state_marker, from);
      from = offset + 1;
    }
    for (size_t index = 0; index < mould_.pictures.size(); ++index) {
      for (Place place = mould_.pictures[index]; size_t & offset : facts_.row_offsets[index]) {
        offset = own.text.find('"', own.offsets.at(place)) + 1;
        ++place.row;
      }
    }
  }

  const Foundry& foundry_;
  const Program& program_;
  const Mould& mould_;
  Shortener names_;
  std::map<std::string, std::string> aliases_;
  Canvas rows_;  ///< Of the pictures.
  Facts facts_;
};

Foundry::Foundry(Program program)
    : program_(std::move(program)),
      naming_(program_, program_.kept),
      opening_(naming_.wrapper.name + '(') {}

Tokens Foundry::draft(const Mould& mould) const { return Batch(*this, mould).code(); }

Shortfall Foundry::try_out(const Mould& mould) const {
  return shortfall(draft(mould), widths_within(mould.runs, opening_.size(), 1));
}

std::optional<std::string> Foundry::cast(const Mould& mould, Blanks blanks) const {
  return Batch(*this, mould).quine(blanks);
}

}  // namespace westley::mkquine
