#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "command/bad_input.h"
#include "command/help.h"
#include "command/number.h"
#include "command/stop_signal.h"

namespace westley {

/// Adds an option that takes a decimal number. Left to itself, CLI11 would read 010 as octal.
CLI::Option* add_number(CLI::App& app, const std::string& name, auto& number, int least, int most,
                        const std::string& help) {
  const auto check = [=](std::string& text) {
    const auto value = number_within(text, least, most);
    if (!value) {
      return fmt::format("{} is not a number from {} to {}", in_quotes(text), least, most);
    }
    text = std::to_string(*value);
    return std::string();
  };
  return app.add_option(name, number, help)->transform(CLI::Validator(check, ""))->type_name("N");
}

/// False if the arguments asked for help, which has then been printed.
inline bool parse_or_help(CLI::App& app, std::vector<std::string> arguments) {
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);
    return true;
  } catch (const CLI::CallForHelp&) {
    std::fputs(help_text(app, app.get_name()).c_str(), stdout);
    return false;
  }
}

/// Parses `arguments` and calls `body`, which returns the exit code. Errors go to stderr, with exit
/// code 2 for bad input or usage and 1 for anything else. A signal that was deferred is obeyed in
/// the end, and in silence.
int run_program(CLI::App& app, std::vector<std::string> arguments, const auto& body) {
  const auto fail = [](int code, const std::string& message) {
    obey_stop_signal();
    std::cerr << "ttt: " << message << '\n';
    return code;
  };
  try {
    const int code = parse_or_help(app, std::move(arguments)) ? body() : 0;
    if (std::fflush(stdout) != 0) {
      return fail(1, std::string("cannot write the output: ") + std::strerror(errno) + '.');
    }
    obey_stop_signal();
    return code;
  } catch (const CLI::ParseError& error) {
    return fail(2, error.what() + (". See " + app.get_name()) + " --help.");
  } catch (const BadInput& error) {
    return fail(2, error.what());
  } catch (const std::exception& error) {
    return fail(1, error.what());
  }
}

}  // namespace westley
