#include "ttt_study/commands.h"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>

#include "command/output_file.h"
#include "folder/trial.h"
#include "notation/notation.h"
#include "report/page.h"
#include "text/csv.h"
#include "text/json.h"
#include "text/show.h"
#include "text/terminal.h"

namespace westley::study_command {
namespace {

int verdict(bool is_positive) { return is_positive ? 0 : 1; }

void print_line(std::string_view text) { fmt::print("{}\n", text); }

void print_json(const std::string& object, const Subject& subject) {
  print_line(subject.note().empty() ? object : json::with_note(object, subject.note()));
}

/// A race that takes a while says on stderr how far it is: in place on a terminal, else in tenths.
Race race_with_progress(const Rules& rules, const RaceSettings& settings) {
  using namespace std::chrono;
  const auto quiet_until = steady_clock::now() + 2s;
  const bool on_terminal = isatty(STDERR_FILENO) != 0;
  return race(rules, settings, [&](int done, int total) {
    if (steady_clock::now() < quiet_until) {
      return;
    }
    if (on_terminal) {
      show_progress(done == total ? "" : fmt::format("Racing: {} of {} runs", done, total));
    } else if (done * 10 / total > (done - 1) * 10 / total) {
      fmt::print(stderr, "Racing: {} of {} runs\n", done, total);
    }
  });
}

}  // namespace

int explain(const Request& request, Subject& subject) {
  const Explanation explanation = subject.game();
  request.json ? print_json(json::of(explanation), subject) : show_explanation(explanation);
  return 0;
}

int prove(const Request& request, Subject& subject) {
  const Rules rules = subject.rules();
  const Strategy strategy = subject.strategy();
  const Passes passes = request.passes ? Passes::AnyTime : Passes::AtStart;
  const std::optional<SourceFile> program = subject.changed_program();
  const Verdict found = program ? Trial(*program, rules, passes, show_progress).prove()
                                : verdict_of_model(rules, strategy, passes);
  const Venue venue =
      subject.is_ready_to_play(rules, strategy) ? Venue::ThisFolder : Venue::ScratchFolder;
  request.json ? print_line(json::of(found, strategy)) : show_proof(found, rules, strategy, venue);
  return verdict(found.proof.unbeatable());
}

int table(const Request& request, Subject& subject) {
  const Rules rules = subject.rules();
  const Strategy strategy = subject.strategy();
  const std::vector<TableRow> rows = loss_table(rules);
  request.json  ? print_json(json::of(rows, rules, strategy), subject)
  : request.csv ? print_line(csv::of(rows, strategy))
                : show_table(rows, rules, strategy);
  return 0;
}

int learn(const Request& request, Subject& subject) {
  const Course course =
      westley::learn(subject.rules(), subject.given_strategy().value_or(Strategy()));
  request.json  ? print_json(json::of(course), subject)
  : request.csv ? print_line(csv::of(course))
                : show_course(course, subject.note().empty() ? "it" : "Westley's player");
  return verdict(course.ends());
}

int design(const Request& request, Subject& subject) {
  const Rules rules = subject.rules();
  const Design best = westley::design(rules);
  request.json ? print_json(json::of(best), subject) : show_design(best, rules);
  return verdict(best.templates.has_value());
}

int compare(const Request& request, Subject& subject) {
  const Race result = race_with_progress(subject.rules(), request.race);
  request.json  ? print_json(json::of(result), subject)
  : request.csv ? print_line(csv::of(result))
                : show_race(result);
  return 0;
}

int report(const Request& request, Subject& subject) {
  if (request.output.ends_with(".cpp")) {
    throw BadInput(in_quotes(request.output) +
                   " may hold learning, so the page is not written there. Try -o report.html.");
  }
  const Rules rules = subject.rules();
  std::vector<PastGame> history = Folder().history();
  if (!history.empty() && rules != subject.status().rules) {
    fmt::print(stderr, "This folder's games were played under other rules, and are left out.\n");
    history.clear();
  }
  const std::string page = report_page(rules, race_with_progress(rules, request.race), history,
                                       subject.strategy(), subject.status().has_changed_player);
  write_file(request.output, page);
  request.json ? print_json(json::of_file(request.output, page.size()), subject)
               : fmt::print("Wrote {} ({} kB). Open it in a browser.\n", in_quotes(request.output),
                            page.size() / 1000);
  return 0;
}

int run(Command command, const Request& request) {
  Subject subject(request.subject);
  const int code = command(request, subject);
  if (const std::string note = subject.note(); command != prove && !note.empty()) {
    request.json || request.csv ? fmt::print(stderr, "ttt: {}\n", note) : print_paragraph(note);
  }
  return code;
}

}  // namespace westley::study_command
