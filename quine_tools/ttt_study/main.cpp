#include <functional>
#include <limits>
#include <span>
#include <string>

#include "command/arguments.h"
#include "ttt_study/commands.h"
#include "ttt_study/queries.h"
#include "ttt_study/unquoted_lists.h"

namespace westley {
namespace {

using study_command::Request;

constexpr auto introduction = R"(Examples:
  ttt study explain                  why it made each move of the last game
  ttt study prove 9883857753         can this strategy be beaten?
  ttt study design                   the templates that learn fastest
  ttt study report -o report.html    all of it, as a page to play with

A STRATEGY is ten digits or the path of any generation, such as merlyn.cpp.
A GAME is the human's moves, such as 5173, with 0 for a pass.
prove plays a changed program itself. The others describe Westley's player.
LINES are cells, such as 123,456, or standard, rows, columns or diagonals.
Exit codes: 0 done, 1 a negative verdict or a failure, 2 bad input.
)";

class CommandLine {
 public:
  CommandLine() {
    app_.ignore_case()->require_subcommand(0, 1);

    CLI::App& explain = add(study_command::explain, "explain",
                            "Give the reason for each of its moves", "explain 5173");
    explain.add_option("GAME", request_.subject.game, "Default: the current or last game")
        ->type_name("MOVES")
        ->allow_extra_args()
        ->join();
    add_strategy(explain, "--strategy", "Default: what it had learned in that game, or has now");

    CLI::App& prove = add(study_command::prove, "prove",
                          "Play every game; exit 0 if it is unbeatable", "prove merlyn.cpp");
    add_strategy(prove, "STRATEGY", "Default: this folder's learning");
    prove.add_flag("--passes", request_.passes, "Let the human pass in mid-game too");

    CLI::App& table = add(study_command::table, "table",
                          "Count the losing games of each opening and digit", "table 9883857753");
    add_strategy(table, "STRATEGY", "The digits to mark. Default: this folder's learning");
    add_csv(table, "cell");

    CLI::App& learn =
        add(study_command::learn, "learn", "Simulate the whole course of learning, loss by loss",
            "learn --lines rows,columns");
    add_strategy(learn, "STRATEGY", "Where to begin. Default: the untrained program");
    add_csv(learn, "loss");

    add(study_command::design, "design", "Find the templates that learn in the fewest losses",
        "design --lines 'standard 1379'");

    CLI::App& compare =
        add(study_command::compare, "compare", "Race it against MENACE and TD learning",
            "compare --opponent teacher --games 500");
    add_csv(compare, "point");
    add_race(compare);

    CLI::App& report = add(study_command::report, "report",
                           "Write an interactive lesson as one HTML file", "report -o report.html");
    report.add_option("-o,--output", request_.output, "The file to write")
        ->type_name("FILE")
        ->required();
    add_race(report);

    CLI::App& remaining = add_query("remaining", [this] {
      return query::remaining(query_.strategy, query_.wins, query_.templates);
    });
    remaining.add_option("DIGITS", query_.strategy)->required();
    remaining.add_option("--templates", query_.templates)->required();
    add_query("choose", [this] { return query::choose(query_.wins); });
  }

  int run(std::span<char*> words) {
    return run_program(app_, with_lists_joined(words), [this] {
      if (!chosen_) {
        throw BadInput(
            "name a command: explain, prove, table, learn, design, compare or report. "
            "See ttt study --help.");
      }
      return chosen_();
    });
  }

 private:
  CLI::App& add(study_command::Command command, const std::string& name, const std::string& purpose,
                const std::string& example) {
    CLI::App& app = *app_.add_subcommand(name, purpose);
    // Its own help starts with the example, while the list of commands shows the purpose alone.
    app.preparse_callback([=, this, &app](std::size_t) {
      chosen_ = [command, this] { return study_command::run(command, request_); };
      app.description("Example:\n  ttt study " + example + "\n\n" + purpose + ".\n");
    });
    app.add_option("--lines", request_.subject.lines, "Wins as cells, such as 'standard 1379'")
        ->type_name("LINES");
    app.add_option("--wins", request_.subject.wins, "Wins as masks. Default: this folder's")
        ->type_name("LIST");
    app.add_option("--templates", request_.subject.templates, "Ten masks. Default: this folder's")
        ->type_name("LIST");
    app.add_flag("--json", request_.json, "Print JSON");
    return app;
  }

  /// A hidden command, for ttt itself, that prints one line.
  CLI::App& add_query(const std::string& name, const std::function<std::string()>& answer) {
    CLI::App& app = *app_.add_subcommand(name)->group("");
    app.add_option("--wins", query_.wins)->required();
    app.callback([answer, this] {
      chosen_ = [answer] {
        fmt::print("{}\n", answer());
        return 0;
      };
    });
    return app;
  }

  void add_strategy(CLI::App& app, const std::string& name, const std::string& help) {
    app.add_option(name, request_.subject.strategy, help)->type_name("DIGITS|FILE");
  }

  void add_csv(CLI::App& app, const std::string& item) {
    app.add_flag("--csv", request_.csv, "Print CSV, with a row for each " + item)
        ->excludes("--json");
  }

  void add_race(CLI::App& app) {
    RaceSettings& race = request_.race;
    const auto choose_opponent = [&race](const std::string& name) {
      std::erase_if(race.opponents,
                    [&](Opponent one) { return name != "both" && name != to_string(one); });
    };
    app.add_option_function<std::string>("--opponent", choose_opponent,
                                         "Whom they learn from. Default: both")
        ->transform(CLI::IsMember({"random", "teacher", "both"}, CLI::ignore_case));
    add_number(app, "--runs", race.runs, 1, 10'000, "Lives of each learner, up to 10000")
        ->capture_default_str();
    add_number(app, "--games", race.games, 1, 1'000'000, "Games in a run, up to 1000000")
        ->capture_default_str();
    add_number(app, "--seed", race.seed, 0, std::numeric_limits<int>::max(),
               "The same seed gives the same race")
        ->capture_default_str();
    add_number(app, "--threads", race.threads, 1, 256, "Default: one for each core");
  }

  CLI::App app_{introduction, "ttt study"};
  Request request_;
  struct {
    std::string strategy, wins, templates;
  } query_;
  std::function<int()> chosen_;
};

}  // namespace
}  // namespace westley

int main(int count, char** words) { return westley::CommandLine().run({words + 1, words + count}); }
