// Compares screens as a player would.
#pragma once

#include <optional>

#include "pc/fault.h"
#include "pc/screen.h"

namespace hugi {

/// The first difference that a player could see, leaving aside where a visible cursor stands.
std::optional<Fault> difference(const Screen& expected, const Screen& actual);

}  // namespace hugi
