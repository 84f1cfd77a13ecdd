// Lets tests hold the model against the compiled quine. For each line "STRATEGY BOARD MOVE" on its
// input, it prints what the next generation should hold.

#include <iostream>
#include <string>

#include "next_generation.h"

int main(int count, char** arguments) try {
  if (count != 3) {
    throw westley::BadInput("usage: model-probe WINS TEMPLATES");
  }
  const westley::Rules rules(westley::parse_wins(arguments[1]),
                             westley::parse_templates(arguments[2]));
  for (std::string strategy, board, move; std::cin >> strategy >> board >> move;) {
    std::cout << westley::next_generation(rules, strategy, board, move) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
