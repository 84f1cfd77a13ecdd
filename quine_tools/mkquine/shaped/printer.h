#pragma once

// The print_self that mkquine writes for an ordinary program, and what reads its pictures.

#include <map>
#include <string>
#include <vector>

#include "mkquine/core/canvas.h"
#include "mkquine/shaped/program.h"

namespace westley::mkquine {

/// What the printer's code calls the wrapper's string.
inline std::string printer_text_name() { return generated_name("text"); }

/// What a printer must know of its quine. Only the first four affect its own length, so a draft
/// that lacks the rest is poured just as the real one will be.
struct Facts {
  std::string header;   ///< The lines above the shape.
  std::string layout;   ///< From layout_of.
  bool counts = false;  ///< Whether the layout may have counts.
  size_t digits = 1;    ///< How many places each of the numbers below takes.

  size_t text_size = 0;                          ///< Of the wrapper's string.
  std::vector<size_t> state_offsets;             ///< In that string.
  std::vector<std::vector<size_t>> row_offsets;  ///< Likewise, for each picture.
};

/// The runs as orders to the printer, one character each: a to z print 1 to 26 characters of its
/// text, A to Z so many blanks, and ! ends a line. A count before a letter adds so many times 26.
std::string layout_of(const Runs& runs, bool counts);
inline constexpr char layout_no_op = '@';

/// The drawing that a layout prints, in #, cut off when it has `most` characters.
std::string drawing_of(std::string_view layout, size_t most);

/// Facts of the right length for a quine that fills these runs.
Facts blank_facts(const Program& program, const std::string& header, const Runs& runs);

/// The program with its printer.
Tokens with_printer(const Program& program, const Facts& facts);

/// Each function that a printer calls, with arguments of the types that it gives.
inline const std::map<std::string, std::string> calls_in_printer{
    {"fflush", "stdout"},
    {"fputs", R"("unprintable state\n", stderr)"},
    {"putchar", "32"},
    {"puts", R"("text")"},
    {"sscanf", R"(quine_at, "%1c", quine_at)"}};

/// The names that no macro may change, since some printer uses them.
Names names_in_printer();

}  // namespace westley::mkquine
