#include <fstream>
#include <iostream>
#include <sstream>

#include "mkquine/error.h"
#include "mkquine/quine.h"

namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

int complain(int exit_code, const std::string& message) {
  std::cerr << "mkquine: " << message << '\n';
  return exit_code;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    return complain(exit_bad_input, "usage: mkquine westley/annotated.cpp westley/westley.cpp");
  }
  const std::string input_path = argv[1];
  const std::string output_path = argv[2];

  std::ostringstream annotated;
  if (!(annotated << std::ifstream(input_path).rdbuf())) {
    return complain(exit_bad_input, input_path + " is empty or cannot be read");
  }
  try {
    // Made before the output is opened, so that a misfit leaves the old quine in place.
    const std::string quine = westley::mkquine::make_quine(annotated.str());
    if (!(std::ofstream(output_path, std::ios::binary) << quine << std::flush)) {
      return complain(exit_failure, "cannot write " + output_path);
    }
  } catch (const westley::mkquine::Error& error) {
    return complain(exit_bad_input, input_path + ": " + error.what());
  }
}
