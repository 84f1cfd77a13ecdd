#pragma once

#include <cctype>
#include <stdexcept>
#include <string>
#include <string_view>

namespace westley {

/// Text or a file that cannot be used. The message names the cause, and programs exit with 2.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Someone's text in quotes, fit for a message: cut short, and without control characters.
inline std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string shown = "'";
  for (const char character : text.substr(0, longest)) {
    shown += std::iscntrl(static_cast<unsigned char>(character)) != 0 ? '?' : character;
  }
  return shown + (text.size() > longest ? "...'" : "'");
}

}  // namespace westley
