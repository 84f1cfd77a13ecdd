// Real-mode memory with cheap snapshots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace hugi {

using Address = std::uint32_t;

constexpr Address address_of(std::uint16_t segment, std::uint16_t offset) {
  return segment * 16U + offset;
}

/// A snapshot lists only the pages that were ever written, and equal pages are stored once.
class Memory {
 public:
  static constexpr Address total_size = 0x110000;  // FFFF:FFFF lies just below this.
  using Snapshot = std::vector<const std::string*>;

  explicit Memory(std::uint8_t filler);

  /// For the processor, which must report its stores to `will_write`.
  std::uint8_t* data() { return bytes_.data(); }
  void will_write(Address address, std::size_t size);

  std::span<const std::uint8_t> read(Address address, std::size_t size) const;
  std::uint8_t byte(Address address) const { return bytes_.at(address); }
  void write(Address address, std::span<const std::uint8_t> bytes);
  void write(Address address, std::initializer_list<std::uint8_t> bytes);

  /// Bytes written so far, as a measure of work.
  std::uint64_t written() const { return written_; }

  /// Makes the present contents the ground that snapshots differ from; older ones become void.
  void forget_history();
  Snapshot save();
  /// Calls `changed(begin, end)` for each run of bytes that this alters.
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

  std::string_view contents(Address page_address) const;
  const std::string* store(Address page_address);

  std::vector<std::uint8_t> bytes_;
  std::vector<Page> pages_;  ///< In the order of their first write.
  std::vector<int> index_in_pages_;
  std::unordered_set<std::string> stored_;
  std::uint64_t written_ = 0;
};

}  // namespace hugi
