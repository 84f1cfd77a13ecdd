#pragma once

#include <string>
#include <string_view>

namespace westley::mkquine {

/// Generation zero of the program that `annotated` spells out. Throws Error.
std::string make_quine(std::string_view annotated);

}  // namespace westley::mkquine
