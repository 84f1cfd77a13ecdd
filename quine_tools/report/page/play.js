// A game against a generation.
/* global CELLS, UNTRAINED, bit, freeCells, digitOf, newGame, isOver, play, winningLine */
/* global FALLING_DIGITS, lostGames, lostIn, shortestOf, work, analysis, amendWork, spellCells */
/* global byId, say, html, markAt, cellClasses, drawDigits, drawTemplate, captioned */
/* global isInSight, reveal, keepInPlace, isPlainKey, closeAnswers, namePassedOver */
/* global showSource, opponentMenu, opponentStrategy, teach, showOpponents */
/* exported changeOpponent, showPlay, setUpPlay */

const LAST_GAME = {
  playing: "",
  loss: "You won the last game. ",
  win: "It won the last game. ",
  draw: "The last game was a draw. ",
};
const OLD_WIN = "Your old win no longer works. ";

let game = newGame(UNTRAINED);
let isHinting = false;
const wonGames = new Set(); // The moves of the student's wins against this opponent.

/** @type {(move: number) => boolean} The move that ended a game does not start the next. */
const isRefused = (move) =>
  (isOver(game) ? game.moves.endsWith(String(move)) : (bit(move) & ~freeCells(game)) !== 0);

/** @type {(moves: string) => boolean} */
const followsOldWin = (moves) => [...wonGames].some((won) => won.startsWith(moves));

const canBeBeaten = () => lostGames(analysis.rules, newGame(opponentStrategy())).length > 0;

const nameWinningLine = () => `the line ${spellCells(winningLine(analysis.rules, game))}`;

function remarkOnLoss() {
  const opening = Number(game.strategy[0]);
  const digit = digitOf(game.strategy);
  const isOpeningSafe = lostIn(analysis.table, game.strategy, opening).length === 0;
  return `You win with ${nameWinningLine()}! ` +
    `The digit of opening ${opening} goes from ${(digit + 1) % 10} to ${digit}. ` +
    (!canBeBeaten() ? "It is now unbeatable." :
      isOpeningSafe ? "Now try another opening." : "Try the same moves again.");
}

function remark() {
  const { strategy, moves, state, reply } = game;
  if (moves === "") {
    return isHinting ? "" :
      "You are X, and the program is 0. Click a cell. The cell of your first X is the opening.";
  }
  if (state === "loss") {
    return remarkOnLoss();
  }
  const move = reply === null ? "" : `It takes cell ${reply.cell}` + {
    win: `, and wins with ${nameWinningLine()}. `,
    block: " to block you. ",
    template: `, which template ${reply.digit} offers${namePassedOver(digitOf(strategy), reply)}. `,
    fallback: ", the free cell with the highest number. ",
  }[reply.reason];
  const hasFailed = isOver(game) ? followsOldWin(moves) : wonGames.has(moves);
  return move + (state === "draw" ? "A draw. " : "") + (hasFailed ? OLD_WIN : "") +
    (isOver(game) ? "It did not lose, so no digit changes." : isHinting ? "" : "Your move.");
}

/** @returns {{move?: number, text: string}} The next move of a shortest win. */
function hint() {
  if (!isHinting || isOver(game)) {
    return { text: "" };
  }
  const wins = lostGames(analysis.rules, game);
  if (wins.length > 0) {
    const move = Number(shortestOf(wins).moves[game.moves.length]);
    return { move, text: move === 0 ? "Hint: let it start." : `Hint: take ${move}.` };
  }
  return {
    text: canBeBeaten() ? "Hint: you can no longer win. Start a new game." :
      "No hint can help: it is unbeatable.",
  };
}

/** @param {number|undefined} hinted */
function showBoard(hinted) {
  const latest = game.reply ? game.reply.cell : Number(game.moves.slice(-1));
  for (const cell of CELLS) {
    const mark = markAt(game, cell);
    const button = byId(`cell-${cell}`);
    button.className = cellClasses(analysis.rules, game, cell, latest);
    button.classList.toggle("hinted", cell === hinted);
    button.setAttribute("aria-label", `Cell ${cell}: ${mark || "empty"}`);
    button.setAttribute("aria-disabled", String(isRefused(cell)));
    button.replaceChildren(mark, html("small", {}, String(cell)));
  }
  byId("pass").classList.toggle("hinted", hinted === 0);
  byId("pass").setAttribute("aria-disabled", String(isRefused(0)));
  say("pass", game.moves === "" || isOver(game) ? "Let it start" : "Pass");
}

function showReason() {
  /** @type {Partial<Reply>} */
  const reply = game.reply || {};
  for (const name of ["win", "block", "fallback"]) {
    byId(`reason-${name}`).ariaCurrent = name === reply.reason ? "true" : null;
  }
  say("templates", ...FALLING_DIGITS.map((digit) => {
    const isUsed = digit === reply.digit;
    const isPassed = game.moves !== "" && digit > digitOf(game.strategy);
    return html("li", isUsed ? { "aria-current": "true" } : { class: isPassed ? "passed" : "" },
      drawTemplate(analysis.rules, digit, isUsed ? reply.cell : 0), `template ${digit}`);
  }));
  say("used-template", reply.digit === undefined ? "" :
    captioned(`template ${reply.digit}`, drawTemplate(analysis.rules, reply.digit, reply.cell)));
}

/** @param {string} lead Words to stand before the remark. */
function showGame(lead = "") {
  const { move, text } = hint();
  const opening = game.moves === "" ? 0 : Number(game.strategy[0]);
  say("remark", lead, remark(), html("strong", {}, text));
  byId("reply").classList.toggle("on-screen", game.moves === "");
  say("play-digits", drawDigits(game.strategy, opening, game.state === "loss"));
  closeAnswers();
  showBoard(move);
  showReason();
  showSource(game, work.opponent !== "0");
}

/** @param {number} move A cell, or 0 to pass. After a game, it is the first of the next. */
function makeMove(move) {
  if (isRefused(move)) {
    const taken = `Cell ${move} is taken. ${followsOldWin(game.moves + move) ? OLD_WIN : ""}`;
    say("remark", isOver(game) ? `${remark()} ` : taken,
      html("strong", {}, isOver(game) ? "Click New game first." : hint().text));
    return;
  }
  const lead = LAST_GAME[game.state];
  game = play(analysis.rules, isOver(game) ? newGame(opponentStrategy()) : game, move);
  isHinting = isHinting && !isOver(game);
  if (game.state === "loss") {
    wonGames.add(game.moves);
    teach(game.strategy);
    showOpponents();
  }
  showGame(lead);
}

function restart() {
  game = newGame(opponentStrategy());
  showGame();
}

function showPlay() {
  isHinting = false;
  wonGames.clear();
  showOpponents();
  restart();
}

/** @type {(opponent: string, isStep: boolean) => void} */
function changeOpponent(opponent, isStep) {
  amendWork({ opponent }, isStep);
  showPlay();
}

function setUpPlay() {
  const board = byId("board");
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  /** @type {(key: string, button: HTMLElement, action: () => void) => void} */
  const bind = (key, button, action) => {
    buttons.set(key, button);
    button.onclick = ({ detail: clicks }) => {
      keepInPlace(board, action);
      reveal(byId("play-digits"), button, board, byId("reply"));
      // Or the next key would work some other control, or "Let it start" would now pass.
      const focused = document.querySelector(":focus");
      const isHarmless = !focused || board.contains(focused) || (focused === button && key !== "0");
      if (clicks === 0 && !isHarmless) {
        board.focus({ preventScroll: true });
      }
    };
  };
  for (const cell of CELLS) {
    const button = html("button", { id: `cell-${cell}` });
    bind(String(cell), board.appendChild(button), () => makeMove(cell));
  }
  bind("0", byId("pass"), () => makeMove(0));
  bind("n", byId("restart"), restart);
  bind("h", byId("hint"), () => {
    isHinting = true;
    (isOver(game) ? restart : showGame)();
  });
  opponentMenu.onchange = () => changeOpponent(opponentMenu.value, false);
  document.onkeydown = (event) => {
    const button = buttons.get(event.key.toLowerCase());
    const isTyping = /** @type {Element} */ (event.target).matches("[type=text]");
    if (button && isPlainKey(event) && !event.repeat && !isTyping && isInSight(board)) {
      event.preventDefault();
      button.click();
    }
  };
}
