#include "mkquine/quine.h"

#include <algorithm>

#include "mkquine/error.h"
#include "mkquine/golf.h"
#include "mkquine/pour.h"
#include "mkquine/shape.h"

namespace westley::mkquine {
namespace {

using Picture = std::vector<std::string>;

const std::string wrapper_opening = std::string(wrapper_name) + "(";

/// The lines above the grid, each ended by `newline`.
std::string header(const std::string& newline) {
  return "#include<stdio.h>" + newline + "#define " + wrapper_opening + "...)auto " +
         std::string(own_text_short_name) + "=#__VA_ARGS__;__VA_ARGS__" + newline + newline;
}

/// Fills the HEADER slot with printf's arguments for all that stands before the program's own text.
void close_loop(Tokens& code, int first_column) {
  const auto slot = std::ranges::find(code, header_slot, &Token::text);
  if (slot == code.end()) {
    throw Error("the program never prints " + std::string(header_slot));
  }
  const std::string padding = "%" + std::to_string(first_column + wrapper_opening.size()) + "s";
  const Tokens arguments = lex('"' + header("\\n") + padding + "\",\"" + wrapper_opening + '"');
  code.insert(code.erase(slot), arguments.begin(), arguments.end());
}

/// Pours code into the runs of a stretch. The wrapper's parentheses take room from the first and
/// last run instead of being poured: a space just inside them would be lost in stringizing.
void fill(Picture& picture, std::vector<Run> runs, std::span<const Token> code, bool first,
          bool last) {
  if (first) {
    picture[runs.front().row].replace(runs.front().column, wrapper_opening.size(), wrapper_opening);
    runs.front().column += static_cast<int>(wrapper_opening.size());
    runs.front().width -= static_cast<int>(wrapper_opening.size());
  }
  if (last) {
    picture[runs.back().row][runs.back().column + --runs.back().width] = ')';
  }
  std::vector<int> widths(runs.size());
  std::ranges::transform(runs, widths.begin(), [](Run run) { return std::max(run.width, 0); });
  const auto pieces = pour(code, widths);
  for (size_t index = 0; index < runs.size(); ++index) {
    picture[runs[index].row].replace(runs[index].column, runs[index].width, pieces[index]);
  }
}

Picture draw(const Program& program, const Shape& shape) {
  Picture picture(shape.height(), std::string(shape.width(), ' '));
  std::string misfits;
  auto begin = program.code.begin();
  for (const auto& [runs, slot] : shape.stretches()) {
    const bool last = slot.empty();
    const auto end = std::ranges::find(begin, program.code.end(), slot, &Token::text);
    if (!last && end == program.code.end()) {
      throw Error(slot + " is missing or out of order");
    }
    try {
      fill(picture, runs, {begin, end}, begin == program.code.begin(), last);
    } catch (const Error& misfit) {
      misfits += "\n  the code " + (last ? "after the last cell" : "just before " + slot) + " is " +
                 misfit.what();
    }
    begin = last ? end : end + 1;
  }
  if (!misfits.empty()) {
    throw Error("the code does not fit the shape:" + misfits);
  }
  return picture;
}

void place_state(std::string& top_row, const std::string& state) {
  const size_t room = top_row.size() - top_row.find_last_not_of(' ') - 2;
  if (state.empty() || state.size() > room) {
    throw Error("define " + std::string(state_slot) + " as a string that takes at most " +
                std::to_string(room) + " columns");
  }
  top_row.replace(top_row.size() - state.size(), state.size(), state);
}

/// People and scripts find the state by searching for its face.
void check_one_face(const std::string& quine) {
  int faces = 0;
  for (size_t at = quine.find(":-"); at != std::string::npos; at = quine.find(":-", at + 1)) {
    faces += static_cast<int>(std::ranges::count(std::string_view("()|"), quine[at + 2]));
  }
  if (faces != 1) {
    throw Error("the quine would have " + std::to_string(faces) + " faces instead of one");
  }
}

}  // namespace

std::string make_quine(std::string_view annotated) {
  Program program = golf(annotated);
  const Shape shape(program.constants);
  close_loop(program.code, shape.stretches().front().runs.front().column);
  Picture picture = draw(program, shape);
  place_state(picture.front(), program.state);

  std::string quine = header("\n");
  for (const std::string& row : picture) {
    quine += row + '\n';
  }
  check_one_face(quine);
  return quine;
}

}  // namespace westley::mkquine
