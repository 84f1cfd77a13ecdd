#pragma once

// The user's files.

#include <string>

namespace westley::mkquine {

inline constexpr size_t largest_input = 200'000;
inline constexpr size_t largest_quine = 20'000'000;

/// Throws BadInput if it cannot be read, is too large or is no text.
std::string read_file(const std::string& path, size_t largest = largest_input);

/// Likewise, and if it is empty.
std::string read_source(const std::string& path, size_t largest = largest_input);

/// Whether a file is there, and is no folder, pipe or the like of /dev/stdout.
bool is_ordinary_file(const std::string& path);

/// Throws BadInput if the file is there and read-only.
void require_writable(const std::string& path);

/// The one way in which a file is replaced. Unless it is empty or `can_be_made_again`, it is kept
/// as NAME~, and stderr says so. An older copy moves on to NAME.~1~, NAME.~2~ and so on.
void replace_file(const std::string& path, const std::string& text, bool can_be_made_again);

/// While this lives, another mkquine waits for its turn with the file.
class FileLock {
 public:
  /// Throws Stopped if a signal ends the wait.
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_ = -1;
};

}  // namespace westley::mkquine
