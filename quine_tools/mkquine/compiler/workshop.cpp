#include "mkquine/compiler/workshop.h"

#include <cstdlib>
#include <filesystem>
#include <regex>
#include <sstream>

#include "command/output_file.h"
#include "command/process.h"
#include "quine_h.h"

namespace westley::mkquine {
namespace {

constexpr int cannot_run = 126;  // The shell's exit code, and 127 if it finds nothing.
constexpr int error_lines_shown = 12;

const std::string default_standard = " -std=c++17";
const std::string does_not_link =
    "it does not link; if it needs a library, name that as in LDLIBS=-lncurses";

// In a line for the shell, $TMPDIR is the workshop and $@ the input.
const std::string the_input = R"( -w -x c++ "$@")";

// Flags such as -MMD write further files beside the output, or else in the user's folder.
const std::string printing_the_output = R"( -o "$TMPDIR/output" && cat "$TMPDIR/output")";

std::string first_errors(const std::string& text) {
  std::istringstream errors(text);
  std::string shown;
  std::string line;
  for (int count = 0; count < error_lines_shown && std::getline(errors, line); ++count) {
    shown += '\n' + line;
  }
  return shown;
}

/// What a variable of the environment adds to a line.
std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr || *value == '\0' ? "" : ' ' + std::string(value);
}

/// The compiler with the user's flags, before which stands `first`.
std::string compiler(const std::string& first) {
  const std::string name = setting("CXX").empty() ? "c++" : setting("CXX").substr(1);
  const std::string flags = setting("CXXFLAGS") + setting("CPPFLAGS");
  const bool has_standard = (name + flags).find("-std=") != std::string::npos;
  return name + (has_standard ? "" : default_standard) + first + flags;
}

/// Flags that count the lines that are run are left out. They would put every name and line into
/// the executables that are compared, and no later flag turns them off.
std::string compiler_in_workshop() {
  static const std::regex counting(R"( (--coverage|-f(profile|coverage|test-cov)[\w=./-]*)(?!\S))");
  return std::regex_replace(compiler(R"( -I "$TMPDIR")"), counting, "");
}

}  // namespace

CompilerError::CompilerError(const std::string& complaint, std::string errors)
    : Error(complaint + ':' + first_errors(errors)), errors(std::move(errors)) {}

CompilerArgs operator+(CompilerArgs input, const CompilerArgs& more) {
  input.insert(input.end(), more.begin(), more.end());
  return input;
}

std::string compile_line(const std::string& path) {
  return compiler("") + setting("LDFLAGS") + ' ' + path + setting("LDLIBS");
}

Workshop::Workshop() { add("quine.h", quine_h); }

std::string Workshop::add(const std::string& name, std::string_view text) const {
  const std::filesystem::path path = folder_.path() / name;
  std::filesystem::create_directories(path.parent_path());
  write_file(path, text);
  return path;
}

Tokens Workshop::preprocessor_output(const CompilerArgs& input) const {
  return lex(run(compiler_in_workshop() + the_input + " -E -dD -dI" + printing_the_output, input));
}

std::string Workshop::assembly(const CompilerArgs& input) const {
  return run(compiler_in_workshop() + the_input + " -S" + printing_the_output, input);
}

std::string Workshop::build(const CompilerArgs& input, const std::string& complaint) const {
  const std::string line = compiler_in_workshop() + setting("LDFLAGS") + the_input;
  try {
    run(line + R"( -o "$TMPDIR/a.out" -x none)" + setting("LDLIBS"), input);
  } catch (const CompilerError& error) {
    throw CompilerError(succeeds(line + " -fsyntax-only", input) ? does_not_link : complaint,
                        error.errors);
  }
  return folder_.path() / "a.out";
}

bool Workshop::builds_plainly(const std::string& path) const {
  const std::string plain = "c++" + default_standard;
  // Without a c++, the shell's exit code would tell of a broken CXX.
  return compile_line(path) == plain + ' ' + path ||
         succeeds(plain + the_input + R"( -o "$TMPDIR/plain.out" || exit 1)", {path});
}

bool Workshop::succeeds(const std::string& line, const CompilerArgs& input) const {
  try {
    run(line, input);
    return true;
  } catch (const CompilerError&) {
    return false;
  }
}

std::string Workshop::run(const std::string& line, const CompilerArgs& input) const {
  // A compiler that is killed leaves its temporary files, so they go where they are removed.
  ProcessResult result =
      run_stoppable(CompilerArgs{"sh", "-c", line, "sh"} + input, {"TMPDIR=" + folder()});
  if (result.exit_code >= cannot_run) {
    throw std::runtime_error("cannot run the C++ compiler, which CXX names: " +
                             result.errors.substr(0, result.errors.find('\n')));
  }
  if (result.exit_code != 0) {
    throw CompilerError(does_not_compile, std::move(result.errors));
  }
  return std::move(result.output);
}

}  // namespace westley::mkquine
