#include "folder/folder.h"

#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "notation/notation.h"

namespace westley {
namespace {

std::string complaint_of(const ProcessResult& result) {
  constexpr std::string_view prefix = "ttt: ";
  std::string text = result.errors;
  text.erase(text.find_last_not_of(white_space) + 1);
  if (text.starts_with(prefix)) {
    text.erase(0, prefix.size());
  }
  return text.empty() ? "the script ended with status " + std::to_string(result.exit_code) + "."
                      : text;
}

bool is_of_small_board(std::string_view line) {
  return line == "---+---+---" || without(line, "X0123456789") == "  |  | ";
}

std::string size_of(Window window) {
  return std::to_string(window.rows) + ' ' + std::to_string(window.columns);
}

}  // namespace

Status Folder::status() const { return parse_status(ttt({"status", "--porcelain"}).output); }

std::vector<PastGame> Folder::history() const {
  return parse_history(ttt({"history", "--porcelain"}).output);
}

Printout Folder::play(Move move) const {
  const ProcessResult result = ttt({std::to_string(to_number(move))});
  Printout printout{result.output.substr(0, result.output.rfind('\n')), "", ""};
  bool is_past_board = false;
  for (const std::string_view line : split(result.errors, "\n")) {
    if (is_of_small_board(line)) {
      is_past_board = true;
      continue;
    }
    printout.remark.append(line) += '\n';
    if (!is_past_board) {
      printout.words = printout.remark;
    }
  }
  return printout;
}

std::string Folder::draw(Window window) const {
  return ttt({"--for-tool", "draw", size_of(window)}).output;
}

std::string Folder::draw(Window window, Board board, const std::string& source) const {
  return ttt({"--for-tool", "draw", size_of(window), to_string(board), source}).output;
}

std::string Folder::changed_source() const {
  const std::string line = ttt({"--for-tool", "changed_source"}).output;
  return line.substr(0, line.rfind('\n'));
}

bool Folder::is_westleys(const std::string& source) const {
  return ttt({"--for-tool", "player", source}).output == "westley\n";
}

ProcessResult Folder::try_out(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"--for-tool", "trial"});
  return ttt(std::move(arguments), run_stoppable);
}

void Folder::quit_game() const { ttt({"quitgame"}); }

void Folder::set_strategy(const Strategy& strategy) const {
  ttt({"strategy", to_string(strategy)});
}

void Folder::set_rules(const Rules& rules) const {
  ttt({"rules", "--wins", to_string(rules.wins()), "--templates", to_string(rules.templates())});
}

std::string Folder::path() const {
  const char* const inherited = std::getenv("TTT_DIR");
  return path_.value_or(inherited != nullptr && *inherited != '\0' ? inherited : ".");
}

ProcessResult Folder::ttt(std::vector<std::string> arguments, decltype(run_process) run) const {
  const char* const script = std::getenv("TTT_SCRIPT");
  arguments.emplace(arguments.begin(), script != nullptr ? script : "ttt");
  std::vector<std::string> settings;
  if (path_) {
    // With TMPDIR, even a compiler that is killed leaves no file behind.
    settings = {"TTT_DIR=" + *path_, "TMPDIR=" + *path_, "TTT_IS_COPY=1"};
  }
  ProcessResult result = run(std::move(arguments), std::move(settings));
  if (result.exit_code == 2) {
    throw BadInput(complaint_of(result));
  }
  if (result.exit_code != 0) {
    throw std::runtime_error(complaint_of(result));
  }
  return result;
}

}  // namespace westley
