#include "mkquine/shaped/printer.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include "mkquine/core/literal.h"
#include "mkquine/shaped/shape.h"

namespace westley::mkquine {
namespace {

constexpr int letters = 26;

// About what the code for counts takes. Without them a sparse shape could never hold its layout.
constexpr size_t cost_of_counts = 45;

// Copies a state over its old value in the text. An escape would make the generation longer, and
// of the printable characters only the quote and the backslash leave 34 when divided by 58.
constexpr std::string_view state_keeper = R"(
  void quine_keep(char* quine_at, int quine_offset, int quine_count) {
    for (; quine_count--; quine_text[quine_offset++] = *quine_at++)
      if (*quine_at - 32u > 94 || *quine_at % 58 == 34)
        throw fputs("unprintable state\n", stderr);
  })";

// How often an order is repeated, without and with counts. The digits are 48 to 57.
constexpr std::string_view plain_repeater = "for (; quine_order-- % 32;)";
constexpr std::string_view counting_repeater = R"(
  if (quine_order / 16 == 3) quine_count = quine_count * 10 + quine_order - 48;
  else for (quine_count = quine_count * 26 + quine_order % 32; quine_count; --quine_count))";

// Obeys an order once, which may have counted down to the character before a or A. A gap of any
// size has left one space in the text.
constexpr std::string_view order_taker = R"(
  putchar(quine_order > 95 ? *quine_at++
                           : (quine_at += *quine_at < 33, quine_order > 63 ? 32 : 10));)";

std::string orders(char first_letter, int count, bool counts) {
  if (count == 0) {
    return "";
  }
  const int full = (count - 1) / letters;
  return (counts && full > 1 ? std::to_string(full)
                             : std::string(full, static_cast<char>(first_letter + letters - 1))) +
         static_cast<char>(first_letter + (count - 1) % letters);
}

/// Writes the printer's code, in which quine_state stands for the name of a state or a picture.
class Writer {
 public:
  Writer(const Program& program, const Facts& facts) : program_(program), facts_(facts) {}

  Tokens write() {
    source_ << "void print_self()" << (program_.pictures.empty() ? ";" : start_of_pictures());
    flush("");
    code_.insert(code_.end(), program_.code.begin(), program_.code.end());
    if (!program_.pictures.empty()) {
      fill_pictures();
    }
    print_self();
    return std::move(code_);
  }

 private:
  /// An inline variable above all other code is the first to be initialised, even where a compiler
  /// starts the inline ones before the rest. The arrays stay where the program has them.
  std::string start_of_pictures() const {
    std::string text = ", quine_fill(); inline int ";
    for (size_t index = 0; index < program_.pictures.size(); ++index) {
      text += "quine_rows" + std::to_string(index) + "[] =";
      for (char before = '{'; const size_t offset : facts_.row_offsets.at(index)) {
        text += std::exchange(before, ',') + number(offset);
      }
      text += "},";
    }
    return text + "quine_filled = (quine_fill(), 0);";
  }

  void fill_pictures() {
    source_ << "void quine_fill() {";
    for (size_t index = 0; const Picture& picture : program_.pictures) {
      source_ << "for (int quine_count =" << picture.height() << "; quine_count--;)"
              << "sscanf(quine_text + quine_rows" << index++ << "[quine_count], \"%"
              << picture.width() << "c\", quine_state[quine_count]);";
      flush(picture.name);
    }
    source_ << '}';
  }

  void print_self() {
    source_ << (program_.states.empty() && program_.pictures.empty() ? "" : state_keeper)
            << "void print_self() {";
    for (size_t index = 0; const State& state : program_.states) {
      source_ << "quine_keep(quine_state," << number(facts_.state_offsets.at(index++)) << ','
              << state.length << ");";
      flush(state.name);
    }
    for (size_t index = 0; const Picture& picture : program_.pictures) {
      source_ << "for (int quine_count =" << picture.height() << "; quine_count--;)"
              << "quine_keep(quine_state[quine_count], quine_rows" << index++ << "[quine_count],"
              << picture.width() << ");";
      flush(picture.name);
    }
    const std::string_view header = facts_.header;
    source_ << (program_.buffers_cout ? "std::cout.flush();" : "") << "puts("
            << string_literal(header.substr(0, header.size() - 1))
            << ");"
            // An edit that changes a length would print nonsense, so it must not compile.
            << "char (&quine_whole)[" << number(facts_.text_size) << "] = quine_text;"
            << "char* quine_at = quine_whole;" << (facts_.counts ? "int quine_count = 0;" : "")
            << "for (int quine_order : " << string_literal(facts_.layout) << ')'
            << (facts_.counts ? counting_repeater : plain_repeater) << order_taker
            << "fflush(stdout); }";
    flush("");
  }

  /// One token of a fixed length, whatever the value: 123, 99L or 011. Where a decimal number is
  /// two digits short, the octal one is at least one short, which leaves room for its 0.
  std::string number(size_t value) const {
    const std::string decimal = std::to_string(value);
    if (decimal.size() + 1 >= facts_.digits) {
      return decimal + (decimal.size() < facts_.digits ? "L" : "");
    }
    std::ostringstream octal;
    octal << std::oct << std::setfill('0') << std::setw(static_cast<int>(facts_.digits)) << value;
    return octal.str();
  }

  void flush(const std::string& state_name) {
    constexpr std::string_view prefix = "quine_";
    for (Token& token : lex(source_.str())) {
      if (token.text == "quine_state") {
        token.text = state_name;
      } else if (token.text.starts_with(prefix)) {
        token.text = generated_name(token.text.substr(prefix.size()));
      } else if (token.text == "int" && program_.redefines_int) {
        token.text = "long";
      }
      code_.push_back(token);
    }
    source_.str("");
  }

  const Program& program_;
  const Facts& facts_;
  std::ostringstream source_;
  Tokens code_;
};

}  // namespace

std::string layout_of(const Runs& runs, bool counts) {
  std::string layout;
  Place pen{0, 0};
  for (const Run& run : runs) {
    layout.append(run.row - pen.row, '!');
    layout += orders('A', run.column - (run.row == pen.row ? pen.column : 0), counts) +
              orders('a', run.width, counts);
    pen = run.end();
  }
  return layout + '!';
}

std::string drawing_of(std::string_view layout, size_t most) {
  std::string drawing;
  for (size_t count = 0; const char order : layout) {
    if (order >= '0' && order <= '9') {
      count = std::min(count * 10 + order - '0', most);
    } else {
      const size_t times = std::exchange(count, 0) * letters + (order & 31);
      drawing.append(std::min(times, most - drawing.size()), order >= 'a'   ? '#'
                                                             : order >= 'A' ? ' '
                                                                            : '\n');
    }
  }
  return drawing;
}

Facts blank_facts(const Program& program, const std::string& header, const Runs& runs) {
  Facts facts;
  facts.header = header;
  const std::string plain = layout_of(runs, false);
  const std::string counted = layout_of(runs, true);
  facts.counts = plain.size() > counted.size() + cost_of_counts;
  facts.layout = facts.counts ? counted : plain;
  facts.digits = std::to_string(places_in(runs) + runs.size()).size();
  facts.state_offsets.resize(program.states.size());
  for (const Picture& picture : program.pictures) {
    facts.row_offsets.emplace_back(picture.rows.size());
  }
  return facts;
}

Tokens with_printer(const Program& program, const Facts& facts) {
  return Writer(program, facts).write();
}

Names names_in_printer() {
  Program demanding;
  demanding.pictures.push_back({generated_name("picture"), '#', {"."}});
  demanding.buffers_cout = demanding.redefines_int = true;
  Facts facts = blank_facts(demanding, "\n", {});
  facts.counts = true;
  return names_in(with_printer(demanding, facts));
}

}  // namespace westley::mkquine
