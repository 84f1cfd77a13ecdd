#include "mkquine/shaped/program.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "mkquine/core/error.h"

namespace westley::mkquine {
namespace {

/// Takes the parts of QUINE_STATE(...) or QUINE_PICTURE(...) from the front of some tokens.
class Declaration {
 public:
  Declaration(std::span<const Token>& rest, std::string form)
      : rest_(rest), line_(rest.front().line), form_(std::move(form)) {
    take(Kind::Name);
    expect("(");
    name_ = take(Kind::Name);
    expect(",");
  }

  const std::string& name() const { return name_; }
  bool at(std::string_view text) const { return !rest_.empty() && rest_.front().text == text; }
  void require(bool holds) const { require(holds, "write " + form_); }
  void require(bool holds, const std::string& cause) const {
    if (!holds) {
      throw Error(line_, cause);
    }
  }

  std::string take(Kind kind) {
    require(!rest_.empty() && rest_.front().kind == kind);
    return std::exchange(rest_, rest_.subspan(1)).front().text;
  }

  void expect(std::string_view punctuator) { require(take(Kind::Punctuator) == punctuator); }

  /// The characters of one string, or of several that stand side by side.
  std::string take_text(const std::string& holder) {
    std::string text;
    do {
      const std::string literal = take(Kind::String);
      require(literal.starts_with('"') && literal.ends_with('"'));
      text += literal.substr(1, literal.size() - 2);
    } while (!at(",") && !at(")"));
    require(!text.empty() && text.find('\\') == std::string::npos,
            holder + " holds one or more printable ASCII characters, but no \" or \\");
    return text;
  }

 private:
  std::span<const Token>& rest_;
  int line_;
  std::string form_;
  std::string name_;
};

void read_state(std::span<const Token>& rest, Program& program) {
  Declaration state(rest, "a state as QUINE_STATE(name, \"text\");");
  const std::string text = state.take_text("a state");
  state.expect(")");
  std::ranges::move(lex("char " + state.name() + "[]="), std::back_inserter(program.code));
  program.code.push_back({Kind::State, '"' + text + '"'});
  program.states.push_back({state.name(), text.size()});
}

void read_picture(std::span<const Token>& rest, Program& program) {
  Declaration declaration(rest, R"(a picture as QUINE_PICTURE(name, 'W', "row", "row");)");
  const std::string mark = declaration.take(Kind::Character);
  declaration.require(mark.size() == 3 && mark[1] != ' ',
                      "a picture's mark is one visible ASCII character, such as 'W'");
  Picture picture{declaration.name(), mark[1], {}};
  declaration.expect(",");
  do {
    const std::string& row = picture.rows.emplace_back(declaration.take_text("a picture's row"));
    declaration.require(std::ssize(row) == picture.width(),
                        "row " + std::to_string(picture.height()) + " of " + picture.name +
                            " has " + std::to_string(row.size()) + " characters; give it " +
                            std::to_string(picture.width()) + ", as the first has");
    if (declaration.at(",")) {
      declaration.expect(",");
    }
  } while (!declaration.at(")"));
  declaration.expect(")");
  const std::string array = "char " + picture.name + '[' + std::to_string(picture.height()) + "][" +
                            std::to_string(picture.width() + 1) + ']';
  std::ranges::move(lex(array), std::back_inserter(program.code));
  program.pictures.push_back(std::move(picture));
}

}  // namespace

Program read_declarations(const FlatProgram& flat) {
  Program program;
  program.directives = flat.directives;
  const Names qualifiers{"const", "constexpr", "signed", "unsigned", "volatile"};
  std::string qualifier;  // Of the declaration so far.
  int depth = 0;
  for (std::span<const Token> rest(flat.code); !rest.empty();) {
    const auto& [kind, text, line, tight] = rest.front();
    if (is_quine_macro(text)) {
      const bool is_state = text == "QUINE_STATE";
      if (depth != 0) {
        throw Error(line, std::string(is_state ? "a state" : "a picture") +
                              " must stand outside every function, class and namespace");
      }
      if (!qualifier.empty()) {
        throw Error(line, "a state is plain char that can change, so take away its " + qualifier);
      }
      (is_state ? read_state : read_picture)(rest, program);
    } else {
      depth += text == "{" ? 1 : text == "}" ? -1 : 0;
      qualifier = qualifiers.contains(text) ? text : text == ";" || text == "}" ? "" : qualifier;
      program.code.push_back(rest.front());
      rest = rest.subspan(1);
    }
  }
  return program;
}

}  // namespace westley::mkquine
