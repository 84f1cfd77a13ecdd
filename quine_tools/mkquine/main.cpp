#include <iostream>

#include "command/bad_input.h"
#include "command/stop_signal.h"
#include "mkquine/arguments.h"
#include "mkquine/maker.h"
#include "mkquine/run/runner.h"

namespace westley::mkquine {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

int obey(const Arguments& arguments) {
  int exit_code = 0;
  if (arguments.help) {
    std::cout << help_text();
  } else if (arguments.quine_to_run) {
    exit_code = run_generations(*arguments.quine_to_run, arguments.times.value_or(1),
                                arguments.for_the_quine.value_or(std::vector<std::string>()));
  } else {
    write_quine(arguments);
  }
  obey_stop_signal();
  if (!std::cout.flush()) {
    throw std::runtime_error("cannot write the standard output");
  }
  return exit_code;
}

}  // namespace
}  // namespace westley::mkquine

int main(int argc, char** argv) {
  using namespace westley::mkquine;
  try {
    return obey(parse_arguments({argv, argv + argc}));
  } catch (const std::exception& error) {
    westley::obey_stop_signal();  // Now that the temporary folders are gone.
    std::cerr << "mkquine: " << error.what() << '\n';
    return dynamic_cast<const westley::BadInput*>(&error) != nullptr ? exit_bad_input
                                                                     : exit_failure;
  }
}
