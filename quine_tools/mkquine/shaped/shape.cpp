#include "mkquine/shaped/shape.h"

#include <algorithm>
#include <climits>
#include <clocale>
#include <cwchar>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <utility>

#ifdef __APPLE__
#include <xlocale.h>
constexpr const char* unicode_locale = "en_US.UTF-8";
#else
constexpr const char* unicode_locale = "C.UTF-8";
#endif

#include "command/input_file.h"
#include "command/number.h"
#include "command/text.h"
#include "mkquine/core/code.h"
#include "mkquine/core/error.h"
#include "mkquine/core/literal.h"

namespace westley::mkquine {
namespace {

using namespace std::string_view_literals;

constexpr size_t tab_width = 8;
constexpr char not_ascii = '\x7F';

// Unicode's spaces, and the blanks of Braille and Hangul, which drawings use for spaces.
constexpr bool is_blank(unsigned code) {
  return U" \u00A0\u1680\u180E\u202F\u205F\u2800\u3000\u3164"sv.find(code) !=
             std::u32string_view::npos ||
         (code >= 0x2000 && code <= 0x200B);
}

constexpr bool is_control(unsigned code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029;
}

std::string hexadecimal(unsigned number, int digits) {
  std::ostringstream text;
  text << std::hex << std::uppercase << std::setfill('0') << std::setw(digits) << number;
  return text.str();
}

std::string control_name(unsigned code) {
  return code == '\r'     ? "a carriage return (CR) without a line feed; save it with LF or CRLF"
         : code == '\033' ? "an escape (ESC) that is no colour code"
                          : "the control character U+" + hexadecimal(code, 4);
}

/// The length of the terminal's code at the front, if it is one that moves nothing: a colour, and
/// what tools write along with colours.
size_t colour_length(std::string_view text) {
  if (text.starts_with("\033(B")) {
    return 3;
  }
  const size_t end =
      text.starts_with("\033[") ? text.find_first_not_of("0123456789;:?", 2) : text.size();
  return end < text.size() && "mKhl"sv.find(text[end]) != std::string_view::npos ? end + 1 : 0;
}

/// Whether a terminal would show a blank in colour.
class Paint {
 public:
  bool covers_blanks() const { return background_ || reversed_; }

  /// Obeys the numbers of a code ESC [ ... m.
  void set(std::string_view numbers) {
    std::istringstream fields(std::string(numbers) + ';');
    for (std::string field; std::getline(fields, field, ';');) {
      const int number = number_within(field.substr(0, field.find(':')), 0, 255).value_or(0);
      if (number == 0) {
        *this = {};
      } else if (number == 7 || number == 27) {
        reversed_ = number == 7;
      } else if (number / 10 == 4 || number / 10 == 10) {
        background_ = number != 49;
      }
      // Such a colour goes on with 5 and its number, or with 2 and its red, green and blue.
      if ((field == "38" || field == "48" || field == "58") && std::getline(fields, field, ';')) {
        for (int more = field == "2" ? 3 : 1; more > 0; --more) {
          std::getline(fields, field, ';');
        }
      }
    }
  }

 private:
  bool background_ = false;
  bool reversed_ = false;
};

/// As in an editor: two for a Chinese character, and none for an accent on the one before it.
size_t columns_of(unsigned code) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, unicode_locale, nullptr);
  const locale_t before = uselocale(unicode);
  const int columns = wcwidth(static_cast<wchar_t>(code));
  uselocale(before);
  return columns < 0 ? 1 : columns;
}

/// U+FE0F, a skin tone, and what follows a joiner all make one emoji with the character before.
constexpr bool goes_on_emoji(unsigned before, unsigned code) {
  return code == 0xFE0F || (code >= 0x1F3FB && code <= 0x1F3FF) ||
         (before == 0x200D && code > 0x2000);
}

std::string read_row(std::string_view text, Paint& paint) {
  std::string row;
  size_t last_width = 0;  // Of the last character that is ink.
  for (unsigned before = 0; !text.empty();) {
    if (const size_t length = colour_length(text); length > 0) {
      if (text[length - 1] == 'm') {
        paint.set(text.substr(2, length - 3));
      }
      text.remove_prefix(length);
    } else if (const std::optional<unsigned> code = take_code_point(text); !code) {
      throw Error("the byte 0x" + hexadecimal(text[0] & 0xFFU, 2) +
                  " is not UTF-8; save it as UTF-8");
    } else if (*code == '\t') {
      row.append(tab_width - row.size() % tab_width, ' ');
    } else if (is_control(*code)) {
      throw Error("it has " + control_name(*code));
    } else if (is_blank(*code)) {
      row.append(columns_of(*code), paint.covers_blanks() ? not_ascii : ' ');
      last_width = 0;
    } else if (goes_on_emoji(std::exchange(before, *code), *code) && last_width > 0) {
      row.append(2 - std::exchange(last_width, 2), not_ascii);
    } else {
      last_width = columns_of(*code) > 0 ? columns_of(*code) : last_width;
      row.append(columns_of(*code), *code > '~' ? not_ascii : static_cast<char>(*code));
    }
  }
  return row;
}

}  // namespace

Shape::Shape(std::string_view text) {
  Paint paint;
  for (const std::string_view line : lines_of(without_byte_order_mark(text))) {
    try {
      rows_.push_back(read_row(line, paint));
    } catch (const Error& error) {
      throw Error(static_cast<int>(rows_.size()) + 1, error.what());
    }
  }
}

Runs Shape::runs() const {
  Runs runs;
  for (int row = 0; row < std::ssize(rows_); ++row) {
    const std::string& text = rows_[row];
    for (size_t begin = 0, end = 0; (begin = text.find_first_not_of(' ', end)) < text.size();) {
      end = std::min(text.find(' ', begin), text.size());
      runs.push_back({row, static_cast<int>(begin), static_cast<int>(end - begin)});
    }
  }
  return runs;
}

Box Shape::bounds(char mark) const {
  Place first{INT_MAX, INT_MAX};
  Place last{-1, -1};
  for (const Run& run : runs()) {
    for (int column = run.column; column < run.end().column; ++column) {
      if (mark == any_mark || at(run.row, column) == mark) {
        first = {std::min(first.row, run.row), std::min(first.column, column)};
        last = {run.row, std::max(last.column, column)};
      }
    }
  }
  return last.row < 0 ? Box{}
                      : Box{first.row, first.column, last.row + 1 - first.row,
                            last.column + 1 - first.column};
}

Shape Shape::scaled(const Box& box, int height, int width) const {
  std::vector<int> columns(width);
  for (int column = 0; column < width; ++column) {
    columns[column] = box.column + even_place(column, width, box.width);
  }
  Shape shape;
  for (int row = 0; row < height; ++row) {
    const int source = box.row + even_place(row, height, box.height);
    std::ranges::transform(columns, shape.rows_.emplace_back(width, ' ').begin(),
                           [&](int column) { return at(source, column); });
  }
  return shape;
}

void Shape::erase(const Box& box) {
  for (int row = box.row; row < box.row + box.height; ++row) {
    for (int column = std::max(box.column, 0); column < box.column + box.width; ++column) {
      if (at(row, column) != ' ') {
        rows_[row][column] = ' ';
      }
    }
  }
}

std::string size_of(const Box& box) {
  return std::to_string(box.width) + " wide and " + std::to_string(box.height) + " high";
}

int places_in(const Runs& runs) {
  return std::accumulate(runs.begin(), runs.end(), 0,
                         [](int places, const Run& run) { return places + run.width; });
}

int widest_of(const Runs& runs) {
  return runs.empty() ? 0 : std::ranges::max(runs, {}, &Run::width).width;
}

}  // namespace westley::mkquine
