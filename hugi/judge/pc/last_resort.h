// A verdict even if the emulator takes the whole process down.
#pragma once

#include <functional>
#include <string>

namespace hugi {

/// A line of CANNOT JUDGE. It names Unicorn's version, since some fail where others work.
std::string emulator_failure(const char* cause);

/// While this lives, a fatal signal, a call of exit() and the end of `seconds` on the processor
/// each print a line of CANNOT JUDGE and exit with 1. What stdout still buffers is lost. So is all
/// that goes to stderr, where Unicorn complains even of what the judge recovers from.
class LastResort {
 public:
  explicit LastResort(int seconds);
  LastResort(const LastResort&) = delete;
  LastResort& operator=(const LastResort&) = delete;
  ~LastResort();

  /// Runs `action`. If that calls abort(), this returns false at once, and no destructor in it
  /// runs. A LastResort must be alive.
  static bool survives(const std::function<void()>& action);
};

}  // namespace hugi
