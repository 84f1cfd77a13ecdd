// Real-mode memory with cheap snapshots.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace hugi {

using Address = std::uint32_t;

constexpr Address address_of(std::uint16_t segment, std::uint16_t offset) {
  return segment * 16U + offset;
}

/// A snapshot lists only the pages that ever changed, and equal pages are stored once.
class Memory {
 public:
  static constexpr Address total_size = 0x110000;  // FFFF:FFFF lies just below this.
  static constexpr Address block_size = 0x4000;
  using Snapshot = std::vector<const std::string*>;

  explicit Memory(std::uint8_t filler);

  /// All the bytes, for the processor. It may write through this only in a block of code.
  std::uint8_t* data() { return bytes_.data(); }
  void mark_as_code(Address address) { code_blocks_.set(address / block_size); }
  bool is_code(Address address) const { return code_blocks_[address / block_size]; }

  std::span<const std::uint8_t> read(Address address, std::size_t size) const {
    if (address + size > total_size) {
      throw std::out_of_range("an address lies beyond real-mode memory");
    }
    return {bytes_.data() + address, size};
  }
  template <std::size_t size>
  std::span<const std::uint8_t, size> read(Address address) const {
    return read(address, size).first<size>();
  }
  std::uint8_t byte(Address address) const { return bytes_.at(address); }
  std::uint16_t word(Address address) const { return byte(address) | byte(address + 1) << 8; }
  void write_byte(Address address, std::uint8_t byte) {
    will_write(address);
    bytes_[address] = byte;
  }
  void write(Address address, std::span<const std::uint8_t> bytes);
  void write(Address address, std::initializer_list<std::uint8_t> bytes);

  /// Bytes given to `write` so far, as a measure of work.
  std::int64_t written() const { return written_; }

  /// Makes the present contents the ground that snapshots differ from; older ones become void.
  void forget_history();
  /// Finds the pages that have changed. It must come between any change and all that follows.
  void notice_changes();
  Snapshot save();
  /// The most bytes that it takes to keep so many snapshots.
  std::size_t footprint(std::size_t snapshots) const;
  /// Calls `changed(begin, end)` for each run of bytes that this alters in a block of code.
  void restore(const Snapshot& snapshot, const std::function<void(Address, Address)>& changed);

  /// Equal for equal contents, whatever lies from `skip_begin` up to `skip_end`.
  std::size_t hash(Address skip_begin, Address skip_end) const;

 private:
  static constexpr Address page_bytes = 256;

  struct Page {
    Address address;
    const std::string* original;
    const std::string* current;  ///< Null if the page was written since it was last stored.
  };

  void will_write(Address address) {
    if (!is_suspect_[address / page_bytes]) {
      is_suspect_[address / page_bytes] = true;
      suspects_.push_back(address - address % page_bytes);
    }
  }
  bool has_changed(Address address, std::size_t size) const;
  void notice_change(Address page_address);
  std::string_view contents(Address page_address) const;
  const std::string* store(const std::uint8_t* page);

  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint8_t> noticed_;  ///< The bytes when changes were last noticed.
  std::vector<Address> suspects_;      ///< The pages that were written since then.
  std::array<bool, total_size / page_bytes> is_suspect_{};
  std::bitset<total_size / block_size> code_blocks_;
  std::vector<Page> pages_;  ///< In the order of their first change.
  std::vector<int> index_in_pages_;
  std::unordered_set<std::string> stored_;
  std::int64_t written_ = 0;
};

}  // namespace hugi
