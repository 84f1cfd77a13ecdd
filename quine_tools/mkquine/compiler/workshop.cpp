#include "mkquine/compiler/workshop.h"

#include <cstdlib>
#include <filesystem>
#include <iomanip>
#include <regex>
#include <sstream>

#include "command/input_file.h"
#include "command/output_file.h"
#include "command/process.h"
#include "command/text.h"
#include "quine_h.h"

namespace westley::mkquine {
namespace {

constexpr int cannot_run = 126;  // The shell's exit code, and 127 if it finds nothing.
constexpr int error_lines_shown = 12;

const std::string default_standard = " -std=c++17";
const std::string does_not_link =
    "it does not link; if it needs a library, name that as in LDLIBS=-lncurses";

// In a line for the shell, $TMPDIR is the workshop and $@ the CompilerArgs.
const std::string the_source = R"( -w -x c++ "$@")";

// Flags such as -MMD write further files beside the output, or else in the user's folder.
const std::string printing_the_output = R"( -o "$TMPDIR/output" && cat "$TMPDIR/output")";

std::string first_errors(const std::string& text) {
  std::string shown;
  for (int count = 0; const std::string_view line : lines_of(text)) {
    shown += count++ < error_lines_shown ? '\n' + std::string(line) : "";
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
/// the executables that are compared, and no later flag turns them off. And only the first header
/// can be taken precompiled, so the empty one makes the compiler read all that mkquine has read.
std::string compiler_in_workshop() {
  static const std::regex counting(R"( (--coverage|-f(profile|coverage|test-cov)[\w=./-]*)(?!\S))");
  return std::regex_replace(compiler(R"( -I "$TMPDIR" -include /dev/null)"), counting, "");
}

std::string building() {
  return compiler_in_workshop() + setting("LDFLAGS") + the_source +
         R"( -o "$TMPDIR/a.out" -x none)" + setting("LDLIBS");
}

}  // namespace

CompilerError::CompilerError(const std::string& complaint, std::string errors)
    : Error(complaint + ':' + first_errors(errors)), errors(std::move(errors)) {}

CompilerArgs operator+(CompilerArgs args, const CompilerArgs& more) {
  args.insert(args.end(), more.begin(), more.end());
  return args;
}

std::string compile_line(const std::string& path) {
  return compiler("") + setting("LDFLAGS") + ' ' + path + setting("LDLIBS");
}

std::string line_directive(int line, const std::string& path) {
  std::ostringstream directive;
  directive << "#line " << line << ' ' << std::quoted(path) << '\n';
  return directive.str();
}

Workshop::Workshop() { add("quine.h", quine_h); }

std::string Workshop::add(const std::string& name, std::string_view text) const {
  const std::filesystem::path path = folder_.path() / name;
  std::filesystem::create_directories(path.parent_path());
  write_file(path, text);
  return path;
}

// A pipe can be read only once. And a compiler takes even ./@name for a file of flags.
CompilerArgs Workshop::source(const std::string& path, std::string_view text) const {
  if (!is_stream(path) && ('/' + path).find("/@") == std::string::npos) {
    return {path};
  }
  const std::string copy = line_directive(1, path) + std::string(without_byte_order_mark(text));
  const std::filesystem::path home = std::filesystem::absolute(path).parent_path();
  return {add("copy/program.cpp", copy), "-iquote", is_stream(path) ? "." : home};
}

Tokens Workshop::preprocessor_output(const CompilerArgs& args) const {
  return lex(run(compiler_in_workshop() + the_source + " -E -dD -dI" + printing_the_output, args));
}

std::string Workshop::assembly(const CompilerArgs& args) const {
  const std::string line = compiler_in_workshop() + the_source + " -S -fno-lto -fno-verbose-asm";
  return try_to_run(line + printing_the_output, args).value_or("");
}

std::string Workshop::build(const CompilerArgs& args, const std::string& complaint) const {
  try {
    run(building(), args);
  } catch (const CompilerError& error) {
    const std::string checking = compiler_in_workshop() + the_source + " -fsyntax-only";
    throw CompilerError(try_to_run(checking, args) ? does_not_link : complaint, error.errors);
  }
  return folder_.path() / "a.out";
}

bool Workshop::builds_plainly(const std::string& path) const {
  const std::string plain = "c++" + default_standard;
  // Without a c++, the shell's exit code would tell of a broken CXX.
  return compile_line(path) == plain + ' ' + path ||
         try_to_run(plain + the_source + R"( -o "$TMPDIR/plain.out" || exit 1)", {path});
}

// The probe links only if some other file defines what it reads.
bool Workshop::links_quine_h(const std::string& path) const {
  const std::string probe = R"(struct QuineState { static void* volatile quine_first; };
                               void* quine_probe = QuineState::quine_first;)";
  return !(setting("LDFLAGS") + setting("LDLIBS")).empty() &&
         try_to_run(building(), {path, add("probe.cpp", probe)});
}

std::optional<std::string> Workshop::try_to_run(const std::string& line,
                                                const CompilerArgs& args) const {
  try {
    return run(line, args);
  } catch (const CompilerError&) {
    return std::nullopt;
  }
}

std::string Workshop::run(const std::string& line, const CompilerArgs& args) const {
  // A compiler that is killed leaves its temporary files, so they go where they are removed.
  ProcessResult result = run_stoppable(CompilerArgs{"sh", "-c", line, "sh"} + args,
                                       {"TMPDIR=" + folder(), "LANGUAGE=C"});
  static const std::regex full("No space left on device|quota exceeded");
  if (result.exit_code != 0 && std::regex_search(result.errors, full)) {
    throw std::runtime_error(in_quotes(folder_.path().parent_path().string()) +
                             " is too full to compile in; name another folder in TMPDIR");
  }
  if (result.exit_code >= cannot_run) {
    throw std::runtime_error("cannot run the C++ compiler, which CXX names: " +
                             result.errors.substr(0, result.errors.find('\n')));
  }
  if (result.exit_code != 0) {
    throw CompilerError(does_not_compile, replaced(result.errors, folder() + '/', ""));
  }
  return std::move(result.output);
}

}  // namespace westley::mkquine
