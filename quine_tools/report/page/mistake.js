// One of the losing games behind a number of the heat map, and the move that lost it.
/* global analysis, soonestLost, countOf, inWords, nameFirstMove, namePassedOver */
/* global html, drawBoard, drawTemplate, captioned */
/* exported explainEntry */

/** @type {(turns: Game[]) => string} */
const writeGame = (turns) => turns.flatMap(({ moves, reply }) => [
  ...(moves === "0" ? [] : [`X takes ${moves.slice(-1)}`]),
  ...(reply ? [`it takes ${reply.cell}`] : []),
]).join(", ");

/** @type {(mistake: Mistake, start: number) => string} */
const writeMistake = ({ reply, safe }, start) => `Its mistake was cell ${reply.cell}, ` +
  (reply.digit === undefined ? "the highest free cell, as no template offered one. " :
    `which template ${reply.digit} offered${namePassedOver(start, reply)}. `) +
  `Only ${inWords(safe)} ${safe.length === 1 ? "was" : "were"} safe.`;

/**
 * @param {{first: number, digit: number}} entry
 * @returns {{parts: HTMLElement[], blamed?: number}} With the digit of the template at fault.
 */
function explainEntry({ first, digit }) {
  const { rules, table } = analysis;
  const games = table[first][digit];
  const title = html("b", {}, `Digit ${digit}, ${nameFirstMove(first)}: `);
  if (games.length === 0) {
    return { parts: [html("p", {}, title, "there is no way to beat it.")] };
  }
  const { lost, turns, mistake } = soonestLost(rules, digit, games);
  const blamed = mistake && mistake.reply.digit;
  const cell = mistake && mistake.reply.cell;
  const boards = [
    blamed === undefined ? "" : captioned(`template ${blamed}`, drawTemplate(rules, blamed, cell)),
    mistake ? captioned("the mistake", drawBoard(rules, mistake.after, cell)) : "",
    captioned("X wins", drawBoard(rules, lost)),
  ];
  const text = html("p", {}, title,
    `it can be beaten in ${countOf(games.length, "way")}. Here ${writeGame(turns)}. `,
    html("strong", {}, mistake ? writeMistake(mistake, digit) :
      "No template is to blame: X could force a win from the start."));
  return { parts: [html("div", {}, ...boards), text], blamed };
}
