#include <algorithm>
#include <filesystem>
#include <future>
#include <iostream>

#include "command/input_file.h"
#include "command/output_file.h"
#include "command/stop_signal.h"
#include "command/text.h"
#include "mkquine/arguments.h"
#include "mkquine/compiler/workshop.h"
#include "mkquine/core/files.h"
#include "mkquine/core/generation.h"
#include "mkquine/run/runner.h"
#include "mkquine/shaped/sizing.h"
#include "mkquine/tictactoe/edition.h"
#include "mkquine/tictactoe/grid.h"

namespace westley::mkquine {
namespace {

namespace fs = std::filesystem;

Shape read_shape(const std::string& path) {
  try {
    Shape shape(read_file(path));
    if (shape.runs().empty()) {
      throw BadInput((is_stream(path) ? "the shape" : in_quotes(path)) +
                     " is blank; draw the shape with any characters");
    }
    return shape;
  } catch (const Error& error) {
    throw BadInput(path + ": " + error.what());
  }
}

/// What the file holds, if it could be a quine.
std::string old_quine(const std::string& path) {
  return is_ordinary_file(path)
             ? read_up_to(std::min<std::uintmax_t>(fs::file_size(path), largest_quine), path)
             : "";
}

Made make_game(const std::string& text) {
  if (text.find(grid_measures.front()) == std::string::npos) {
    throw Error("give it a shape with --shape; only tic-tac-toe brings its own, by defining " +
                grid_measures.front());
  }
  return {make_edition(lex(text)), ""};
}

/// As the shell would have to be given it.
std::string as_word(const std::string& path) {
  const bool is_plain = path.find_first_of(" !\"#$&'()*;<>?[\\`{|~") == std::string::npos;
  return is_plain ? path : '\'' + replaced(path, "'", "'\\''") + '\'';
}

/// Whether it speaks of a macro that the user's flags define, as in #ifndef LEVEL.
bool reads_a_flag(const std::string& quine) {
  const std::string line = compile_line("");
  return std::ranges::any_of(words_in(quine), [&](const std::string& word) {
    return line.find("-D" + word + '=') != std::string::npos ||
           line.find("-D" + word + ' ') != std::string::npos;
  });
}

/// Throws Error unless the quine compiles and links. Gives a remark if that takes the user's flags.
std::string check_compiles(const std::string& quine, const Arguments& arguments,
                           const std::string& text) {
  const Workshop workshop;
  const std::string path = workshop.add("quine.cpp", quine);
  auto builds_plainly =
      std::async(std::launch::async, [&] { return workshop.builds_plainly(path); });
  try {
    workshop.build({path}, quine_would_not_compile);
  } catch (const Error&) {
    if (!arguments.shape) {  // The game's own mistake is shown with its real names and line.
      workshop.build(workshop.source(arguments.files[0], text));
    }
    throw;
  }
  if (workshop.links_quine_h(path)) {
    throw Error(
        "a file that is linked to it uses quine.h, and its states would never be saved; "
        "#include that file instead");
  }
  return builds_plainly.get() && !reads_a_flag(quine)
             ? ""
             : "mkquine: compile it with " + compile_line(as_word(arguments.files[1])) + '\n';
}

/// Makes the first generation of the program, and writes it once it compiles.
void write_quine(const Arguments& arguments) {
  const std::string& input = arguments.files[0];
  const std::string& output = arguments.files[1];
  for (const std::string& precious : {input, arguments.shape.value_or(input)}) {
    if (std::error_code missing; !is_stream(output) && fs::equivalent(precious, output, missing)) {
      throw BadInput("the output would replace " + in_quotes(precious));
    }
  }
  require_writable(output);
  const std::string text = read_source(input);
  if (is_quine(text)) {
    throw BadInput(in_quotes(input) +
                   " is a quine already; run it with --run, or pour the program that it came from");
  }
  const auto shape = arguments.shape ? std::optional(read_shape(*arguments.shape)) : std::nullopt;
  const std::string old = old_quine(output);
  defer_stop_signals();  // Not before, or Ctrl-C could not end a wait for the standard input.
  try {
    const auto foundry =
        shape ? std::optional(Foundry(read_program(input, text, arguments.keep_names)))
              : std::nullopt;
    Made made =
        !shape ? make_game(text) : (arguments.fit ? cast_fitted : cast_as_drawn)(*foundry, *shape);
    made.remarks += check_compiles(made.quine, arguments, text);
    const bool can_be_made_again = old == made.quine || (shape && could_have_cast(*foundry, old));
    replace_file(output, made.quine, can_be_made_again && old_quine(output) == old);
    std::cerr << made.remarks;
  } catch (const Error& error) {
    throw BadInput(input + ": " + error.what());
  }
}

}  // namespace
}  // namespace westley::mkquine

int main(int argc, char** argv) {
  using namespace westley::mkquine;
  constexpr int exit_failure = 1;
  constexpr int exit_bad_input = 2;
  try {
    const Arguments arguments = parse_arguments({argv, argv + argc});
    int exit_code = 0;
    if (arguments.help) {
      std::cout << help_text();
    } else if (arguments.quine_to_run) {
      exit_code = run_generations(*arguments.quine_to_run, arguments.times.value_or(1),
                                  arguments.for_the_quine.value_or(std::vector<std::string>()));
    } else {
      write_quine(arguments);
    }
    westley::obey_stop_signal();
    if (!std::cout.flush()) {
      throw std::runtime_error("cannot write the standard output");
    }
    return exit_code;
  } catch (const std::exception& error) {
    westley::obey_stop_signal();  // Now that the temporary folders are gone.
    std::cerr << "mkquine: " << error.what() << '\n';
    return dynamic_cast<const westley::BadInput*>(&error) != nullptr ? exit_bad_input
                                                                     : exit_failure;
  }
}
