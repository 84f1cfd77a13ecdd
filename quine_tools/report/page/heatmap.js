// The table of openings by digits, with the path that learning takes through it.
/* global CELLS, FALLING_DIGITS, firstMovesOf, analysis, countLosses, countOf */
/* global nameFirstMove, nameOpenings, byId, all, say, html, moveByArrows, explainEntry */
/* global reveal, keepInPlace, bestScore */
/* exported drawHeatmap, showHeatmaps */

/** @type {Record<string, {first: number, digit: number}>} The number last clicked in each map. */
const chosenEntries = {};

/** @type {(losses: number) => string} */
const writeLosses = (losses) => (losses === Infinity ? "∞" : String(losses));

/** @type {(course: Course, opening: number) => number} */
const lossesOfRow = ({ endless, stages }, opening) => (endless.includes(opening) ? Infinity :
  stages.slice(1).filter(({ strategy }) => strategy[0] === String(opening)).length);

/**
 * @param {Analysis} of
 * @param {object} content
 * @param {(first: number, digit: number) => {label: HTMLElement, isNow?: boolean}} content.entryAt
 * @param {(opening: number) => number} content.lossesOf For the last column.
 * @param {HTMLElement[]} content.foot What stands before the sum of that column.
 * @param {number} content.strength Of the colour for the most losing games, from 0 to 1.
 */
function drawHeatmap({ table, course }, { entryAt, lossesOf, foot, strength }) {
  const most = Math.max(1, ...table.flat().map((games) => games.length));

  /** @type {(first: number, digit: number, rest: number) => HTMLElement} */
  const drawEntry = (first, digit, rest) => {
    const { label, isNow } = entryAt(first, digit);
    const states = Object.entries({
      path: digit >= rest, first: digit === 9, rest: digit === rest, now: isNow,
    }).filter(([, holds]) => holds).map(([name]) => name);
    const title = isNow ? "Your program is here" : digit === rest ? "Learning rests here" : "";
    const style = `--share: ${strength * table[first][digit].length / most}`;
    return html("td", { class: states.join(" "), title, style }, label);
  };

  /** @param {number} opening */
  const drawRows = (opening) => {
    const rest = 9 - lossesOfRow(course, opening);
    const rows = firstMovesOf(opening).map((first) => html("tr", {},
      html("th", { scope: "row", class: "side" }, nameFirstMove(first)),
      ...FALLING_DIGITS.map((digit) => drawEntry(first, digit, rest))));
    rows[0].append(
      html("th", { class: "sum", rowspan: rows.length }, writeLosses(lossesOf(opening))));
    return html("tbody", {}, ...rows);
  };

  const total = CELLS.reduce((sum, opening) => sum + lossesOf(opening), 0);
  return html("table", { class: "heatmap" },
    html("thead", {}, html("tr", {}, html("th", { class: "side" }, "digit"),
      ...FALLING_DIGITS.map((digit) => html("th", { scope: "col" }, String(digit))),
      html("th", { scope: "col", class: "sums" }, "losses"))),
    ...CELLS.map(drawRows),
    html("tfoot", {}, html("tr", {}, ...foot, html("th", { class: "sum" }, writeLosses(total)))));
}

/** @type {(digit: number) => number} Every path starts at 9, so no column costs more than that. */
const lossesOfColumn = (digit) =>
  CELLS.filter((opening) => lossesOfRow(analysis.course, opening) > 9 - digit).length;

/** @param {Course} course One that has losses, and an end. */
function describeCosts(course) {
  const most = Math.max(...CELLS.map((opening) => lossesOfRow(course, opening)));
  const longest = CELLS.filter((opening) => lossesOfRow(course, opening) === most);
  return `Template 9 costs most: ${lossesOfColumn(9)} of the ${countLosses(course.losses)}. ` +
    `The path is longest in ${nameOpenings(longest)}.`;
}

/** @param {Course} course One that has an end. */
function describeSum(course) {
  const rows = CELLS.map((opening) => lossesOfRow(course, opening));
  return `Opening 1 stops at digit ${9 - rows[0]}, after ${countLosses(rows[0])}. A loss in one ` +
    "opening changes no other, so in any order of games the nine add up to " +
    `${rows.join(" + ")} = ${countLosses(course.losses)}.`;
}

/** @param {string} id Of a map. The game gets a row of its own, under that of its number. */
function showChosenEntry(id) {
  const entry = chosenEntries[id];
  const chosen = byId(`${id}-${entry.first}-${entry.digit}`);
  const { parts, blamed } = explainEntry(entry);
  all(`#${id} .opened`).forEach((row) => row.remove());
  /** @type {Element} */ (chosen.closest("tbody")).append(
    html("tr", { class: "opened on-screen" }, html("td", { colspan: 12 },
      html("div", { id: `${id}-game`, class: "losing-game" }, ...parts))));
  all(`#${id} button`).forEach((button) => (button.ariaPressed = String(button === chosen)));
  if (id === "design-map") {
    all("#editor li").forEach((item, index) => {
      item.ariaCurrent = 9 - index === blamed ? "true" : null;
    });
  }
}

/** @type {(id: string, first: number, digit: number) => HTMLElement} */
function drawNumber(id, first, digit) {
  const count = analysis.table[first][digit].length;
  const button = html("button", {
    id: `${id}-${first}-${digit}`,
    "aria-label": `Digit ${digit}, ${nameFirstMove(first)}: ${countOf(count, "way")} to beat it`,
  }, html("span", {}, String(count)));
  button.onclick = () => {
    chosenEntries[id] = { first, digit };
    keepInPlace(button, () => showChosenEntry(id));
    byId(`${id}-game`).setAttribute("role", "alert"); // So a screen reader reads it out.
    reveal(byId(`${id}-game`), button);
  };
  return button;
}

function showHeatmaps() {
  const { course } = analysis;
  const isEndless = course.endless.length > 0;
  const hasCosts = !isEndless && course.losses > bestScore();
  for (const id of ["heatmap", "design-map"]) {
    say(id, drawHeatmap(analysis, {
      entryAt: (first, digit) => ({ label: drawNumber(id, first, digit) }),
      lossesOf: (opening) => lossesOfRow(course, opening),
      foot: [html("th", { scope: "row", class: "side" }, "losses"), ...FALLING_DIGITS.map((digit) =>
        html("th", { class: hasCosts && digit === 9 ? "cost dearest" : "cost" },
          writeLosses(isEndless ? Infinity : lossesOfColumn(digit))))],
      strength: 0.8,
    }));
    moveByArrows(all(`#${id} button`), FALLING_DIGITS.length);
    if (id in chosenEntries) {
      showChosenEntry(id);
    }
  }
  say("dearest", hasCosts ? describeCosts(course) : isEndless ? "" : "No templates score lower.");
  say("table-title", isEndless ? "Why learning never stops" : "Why learning has to stop");
  say("table-summary", !isEndless ? describeSum(course) :
    "In a row with no 0, the digit goes round from 0 back to 9, and the losses never end (∞).");
  byId("ring-note").hidden = course.endless.length === CELLS.length;
}
