#include "pc/access.h"

namespace hugi {
namespace {

// One letter for each opcode, 16 to a row. A word has 2 bytes, or 4 after the prefix 66h.
//   ModR/M names:  b  a byte   2  two bytes   8  eight bytes   w  a word   W  two words
//                  p  a far pointer   t  a word, picked by a bit number   f  an operand of the FPU
//   The stack:     <  pushes   >  pops   a  pusha   A  popa   c  far call   r  far return
//                  i  int   I  iret   e  enter   l  leave
//   Both:          P  pops into memory   g  the group of inc, call, jmp and push
//   Others:        s  at SI   d  at DI   m  at both   o  at a given offset   x  xlat
constexpr std::string_view access_letters =
    "bwbw..<>bwbw..<."   // 00
    "bwbw..<>bwbw..<>"   // 10
    "bwbw....bwbw...."   // 20
    "bwbw....bwbw...."   // 30
    "................"   // 40
    "<<<<<<<<>>>>>>>>"   // 50
    "aAW.....<w<wddss"   // 60
    "................"   // 70
    "bwbwbwbwbwbw2.2P"   // 80
    "..........c.<>.."   // 90
    "oooommmm..ddssdd"   // A0
    "................"   // B0
    "bw>>ppbwelrr.i.I"   // C0
    "bwbw...xffffffff"   // D0
    "........<......."   // E0
    "......bw......bg"   // F0
    "................"   // 0F 00
    "................"   // 0F 10
    "................"   // 0F 20
    "................"   // 0F 30
    "................"   // 0F 40
    "................"   // 0F 50
    "................"   // 0F 60
    "................"   // 0F 70
    "................"   // 0F 80
    "bbbbbbbbbbbbbbbb"   // 0F 90
    "<>.tww..<>.tww.w"   // 0F A0
    "bwptppb2..wtwwb2"   // 0F B0
    "bw.....8........";  // 0F C0

constexpr uc_x86_reg none = UC_X86_REG_INVALID;

Access data(const Opcode& opcode, int size, uc_x86_reg base, uc_x86_reg index = none) {
  const std::uint32_t mask = opcode.has_wide_address ? 0xFFFF'FFFF : 0xFFFF;
  return {.size = size, .base = base, .index = index, .mask = mask};
}

/// An offset that stands in the instruction from byte `at` on.
int offset_at(const Opcode& opcode, int at) {
  const int high = opcode.has_wide_address ? opcode.byte(at + 2) | opcode.byte(at + 3) << 8 : 0;
  return opcode.byte(at) | opcode.byte(at + 1) << 8 | high << 16;
}

/// The operand that ModR/M names, if it is in memory.
Access operand(const Opcode& opcode, int size) {
  if (!opcode.names_memory()) {
    return {};
  }
  constexpr std::string_view bases = "33556753";  // [bx + si], [bx + di], [bp + si] and so on.
  const int mode = opcode.byte(1) >> 6;
  const int form = opcode.byte(1) & 7;
  Access access = data(opcode, size, numbered_registers[form]);
  int at = 2;
  if (!opcode.has_wide_address) {
    access.base = numbered_registers[bases[form] - '0'];
    access.index = form < 4 ? numbered_registers[6 + form % 2] : none;
  } else if (access.base == UC_X86_REG_ESP) {  // A further byte has the scale, index and base.
    const std::uint8_t parts = opcode.byte(at++);
    access.scale = 1 << (parts >> 6);
    const uc_x86_reg index = numbered_registers[parts >> 3 & 7];
    access.index = index == UC_X86_REG_ESP ? none : index;
    access.base = numbered_registers[parts & 7];
  }
  const bool is_bp = access.base == UC_X86_REG_EBP && (opcode.has_wide_address || form == 6);
  if (mode == 0 && is_bp) {  // This stands for a bare offset.
    access.base = none;
  }
  if (mode == 1) {
    access.displacement = (opcode.byte(at) ^ 0x80) - 0x80;
  } else if (mode == 2 || is_bp) {
    access.displacement = offset_at(opcode, at);
  }
  return access;
}

int size_for_fpu(const Opcode& opcode) {
  const int setup = 7 * opcode.word;  // Of fldenv and fstenv.
  const int state = setup + 80;       // Of frstor and fsave.
  const std::array<std::array<int, 8>, 4> of_odd_opcodes{{{4, 0, 4, 4, setup, 2, setup, 2},
                                                          {4, 4, 4, 4, 0, 10, 0, 10},
                                                          {8, 8, 8, 8, state, 0, state, 2},
                                                          {2, 2, 2, 2, 10, 8, 10, 8}}};
  const std::array<int, 8>& sizes = of_odd_opcodes[(opcode.number - 0xD8) / 2];
  return sizes[opcode.number % 2 == 1 ? opcode.choice() : 0];
}

Access pop(int size, int count = 1, uc_x86_reg pointer = UC_X86_REG_ESP) {
  return {.what = "the stack", .size = size, .count = count, .base = pointer};
}

Access push(int size, int count = 1, uc_x86_reg pointer = UC_X86_REG_ESP) {
  Access access = pop(count > 0 ? size : 0, count, pointer);
  access.displacement = -count * size;
  return access;
}

}  // namespace

Accesses accesses_of(const Opcode& opcode) {
  const int word = opcode.word;
  const int byte_or_word = opcode.number % 2 == 0 ? 1 : word;
  const auto string_at = [&](uc_x86_reg pointer) {
    Access access = data(opcode, byte_or_word, pointer);
    if (opcode.repeats) {
      access.counter = opcode.has_wide_address ? UC_X86_REG_ECX : UC_X86_REG_CX;
    }
    return access;
  };
  switch (opcode.number < std::ssize(access_letters) ? access_letters[opcode.number] : '.') {
    case 'b':
      return {operand(opcode, 1)};
    case '2':
      return {operand(opcode, 2)};
    case '8':
      return {operand(opcode, 8)};
    case 'w':
      return {operand(opcode, word)};
    case 'W':
      return {operand(opcode, 2 * word)};
    case 'p':
      return {operand(opcode, word + 2)};
    case 'f':
      return {operand(opcode, size_for_fpu(opcode))};
    case 't': {
      Access access = operand(opcode, word);
      access.bit_number = numbered_registers[opcode.choice()];
      return {access};
    }
    case '<':
      return {push(word)};
    case '>':
      return {pop(word)};
    case 'a':
      return {push(word, 8)};
    case 'A':
      return {pop(word, 8)};
    case 'c':
      return {push(word, 2)};
    case 'r':
      return {pop(2 * word)};
    case 'i':  // The processor pushes 3 words, and IBM's video BIOS at once pushes 9 more.
      return {push(2, 12)};
    case 'I':
      return {pop(word, 3)};
    case 'e': {
      const int level = opcode.byte(3) % 32;
      return {push(word, 1 + level), push(word, level - 1, UC_X86_REG_EBP)};
    }
    case 'l':
      return {pop(word, 1, UC_X86_REG_EBP)};
    case 'P': {
      Access access = operand(opcode, word);
      if (access.base == UC_X86_REG_ESP) {  // It has moved on by then.
        access.displacement = static_cast<int>(std::int64_t{access.displacement} + word);
      }
      return {pop(word), access};
    }
    case 'g': {
      constexpr std::array pushed{0, 0, 1, 2, 0, 0, 1, 0};
      const bool is_far = opcode.choice() == 3 || opcode.choice() == 5;
      return {operand(opcode, is_far ? word + 2 : word), push(word, pushed[opcode.choice()])};
    }
    case 's':
      return {string_at(UC_X86_REG_ESI)};
    case 'd':
      return {string_at(UC_X86_REG_EDI)};
    case 'm':
      return {string_at(UC_X86_REG_ESI), string_at(UC_X86_REG_EDI)};
    case 'o': {
      Access access = data(opcode, byte_or_word, none);
      access.displacement = offset_at(opcode, 1);
      return {access};
    }
    case 'x':
      return {data(opcode, 1, UC_X86_REG_EBX, UC_X86_REG_AL)};
    default:
      return {};
  }
}

}  // namespace hugi
