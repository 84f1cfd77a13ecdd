#include <fmt/format.h>

#include "command/text.h"
#include "notation/notation.h"
#include "text/drawing.h"
#include "text/show.h"
#include "text/wording.h"

namespace westley {
namespace {

void show_game(const Moves& moves, std::span<const Board> boards) {
  fmt::print("A shortest game that it loses is {}:\n\n", to_string(moves));
  std::vector<Panel> panels;
  for (const Move move : moves) {
    panels.push_back(draw_board(boards[panels.size()], move ? *move : Marks()));
  }
  print_panels(panels);
}

void show_commands(const Verdict& verdict, const Rules& rules, const Strategy& strategy,
                   Venue venue) {
  std::string play;
  for (const Move move : *verdict.proof.shortest_loss) {
    play += fmt::format("{}ttt {}", play.empty() ? "" : " && ", to_number(move));
  }
  if (venue == Venue::ThisFolder) {
    fmt::print("To beat it:\n\n  {}\n", play);
    return;
  }
  fmt::print("To beat it in a scratch folder:\n\n  (export TTT_DIR=\"$(mktemp -d)\" &&\n");
  if (rules != Rules()) {
    fmt::print("   ttt rules {} &&\n", rules_flags(rules));
  }
  if (verdict.program) {
    fmt::print("   ttt use '{}' &&\n", replaced(*verdict.program, "'", R"('\'')"));
  }
  fmt::print("   ttt strategy {} &&\n   {})\n", to_string(strategy), play);
}

}  // namespace

void show_trial(const Verdict& verdict) {
  if (verdict.program) {
    print_paragraph(fmt::format("ttt played the program itself: {}.", in_quotes(*verdict.program)));
  }
  if (verdict.disputed_game) {
    print_paragraph(fmt::format(
        "Its face and the winning lines disagree in game {}, so it has rules of its own. These "
        "results go by its face.",
        to_string(*verdict.disputed_game)));
  }
}

void show_proof(const Verdict& verdict, const Rules& rules, const Strategy& strategy, Venue venue) {
  const Proof& proof = verdict.proof;
  if (proof.shortest_loss) {
    show_game(*proof.shortest_loss, verdict.loss_boards);
  }
  show_trial(verdict);
  fmt::print("{} {}.\nOf the {} possible games it wins {}, draws {} and loses {}.\n",
             to_string(strategy),
             styled(Style::Strong, proof.unbeatable() ? "is unbeatable" : "can be beaten"),
             proof.games(), proof.wins, proof.draws, proof.losses);
  if (proof.shortest_loss) {
    show_commands(verdict, rules, strategy, venue);
  }
}

}  // namespace westley
