// What follows from a set of rules, found by playing every game. A test holds it equal to the
// findings of `ttt study table`, `learn` and `explain`.
/* global CELLS, UNTRAINED, bit, cellsOf, makeRules, freeCells, openingOf, afterLoss, newGame */
/* global isOver, play */
/* exported FALLING_DIGITS, firstMovesOf, lostGames, shortestOf, lostIn, learn, analyse */
/* exported hopelessOpenings, soonestLost */

/**
 * @typedef {Game[][][]} Table The games that it loses, by first move and then by digit.
 *
 * @typedef {object} Stage A generation in the course of learning.
 * @property {string} strategy
 * @property {number} losing How many games it can lose.
 * @property {Game} lost The game that made it. The first stage has a blank one.
 *
 * @typedef {object} Course
 * @property {Stage[]} stages
 * @property {number[]} endless Openings that lose at every digit. Each has one round of stages.
 * @property {number} losses Until it is unbeatable, or Infinity.
 *
 * @typedef {{rules: Rules, table: Table, course: Course}} Analysis
 *
 * @typedef {object} Mistake A reply that lets X force a win, where another would not.
 * @property {Game} after
 * @property {Reply} reply
 * @property {number[]} safe The cells that would not.
 *
 * @typedef {{lost: Game, turns: Game[], mistake?: Mistake}} Defeat
 */

const FALLING_DIGITS = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0];
const FIRST_MOVES = [...CELLS, 0];

/** @type {(opening: number) => number[]} */
const firstMovesOf = (opening) => FIRST_MOVES.filter((move) => openingOf(move) === opening);

/**
 * Every way for the computer to lose from here, with no pass but as the first move.
 * @type {(rules: Rules, game: Game) => Game[]}
 */
function lostGames(rules, game) {
  if (isOver(game)) {
    return game.state === "loss" ? [game] : [];
  }
  const moves = game.moves === "" ? FIRST_MOVES : cellsOf(freeCells(game));
  return moves.flatMap((move) => lostGames(rules, play(rules, game, move)));
}

/** @type {(games: Game[]) => Game} There must be one. */
const shortestOf = (games) =>
  games.reduce((best, game) => (game.moves.length < best.moves.length ? game : best));

/** @type {(table: Table, strategy: string, opening: number) => Game[]} */
const lostIn = (table, strategy, opening) =>
  firstMovesOf(opening).flatMap((move) => table[move][Number(strategy[opening])]);

/**
 * Beats the player opening by opening, each time with a shortest game.
 * @type {(table: Table, start: string) => Course}
 */
function learn(table, start) {
  /** @type {(strategy: string, lost: Game) => Stage} */
  const stageOf = (strategy, lost) => ({
    strategy, lost, losing: CELLS.flatMap((opening) => lostIn(table, strategy, opening)).length,
  });
  const stages = [stageOf(start, newGame(start))];
  const endless = [];
  let strategy = start;
  for (const opening of CELLS) {
    while (lostIn(table, strategy, opening).length > 0) {
      const lost = shortestOf(lostIn(table, strategy, opening));
      strategy = afterLoss(strategy, opening);
      stages.push(stageOf(strategy, lost));
      if (strategy[opening] === start[opening]) {
        endless.push(opening);
        break;
      }
    }
  }
  return { stages, endless, losses: endless.length > 0 ? Infinity : stages.length - 1 };
}

/** @type {Record<string, Analysis>} Each click asks about the same few rules several times. */
const analyses = {};

/** @type {(lists: Lists) => Analysis} */
function analyse(lists) {
  const key = `${lists.wins} ${lists.templates}`;
  if (!(key in analyses)) {
    const rules = makeRules(lists);
    const table = [0, ...CELLS].map((first) => [...Array(10).keys()].map((digit) =>
      lostGames(rules, play(rules, newGame(String(digit).repeat(10)), first))));
    analyses[key] = { rules, table, course: learn(table, UNTRAINED) };
  }
  return analyses[key];
}

/**
 * Can X force a win against a perfect player, who is to move?
 * @type {(rules: Rules, human: number, computer: number) => boolean}
 */
function isLost(rules, human, computer) {
  const free = cellsOf(freeCells({ human, computer }));
  return rules.hasWin[human] ||
    (free.length > 0 && !free.some((reply) => isSafe(rules, human, computer | bit(reply))));
}

/** @type {(rules: Rules, human: number, computer: number) => boolean} With X to move. */
const isSafe = (rules, human, computer) => rules.hasWin[computer] ||
  !cellsOf(freeCells({ human, computer })).some((move) =>
    isLost(rules, human | bit(move), computer));

/** @type {(rules: Rules) => number[]} The openings in which X can force a win. */
const hopelessOpenings = (rules) =>
  CELLS.filter((opening) => firstMovesOf(opening).some((move) => isLost(rules, bit(move), 0)));

/** @type {(rules: Rules, digit: number, moves: string) => Game[]} The game after each move. */
function turnsOf(rules, digit, moves) {
  let game = newGame(String(digit).repeat(10));
  return [...moves].map((move) => (game = play(rules, game, Number(move))));
}

/** @type {(rules: Rules, turns: Game[]) => Mistake|undefined} The last one, which decided it. */
const mistakeIn = (rules, turns) => turns.flatMap((after) => {
  const { human, computer, reply } = after;
  if (reply === null || isSafe(rules, human, computer)) {
    return [];
  }
  const before = computer & ~bit(reply.cell);
  const safe = cellsOf(freeCells(after)).filter((cell) => isSafe(rules, human, before | bit(cell)));
  return safe.length > 0 ? [{ after, reply, safe }] : [];
}).pop();

/**
 * A game that is decided by the earliest mistake, since no later template can mend that one.
 * @type {(rules: Rules, digit: number, games: Game[]) => Defeat} There must be a game.
 */
function soonestLost(rules, digit, games) {
  /** @type {(defeat: Defeat) => number} */
  const decidedAt = ({ mistake }) => (mistake ? mistake.after.moves.length : 0);
  return games.map((lost) => {
    const turns = turnsOf(rules, digit, lost.moves);
    return { lost, turns, mistake: mistakeIn(rules, turns) };
  }).sort((one, other) =>
    decidedAt(one) - decidedAt(other) || one.turns.length - other.turns.length)[0];
}
