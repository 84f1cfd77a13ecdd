// The table of openings by digits, with the path that learning takes through it.
/* global data, html */
/* exported drawHeatmap */

/**
 * @param {(row: Row, digit: number, losses: number) => {text: string, isNow?: boolean}} entryAt
 * @param {number} strength Of the colour for the most losing games, from 0 to 1.
 */
function drawHeatmap(entryAt, strength) {
  const { digits, rows } = data.table;
  const most = Math.max(1, ...rows.flatMap((row) => row.losses));

  /** @type {(row: Row, digit: number, column: number) => HTMLElement} */
  const drawEntry = (row, digit, column) => {
    const { text, isNow } = entryAt(row, digit, row.losses[column]);
    const states = Object.entries({
      path: digit >= (row.rest || 0), first: column === 0, rest: digit === row.rest, now: isNow,
    }).filter(([, holds]) => holds).map(([name]) => name);
    const title = isNow ? "Your program is here" : digit === row.rest ? "Learning rests here" : "";
    const style = `--share: ${strength * row.losses[column] / most}`;
    return html("td", { class: states.join(" "), title, style }, html("span", {}, text));
  };

  return html("table", { class: "heatmap" },
    html("tr", {}, html("th", { class: "side" }, "digit"),
      ...digits.map((digit) => html("th", { scope: "col" }, String(digit)))),
    ...rows.map((row) => html("tr", {},
      html("th", { scope: "row", class: "side" },
        row.first_move > 0 ? `X in ${row.first_move}` : "it starts"),
      ...digits.map((digit, column) => drawEntry(row, digit, column)))));
}
