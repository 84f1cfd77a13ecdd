#include "mkquine/tictactoe/edition.h"

#include <algorithm>

#include "mkquine/compiler/comparison.h"
#include "mkquine/compiler/preprocessed.h"
#include "mkquine/core/error.h"
#include "mkquine/core/literal.h"
#include "mkquine/core/wrapper.h"
#include "mkquine/tictactoe/annotated.h"
#include "mkquine/tictactoe/grid.h"

namespace westley::mkquine {
namespace {

// Names that mean something to the compile line or to the player.
constexpr std::string_view game_names = "WINS TEMPLATES X x O o";

// With less of its bars filled, a grid looks better padded.
constexpr double least_solid = 0.8;

enum class Pad {
  No,
  Yes,
  ForFree,  ///< Without its #define. That is no quine, but shows which code is itself too long.
};

struct Drawing {
  std::string quine;
  std::string misfits;  ///< One line for each; the quine is good if there are none.
  double solid = 0;     ///< How much of the bars is filled.

  bool fits() const { return misfits.empty(); }
};

/// Fills the HEADER slot with printf's arguments for all that stands before the program's own text.
void close_loop(Tokens& code, const std::string& header, const std::string& opening, int column) {
  const auto slot = std::ranges::find(code, header_slot, &Token::text);
  if (slot == code.end()) {
    throw Error("the program never prints " + header_slot);
  }
  const std::string format = header + '%' + std::to_string(column + opening.size()) + 's';
  const Tokens arguments = lex(string_literal(format) + ',' + string_literal(opening));
  code.insert(code.erase(slot), arguments.begin(), arguments.end());
}

/// Takes the sign of a cell from each end of the code, so that no padding comes between them.
void pin_signs(std::span<const Token>& code, std::string& opening, std::string& closing) {
  if (code.size() > 1 && code.front().text == "+") {
    opening += need_space(code[0], code[1]) ? "+ " : "+";
    code = code.subspan(1);
  }
  if (code.size() > 1 && code.back().text == "-") {
    closing += need_space(code[code.size() - 2], code.back()) ? " -" : "-";
    code = code.first(code.size() - 1);
  }
}

Drawing draw(const Annotated& program, const Names& foreign, Pad pad) {
  const bool padded = pad != Pad::No;
  const Grid grid(program.constants);
  Shortener names(program.code, foreign);
  const Wrapper wrapper(names, own_text_name);
  Tokens code = names.shorten(program.code);

  const auto margin = program.constants.find("top_margin");
  const std::string header = program.includes +
                             wrapper.definition(code, "auto " + wrapper.own_text + '=', "") +
                             (pad == Pad::Yes ? wrapper.padding_definition() : "") +
                             (margin != program.constants.end() && margin->second == 0 ? "" : "\n");
  close_loop(code, header, wrapper.name + '(', grid.square_width());

  const Padding padding{.macro = padded ? wrapper.padding : "", .marks = "XxOo0"};
  Drawing drawing;
  Canvas canvas;
  for (int row = 0; row < grid.height(); ++row) {
    canvas.write({row, grid.width()}, "");
  }
  auto begin = code.cbegin();
  for (const auto& [runs, slot] : grid.stretches()) {
    const bool last = slot.empty();
    const auto end = std::ranges::find(begin, code.cend(), slot, &Token::text);
    if (!last && end == code.end()) {
      throw Error(slot + " is missing or out of order");
    }
    std::span<const Token> part(begin, end);
    std::string opening = begin == code.begin() ? wrapper.name + '(' : "";
    std::string closing = last ? ")" : "";
    if (padded) {
      pin_signs(part, opening, closing);
    }
    const Poured poured = canvas.fill(runs, opening, part, closing, padding);
    if (!poured.fits) {
      drawing.misfits += "\n  the code " + (last ? "after the last cell" : "just before " + slot) +
                         " is too long by " + std::to_string(poured.left_over) +
                         (poured.left_over == 1 ? " character" : " characters");
    }
    begin = last ? end : end + 1;
  }
  const auto filled = std::ranges::count_if(canvas.text(), [](char c) { return c > ' '; });
  drawing.solid = static_cast<double>(filled) / grid.places();

  if (const int length = static_cast<int>(program.state.size()); length <= grid.square_width()) {
    canvas.write({0, grid.width() - length}, program.state);
  } else {
    drawing.misfits += "\n  " + state_slot + " is too long for its square";
  }
  drawing.quine = header + canvas.text();
  return drawing;
}

/// Padding costs a line of header, so a program that fills its grid has none.
Drawing best_drawing(const Annotated& program, const Names& foreign) {
  Drawing tight = draw(program, foreign, Pad::No);
  if (tight.fits() && tight.solid >= least_solid) {
    return tight;
  }
  const Drawing padded = draw(program, foreign, Pad::Yes);
  return tight.fits() && !padded.fits() ? tight : padded;
}

/// Grows all four measures until the code fits, and then takes back from each what it can.
std::string larger_grid(const Tokens& source, const Constants& own, const Names& foreign) {
  const auto fits = [&](const Constants& grid) {
    return best_drawing(read_annotated(source, grid), foreign).fits();
  };
  Constants grid;
  for (int growth = 1; grid.empty() || !fits(grid); growth *= 2) {
    if (growth > 2 * largest_measure) {
      return "No grid is large enough. Move some code past a row of cells.";
    }
    for (const std::string& measure : grid_measures) {
      grid[measure] = std::min(own.at(measure) + growth, largest_measure);
    }
  }
  std::string advice = "It would fit with";
  for (const std::string& measure : grid_measures) {
    grid[measure] = own.at(measure);
    while (!fits(grid)) {
      ++grid[measure];
    }
    advice += ' ' + measure + " = " + std::to_string(grid[measure]) + ',';
  }
  advice.back() = '.';
  return advice;
}

/// Those of the headers, the game and the slots, and any that the program can see.
Names reserved_names(const Annotated& program) {
  const Workshop workshop;
  Names foreign =
      preprocess(workshop, {workshop.add("includes.cpp", program.includes)}).library_names;
  foreign.merge(names_in(lex(game_names)));
  foreign.insert(header_slot);
  std::string slots = "#define " + header_slot + " \"\"\n";
  for (const Stretch& stretch : Grid(program.constants).stretches()) {
    if (!stretch.slot.empty()) {
      foreign.insert(stretch.slot);
      slots += "#define " + stretch.slot + ' ' + (stretch.slot == state_slot ? program.state : "");
      slots += '\n';
    }
  }
  NameTrial trial(names_in(program.code), foreign, [&](const Names& kept) {
    Shortener names(program.code, kept);
    const Wrapper wrapper(names, own_text_name);
    std::string source = program.includes + slots + "auto " + wrapper.own_text + " = \"\";";
    for (const Token& token : names.shorten(program.code)) {
      source += ' ' + token.text;
    }
    return source;
  });
  return trial.with_visible_names(foreign);
}

}  // namespace

std::string make_edition(const Tokens& annotated) {
  const Annotated program = read_annotated(annotated);
  if (program.state.empty()) {
    throw Error("define " + state_slot + " as a string like \"9999999999 :-| \"");
  }
  const Names foreign = reserved_names(program);
  const Drawing drawing = best_drawing(program, foreign);
  if (!drawing.fits()) {
    const Drawing bare = draw(program, foreign, Pad::ForFree);
    throw Error((bare.fits()
                     ? "the code needs padding, but with a #define for that" + drawing.misfits
                     : "the code does not fit the grid:" + bare.misfits) +
                '\n' + larger_grid(annotated, program.constants, foreign));
  }
  check_generation(drawing.quine);
  return drawing.quine;
}

Generation check_generation(std::string_view quine) {
  try {
    return parse_generation(quine);
  } catch (const BadInput& flaw) {
    throw Error(std::string("ttt could not read its quine: ") + flaw.what());
  }
}

}  // namespace westley::mkquine
