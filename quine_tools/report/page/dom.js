// The pieces that several sections are drawn with. Text is only ever added as text.
/* exported CELLS, byId, html, svg, countOf, inWords, markClass, drawBoard, drawDigits */

/** @typedef {Record<string, string|number>} Attributes */

const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 * @param {(Node|string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node|string)[]) => HTMLElement} */
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node|string)[]) => SVGElement} */
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(count: number, one: string, many?: string) => string} */
const countOf = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(items: (number|string)[]) => string} */
const inWords = (items) => items.join(", ").replace(/, (?=[^,]*$)/, " and ");

/** @type {(mark: string) => string} */
const markClass = (mark) => (mark === "X" ? "human" : mark === "0" ? "computer" : "");

/**
 * @param {string} board Such as "X.0.X0...".
 * @param {string} moves The human's, to number the X's by.
 */
function drawBoard(board, moves = "") {
  const taken = moves.replace(/0/g, "");
  const cells = CELLS.map((cell) => {
    const mark = board[cell - 1].replace(".", "");
    const turn = taken.indexOf(String(cell)) + 1;
    const latest = turn > 0 && turn === taken.length ? " latest" : "";
    return html("div", { class: markClass(mark) + latest }, mark,
      turn > 0 ? html("small", {}, String(turn)) : "");
  });
  const label = `Board: ${[...board].map((mark) => mark.replace(".", "empty")).join(", ")}`;
  return html("div", { class: "board", role: "img", "aria-label": label }, ...cells);
}

/**
 * The nine learned digits, each over its opening.
 * @param {string} strategy
 * @param {number} opening The one to light up, or 0.
 * @param {boolean} hasFallen
 */
function drawDigits(strategy, opening, hasFallen) {
  return html("div", { class: "digits" }, ...CELLS.map((cell) =>
    html("span", { class: cell !== opening ? "" : hasFallen ? "lit fallen" : "lit" },
      html("b", {}, strategy[cell]), html("small", {}, String(cell)))));
}
