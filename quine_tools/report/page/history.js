// The reader's own games, on the path of learning.
/* global data, byId, html, countOf, drawBoard, drawHeatmap */
/* exported setUpHistory */

const RESULTS = { loss: "you won", draw: "a draw", win: "it won" };

/** @type {(game: PastGame, number: number) => HTMLElement} */
function drawPastGame({ game, board, result, opening, digit }, number) {
  const lesson = result === "loss" ? ` → ${data.player.digits[digit].after_loss}` : "";
  return html("li", {}, drawBoard(board),
    html("span", {}, `#${number}: ${game === null ? "edited" : game}`),
    html(result === "loss" ? "strong" : "span", {}, RESULTS[result]),
    html("span", { title: `The digit of opening ${opening}` }, `digit ${digit}${lesson}`));
}

function setUpHistory() {
  const { total, games } = data.history;
  if (games.length === 0) {
    return;
  }
  const won = games.filter(({ result }) => result === "loss").length;
  byId("history").hidden = false;
  byId("history-summary").textContent =
    `You have played ${countOf(total, "game")} in this folder. ` +
    (total > games.length ? `Of the latest ${games.length}, shown here, you` : "You") +
    ` won ${won}, and only those teach it anything.`;
  byId("history-map").append(drawHeatmap((row, digit) => {
    const here = games.filter((past) => past.digit === digit &&
      row.first_move === (past.game === null ? past.opening : Number(past.game[0])));
    return { text: String(here.length || ""), isNow: digit === row.current };
  }, 0.25));
  byId("games").append(
    ...games.map((past, index) => drawPastGame(past, total - games.length + index + 1)));
}
