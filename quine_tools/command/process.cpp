#include "command/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

#include "command/bad_input.h"
#include "command/stop_signal.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace westley {
namespace {

constexpr int patience_ms = 100;  // A noted signal is obeyed within this time.

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    for (const int end : ends_) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(reader());
    close_writer();
  }

  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  void close_writer() {
    if (writer() >= 0) {
      close(std::exchange(ends_[1], -1));
    }
  }

 private:
  std::array<int, 2> ends_{};
};

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

std::vector<std::string> environment_with(std::vector<std::string> settings) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
    if (std::ranges::none_of(settings, [&](const auto& set) { return set.starts_with(name); })) {
      settings.emplace_back(inherited);
    }
  }
  return settings;
}

/// Appends what a pipe that is ready holds. At its end, poll is told to pass it over.
void read_some(pollfd& pipe, std::string& text) {
  std::array<char, 16384> buffer{};
  if (const ssize_t size = read(pipe.fd, buffer.data(), buffer.size()); size > 0) {
    text.append(buffer.data(), size);
  } else {
    pipe.fd = -1;
  }
}

/// The exit code, or nothing if `options` has WNOHANG and the child still runs.
std::optional<int> wait_for(pid_t child, int options = 0) {
  int status = 0;
  pid_t ended = 0;
  while ((ended = waitpid(child, &status, options)) < 0) {
    if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot wait for a process");
    }
  }
  if (ended == 0) {
    return std::nullopt;
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

enum class Group { Shared, Own };

/// Without a pipe for its errors, the child shares those and its input with this process.
pid_t start(std::vector<std::string> command, std::vector<std::string> settings, Group group,
            Pipe& output, Pipe* errors) {
  std::vector<std::string> environment = environment_with(std::move(settings));
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, group == Group::Own ? POSIX_SPAWN_SETPGROUP : 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output.writer(), STDOUT_FILENO);
  if (errors != nullptr) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, errors->writer(), STDERR_FILENO);
  }
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, command.front().c_str(), &actions, &attributes,
                   null_terminated(command).data(), null_terminated(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(),
                            "cannot run " + in_quotes(command.front()));
  }
  output.close_writer();
  if (errors != nullptr) {
    errors->close_writer();
  }
  return child;
}

/// Reads both pipes as they fill, since a child blocks on whichever is full. A stop signal kills
/// the child's group, if it has its own. The pipes then end when the last of its members has.
ProcessResult run_to_its_end(std::vector<std::string> command, std::vector<std::string> settings,
                             Group group) {
  Pipe output;
  Pipe errors;
  const pid_t child = start(std::move(command), std::move(settings), group, output, &errors);
  std::array<pollfd, 2> pipes{{{output.reader(), POLLIN, 0}, {errors.reader(), POLLIN, 0}}};
  std::array<std::string, 2> texts;
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    if (group == Group::Own && is_asked_to_stop()) {
      kill(-child, SIGKILL);
    }
    const bool ready = poll(pipes.data(), pipes.size(), patience_ms) > 0;
    for (std::size_t index = 0; ready && index < pipes.size(); ++index) {
      if (pipes[index].revents != 0) {
        read_some(pipes[index], texts[index]);
      }
    }
  }
  return {wait_for(child).value(), std::move(texts[0]), std::move(texts[1])};
}

}  // namespace

ProcessResult run_process(std::vector<std::string> command, std::vector<std::string> settings) {
  return run_to_its_end(std::move(command), std::move(settings), Group::Shared);
}

ProcessResult run_stoppable(std::vector<std::string> command, std::vector<std::string> settings) {
  ProcessResult result = run_to_its_end(std::move(command), std::move(settings), Group::Own);
  throw_if_asked_to_stop();
  return result;
}

ProcessResult run_attached(std::vector<std::string> command, std::size_t most_output) {
  Pipe output;
  const pid_t child = start(std::move(command), {}, Group::Shared, output, nullptr);
  ProcessResult result;
  pollfd pipe{output.reader(), POLLIN, 0};
  while (!is_asked_to_stop() && result.output.size() <= most_output) {
    const bool output_is_over = pipe.fd < 0;
    if (const auto exit_code = output_is_over ? wait_for(child, WNOHANG) : std::nullopt) {
      result.exit_code = *exit_code;
      return result;
    }
    if (poll(&pipe, 1, output_is_over ? 1 : patience_ms) > 0) {
      read_some(pipe, result.output);
    }
  }
  poll(nullptr, 0, patience_ms);  // Ctrl-C reaches the child too, which may want to tidy up.
  kill(child, SIGKILL);
  result.exit_code = wait_for(child).value();
  return result;
}

}  // namespace westley
