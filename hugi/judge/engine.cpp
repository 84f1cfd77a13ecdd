#include "engine.h"

#include <fmt/format.h>

#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <stdexcept>

namespace hugi {
namespace {

/// Video memory and ROM begin here.
constexpr Address upper_memory = 0xA0000;

sigjmp_buf* abort_target = nullptr;

void escape_from_abort(int /*signal*/) {
  if (abort_target != nullptr) {
    siglongjmp(*abort_target, 1);
  }
}

std::optional<std::string_view> cause_of(uc_err error) {
  switch (error) {
    case UC_ERR_OK:
      return std::nullopt;
    case UC_ERR_INSN_INVALID:
      return "an invalid instruction";
    case UC_ERR_FETCH_PROT:
    case UC_ERR_FETCH_UNMAPPED:
      return "a jump out of conventional memory";
    case UC_ERR_READ_UNMAPPED:
    case UC_ERR_WRITE_UNMAPPED:
      return "an address beyond real-mode memory";
    default:
      return uc_strerror(error);
  }
}

}  // namespace

void CloseEngine::operator()(uc_engine* engine) const {
  // Unicorn 2.0.1 leaks its maps of modified code unless the translations are dropped first.
  uc_ctl_remove_cache(engine, std::uint64_t{0}, std::uint64_t{upper_memory});
  uc_close(engine);
}

void check(uc_err error) {
  if (error != UC_ERR_OK) {
    throw std::runtime_error(fmt::format("the emulator failed: {}", uc_strerror(error)));
  }
}

Engine make_engine(Memory& memory) {
  uc_engine* opened = nullptr;
  check(uc_open(UC_ARCH_X86, UC_MODE_16, &opened));
  Engine engine(opened);
  check(uc_ctl_exits_enable(opened));  // With none listed, no address ends a run.
  check(uc_mem_map_ptr(opened, 0, upper_memory, UC_PROT_ALL, memory.data()));
  check(uc_mem_map_ptr(opened, upper_memory, Memory::total_size - upper_memory,
                       UC_PROT_READ | UC_PROT_WRITE, memory.data() + upper_memory));
  return engine;
}

std::optional<std::string_view> emulate(const Engine& engine, Address begin) {
  // Unicorn 2.0.1 calls abort() when it translates some invalid instructions, such as `lock cmp`.
  // That is the entry's crash and not the judge's.
  [[maybe_unused]] static const auto previous = std::signal(SIGABRT, escape_from_abort);
  sigjmp_buf target;
  abort_target = &target;
  if (sigsetjmp(target, 0) != 0) {
    abort_target = nullptr;
    return "an invalid instruction in the code that comes next";
  }
  const uc_err error = uc_emu_start(engine.get(), begin, 0, 0, 0);
  abort_target = nullptr;
  return cause_of(error);
}

void flush(const Engine& engine, Address begin, Address end) {
  if (begin < upper_memory) {
    check(uc_ctl_remove_cache(engine.get(), std::uint64_t{begin}, std::uint64_t{end}));
  }
}

}  // namespace hugi
