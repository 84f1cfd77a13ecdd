#pragma once

// Colour and layout for a terminal of 80 columns. Colour only repeats what the characters say.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace westley {

enum class Style { Strong, Faint, Human, Computer, Alarm };

/// `text`, in colour if standard output is a terminal that is not dumb, and NO_COLOR is not set.
std::string styled(Style style, std::string_view text);

/// Lines that stand under one another: a drawing, and any captions that are added to it.
using Panel = std::vector<std::string>;

/// Prints the panels side by side, as many to a row as fit, with an empty line after each row.
void print_panels(std::span<const Panel> panels);

/// Prints `text`, broken into lines that fit.
void print_paragraph(const std::string& text, std::string_view indent = "");

/// If stderr is a terminal, shows a short line there in place of the last. An empty one wipes it.
void show_progress(const std::string& line);

}  // namespace westley
