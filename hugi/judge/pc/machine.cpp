#include "pc/machine.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <initializer_list>
#include <utility>

#include "pc/disassembly.h"

namespace hugi {
namespace {

/// Fills memory that a program may assume nothing about. It is not zero, and it runs as `int 3`.
constexpr std::uint8_t junk = 0xCC;

struct Register {
  uc_x86_reg id;
  std::string_view name;
  std::string_view wide_name;  ///< As the disassembly has it.
  std::uint32_t at_start;
};

/// DOS sets the lower halves, and the upper ones hold what earlier programs left.
constexpr std::array general_registers{
    Register{UC_X86_REG_EAX, "AX", "eax", 0xA1A1'0000},
    Register{UC_X86_REG_EBX, "BX", "ebx", 0xB2B2'0000},
    Register{UC_X86_REG_ECX, "CX", "ecx", 0xC3C3'00FF},
    Register{UC_X86_REG_EDX, "DX", "edx", 0xD4D4'0000 | program_segment},
    Register{UC_X86_REG_ESI, "SI", "esi", 0x5151'0000 | entry_point},
    Register{UC_X86_REG_EDI, "DI", "edi", 0xD1D1'0000 | stack_top},
    Register{UC_X86_REG_EBP, "BP", "ebp", 0xB9B9'091C},
    Register{UC_X86_REG_ESP, "SP", "esp", 0x5959'0000 | stack_top},
};

std::string where_is(Address address) {
  const auto offset = offset_in_program(address);
  return offset ? fmt::format("at offset {:04X}h", *offset) : "outside its segment";
}

}  // namespace

std::string Risk::text() const {
  return fmt::format("{} after interrupt {:02X}h{} {}", general_registers[register_index].name,
                     interrupt, interrupt == 0x10 ? fmt::format(" function {:02X}h", function) : "",
                     where_is(call));
}

Machine::Machine(std::span<const std::uint8_t> program, std::int64_t step_limit)
    : memory_(junk),
      program_end_(address_of(program_segment, entry_point + program.size())),
      step_limit_(step_limit) {
  video_.set_mode(3, true);
  show_command_line(memory_, video_);
  load(program, memory_);
  memory_.forget_history();

  for (const Register& general : general_registers) {
    processor_.set(general.id, general.at_start);
  }
  for (const auto name : {UC_X86_REG_CS, UC_X86_REG_DS, UC_X86_REG_ES, UC_X86_REG_SS}) {
    processor_.set(name, program_segment);
  }
  processor_.set(UC_X86_REG_EIP, entry_point);
  // DOS leaves FS, GS and the arithmetic flags to chance, and zero is what one assumes by mistake.
  processor_.set(UC_X86_REG_FS, 0x6F6F);
  processor_.set(UC_X86_REG_GS, 0x7A7A);
  processor_.set(UC_X86_REG_EFLAGS, 0x0AD7);
  processor_.set(UC_X86_REG_FPCW, 0x037F);  // As after fninit: full precision, and an empty stack.
  processor_.set(UC_X86_REG_FPTAG, 0xFFFF);
}

Response Machine::press(std::uint16_t key) {
  processor_.set(UC_X86_REG_AX, key);
  return run();
}

Response Machine::run() {
  next_ = Next::Continue;
  std::optional<Fault> fault;
  try {
    processor_.run(step_limit_);
  } catch (const Fault& thrown) {
    fault = thrown;
  }
  steps_taken_ += step_limit_ - processor_.steps_left();
  memory_.notice_changes();
  return {video_.screen(), next_ == Next::Exit, fault};
}

void Machine::break_down(std::string_view cause) {
  const bool called_cpm = offset_in_program(processor_.trace().last_address()) == cpm_call;
  throw called_cpm ? lack_of("CP/M's call to offset 5") : crash(cause);
}

void Machine::run_out_of_steps() {
  throw Fault(
      fmt::format("the entry hangs: it asks for no key in {} steps (see --steps)", step_limit_));
}

void Machine::interrupt(int number) {
  constexpr int single_step = 1;
  const Address address = processor_.trace().last_address();
  const bool is_in_file =
      address >= address_of(program_segment, entry_point) && address < program_end_;
  if (memory_.byte(address) == junk && !is_in_file) {
    throw crash("int 3, or memory that holds no code");
  }
  if (examine(processor_.trace().last_code()).sort != Sort::Interrupt) {
    throw number == single_step ? lack_of("the trap flag")
    : number == 0               ? crash("a divide error")
                                : crash(fmt::format("exception {}", number));
  }

  const auto word = [this](uc_x86_reg name) -> std::uint16_t { return processor_.get(name); };
  Registers registers{word(UC_X86_REG_AX), word(UC_X86_REG_BX), word(UC_X86_REG_CX),
                      word(UC_X86_REG_DX), word(UC_X86_REG_BP), word(UC_X86_REG_CS),
                      word(UC_X86_REG_DS), word(UC_X86_REG_ES)};
  const std::int64_t written = memory_.written();
  const std::int64_t scrolls = video_.scrolls();
  const int function = number == 0x29 ? 0 : registers.ax >> 8;
  next_ = serve(number, registers, memory_, video_);
  processor_.spend(memory_.written() - written);
  processor_.set(UC_X86_REG_AX, registers.ax);
  processor_.set(UC_X86_REG_BX, registers.bx);
  processor_.set(UC_X86_REG_CX, registers.cx);
  processor_.set(UC_X86_REG_DX, registers.dx);
  take_risks(number, function, video_.scrolls() > scrolls);
  if (next_ != Next::Continue) {
    processor_.stop();
  }
}

void Machine::take_risks(int interrupt, int function, bool has_scrolled) {
  for (int index = 0; const Register& general : general_registers) {
    const Risk risk{processor_.trace().last_address(), interrupt, function, index++};
    if (may_change(general.name, interrupt, function, has_scrolled)) {
      risks_.insert(risk);
      if (spoiled_.contains(risk)) {
        processor_.set(general.id, (processor_.get(general.id) & 0xFFFF'0000) | spoiled_value_);
      }
    }
  }
}

void Machine::spoil(std::set<Risk> risks, std::uint16_t value) {
  spoiled_ = std::move(risks);
  spoiled_value_ = value;
}

void Machine::refuse(Sort sort) {
  if (sort == Sort::Halt) {
    throw lack_of("hlt to wait for a hardware interrupt");
  }
  const auto instruction = disassemble(processor_.trace().last_code(), 0);
  if (!instruction || sort == Sort::Invalid) {
    throw crash("an invalid instruction");
  }
  if (sort == Sort::System) {
    throw lack_of(fmt::format("the system instruction `{}`", instruction->text));
  }
  throw Fault(fmt::format("the entry runs `{}` {}, which is newer than the Pentium",
                          instruction->text, where_is(processor_.trace().last_address())));
}

void Machine::refuse(const Overrun& overrun) {
  const Trace& trace = processor_.trace();
  const auto instruction =
      disassemble(trace.last_code(), offset_in_program(trace.last_address()).value_or(0));
  if (!instruction) {
    throw crash("an invalid instruction");
  }
  const auto [what, offset, size] = overrun;
  throw crash(fmt::format("`{}` needs {} at {:X}h{}, but a segment ends at FFFFh",
                          instruction->text, what, offset,
                          size > 1 ? fmt::format(" to {:X}h", offset + size - 1) : ""));
}

Fault Machine::crash(std::string_view cause) const {
  return Fault(
      fmt::format("the entry crashes {}: {}", where_is(processor_.trace().last_address()), cause));
}

std::string Machine::dump() const {
  using Named = std::initializer_list<std::pair<std::string_view, uc_x86_reg>>;
  const std::string instructions = processor_.trace().format();
  std::string text = "Registers:\n";
  for (const auto& [id, name, wide_name, at_start] : general_registers) {
    // The junk in an upper half is shown only where it may be the cause.
    const std::uint32_t value = processor_.get(id);
    const bool is_used =
        value >> 16 != at_start >> 16 || instructions.find(wide_name) != std::string::npos;
    text += is_used && value > 0xFFFF ? fmt::format("  E{}={:08X}", name, value)
                                      : fmt::format("  {}={:04X}", name, value & 0xFFFF);
    text += id == UC_X86_REG_EDX || id == UC_X86_REG_ESP ? "\n" : "";
  }
  for (const auto& [name, id] : Named{{"CS", UC_X86_REG_CS},
                                      {"DS", UC_X86_REG_DS},
                                      {"ES", UC_X86_REG_ES},
                                      {"SS", UC_X86_REG_SS},
                                      {"FS", UC_X86_REG_FS},
                                      {"GS", UC_X86_REG_GS}}) {
    text += fmt::format("  {}={:04X}", name, processor_.get(id));
  }
  text += '\n';
  for (const auto& [name, bit] :
       {std::pair{'C', 0}, {'P', 2}, {'A', 4}, {'Z', 6}, {'S', 7}, {'D', 10}, {'O', 11}}) {
    text += fmt::format("  {}F={}", name, processor_.get(UC_X86_REG_EFLAGS) >> bit & 1);
  }

  text += "\nStack, from SP up:\n";
  const std::uint32_t stack_pointer = processor_.get(UC_X86_REG_SP);
  for (auto at = stack_pointer; at <= std::min<std::uint32_t>(stack_pointer + 22, stack_top);
       at += 2) {
    text += fmt::format("  {:04X}", memory_.word(address_of(processor_.get(UC_X86_REG_SS), at)));
  }
  return text + "\nLast instructions:\n" + instructions;
}

Machine::Snapshot Machine::save() { return {processor_.save(), memory_.save(), video_.card}; }

void Machine::restore(const Snapshot& snapshot) {
  processor_.restore(snapshot.processor);
  video_.card = snapshot.card;
  // Unicorn would go on running its translation of code that the program had modified.
  // Dropping only what changed spares translating the rest again for each key.
  memory_.restore(snapshot.memory,
                  [this](Address begin, Address end) { processor_.forget_code(begin, end); });
}

std::size_t Machine::footprint(std::size_t snapshots) const {
  return memory_.footprint(snapshots) + snapshots * processor_.snapshot_size();
}

std::size_t Machine::fingerprint() const {
  // The key will replace AX, and any hardware interrupt may overwrite what was popped.
  const Address stack = address_of(processor_.get(UC_X86_REG_SS), processor_.get(UC_X86_REG_SP));
  std::string state = processor_.registers_but_ax();
  state.append(reinterpret_cast<const char*>(&video_.card), sizeof video_.card);
  return std::hash<std::string>()(state) ^ memory_.hash(bottom_of_popped(stack), stack);
}

/// How deep the stack has been. Whatever lies below a stretch of junk is the program's own.
Address Machine::bottom_of_popped(Address stack) const {
  constexpr Address deepest = 512;
  constexpr int stretch = 8;
  const Address depth = std::min(processor_.get(UC_X86_REG_SP), deepest);
  const auto below = memory_.read(stack - depth, depth);
  const auto found = std::search_n(below.rbegin(), below.rend(), stretch, junk);
  return stack - (found - below.rbegin());
}

}  // namespace hugi
