#include "pc/processor.h"

#include <array>
#include <stdexcept>
#include <utility>

#include "pc/disassembly.h"
#include "pc/last_resort.h"

namespace hugi {
namespace {

/// Video memory and ROM begin here.
constexpr Address upper_memory = 0xA0000;
constexpr Address nowhere = Memory::total_size;

/// Self-modifying code is translated again and again, and Unicorn 2.0.1 crashes once its buffer
/// of translations is full. So an engine is replaced after this many instructions.
constexpr int max_translated = 100'000;

/// Examining an instruction takes longer than running it, so this many results are kept.
constexpr std::size_t most_examined = 1024;

/// Rewritten code is slow to emulate. It counts for more, so that any hang is found in seconds.
constexpr std::int64_t steps_per_translation = 1000;

void check(uc_err error) {
  if (error != UC_ERR_OK) {
    throw std::runtime_error(uc_strerror(error));
  }
}

std::string_view cause_of(uc_err error) {
  switch (error) {
    case UC_ERR_INSN_INVALID:
      return "an invalid instruction";
    case UC_ERR_FETCH_PROT:
    case UC_ERR_FETCH_UNMAPPED:
      return "a jump out of conventional memory";
    default:
      throw std::runtime_error(uc_strerror(error));
  }
}

}  // namespace

Processor::Processor(Memory& memory, Bus& bus)
    : memory_(memory), bus_(bus), examined_(most_examined, Examined(memory.read<code_size>(0))) {
  open();
}

void Processor::open() {
  check(uc_open(UC_ARCH_X86, UC_MODE_16, &engine_));
  translated_ = 0;
  code_blocks_.clear();
  add_hooks();
  for (Address block = 0; block < upper_memory; block += Memory::block_size) {
    if (memory_.is_code(block)) {
      map_block(block);
      code_blocks_.push_back(block);
    }
  }
}

void Processor::close() {
  if (engine_ == nullptr) {
    return;
  }
  // Unicorn 2.0.1 leaks its maps of modified code unless the translations are dropped first.
  for (const Address block : code_blocks_) {
    forget_code(block, block + Memory::block_size);
  }
  uc_close(std::exchange(engine_, nullptr));
}

void Processor::renew() {
  const Snapshot snapshot = save();
  close();
  open();
  restore(snapshot);
}

void Processor::in_hook(void* processor, const auto& action) {
  Processor& self = *static_cast<Processor*>(processor);
  try {
    if (self.outcome_ == Outcome::None) {
      action(self);
    }
  } catch (...) {
    self.thrown_ = std::current_exception();
    self.end_with(Outcome::Threw);
  }
}

// There must be no UC_HOOK_MEM_READ or UC_HOOK_MEM_WRITE. With either, Unicorn 2.0.1 overwrites a
// temporary in the middle of a shift in memory, and gets its flags wrong.
void Processor::add_hooks() {
  const auto add = [this](int type, auto* callback, auto... instruction) {
    uc_hook hook = 0;
    // A range that begins after its end stands for all addresses.
    check(uc_hook_add(engine_, &hook, type, reinterpret_cast<void*>(callback), this, 1, 0,
                      instruction...));
  };
  const uc_cb_hookcode_t code = [](uc_engine*, std::uint64_t address, std::uint32_t size,
                                   void* data) {
    static_cast<Processor*>(data)->before_instruction(address, size);
  };
  const uc_hook_edge_gen_t translation = [](uc_engine*, uc_tb* block, uc_tb*, void* data) {
    in_hook(data, [=](Processor& self) {
      self.translated_ += block->icount;
      self.spend(block->icount * steps_per_translation);
    });
  };
  const uc_cb_eventmem_t refused = [](uc_engine*, uc_mem_type access, std::uint64_t address, int,
                                      std::int64_t, void* data) {
    bool is_admitted = false;
    in_hook(data, [&](Processor& self) { is_admitted = self.admit(access, address); });
    return is_admitted;
  };
  const uc_cb_eventmem_t store = [](uc_engine*, uc_mem_type, std::uint64_t address, int size,
                                    std::int64_t value, void* data) {
    static_cast<Processor*>(data)->store(address, size, value);
    return true;
  };
  const uc_cb_hookintr_t interrupt = [](uc_engine*, std::uint32_t number, void* data) {
    in_hook(data, [=](Processor& self) {
      self.bus_.interrupt(static_cast<int>(number));
      if (self.get(UC_X86_REG_EIP) == segment_size) {  // A service returns to 16 bits of it.
        self.set(UC_X86_REG_EIP, 0);
      }
    });
  };
  const uc_cb_insn_in_t in = [](uc_engine*, std::uint32_t port, int size, void* data) {
    std::uint32_t value = 0;
    in_hook(data, [&](Processor& self) {
      for (int at = 0; at < size; ++at) {
        value |= std::uint32_t{self.bus_.register_at(static_cast<int>(port) + at)} << 8 * at;
      }
    });
    return value;
  };
  const uc_cb_insn_out_t out = [](uc_engine*, std::uint32_t port, int size, std::uint32_t value,
                                  void* data) {
    in_hook(data, [=](Processor& self) {
      for (int at = 0; at < size; ++at) {
        self.bus_.register_at(static_cast<int>(port) + at) = value >> 8 * at;
      }
    });
  };
  add(UC_HOOK_CODE, code);
  add(UC_HOOK_EDGE_GENERATED, translation);
  add(UC_HOOK_MEM_UNMAPPED | UC_HOOK_MEM_FETCH_PROT, refused);
  add(UC_HOOK_MEM_WRITE_PROT, store);
  add(UC_HOOK_INTR, interrupt);
  add(UC_HOOK_INSN, in, UC_X86_INS_IN);
  add(UC_HOOK_INSN, out, UC_X86_INS_OUT);
}

/// This runs tens of millions of times, so it does only the commonest case itself.
inline void Processor::before_instruction(Address address, std::uint32_t size) {
  const Code code(memory_.data() + address, code_size);
  const Examined& examined = examined_[address % most_examined];
  if (examined.is_simple && examined.is_of(code) && steps_left_ > 0 &&
      address - code_base_ <= segment_size - code_size && translated_ <= max_translated &&
      outcome_ == Outcome::None) {
    spend(1);
    trace_.add(address, code);
  } else {
    in_hook(this, [=](Processor& self) { self.attend_to(address, size); });
  }
}

void Processor::attend_to(Address address, std::uint32_t size) {
  if (address - code_base_ > segment_size - code_size) {
    check_fetch(address, size);
  }
  if (translated_ > max_translated) {
    resume_at_ = address;
    return end_with(Outcome::Paused);
  }
  const Code code(memory_.data() + address, code_size);
  Examined& examined = examined_[address % most_examined];
  if (!examined.is_of(code)) {
    examined = Examined(code);
  }
  const Instruction& instruction = examined.instruction;
  if (instruction.writes_operand) {
    keep_flags(address);
  }
  trace_.add(address, code);
  spend(instruction.steps);
  if (instruction.sort != Sort::Plain && instruction.sort != Sort::Interrupt) {
    bus_.refuse(instruction.sort);
  }
  for (const Access& access : instruction.accesses) {
    if (access.size > 0) {
      if (const auto overrun = access.overrun([this](uc_x86_reg name) { return get(name); })) {
        bus_.refuse(*overrun);
      }
    }
  }
  if (steps_left_ < 0) {
    bus_.run_out_of_steps();
  }
  if (instruction.jumps_far) {
    code_base_ = nowhere;
  }
  // A 16-bit bswap clears its register. Unicorn 2.0.1 would swap all four bytes, so it is done
  // here.
  if (const uc_x86_reg name = instruction.half_swapped; name != UC_X86_REG_INVALID) {
    set(name, get(name) & 0xFFFF'0000);
    resume_at_ = address + size;
    end_with(Outcome::Skipped);
  }
}

/// Code that lies wholly beyond the segment is blamed on the instruction that led there.
void Processor::check_fetch(Address address, std::uint32_t size) {
  code_base_ = address_of(get(UC_X86_REG_CS), 0);
  const std::uint32_t offset = address - code_base_;
  if (offset >= segment_size) {
    bus_.refuse({"code", offset, 1});
  }
  if (size < code_size && offset + size > segment_size) {  // An invalid one has no true size.
    trace_.add(address, memory_.read<code_size>(address));
    bus_.refuse({"code", offset, size});
  }
}

/// An instruction that writes to the code around it is broken off and started again. By then
/// `rcl`, `setcc` and others have changed the flags.
void Processor::keep_flags(Address address) {
  if (trace_.ends_at(address)) {
    set(UC_X86_REG_EFLAGS, kept_flags_);
  } else {
    kept_flags_ = get(UC_X86_REG_EFLAGS);
  }
}

/// A block is taken for data when it is first used, and for code once any is fetched from it.
bool Processor::admit(uc_mem_type access, std::uint64_t address) {
  if (access == UC_MEM_READ_UNMAPPED || access == UC_MEM_WRITE_UNMAPPED) {
    map_block(address - address % Memory::block_size);
    return true;
  }
  check_fetch(next_address(), 0);
  if (address < upper_memory) {
    // This takes a new engine. Unicorn 2.1 misses changes to code that it began to fetch unmapped.
    memory_.mark_as_code(address);
    resume_at_ = next_address();
    outcome_ = Outcome::Paused;
  }
  return false;
}

void Processor::map_block(Address begin) {
  const bool is_code = memory_.is_code(begin);
  check(uc_mem_map_ptr(engine_, begin, Memory::block_size, is_code ? UC_PROT_ALL : UC_PROT_READ,
                       memory_.data() + begin));
  if (!is_code) {  // Only this makes Unicorn skip its own store.
    check(uc_mem_protect(engine_, begin, Memory::block_size, UC_PROT_READ));
  }
}

/// Unicorn 2.0.1 searches for code to drop at every store, which takes most of its time. So to
/// Unicorn the blocks without code are read-only, and their stores are done here. One that spans
/// two blocks comes again, byte by byte.
inline void Processor::store(Address address, int size, std::uint64_t value) {
  do {
    memory_.write_byte(address++, value);
    value >>= 8;
  } while (--size > 0 && address % Memory::block_size != 0);
}

void Processor::run(std::int64_t steps) {
  steps_left_ = steps;
  trace_.clear();
  for (Address begin = next_address(), until = nowhere;;) {
    switch (emulate(begin, std::exchange(until, nowhere))) {
      case Outcome::Stopped:
        return;
      case Outcome::Threw:
        std::rethrow_exception(std::exchange(thrown_, nullptr));
      case Outcome::None:
        begin = next_address();
        break;
      case Outcome::Paused:
        renew();
        [[fallthrough]];
      case Outcome::Skipped:
        begin = resume_at_;
        break;
      case Outcome::Aborted:
        // Nothing of this stretch of code has run. What comes before the culprit must, and may
        // even mend it.
        renew();
        begin = next_address();
        until = first_doubtful_instruction(begin);
        if (until == begin) {
          trace_.add(until, memory_.read<code_size>(until));
          bus_.break_down(cause_of(UC_ERR_INSN_INVALID));
        }
    }
  }
}

Processor::Outcome Processor::emulate(Address begin, Address until) {
  check_fetch(begin, 0);  // Unicorn would take only 16 bits of the offset.
  outcome_ = Outcome::None;
  uc_err error = UC_ERR_OK;
  if (!LastResort::survives([&] { error = uc_emu_start(engine_, begin, until, 0, 0); })) {
    return outcome_ == Outcome::Threw ? outcome_ : Outcome::Aborted;
  }
  if (outcome_ == Outcome::None && error != UC_ERR_OK) {
    bus_.break_down(cause_of(error));
  }
  return outcome_;
}

Address Processor::first_doubtful_instruction(Address address) const {
  constexpr int longest_stretch = 512;  // Unicorn translates no more instructions at once.
  for (int count = 0; count < longest_stretch; ++count) {
    const auto instruction = disassemble(memory_.read<code_size>(address), 0);
    if (!instruction || instruction->text.starts_with("lock")) {
      return address;
    }
    address += instruction->size;
  }
  throw std::runtime_error("it cannot translate the entry's code");
}

void Processor::end_with(Outcome outcome) {
  outcome_ = outcome;
  uc_emu_stop(engine_);
}

Address Processor::next_address() const {
  return address_of(get(UC_X86_REG_CS), 0) + get(UC_X86_REG_EIP);
}

std::uint32_t Processor::get(uc_x86_reg name) const {
  std::uint32_t value = 0;
  check(uc_reg_read(engine_, name, &value));
  return value;
}

void Processor::set(uc_x86_reg name, std::uint32_t value) {
  check(uc_reg_write(engine_, name, &value));
}

std::string Processor::registers_but_ax() const {
  std::string bytes = std::to_string(get(UC_X86_REG_EAX) >> 16);
  for (const auto name :
       {UC_X86_REG_EBX,  UC_X86_REG_ECX, UC_X86_REG_EDX, UC_X86_REG_ESI,  UC_X86_REG_EDI,
        UC_X86_REG_EBP,  UC_X86_REG_ESP, UC_X86_REG_EIP, UC_X86_REG_CS,   UC_X86_REG_DS,
        UC_X86_REG_ES,   UC_X86_REG_SS,  UC_X86_REG_FS,  UC_X86_REG_GS,   UC_X86_REG_EFLAGS,
        UC_X86_REG_FP0,  UC_X86_REG_FP1, UC_X86_REG_FP2, UC_X86_REG_FP3,  UC_X86_REG_FP4,
        UC_X86_REG_FP5,  UC_X86_REG_FP6, UC_X86_REG_FP7, UC_X86_REG_FPCW, UC_X86_REG_FPSW,
        UC_X86_REG_FPTAG}) {
    alignas(std::uint64_t) std::array<char, 10> value{};  // The FPU's are the longest.
    check(uc_reg_read(engine_, name, value.data()));
    bytes.append(value.data(), value.size());
  }
  return bytes;
}

Processor::Snapshot Processor::save() const {
  uc_context* context = nullptr;
  check(uc_context_alloc(engine_, &context));
  Snapshot snapshot(context, uc_context_free);
  check(uc_context_save(engine_, context));
  return snapshot;
}

void Processor::restore(const Snapshot& snapshot) {
  check(uc_context_restore(engine_, snapshot.get()));
}

void Processor::forget_code(Address begin, Address end) {
  uc_ctl_remove_cache(engine_, std::uint64_t{begin}, std::uint64_t{end});
}

}  // namespace hugi
