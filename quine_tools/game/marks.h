#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

namespace westley {

inline constexpr int cell_count = 9;

/// One of the nine squares, numbered from 1 in reading order.
class Cell {
 public:
  constexpr Cell() = default;
  constexpr explicit Cell(int number) : number_(static_cast<std::uint8_t>(number)) {
    assert(number >= 1 && number <= cell_count);
  }
  constexpr int number() const { return number_; }
  // Rows and columns count from 0.
  constexpr int row() const { return (number_ - 1) / 3; }
  constexpr int column() const { return (number_ - 1) % 3; }
  constexpr bool operator==(const Cell&) const = default;

 private:
  std::uint8_t number_ = 1;
};

/// A set of cells, one bit each:   1 2 3      256 128  64
///                                 4 5 6       32  16   8
///                                 7 8 9        4   2   1
class Marks {
 public:
  static constexpr unsigned mask_count = 1U << cell_count;

  constexpr Marks() = default;
  constexpr Marks(Cell cell) : Marks(1U << (cell_count - cell.number())) {}
  constexpr explicit Marks(unsigned mask) : mask_(static_cast<std::uint16_t>(mask)) {
    assert(mask < mask_count);
  }
  static constexpr Marks all() { return Marks(mask_count - 1); }

  constexpr unsigned mask() const { return mask_; }
  constexpr bool empty() const { return mask_ == 0; }
  constexpr int size() const { return sizes[mask_]; }
  constexpr bool contains(Marks other) const { return (other.mask_ & ~mask_) == 0; }
  /// How many of these cells come before `cell` in reading order.
  constexpr int count_before(Cell cell) const {
    return sizes[mask_ >> (cell_count + 1 - cell.number())];
  }
  constexpr Cell lowest() const { return Cell(cell_count + 1 - std::bit_width(mask_)); }
  constexpr Cell highest() const { return Cell(cell_count - std::countr_zero(mask_)); }
  /// The cell that has `index` of these before it in reading order.
  constexpr Cell at(int index) const {
    return index == 0 ? lowest() : (*this - lowest()).at(index - 1);
  }

  constexpr bool operator==(const Marks&) const = default;
  constexpr Marks operator|(Marks other) const { return Marks(mask() | other.mask()); }
  constexpr Marks operator&(Marks other) const { return Marks(mask() & other.mask()); }
  constexpr Marks operator-(Marks other) const { return Marks(mask() & ~other.mask()); }
  constexpr Marks& operator|=(Marks other) { return *this = *this | other; }

  // A set is its own iterator, so that `for (Cell cell : marks)` goes in reading order.
  constexpr Marks begin() const { return *this; }
  static constexpr Marks end() { return {}; }
  constexpr Cell operator*() const { return lowest(); }
  constexpr Marks& operator++() { return *this = *this - lowest(); }

 private:
  // Without -mpopcnt, std::popcount is a library call, too slow for design's inner loop.
  static constexpr std::array<std::uint8_t, mask_count> sizes = [] {
    std::array<std::uint8_t, mask_count> table{};
    for (unsigned mask = 0; mask < mask_count; ++mask) {
      table[mask] = static_cast<std::uint8_t>(std::popcount(mask));
    }
    return table;
  }();

  std::uint16_t mask_ = 0;
};

}  // namespace westley
