#include "text/json.h"

#include <nlohmann/json.hpp>

#include "notation/notation.h"

namespace westley::json {
namespace {

using Json = nlohmann::json;

/// A file's name need not be UTF-8.
std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json array_of(const auto& items, const auto& convert) {
  Json array = Json::array();
  for (const auto& item : items) {
    array.push_back(convert(item));
  }
  return array;
}

Json or_null(const auto& optional, const auto& convert) {
  return optional ? Json(convert(*optional)) : Json();
}

Json cells(const auto& list) {
  return array_of(list, [](Cell cell) { return cell.number(); });
}
int value_of(Digit digit) { return digit.value(); }
std::string game_text(const Moves& moves) { return to_string(moves); }

Json template_at(int index, Marks marks, Marks offers) {
  return {{"number", index + 1},
          {"digit", falling_digits[index].value()},
          {"mask", marks.mask()},
          {"cells", cells(marks)},
          {"offers", cells(offers)}};
}

Json turn_of(const Turn& turn) {
  const std::optional<Reply>& answer = turn.after.answer;
  return {{"move", to_number(turn.move)},
          {"reply", or_null(answer, [](Reply reply) { return reply.cell.number(); })},
          {"reason", or_null(answer, [](Reply reply) { return to_string(reply.reason); })},
          {"board", to_string(turn.after.board)},
          {"templates",
           array_of(turn.templates,
                    [](Consulted one) { return template_at(one.index, one.marks, one.offers); })},
          {"mistake", turn.is_mistake()},
          {"safe_instead", cells(turn.safe_instead)},
          {"forced_win", cells(turn.forced_win)}};
}

Json lesson_of(const Lesson& lesson) {
  return {{"game", to_string(lesson.moves)},
          {"board", to_string(lesson.board)},
          {"opening", lesson.opening().number()},
          {"digit_before", lesson.before[lesson.opening()].value()},
          {"digit_after", lesson.after[lesson.opening()].value()},
          {"strategy", to_string(lesson.after)},
          {"losing_games", lesson.losing_games}};
}

Json spread_of(const auto& spread) {
  const auto value = [](auto number) { return number == Standing::never ? Json() : Json(number); };
  return {
      {"low", value(spread.low)}, {"median", value(spread.median)}, {"high", value(spread.high)}};
}

Json checkpoint_of(const Checkpoint& point) {
  return {{"games", point.games},
          {"chance_of_loss", spread_of(point.chance_of_loss)},
          {"games_lost", spread_of(point.games_lost)}};
}

Json standing_of(const Standing& standing) {
  return {{"id", standing.id},
          {"name", standing.name},
          {"curve", array_of(standing.curve, checkpoint_of)},
          {"greedy_chance_of_loss", spread_of(standing.greedy_chance_of_loss)},
          {"unbeatable_runs", standing.unbeatable_runs},
          {"unbeatable_after", spread_of(standing.unbeatable_after)},
          {"memory", spread_of(standing.memory)}};
}

Json heat_of(const Heat& heat) {
  return {{"opponent", to_string(heat.opponent)},
          {"learners", array_of(heat.standings, standing_of)}};
}

}  // namespace

std::string of(const Explanation& explanation) {
  return text_of({{"game", to_string(explanation.moves)},
                  {"strategy", to_string(explanation.strategy)},
                  {"opening", explanation.opening().number()},
                  {"digit", explanation.strategy[explanation.opening()].value()},
                  {"result", to_string(explanation.end().state)},
                  {"lost_from_the_start", explanation.lost_from_the_start},
                  {"best_defence", cells(explanation.best_defence)},
                  {"winning_lines", array_of(explanation.winning_lines, cells<Marks>)},
                  {"turns", array_of(explanation.turns, turn_of)}});
}

std::string of(const Verdict& verdict, const Strategy& strategy) {
  const Proof& proof = verdict.proof;
  Json object{{"strategy", to_string(strategy)},
              {"wins", proof.wins},
              {"draws", proof.draws},
              {"losses", proof.losses},
              {"unbeatable", proof.unbeatable()},
              {"shortest_loss", or_null(proof.shortest_loss, game_text)}};
  if (verdict.program) {
    object["player"] = "changed";
  }
  if (verdict.disputed_game) {
    object["disputed_game"] = to_string(*verdict.disputed_game);
  }
  return text_of(object);
}

std::string of(std::span<const TableRow> table, const Rules& rules, const Strategy& strategy) {
  const auto row_of = [&](const TableRow& row) -> Json {
    return {{"first_move", to_number(row.first)},
            {"opening", opening_of(row.first).number()},
            {"losses", row.losses},
            {"current", strategy[opening_of(row.first)].value()},
            {"rest", or_null(row.rest, value_of)}};
  };
  const auto template_of = [&](Digit digit) {
    const Marks marks = rules.templates()[digit.first_template()];
    return template_at(digit.first_template(), marks, rules.offers(marks));
  };
  return text_of({{"strategy", to_string(strategy)},
                  {"wins", array_of(rules.wins(), cells<Marks>)},
                  {"digits", array_of(falling_digits, value_of)},
                  {"rows", array_of(table, row_of)},
                  {"templates", array_of(falling_digits, template_of)}});
}

std::string of(const Course& course) {
  return text_of({{"strategy", to_string(course.start)},
                  {"losing_games", course.losing_games},
                  {"lessons", array_of(course.lessons, lesson_of)},
                  {"losses", course.ends() ? Json(course.lessons.size()) : Json()},
                  {"final_strategy", course.ends() ? Json(to_string(course.end())) : Json()},
                  {"failing_openings", cells(course.endless)},
                  {"hopeless_openings", cells(course.hopeless)}});
}

std::string of(const Design& design) {
  return text_of({{"templates", or_null(design.templates, masks_of)},
                  {"losses", design.templates ? Json(design.losses) : Json()},
                  {"optimal", design.templates.has_value()},
                  {"widest_order", design.widest_order},
                  {"hopeless_openings", cells(design.hopeless)},
                  {"orderless_openings", cells(design.orderless)}});
}

std::string of(const Race& race) {
  return text_of({{"runs", race.settings.runs},
                  {"games", race.settings.games},
                  {"seed", race.settings.seed},
                  {"designed_templates", or_null(race.designed, masks_of)},
                  {"heats", array_of(race.heats, heat_of)}});
}

std::string of_file(std::string_view path, std::size_t bytes) {
  return text_of({{"file", path}, {"bytes", bytes}});
}

std::string with_note(const std::string& object, const std::string& note) {
  Json noted = Json::parse(object);
  noted["note"] = note;
  return text_of(noted);
}

}  // namespace westley::json
