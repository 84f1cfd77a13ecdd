#include "entry_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "command/bad_input.h"
#include "command/input_file.h"
#include "command/process.h"
#include "command/stop_signal.h"
#include "command/temporary_folder.h"
#include "command/text.h"
#include "pc/loader.h"

namespace hugi {
namespace {

constexpr int nasm_is_missing = 127;
constexpr int nasm_ran_out_of_time = 128 + SIGXCPU;

// A macro can run or grow without end. On macOS the limit on time must do for both.
constexpr int nasm_seconds = 10;
constexpr int nasm_megabytes = 400;

/// Takes the source, its folder, a size, seconds, kilobytes and a temporary folder. Prints the
/// program up to that size.
constexpr const char* assemble_script = R"sh(
command -v nasm >/dev/null || exit 127
ulimit -c 0
ulimit -S -t "$4"
ulimit -v "$5" 2>/dev/null
source=$1
# nasm would make a label of a byte-order mark and the instruction after it.
if [ "$(head -c 3 "$1")" = "$(printf '\357\273\277')" ]; then
  source=$6/source
  tail -c +4 "$1" >"$source" || exit
fi
nasm -f bin -I "$2/" -o "$6/entry.com" "$source" 2>"$6/messages"
status=$?
head -n 20 "$6/messages" >&2
[ $status = 0 ] || exit $status
head -c "$3" "$6/entry.com"
)sh";

bool is_source(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  return extension == ".asm" || extension == ".nasm";
}

/// Comments may be in any code page, but no DOS program gets far without control codes.
bool is_text(std::string_view bytes) {
  const auto is_control = [](unsigned char byte) {
    constexpr char end_of_file = 0x1A;
    return byte < ' ' && !std::isspace(byte) && byte != end_of_file;
  };
  const auto ascii = std::ranges::count_if(bytes, [](unsigned char byte) { return byte < 0x80; });
  return bytes.find('\n') != std::string_view::npos && std::ranges::none_of(bytes, is_control) &&
         2 * ascii > std::ssize(bytes);
}

/// A stop signal ends nasm and removes its files before it ends this program.
westley::ProcessResult run_nasm(const std::string& path, int seconds) {
  // nasm would take a name that begins with - or @ for an option.
  const std::filesystem::path source = path.find_first_of("-@") == 0 ? "./" + path : path;
  westley::ProcessResult result;
  westley::defer_stop_signals();
  try {
    const westley::TemporaryFolder folder("ttt-judge");
    result = westley::run_stoppable({"/bin/sh", "-c", assemble_script, "sh", source,
                                     ("." / source).parent_path(),
                                     std::to_string(max_program_size + 1), std::to_string(seconds),
                                     std::to_string(nasm_megabytes * 1024), folder.path()});
    result.errors = westley::replaced(result.errors, (folder.path() / "source").string(), path);
  } catch (const std::runtime_error& error) {
    westley::obey_stop_signal();
    throw westley::BadInput(fmt::format("cannot assemble {}: {}.", path, error.what()));
  }
  westley::obey_stop_signal();  // The emulator never asks whether to stop.
  return result;
}

std::vector<std::uint8_t> assemble(const std::string& path, int seconds) {
  const westley::ProcessResult nasm = run_nasm(path, seconds);
  if (nasm.exit_code == nasm_is_missing) {
    throw westley::BadInput(fmt::format(
        "cannot assemble {}: nasm is missing. Install it, or give the .COM file.", path));
  }
  const bool is_out_of_time = nasm.exit_code == nasm_ran_out_of_time;
  if (is_out_of_time || nasm.errors.find("out of memory") != std::string::npos) {
    throw westley::BadInput(fmt::format(
        "nasm cannot assemble {} within its limit of {}. Look for a macro that never ends.", path,
        is_out_of_time ? fmt::format("{} s", seconds) : fmt::format("{} MB", nasm_megabytes)));
  }
  fmt::print(stderr, "{}", nasm.errors);
  if (nasm.exit_code != 0) {
    throw westley::BadInput(fmt::format("nasm cannot assemble {}.", path));
  }
  return {nasm.output.begin(), nasm.output.end()};
}

}  // namespace

EntryFile read_entry(const std::string& path, int seconds) {
  const std::string bytes =
      westley::read_up_to(max_program_size + 1, path, ". Give the path of a .COM or .asm file.");
  if (is_source(path)) {
    if (bytes.find('\0') < 4) {  // In UTF-16, the first letter has a zero byte.
      throw westley::BadInput(westley::in_quotes(path) +
                              " is UTF-16, or no text at all; save it as UTF-8.");
    }
    return {assemble(path, std::min(seconds, nasm_seconds))};
  }
  return {{bytes.begin(), bytes.end()}, is_text(bytes)};
}

}  // namespace hugi
