// The folder's games, on the path of learning. The history does not say who played X.
/* global data, openingOf, digitOf, afterLoss, analyse, countOf */
/* global byId, say, showIf, html, drawBoard, drawHeatmap */
/* exported setUpHistory */

const RESULTS = { loss: "X won", draw: "a draw", win: "it won" };

/**
 * The history does not note an edit of the digits, which can undo a loss or keep it from teaching.
 * So a lesson is shown only if the digits that came next bear it out.
 * @type {(past: PastGame, next: string) => string}
 */
function writeLesson({ result, strategy }, next) {
  const expected = result === "loss" ? afterLoss(strategy, Number(strategy[0])) : strategy;
  return `digit ${digitOf(strategy)}` + (expected.slice(1) !== next.slice(1) ?
    ", then digits edited" : result === "loss" ? ` → ${digitOf(expected)}` : "");
}

/** @type {(past: PastGame, number: number, next: string) => HTMLElement} */
const drawPastGame = (past, number, next) => html("li", {},
  drawBoard(data.has_changed_player ? { ...data.own, wins: [] } : data.own, past),
  html("div", {}, `#${number}: ${past.moves || "edited"}`),
  html("div", { class: past.result }, RESULTS[past.result]),
  html("div", { class: "if-westleys", title: `The digit of opening ${past.strategy[0]}` },
    writeLesson(past, next)));

function setUpHistory() {
  const { total, latest, strategy: learned } = data.history;
  if (total === 0) {
    return;
  }
  const lost = latest.filter(({ result }) => result === "loss");
  byId("history").hidden = false;
  say("history-summary",
    `The folder where this page was made has seen ${countOf(total, "game")}. ` +
    (total > latest.length ? `Of the latest ${latest.length}, shown here, ` : "") +
    `X won ${lost.length}${data.has_changed_player ? "" : ", and only such games can teach it"}.`);
  say("history-map", drawHeatmap(analyse(data.own), {
    entryAt(first, digit) {
      const here = latest.filter(({ moves, strategy }) =>
        digitOf(strategy) === digit && first === Number((moves || strategy)[0]));
      return {
        label: html("span", {}, String(here.length || "")),
        isNow: digit === Number(learned[openingOf(first)]),
      };
    },
    lossesOf: (opening) => lost.filter(({ strategy }) => strategy[0] === `${opening}`).length,
    foot: [html("th", { scope: "row", class: "side", colspan: 11 }, "in these games")],
    strength: 0.25,
  }));
  const following = [...latest.slice(1).map(({ strategy }) => strategy), learned];
  say("games", ...latest.map((past, index) =>
    drawPastGame(past, total - latest.length + index + 1, following[index])));
  showIf(".if-westleys", !data.has_changed_player); // Another may have other lines and digits.
}
