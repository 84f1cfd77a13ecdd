// A DOS PC that runs a .COM program from one key to the next.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "pc/fault.h"
#include "pc/instruction.h"
#include "pc/loader.h"
#include "pc/memory.h"
#include "pc/processor.h"
#include "pc/screen.h"
#include "pc/services.h"
#include "pc/video.h"

namespace hugi {

/// Where a program came to rest.
struct Response {
  Screen screen;
  bool exited = false;
  std::optional<Fault> fault;

  bool waits_for_key() const { return !exited && !fault; }
};

/// A register that the judge keeps over a call, and that a real PC may change.
struct Risk {
  Address call;
  int interrupt;
  int function;
  int register_index;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the implicit comparison with 0.
  auto operator<=>(const Risk&) const = default;
  /// Such as "AX after interrupt 10h function 01h at offset 0109h".
  std::string text() const;
};

class Machine : private Processor::Bus {
 public:
  struct Snapshot {
    Processor::Snapshot processor;
    Memory::Snapshot memory;
    Video::Card card;
  };

  /// The program hangs if it spends over `step_limit` steps on one key.
  Machine(std::span<const std::uint8_t> program, std::int64_t step_limit);

  Response start() { return run(); }
  /// The program must be waiting for a key, whose scan code and ASCII code it gets in AX.
  Response press(std::uint16_t key);

  /// Of all runs so far, less the bytes that services wrote, which take next to no time.
  std::int64_t steps_taken() const { return steps_taken_ - memory_.written(); }
  /// Those of all calls so far.
  const std::set<Risk>& risks() const { return risks_; }
  /// From now on, these calls leave `value` in these registers.
  void spoil(std::set<Risk> risks, std::uint16_t value);

  /// The registers, the top of the stack and the last instructions.
  std::string dump() const;

  Snapshot save();
  void restore(const Snapshot& snapshot);
  /// The most bytes that it takes to keep so many snapshots.
  std::size_t footprint(std::size_t snapshots) const;
  /// A hash of the state that can bear on what the program does with its next key.
  std::size_t fingerprint() const;

 private:
  Response run();

  void refuse(Sort sort) override;
  void refuse(const Overrun& overrun) override;
  void run_out_of_steps() override;
  void break_down(std::string_view cause) override;
  void interrupt(int number) override;
  std::uint8_t& register_at(int port) override { return video_.register_at(port); }

  void take_risks(int interrupt, int function, bool has_scrolled);
  Fault crash(std::string_view cause) const;
  Address bottom_of_popped(Address stack) const;

  Memory memory_;
  Video video_{memory_};
  Processor processor_{memory_, *this};
  Address program_end_;
  std::int64_t step_limit_;
  std::int64_t steps_taken_ = 0;
  Next next_ = Next::Continue;
  std::set<Risk> risks_;
  std::set<Risk> spoiled_;
  std::uint16_t spoiled_value_ = 0;
};

}  // namespace hugi
