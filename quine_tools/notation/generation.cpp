#include "notation/generation.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "command/input_file.h"
#include "notation/notation.h"

namespace westley {
namespace {

constexpr std::size_t largest_file = 1'000'000;
constexpr std::size_t largest_generation = 65'000;
constexpr std::size_t strategy_length = Strategy().digits.size();
constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view numerals = "0123456789";
constexpr std::string_view mark_letters = "XxOo0";
constexpr std::string_view cell_contents = "XxOo0 \n";

struct Span {
  std::size_t begin;
  std::size_t end;
};

int line_at(std::string_view text, std::size_t place) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, place), '\n'));
}

std::string line_name(std::string_view text, std::size_t place) {
  return "line " + std::to_string(line_at(text, place));
}

/// The end of the literal that opens at `begin`, or nowhere if its line does not close it.
std::size_t end_of_literal(std::string_view source, std::size_t begin) {
  for (auto place = begin + 1; place < source.size() && source[place] != '\n'; ++place) {
    if (source[place] == source[begin]) {
      return place + 1;
    }
    place += source[place] == '\\' ? 1 : 0;
  }
  return nowhere;
}

/// A source with spaces for its comments and its other blanks, and quotes for its literals.
/// Everything else keeps its place.
struct Outline {
  explicit Outline(std::string_view source) : code(source) {
    const std::size_t start = source.size() - without_byte_order_mark(source).size();
    for (std::size_t place = cover({0, start}, ' '); place < source.size();) {
      const std::string_view rest = source.substr(place);
      if (rest.starts_with("//")) {
        place = cover({place, std::min(source.find('\n', place), source.size())}, ' ');
      } else if (rest.starts_with("/*")) {
        place = cover({place, std::min(source.find("*/", place + 2), source.size() - 2) + 2}, ' ');
      } else if (rest[0] == '"' || rest[0] == '\'') {
        place = add_literal({place, end_of_literal(source, place)});
      } else {
        place = cover({place, place + 1}, rest[0] == '\t' || rest[0] == '\r' ? ' ' : rest[0]);
      }
    }
  }

  std::string code;
  std::vector<Span> literals;

 private:
  std::size_t cover(Span span, char filler) {
    const auto is_in_line = [](char character) { return character != '\n'; };
    std::replace_if(&code[span.begin], &code[span.end], is_in_line, filler);
    return span.end;
  }

  std::size_t add_literal(Span span) {
    return span.end == nowhere ? span.begin + 1 : cover(literals.emplace_back(span), '"');
  }
};

void check_ascii(std::string_view text, Span span) {
  for (auto place = span.begin; place < span.end; ++place) {
    if (static_cast<unsigned char>(text[place]) > '\177') {
      throw BadInput(line_name(text, place) +
                     " has a non-breaking space, or another character outside ASCII");
    }
  }
}

void check_text(std::string_view source, const Outline& outline) {
  if (source.find('\0') != nowhere) {
    throw BadInput("it is UTF-16, or no text at all");
  }
  if (const auto marker = ('\n' + outline.code).find("\n<<<<<<<"); marker != nowhere) {
    throw BadInput(line_name(source, marker) + " is a merge conflict marker");
  }
  check_ascii(outline.code, {0, source.size()});
}

/// Whether the text between the quotes is like "9999999999 :-| ".
bool is_state(std::string_view text) {
  const auto face = text.find_first_not_of(' ', strategy_length);
  return text.find_first_not_of(numerals) == strategy_length && face != nowhere &&
         face > strategy_length && text.substr(face).starts_with(":-") &&
         text.find_last_not_of(' ') == face + 2;
}

/// Throws if the literal was meant to be the state, which it is not.
void explain_near_miss(std::string_view source, Span literal) {
  const std::string_view text = source.substr(literal.begin + 1, literal.end - literal.begin - 2);
  const auto digits = std::min(text.find_first_not_of(numerals), text.size());
  if (digits < strategy_length / 2 && text.find(":-") == nowhere) {
    return;
  }
  check_ascii(source, literal);
  const std::string subject = "the string on " + line_name(source, literal.begin);
  throw BadInput(digits == strategy_length
                     ? subject + " needs a space and a face like :-| after its digits"
                     : subject + " begins with " + std::to_string(digits) + " digits, not ten");
}

/// Where the ten digits begin.
std::size_t find_state(std::string_view source, const Outline& outline) {
  check_text(source, outline);
  std::vector<std::size_t> states;
  for (const auto [begin, end] : outline.literals) {
    if (is_state(source.substr(begin + 1, end - begin - 2))) {
      states.push_back(begin + 1);
    }
  }
  if (states.size() > 1) {
    throw BadInput("it has more than one strategy string, on " + line_name(source, states[0]) +
                   " and " + line_name(source, states[1]));
  }
  if (states.empty()) {
    for (const Span literal : outline.literals) {
      explain_near_miss(source, literal);
    }
    throw BadInput("it has no string like \"9999999999 :-| \"");
  }
  return states.front();
}

/// What lies between each cell's - and +.
std::vector<Span> find_cells(std::string_view code) {
  std::vector<Span> cells;
  for (auto minus = code.find('-'); minus != nowhere; minus = code.find('-', minus + 1)) {
    const auto end = code.find_first_not_of(cell_contents, minus + 1);
    if (end != nowhere && code[end] == '+') {
      cells.push_back({minus + 1, end});
    }
  }
  if (cells.size() != cell_count) {
    throw BadInput("it has " + std::to_string(cells.size()) +
                   " cells, not nine, as when a square holds something other than X or 0");
  }
  return cells;
}

/// The part of a cell that is on the line of its row's middle cell.
Span middle_line_of(std::string_view code, const std::vector<Span>& cells, Cell cell) {
  const Span whole = cells[cell.number() - 1];
  const std::size_t anchor = cells[cell.row() * 3 + 1].begin;
  const std::size_t begin = std::max(whole.begin, code.rfind('\n', anchor - 1) + 1);
  return {begin, std::max(begin, std::min(whole.end, code.find('\n', anchor)))};
}

/// Whether there are two blanks, or the line's edge, on both sides.
bool stands_alone(std::string_view code, std::size_t place) {
  const auto is_clear = [&](std::size_t near, std::size_t far) {
    const auto at = [&](std::size_t index) { return index < code.size() ? code[index] : '\n'; };
    return at(near) == '\n' || (at(near) == ' ' && (at(far) == ' ' || at(far) == '\n'));
  };
  return is_clear(place - 1, place - 2) && is_clear(place + 1, place + 2);
}

/// `code` has had its well-placed marks taken out. The compiler would give one that is left to
/// whichever cell it follows in the text, and that is often not the square it was typed in.
void check_no_stray_mark(std::string_view code, const std::vector<Span>& cells) {
  for (auto place = code.find_first_of(mark_letters); place != nowhere;
       place = code.find_first_of(mark_letters, place + 1)) {
    const auto holds_it = [&](Span cell) { return cell.begin <= place && place < cell.end; };
    if (stands_alone(code, place) || std::ranges::any_of(cells, holds_it)) {
      const int line = line_at(code, place);
      const std::array middles{line_at(code, cells[1].begin), line_at(code, cells[4].begin),
                               line_at(code, cells[7].begin)};
      const int nearest =
          std::ranges::min(middles, {}, [&](int middle) { return std::abs(middle - line); });
      throw BadInput(line == nearest
                         ? line_name(code, place) + " has two marks in one square"
                         : "the mark on " + line_name(code, place) +
                               " belongs on its square's middle line, " + std::to_string(nearest));
    }
  }
}

}  // namespace

Generation parse_generation(std::string_view source) {
  if (source.size() > largest_generation) {
    throw BadInput("it has more than 65,000 bytes");
  }
  Outline outline(source);
  std::string& code = outline.code;
  Generation generation{};
  generation.state = find_state(source, outline);
  generation.strategy = parse_strategy(source.substr(generation.state, strategy_length));
  if (std::ranges::count(code, '(') > std::ranges::count(code, ')')) {
    throw BadInput("it is cut short, or lacks a closing bracket");
  }
  const std::vector<Span> cells = find_cells(code);
  for (const Cell cell : Marks::all()) {
    const auto [begin, end] = middle_line_of(code, cells, cell);
    std::size_t place = code.find_first_of(mark_letters, begin);
    if (place < end) {
      const bool is_x = code[place] == 'X' || code[place] == 'x';
      (is_x ? generation.board.human : generation.board.computer) |= cell;
      code[place] = ' ';
    } else {
      place = (begin + end) / 2;
    }
    generation.places.at(cell.number() - 1) = place;
  }
  check_no_stray_mark(code, cells);
  const std::string_view worn = source.substr(source.find(':', generation.state), 3);
  generation.result = worn == face(State::Loss)         ? State::Loss
                      : worn == face(State::Win)        ? State::Win
                      : generation.board.free().empty() ? State::Draw
                                                        : State::Playing;
  return generation;
}

std::string at_start(std::string source, const Strategy& strategy) {
  const Generation generation = parse_generation(source);
  for (const Cell cell : generation.board.human | generation.board.computer) {
    source[generation.places.at(cell.number() - 1)] = ' ';
  }
  return source.replace(generation.state, strategy_length, to_string(strategy));
}

SourceFile read_generation(const std::string& path) {
  const std::string advice = ". Give ten digits, or a generation such as merlyn.cpp.";
  const std::string source = read_up_to(largest_file + 1, path, advice);
  if (source.size() > largest_file) {
    throw BadInput(in_quotes(path) + " is over 1 MB, too large for a generation" + advice);
  }
  try {
    const std::size_t state = find_state(source, Outline(source));
    return {path, source, parse_strategy(source.substr(state, strategy_length))};
  } catch (const BadInput& flaw) {
    throw BadInput(in_quotes(path) + " is not a generation: " + flaw.what() + advice);
  }
}

}  // namespace westley
