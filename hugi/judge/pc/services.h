// The BIOS and DOS interrupts that the judge provides. docs/pc.md names their models.
#pragma once

#include <cstdint>
#include <string_view>

#include "pc/memory.h"
#include "pc/video.h"

namespace hugi {

/// The registers that services read; they change none but the first four.
struct Registers {
  std::uint16_t ax, bx, cx, dx, bp, cs, ds, es;
};

enum class Next { Continue, WaitForKey, Exit };

/// Prints what the user typed to start the program.
void show_command_line(Memory& memory, Video& video);

/// Serves one interrupt. Throws a Fault that names the service if there is none.
Next serve(int interrupt, Registers& registers, Memory& memory, Video& video);

/// Whether a real BIOS or DOS may change the register of this name, which `serve` keeps.
bool may_change(std::string_view name, int interrupt, int function, bool has_scrolled);

}  // namespace hugi
