#pragma once

// Reading the source of a generation, by the rule in docs/formats.md. ttt reads by the same rule,
// in shell/lib/generation.awk, and tests/notation/generations.tsv holds the two equal.

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "game/game.h"

namespace westley {

struct Generation {
  Strategy strategy;
  Board board;
  State result = State::Playing;               // By its face, or a draw if the board is full.
  std::size_t state = 0;                       // Where the ten digits begin.
  std::array<std::size_t, cell_count> places;  // Where the mark of each cell is, or belongs.
};

/// Throws BadInput, whose message is a clause that gives the cause.
Generation parse_generation(std::string_view source);

/// The same program before a game: with no marks, and with these digits.
std::string at_start(std::string source, const Strategy& strategy);

struct SourceFile {
  std::string path;
  std::string text;
  Strategy strategy;
};

/// A file of at most 1 MB that has digits. It asks for no cells, so the 1991 program will do.
/// Throws BadInput, with the file's name in the message.
SourceFile read_generation(const std::string& path);

}  // namespace westley
