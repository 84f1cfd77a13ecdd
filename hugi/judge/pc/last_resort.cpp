#include "pc/last_resort.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/time.h>
#include <unicorn/unicorn.h>
#include <unistd.h>

#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace hugi {
namespace {

bool is_on_guard = false;
sigjmp_buf* after_abort = nullptr;
// These are made at the start, since a signal handler may not allocate.
const std::string crashed = emulator_failure("it crashed");
const std::string gave_up = emulator_failure("it gave up, as it does without enough memory");

[[noreturn]] void give_up(std::string_view verdict) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, verdict.data(), verdict.size());
  _exit(1);
}

void on_signal(int signal) {
  if (signal == SIGABRT && after_abort != nullptr) {
    siglongjmp(*after_abort, 1);
  }
  give_up(signal == SIGPROF ? "CANNOT JUDGE: the entry takes too long in all (see --seconds).\n"
                            : crashed.c_str());
}

/// Unicorn prints a line and calls exit() if it gets no memory for its translations.
void on_early_exit() {
  if (is_on_guard) {
    give_up(gave_up);
  }
}

void guard(void (*handler)(int), int seconds) {
  static const int real_stderr = dup(STDERR_FILENO);
  static const int silence = open("/dev/null", O_WRONLY);
  is_on_guard = seconds > 0;
  dup2(is_on_guard ? silence : real_stderr, STDERR_FILENO);
  const itimerval timer{{0, 0}, {seconds, 0}};
  setitimer(ITIMER_PROF, &timer, nullptr);
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGTRAP}) {
    std::signal(signal, handler);
  }
}

}  // namespace

std::string emulator_failure(const char* cause) {
  const unsigned version = uc_version(nullptr, nullptr);  // A byte for each part, since 2.0.
  return fmt::format("CANNOT JUDGE: the emulator failed: {} (Unicorn {}.{}.{}).\n", cause,
                     version >> 24, version >> 16 & 0xFF, version >> 8 & 0xFF);
}

LastResort::LastResort(int seconds) {
  std::atexit(on_early_exit);
  guard(on_signal, seconds);
}

LastResort::~LastResort() { guard(SIG_DFL, 0); }

bool LastResort::survives(const std::function<void()>& action) {
  sigjmp_buf target;
  // Saving the signal mask would cost a system call for each key. abort() unblocks its signal.
  if (sigsetjmp(target, 0) != 0) {
    after_abort = nullptr;
    return false;
  }
  after_abort = &target;
  action();
  after_abort = nullptr;
  return true;
}

}  // namespace hugi
