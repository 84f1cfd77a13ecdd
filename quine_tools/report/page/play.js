// A game against a generation. There is no player here: each answer is looked up.
/* global data, CELLS, byId, html, inWords, markClass, drawDigits, drawSource */
/* exported generations, playGeneration, setUpPlay */

/**
 * @typedef {{strategy: string, face: string}} Generation
 * @typedef {Generation & {moves: string, board: string, opening: number, answer: ?Answer}} Game
 */

const EMPTY_BOARD = ".........";

/** @type {Generation[]} */
const generations = [
  { strategy: data.course.strategy, face: ":-|" },
  ...data.course.lessons.map(({ strategy }) => ({ strategy, face: ":-(" })),
];

/** The generation that each new game begins from. A loss replaces it. */
let merlyn = generations[0];
let game = newGame();

/** @returns {Game} */
function newGame() {
  return { ...merlyn, moves: "", board: EMPTY_BOARD, opening: 0, answer: null };
}

/** @type {(text: string, index: number, character: number|string) => string} */
const withCharacter = (text, index, character) =>
  text.slice(0, index) + character + text.slice(index + 1);

const isUnderWay = () => game.answer !== null && game.answer.state === "playing";

/** @param {number} move A cell, or 0 to pass. */
function play(move) {
  if (!isUnderWay()) {
    const [{ opening }] = data.table.rows.filter((row) => row.first_move === move);
    game = { ...newGame(), opening, strategy: withCharacter(merlyn.strategy, 0, opening) };
  }
  const digit = game.strategy[game.opening];
  const { turns, after_loss: nextDigit } = data.player.digits[digit];
  const answer = data.player.answers[turns[game.moves + move]];
  if (answer === undefined) {
    byId("remark").textContent =
      move === 0 ? "Here you may pass only before the first move." : `Cell ${move} is taken.`;
    return;
  }
  game = { ...game, answer, face: answer.face, moves: game.moves + move };
  if (move > 0) {
    game.board = withCharacter(game.board, move - 1, "X");
  }
  if (answer.cell !== undefined) {
    game.board = withCharacter(game.board, answer.cell - 1, "0");
  }
  if (answer.state === "loss") {
    game.strategy = withCharacter(game.strategy, game.opening, nextDigit);
    merlyn = { strategy: game.strategy, face: game.face };
  }
  showGame(remarkOn(answer, digit));
}

/** @type {(answer: Answer, digit: string) => string} */
function remarkOn({ state, cell, reason, template }, digit) {
  if (state === "loss") {
    return `You win! The digit of opening ${game.opening} goes from ${digit} to ` +
      `${game.strategy[game.opening]}. Try the same moves again.`;
  }
  const why = template === undefined ? "" : data.table.templates[template - 1].digit;
  const move = reason === undefined ? "" : `It takes ${cell}` + {
    win: " and wins. ",
    block: " to block you. ",
    template: `, by the template of digit ${why}. `,
    fallback: ", the highest free cell. ",
  }[reason];
  return move + { playing: "Your move.", draw: "A draw.", win: "" }[state] +
    (state === "playing" ? "" : " It learns only from a loss.");
}

function hint() {
  const lessons = data.course.lessons.filter(({ opening, digit_before: digit }) =>
    merlyn.strategy[opening] === String(digit));
  if (lessons.length === 0) {
    return "There is no way: this generation is unbeatable.";
  }
  const moves = [...lessons[0].game].map((move) => (move === "0" ? "0 (it starts)" : move));
  return `${isUnderWay() ? "Start a new game, and play" : "Play"} ${inWords(moves)}.`;
}

/** @param {string} remark */
function showGame(remark) {
  const { strategy, face, board, opening, answer } = game;
  const isLost = answer !== null && answer.state === "loss";
  byId("remark").textContent = remark;
  byId("pass").setAttribute("aria-disabled", String(isUnderWay()));
  byId("play-digits").replaceChildren(drawDigits(strategy, opening, isLost));
  byId("source").replaceChildren(
    ...drawSource(strategy, face, isLost ? EMPTY_BOARD : board, opening));
  showBoard();
  showReason(answer === null || isLost ? {} : answer);
  showChoiceOfGeneration();
}

function showBoard() {
  const latest = (game.answer && game.answer.cell) || Number(game.moves.slice(-1));
  for (const cell of CELLS) {
    const mark = game.board[cell - 1].replace(".", "");
    const button = byId(`cell-${cell}`);
    button.className = markClass(mark) + (cell === latest ? " latest" : "");
    button.setAttribute("aria-label", `Cell ${cell}: ${mark || "empty"}`);
    button.setAttribute("aria-disabled", String(isUnderWay() && mark !== ""));
    button.replaceChildren(mark, html("small", {}, String(cell)));
  }
}

/** @param {Partial<Answer>} answer */
function showReason({ reason, template, cell: chosen }) {
  for (const name of ["win", "block", "fallback"]) {
    byId(`reason-${name}`).ariaCurrent = name === reason ? "true" : null;
  }
  byId("templates").replaceChildren(...data.table.templates.map((one) => {
    const isUsed = one.number === template;
    const cells = CELLS.map((cell) => (one.offers.includes(cell) ?
      html("div", { class: isUsed && cell === chosen ? "latest" : "computer" }, "○") :
      html("div", {}, one.cells.includes(cell) ? "■" : "")));
    const label = `Offers ${inWords(one.offers) || "nothing"}`;
    const isPassed = game.opening > 0 && one.digit > Number(game.strategy[game.opening]);
    return html("li", isUsed ? { "aria-current": "true" } : { class: isPassed ? "passed" : "" },
      html("div", { class: "board", role: "img", "aria-label": label }, ...cells),
      `digit ${one.digit}`);
  }));
}

function showChoiceOfGeneration() {
  const menu = /** @type {HTMLSelectElement} */ (byId("generation"));
  // A full round of the digits comes back to where it began, so the one chosen is tried first.
  const index = generations.includes(merlyn) ? generations.indexOf(merlyn) :
    generations.findIndex(({ strategy }) => strategy === merlyn.strategy);
  menu.selectedIndex = index >= 0 ? index : generations.length;
}

function restart() {
  game = newGame();
  showGame("You are X. Click a cell, or press its number.");
}

/** @param {number} losses */
function playGeneration(losses) {
  merlyn = generations[losses];
  restart();
}

function setUpPlay() {
  const menu = /** @type {HTMLSelectElement} */ (byId("generation"));
  menu.append(
    ...generations.map((_, losses) => html("option", {},
      (losses === 0 ? "Untrained" : `After loss ${losses}`) +
      (losses === data.course.losses ? ": unbeatable" : ""))),
    html("option", { disabled: "", hidden: "" }, "Taught by you"));
  menu.onchange = () => playGeneration(menu.selectedIndex);

  /** @type {Map<string, HTMLElement>} */
  const keys = new Map([["0", byId("pass")], ["n", byId("restart")], ["h", byId("hint")]]);
  for (const cell of CELLS) {
    const button = byId("board").appendChild(html("button", { id: `cell-${cell}` }));
    button.onclick = () => play(cell);
    keys.set(String(cell), button);
  }
  byId("pass").onclick = () => play(0);
  byId("restart").onclick = restart;
  byId("hint").onclick = () => byId("remark").replaceChildren(hint());
  document.onkeydown = (event) => {
    const button = keys.get(event.key.toLowerCase());
    if (button && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat)) {
      event.preventDefault();
      button.click();
    }
  };
  restart();
}
