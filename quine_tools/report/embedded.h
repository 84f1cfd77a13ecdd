#pragma once

#include <string_view>

/// Files that embed.cmake copies into the program when it is built.
namespace westley::embedded {

extern const std::string_view quine;
extern const std::string_view html;  // With the fields {style}, {data} and {script}.
extern const std::string_view style;
extern const std::string_view script;

}  // namespace westley::embedded
