#include "mkquine/core/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <iostream>

#include "command/bad_input.h"
#include "command/input_file.h"
#include "command/output_file.h"
#include "command/stop_signal.h"

namespace westley::mkquine {
namespace {

namespace fs = std::filesystem;

bool is_there(const std::string& path) { return fs::exists(fs::symlink_status(path)); }

/// Whether the path still leads to the open file, which a new generation may have replaced.
bool is_still_at(const std::string& path, int descriptor) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

void keep_copy(const std::string& path) {
  const std::string copy = path + '~';
  std::string message = "mkquine: what " + in_quotes(path) + " held is kept as " + in_quotes(copy);
  const std::string draft = copy + std::to_string(getpid());
  if (std::error_code cause; !fs::copy_file(path, draft, cause)) {
    fs::remove(draft);
    throw std::system_error(cause, "cannot keep " + in_quotes(path) + " as " + in_quotes(copy));
  }
  if (is_there(copy)) {
    std::string older;
    for (int number = 1; older.empty() || is_there(older); ++number) {
      older = path + ".~" + std::to_string(number) + '~';
    }
    fs::rename(copy, older);
    message += ", and the copy before as " + in_quotes(older);
  }
  fs::rename(draft, copy);
  std::cerr << message << '\n';
}

}  // namespace

std::string read_file(const std::string& path, size_t largest) {
  std::string text = read_up_to(largest + 1, path);
  if (text.size() > largest) {
    throw BadInput(in_quotes(path) + " is over the limit of " + std::to_string(largest / 1000) +
                   " kB");
  }
  if (text.find('\0') != std::string::npos) {
    throw BadInput(in_quotes(path) + " is UTF-16, or no text at all; save it as UTF-8");
  }
  return text;
}

std::string read_source(const std::string& path, size_t largest) {
  std::string text = read_file(path, largest);
  if (without_byte_order_mark(text).find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw BadInput(in_quotes(path) + " is empty");
  }
  return text;
}

bool is_ordinary_file(const std::string& path) {
  return !is_stream(path) && fs::is_regular_file(path);
}

void require_writable(const std::string& path) {
  // The system would let root write any file, and anyone replace one in a folder of their own.
  constexpr auto anyone = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if (is_ordinary_file(path) && (access(path.c_str(), W_OK) != 0 ||
                                 (fs::status(path).permissions() & anyone) == fs::perms::none)) {
    throw BadInput(in_quotes(path) + " is read-only, so it is not replaced");
  }
}

void replace_file(const std::string& path, const std::string& text, bool can_be_made_again) {
  require_writable(path);
  if (!can_be_made_again && is_ordinary_file(path) && !fs::is_empty(path)) {
    keep_copy(path);
  }
  write_file(path, text);
}

FileLock::FileLock(const std::string& path) {
  constexpr int patience_ms = 20;
  // A file that cannot be opened is for its reader to complain of.
  while ((descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC)) >= 0) {
    const bool is_held = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!is_held && is_still_at(path, descriptor_)) {
      return;
    }
    close(descriptor_);
    throw_if_asked_to_stop();
    poll(nullptr, 0, patience_ms);
  }
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace westley::mkquine
