// Phrases and commands that several sections use.
/* global data, CELLS, cellsOf, analyse, hopelessOpenings */
/* exported countOf, countLosses, writeScore, inWords, nameCells, spellCells, nameFirstMove */
/* exported sameWins, sameTemplates, sameRules, nameRules, whyEndless, linesFlag, compileLine */
/* exported nameOpenings, canBeLearned, namePassedOver, remarkOnLines */

/** @type {(count: number, one: string, many?: string) => string} */
const countOf = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;

/** @type {(count: number) => string} */
const countLosses = (count) => countOf(count, "loss", "losses");

/** @type {(losses: number) => string} */
const writeScore = (losses) => (losses === Infinity ? "never" : String(losses));

/** @type {(items: (number|string)[]) => string} */
const inWords = (items) => items.join(", ").replace(/, (?!.*, )/, " and ");

/** @type {(mask: number) => string} */
const nameCells = (mask) => cellsOf(mask).join("") || "empty";

/** @type {(mask: number) => string} For a screen reader, which would take 1379 as a number. */
const spellCells = (mask) => cellsOf(mask).join("-");

/** @type {(move: number) => string} */
const nameFirstMove = (move) => (move > 0 ? `opening ${move}` : "it starts");

/** @type {(start: number, reply: Reply) => string} Why the digit's own template did not answer. */
function namePassedOver(start, { digit = start }) {
  const passed = start - digit === 1 ? `template ${start}` :
    `templates ${start} ${start - digit === 2 ? "and" : "to"} ${digit + 1}`;
  return digit === start ? "" : `, since ${passed} offered no free cell`;
}

/** @type {(one: Lists, other: Lists) => boolean} The order of the wins means nothing. */
const sameWins = (one, other) => one.wins.every((win) => other.wins.includes(win)) &&
  other.wins.every((win) => one.wins.includes(win));

/** @type {(one: Lists, other: Lists) => boolean} */
const sameTemplates = (one, other) => one.templates.join() === other.templates.join();

/** @type {(one: Lists, other: Lists) => boolean} */
const sameRules = (one, other) => sameWins(one, other) && sameTemplates(one, other);

/** @type {(lists: Lists) => string} Other wins are to be drawn after it. */
const nameRules = (lists) =>
  (sameTemplates(lists, data.standard) ? "the original templates, from 1991" :
    "other templates than the original ones of 1991 " +
    `(their marks are in the cells ${lists.templates.map(nameCells).join(", ")})`) +
  (sameWins(lists, data.standard) ? ", in ordinary tic-tac-toe." :
    ", in a game where these lines win:");

/** @type {(lists: Lists) => string} It follows a score. */
function remarkOnLines(lists) {
  const { losses } = analyse(data.own).course;
  return sameWins(lists, data.own) ? "" : " Other lines win here, so this score cannot be " +
    `compared with ${losses < Infinity ? losses : "those of the page’s own game"}.`;
}

/** @type {(cells: number[]) => string} */
const nameOpenings = (cells) => (cells.length === CELLS.length ? "all nine openings" :
  `opening${cells.length === 1 ? "" : "s"} ${inWords(cells)}`);

/**
 * Is there a list of templates that learns these lines? The full search was run for the page's own.
 * @type {(rules: Rules) => "yes"|"no"|"unknown"}
 */
function canBeLearned(rules) {
  if (sameWins(rules, data.own)) {
    return data.race.designed_templates ? "yes" : "no";
  }
  const { losses } = analyse({ wins: rules.wins, templates: data.standard.templates }).course;
  return losses < Infinity ? "yes" : hopelessOpenings(rules).length > 0 ? "no" : "unknown";
}

/** @param {Analysis} analysis Of rules that it never learns. */
function whyEndless({ rules, course }) {
  const hopeless = hopelessOpenings(rules);
  if (hopeless.length > 0) {
    return `In ${nameOpenings(hopeless)}, X can force a win against any player.`;
  }
  return `In ${nameOpenings(course.endless)}, all ten templates can be beaten. ` + {
    yes: "Other templates can fix that.",
    no: "A perfect player would not lose, but no list of templates can learn this game.",
    unknown: "A perfect player would not lose, so other templates may help, or may not.",
  }[canBeLearned(rules)];
}

/** @param {Lists} lists */
function linesFlag({ wins }) {
  const named = data.standard.wins.every((win) => wins.includes(win)) ? data.standard.wins : [];
  const others = wins.filter((win) => !named.includes(win)).map(nameCells);
  return `--lines '${(named.length > 0 ? ["standard", ...others] : others).join(" ")}'`;
}

/** @type {(lists: Lists) => string} */
const compileLine = (lists) => "c++ -std=c++17" +
  (sameWins(lists, data.standard) ? "" : ` -DWINS=${lists.wins}`) +
  (sameTemplates(lists, data.standard) ? "" : ` -DTEMPLATES=${lists.templates}`) +
  " -o westley westley.cpp";
