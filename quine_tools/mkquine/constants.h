#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "mkquine/lexer.h"

namespace westley::mkquine {

using Constants = std::map<std::string, int, std::less<>>;

/// The code of a character literal such as 'X' or '\n'.
int character_code(const Token& literal);

/// The value of numbers, characters and earlier constants joined by + - * and /.
int evaluate(std::span<const Token> expression, const Constants& known);

}  // namespace westley::mkquine
