// Unicorn as a real-mode processor, with its rough edges covered.
#pragma once

#include <unicorn/unicorn.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "pc/instruction.h"
#include "pc/memory.h"
#include "pc/trace.h"

namespace hugi {

class Processor {
 public:
  /// The rest of the computer. What these throw ends the run, and comes out of `run`.
  class Bus {
   public:
    virtual ~Bus() = default;
    /// These four concern the last instruction of the trace, and must throw.
    virtual void refuse(Sort sort) = 0;
    virtual void refuse(const Overrun& overrun) = 0;
    virtual void run_out_of_steps() = 0;
    virtual void break_down(std::string_view cause) = 0;
    /// The processor's exceptions come here too.
    virtual void interrupt(int number) = 0;
    virtual std::uint8_t& register_at(int port) = 0;
  };

  using Snapshot = std::shared_ptr<uc_context>;

  /// It works directly on `memory`, and runs code only from its first 640 KB.
  Processor(Memory& memory, Bus& bus);
  Processor(const Processor&) = delete;
  Processor& operator=(const Processor&) = delete;
  ~Processor() { close(); }

  /// Runs from CS:IP until `stop`, or until the bus throws.
  void run(std::int64_t steps);
  void stop() { end_with(Outcome::Stopped); }
  /// Counts what was done for the program as steps of this run.
  void spend(std::int64_t steps) { steps_left_ -= steps; }
  /// These two are of the last run.
  std::int64_t steps_left() const { return steps_left_; }
  const Trace& trace() const { return trace_; }

  std::uint32_t get(uc_x86_reg name) const;
  void set(uc_x86_reg name, std::uint32_t value);
  /// The bytes of every register but AX.
  std::string registers_but_ax() const;

  Snapshot save() const;
  std::size_t snapshot_size() const { return uc_context_size(engine_); }
  void restore(const Snapshot& snapshot);
  /// Drops the translations of any code in a range that lies within one block of code.
  void forget_code(Address begin, Address end);

 private:
  /// Why Unicorn has returned.
  enum class Outcome {
    None,     ///< It has not, or it has only come as far as it was asked to.
    Stopped,  ///< By `stop`.
    Skipped,  ///< An instruction was done for it. It must go on at `resume_at_`.
    Paused,   ///< A new engine must go on at `resume_at_`.
    Threw,    ///< A hook has left an exception in `thrown_`.
    Aborted,  ///< It called abort(), as 2.0.1 does on `lock cmp` and other invalid instructions.
  };

  void open();
  void close();
  void renew();
  void add_hooks();
  void before_instruction(Address address, std::uint32_t size);
  void attend_to(Address address, std::uint32_t size);
  void check_fetch(Address address, std::uint32_t size);
  void keep_flags(Address address);
  bool admit(uc_mem_type access, std::uint64_t address);
  void map_block(Address begin);
  void store(Address address, int size, std::uint64_t value);
  Outcome emulate(Address begin, Address until);
  void end_with(Outcome outcome);
  Address next_address() const;
  Address first_doubtful_instruction(Address address) const;

  /// Calls `action(processor)` for a hook, since no exception may unwind through Unicorn.
  static void in_hook(void* processor, const auto& action);

  Memory& memory_;
  Bus& bus_;
  uc_engine* engine_ = nullptr;
  std::vector<Address> code_blocks_;  ///< Those that this engine has mapped.
  int translated_ = 0;
  std::vector<Examined> examined_;  ///< A cache, by the low bits of the address.

  // The run in progress.
  std::int64_t steps_left_ = 0;
  Trace trace_;
  std::uint32_t kept_flags_ = 0;
  Address code_base_ = 0;  ///< Where CS points, or nowhere if it may have changed.
  Outcome outcome_ = Outcome::None;
  Address resume_at_ = 0;
  std::exception_ptr thrown_;
};

}  // namespace hugi
