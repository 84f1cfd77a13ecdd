#include "machine.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hugi {
namespace {

/// DOS may load a program anywhere, so this is no round number.
constexpr std::uint16_t program_segment = 0x0C5B;
constexpr std::uint16_t entry_point = 0x100;
constexpr std::uint16_t stack_top = 0xFFFE;

/// Fills memory that a program may assume nothing about. It is not zero, and it runs as `int 3`.
constexpr std::uint8_t junk = 0xCC;

// What is slow to emulate counts for more steps, so that any hang is found in seconds.
constexpr std::uint64_t steps_per_interrupt = 30;
constexpr std::uint64_t steps_per_translation = 1000;

/// Self-modifying code is translated again and again, and Unicorn 2.0.1 crashes once its buffer
/// of translations is full. So an engine is replaced after this many instructions.
constexpr int max_translated = 100'000;

Machine& self(void* machine) { return *static_cast<Machine*>(machine); }

}  // namespace

Machine::Machine(std::span<const std::uint8_t> program, std::uint64_t step_limit)
    : memory_(junk), step_limit_(step_limit) {
  open_engine();
  load(program);
}

void Machine::open_engine() {
  engine_ = make_engine(memory_);
  add_hooks();
  translated_ = 0;
}

void Machine::replace_engine() {
  const Snapshot snapshot = save();
  open_engine();
  restore(snapshot);
}

void Machine::load(std::span<const std::uint8_t> program) {
  video_.set_mode(3, true);
  for (const char character : std::string_view("C:\\>entry\r\n")) {
    video_.teletype(0, character);
  }
  memory_.write(address_of(program_segment, 0), {0xCD, 0x20});  // int 20h, for the final `ret`.
  memory_.write(address_of(program_segment, entry_point), program);
  memory_.write(address_of(program_segment, stack_top), {0, 0});
  memory_.forget_history();

  for (const auto name :
       {UC_X86_REG_CS, UC_X86_REG_DS, UC_X86_REG_ES, UC_X86_REG_SS, UC_X86_REG_EDX}) {
    set(name, program_segment);
  }
  set(UC_X86_REG_EAX, 0);
  set(UC_X86_REG_EBX, 0);
  set(UC_X86_REG_ECX, 0xFF);
  set(UC_X86_REG_ESI, entry_point);
  set(UC_X86_REG_EIP, entry_point);
  set(UC_X86_REG_EDI, stack_top);
  set(UC_X86_REG_ESP, stack_top);
  set(UC_X86_REG_EBP, 0x091C);  // As in DOSBox; the rules promise nothing.
  set(UC_X86_REG_EFLAGS, 0x0202);
}

void Machine::add_hooks() {
  const auto add = [this](uc_hook_type type, auto* callback, auto... instruction) {
    uc_hook hook = 0;
    // A range that begins after its end stands for all addresses.
    check(uc_hook_add(engine_.get(), &hook, type, reinterpret_cast<void*>(callback), this, 1, 0,
                      instruction...));
  };
  const uc_cb_hookcode_t code = [](uc_engine*, std::uint64_t address, std::uint32_t, void* data) {
    self(data).on_instruction(address);
  };
  const uc_cb_hookmem_t store = [](uc_engine*, uc_mem_type, std::uint64_t address, int size,
                                   std::int64_t,
                                   void* data) { self(data).memory_.will_write(address, size); };
  const uc_cb_hookintr_t interrupt = [](uc_engine*, std::uint32_t number, void* data) {
    self(data).on_interrupt(static_cast<int>(number));
  };
  const uc_cb_insn_in_t in = [](uc_engine*, std::uint32_t port, int, void* data) {
    self(data).on_port(port);
    return 0U;
  };
  const uc_cb_insn_out_t out = [](uc_engine*, std::uint32_t port, int, std::uint32_t, void* data) {
    self(data).on_port(port);
  };
  const uc_hook_edge_gen_t translation = [](uc_engine*, uc_tb* block, uc_tb*, void* data) {
    self(data).on_translation(block->icount);
  };
  add(UC_HOOK_CODE, code);
  add(UC_HOOK_EDGE_GENERATED, translation);
  add(UC_HOOK_MEM_WRITE, store);
  add(UC_HOOK_INTR, interrupt);
  add(UC_HOOK_INSN, in, UC_X86_INS_IN);
  add(UC_HOOK_INSN, out, UC_X86_INS_OUT);
}

Response Machine::start() { return run(); }

Response Machine::press(Key key) {
  set(UC_X86_REG_AX, key.scan_code << 8 | key.ascii);
  return run();
}

Response Machine::run() {
  steps_ = 0;
  written_before_ = memory_.written();
  next_ = Next::Continue;
  fault_.reset();

  instruction_ = address_of(get(UC_X86_REG_CS), get(UC_X86_REG_IP));
  while (!fault_ && next_ == Next::Continue) {
    if (translated_ > max_translated) {
      replace_engine();
    }
    paused_ = false;
    const auto cause = emulate(engine_, instruction_);
    if (!fault_ && next_ == Next::Continue && !paused_) {
      fault_ = cause ? crash(*cause)
                     : "the entry uses hlt to wait for a hardware interrupt, which the judge lacks";
    }
  }
  return {video_.screen(), next_ == Next::Exit, fault_};
}

void Machine::on_instruction(Address address) {
  instruction_ = address;
  if (++steps_ + memory_.written() - written_before_ > step_limit_) {
    stop_with(
        fmt::format("the entry hangs: it asks for no key in {} steps (see --steps)", step_limit_));
  } else if (translated_ > max_translated) {
    paused_ = true;
    uc_emu_stop(engine_.get());
  }
}

void Machine::on_translation(int instructions) {
  translated_ += instructions;
  steps_ += instructions * steps_per_translation;
}

void Machine::on_interrupt(int interrupt) {
  // Unicorn reports the processor's exceptions as interrupts too.
  constexpr std::uint8_t int_opcode = 0xCD;
  if (memory_.byte(instruction_) == junk) {
    return stop_with(crash("int 3, or memory that holds no code"));
  }
  if (interrupt < 0x10 && memory_.byte(instruction_) != int_opcode) {
    return stop_with(
        crash(interrupt == 0 ? "a divide error" : fmt::format("exception {}", interrupt)));
  }

  steps_ += steps_per_interrupt;
  const auto word = [this](uc_x86_reg name) { return static_cast<std::uint16_t>(get(name)); };
  Registers registers{word(UC_X86_REG_AX), word(UC_X86_REG_BX), word(UC_X86_REG_CX),
                      word(UC_X86_REG_DX), word(UC_X86_REG_BP), word(UC_X86_REG_DS),
                      word(UC_X86_REG_ES)};
  try {
    next_ = serve(interrupt, registers, memory_, video_);
  } catch (const Fault& fault) {  // It must not unwind through Unicorn's C code.
    return stop_with(fault.what());
  }
  set(UC_X86_REG_AX, registers.ax);
  set(UC_X86_REG_CX, registers.cx);
  set(UC_X86_REG_DX, registers.dx);
  if (next_ != Next::Continue) {
    uc_emu_stop(engine_.get());
  }
}

void Machine::on_port(std::uint32_t port) {
  stop_with(fmt::format("the entry uses port {:02X}h, which the judge lacks", port));
}

void Machine::stop_with(std::string fault) {
  if (!fault_) {
    fault_ = std::move(fault);
  }
  uc_emu_stop(engine_.get());
}

std::string Machine::crash(std::string_view cause) const {
  const Address offset = instruction_ - address_of(program_segment, 0);
  const std::string where =
      offset <= 0xFFFF ? fmt::format("at offset {:04X}h", offset) : "outside its segment";
  return fmt::format("the entry crashes {}: {}", where, cause);
}

Machine::Snapshot Machine::save() {
  uc_context* context = nullptr;
  check(uc_context_alloc(engine_.get(), &context));
  Snapshot snapshot{{context, uc_context_free}, memory_.save(), video_.card};
  check(uc_context_save(engine_.get(), context));
  return snapshot;
}

void Machine::restore(const Snapshot& snapshot) {
  check(uc_context_restore(engine_.get(), snapshot.processor.get()));
  video_.card = snapshot.card;
  // Unicorn would go on running its translation of code that the program had modified.
  // Flushing only what changed spares translating the rest again for each key.
  memory_.restore(snapshot.memory,
                  [this](Address begin, Address end) { flush(engine_, begin, end); });
}

std::size_t Machine::fingerprint() const {
  // The key will replace AX, and any hardware interrupt may overwrite what lies below the stack.
  constexpr std::uint32_t dead_stack = 512;
  const std::uint32_t stack_pointer = get(UC_X86_REG_SP);
  const Address stack = address_of(get(UC_X86_REG_SS), stack_pointer);
  std::u32string state{get(UC_X86_REG_EAX) >> 16, static_cast<char32_t>(video_.card.cursor_index)};
  for (const auto name :
       {UC_X86_REG_EBX, UC_X86_REG_ECX, UC_X86_REG_EDX, UC_X86_REG_ESI, UC_X86_REG_EDI,
        UC_X86_REG_EBP, UC_X86_REG_ESP, UC_X86_REG_EIP, UC_X86_REG_EFLAGS, UC_X86_REG_CS,
        UC_X86_REG_DS, UC_X86_REG_ES, UC_X86_REG_SS, UC_X86_REG_FS, UC_X86_REG_GS}) {
    state.push_back(get(name));
  }
  return std::hash<std::u32string>()(state) ^
         memory_.hash(stack - std::min(stack_pointer, dead_stack), stack);
}

std::uint32_t Machine::get(uc_x86_reg name) const {
  std::uint32_t value = 0;
  check(uc_reg_read(engine_.get(), name, &value));
  return value;
}

void Machine::set(uc_x86_reg name, std::uint32_t value) {
  check(uc_reg_write(engine_.get(), name, &value));
}

}  // namespace hugi
