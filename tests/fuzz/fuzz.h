#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace westley::fuzz {

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

/// Runs a check on libFuzzer's bytes. A parser may throw its Refusal, and nothing else.
template <typename Refusal>
int run(const std::uint8_t* data, std::size_t size, void (*check)(std::string_view)) {
  try {
    check({reinterpret_cast<const char*>(data), size});
  } catch (const Refusal& refusal) {
    require(*refusal.what() != '\0');
  }
  return 0;
}

}  // namespace westley::fuzz
