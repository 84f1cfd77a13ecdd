#include "memory.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace hugi {
namespace {

constexpr int never_written = -1;

}  // namespace

Memory::Memory(std::uint8_t filler)
    : bytes_(total_size, filler), index_in_pages_(total_size / page_bytes, never_written) {}

void Memory::will_write(Address address, std::size_t size) {
  written_ += size;
  const std::size_t end = std::min<std::size_t>(address + size, total_size);
  for (Address page = address - address % page_bytes; page < end; page += page_bytes) {
    int& index = index_in_pages_[page / page_bytes];
    if (index == never_written) {
      index = static_cast<int>(pages_.size());
      pages_.push_back({page, store(page), nullptr});
    }
    pages_[index].current = nullptr;
  }
}

std::span<const std::uint8_t> Memory::read(Address address, std::size_t size) const {
  if (address + size > total_size) {
    throw std::out_of_range("an address lies beyond real-mode memory");
  }
  return {bytes_.data() + address, size};
}

void Memory::write(Address address, std::span<const std::uint8_t> bytes) {
  // Clearing the screen rewrites 32 KB, of which little changes and needs a place in snapshots.
  while (!bytes.empty()) {
    const auto size = std::min<Address>(bytes.size(), page_bytes - address % page_bytes);
    if (std::memcmp(read(address, size).data(), bytes.data(), size) == 0) {
      written_ += size;
    } else {
      will_write(address, size);
      std::memmove(&bytes_[address], bytes.data(), size);
    }
    address += size;
    bytes = bytes.subspan(size);
  }
}

void Memory::write(Address address, std::initializer_list<std::uint8_t> bytes) {
  write(address, std::span(bytes.begin(), bytes.size()));
}

void Memory::forget_history() {
  pages_.clear();
  std::ranges::fill(index_in_pages_, never_written);
}

Memory::Snapshot Memory::save() {
  Snapshot snapshot;
  snapshot.reserve(pages_.size());
  for (Page& page : pages_) {
    if (page.current == nullptr) {
      page.current = store(page.address);
    }
    snapshot.push_back(page.current);
  }
  return snapshot;
}

void Memory::restore(const Snapshot& snapshot,
                     const std::function<void(Address, Address)>& changed) {
  for (std::size_t index = 0; index < pages_.size(); ++index) {
    Page& page = pages_[index];
    const std::string* wanted = index < snapshot.size() ? snapshot[index] : page.original;
    if (page.current == wanted) {
      continue;
    }
    const std::string_view now = contents(page.address);
    const auto differs = [&](Address at) { return at < page_bytes && now[at] != (*wanted)[at]; };
    for (Address at = 0; at < page_bytes; ++at) {
      const Address begin = at;
      while (differs(at)) {
        ++at;
      }
      if (at > begin) {
        changed(page.address + begin, page.address + at);
      }
    }
    std::memcpy(&bytes_[page.address], wanted->data(), page_bytes);
    page.current = wanted;
  }
}

std::size_t Memory::hash(Address skip_begin, Address skip_end) const {
  std::size_t sum = 0;
  std::string text;
  for (const Page& page : pages_) {
    text = contents(page.address);
    const Address begin = std::clamp(skip_begin, page.address, page.address + page_bytes);
    const Address end = std::clamp(skip_end, begin, page.address + page_bytes);
    text.replace(begin - page.address, end - begin, *page.original, begin - page.address,
                 end - begin);
    // A page as it first was adds nothing, so it does not matter when it came to be listed.
    if (text != *page.original) {
      sum += std::hash<std::string>()(text) * (2 * page.address + 1);
    }
  }
  return sum;
}

std::string_view Memory::contents(Address page_address) const {
  return {reinterpret_cast<const char*>(&bytes_[page_address]), page_bytes};
}

const std::string* Memory::store(Address page_address) {
  return &*stored_.emplace(contents(page_address)).first;
}

}  // namespace hugi
