// A DOS PC on Unicorn that runs a .COM program from one key to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine.h"
#include "keys.h"
#include "memory.h"
#include "screen.h"
#include "services.h"
#include "video.h"

namespace hugi {

/// A segment, less the 256 bytes that DOS puts before the program and the word on its stack.
inline constexpr std::size_t max_program_size = 0x10000 - 0x100 - 2;

/// Where a program came to rest. If it neither exited nor faulted, it waits for a key.
struct Response {
  Screen screen;
  bool exited = false;
  std::optional<std::string> fault;
};

class Machine {
 public:
  struct Snapshot {
    std::shared_ptr<uc_context> processor;
    Memory::Snapshot memory;
    Video::Card card;
  };

  /// The program hangs if it spends over `step_limit` steps on one key. A step is an instruction
  /// or a byte written.
  Machine(std::span<const std::uint8_t> program, std::uint64_t step_limit);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  Response start();
  /// The program must be waiting for a key, as it must for all that follows.
  Response press(Key key);

  Snapshot save();
  void restore(const Snapshot& snapshot);
  /// A hash of the state that can bear on what the program does next.
  std::size_t fingerprint() const;

 private:
  void open_engine();
  void replace_engine();
  void load(std::span<const std::uint8_t> program);
  void add_hooks();
  Response run();

  void on_instruction(Address address);
  void on_translation(int instructions);
  void on_interrupt(int interrupt);
  void on_port(std::uint32_t port);
  void stop_with(std::string fault);
  std::string crash(std::string_view cause) const;

  std::uint32_t get(uc_x86_reg name) const;
  void set(uc_x86_reg name, std::uint32_t value);

  Memory memory_;
  Video video_{memory_};
  Engine engine_;
  int translated_ = 0;
  std::uint64_t step_limit_;

  // The run in progress.
  std::uint64_t steps_ = 0;
  std::uint64_t written_before_ = 0;
  Address instruction_ = 0;
  bool paused_ = false;
  Next next_ = Next::Continue;
  std::optional<std::string> fault_;
};

}  // namespace hugi
