// Unicorn as a real-mode processor, with its rough edges covered.
#pragma once

#include <unicorn/unicorn.h>

#include <memory>
#include <optional>
#include <string_view>

#include "memory.h"

namespace hugi {

struct CloseEngine {
  void operator()(uc_engine* engine) const;
};
using Engine = std::unique_ptr<uc_engine, CloseEngine>;

/// Throws std::runtime_error if a call to Unicorn failed.
void check(uc_err error);

/// A processor that works directly on `memory`, and runs code only from its first 640 KB.
Engine make_engine(Memory& memory);

/// Runs until a hook stops it, `hlt`, or a crash, whose cause it returns.
std::optional<std::string_view> emulate(const Engine& engine, Address begin);

/// Drops the translations of any code in a range.
void flush(const Engine& engine, Address begin, Address end);

}  // namespace hugi
