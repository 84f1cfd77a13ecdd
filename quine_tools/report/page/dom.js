// The pieces that several sections are drawn with. Text is only ever added as text.
/* global CELLS, bit, cellsOf, winningLine, inWords, spellCells, reveal */
/* exported byId, all, say, sayCommand, showIf, answer, html, svg, markAt, markClass, cellClasses */
/* exported drawBoard, drawLine, templateClasses, drawTemplate, drawDigits, captioned */
/* exported moveByArrows, copyOnClick */

/**
 * @typedef {Record<string, string|number>} Attributes
 * @typedef {{human: number, computer: number}} Board
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {(id: string, ...content: (Node|string)[]) => void} */
const say = (id, ...content) => byId(id).replaceChildren(...content);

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

/**
 * A line breaks between words, or after a comma if it must, but never at a hyphen.
 * @type {(id: string, command: string) => void}
 */
const sayCommand = (id, command) => say(id, ...command.split(/( )/).map((word) =>
  (word === " " ? word :
    html("span", {}, ...(word.match(/[^,]+,?/g) || []).map((part) => html("span", {}, part))))));

/** @type {(selector: string, isShown: boolean) => void} */
const showIf = (selector, isShown) => all(selector).forEach((part) => (part.hidden = !isShown));

/** @type {(control: Element, message: string) => void} Each group of tools has a place for it. */
function answer(control, message) {
  const [place] = /** @type {Element} */ (control.closest(".tools")).querySelectorAll(".answer");
  place.textContent = message;
  reveal(place, control);
}

/** @type {(board: Board, cell: number) => string} */
const markAt = ({ human, computer }, cell) =>
  (human & bit(cell) ? "X" : computer & bit(cell) ? "0" : "");

/** @type {(mark: string) => string} */
const markClass = (mark) => (mark === "X" ? "human" : mark === "0" ? "computer" : "");

/** @type {(label: string, drawCell: (cell: number) => HTMLElement) => HTMLElement} */
const drawGrid = (label, drawCell) =>
  html("span", { class: "board", role: "img", "aria-label": label }, ...CELLS.map(drawCell));

/** @type {(lists: Lists, board: Board, cell: number, latest: number) => string} */
const cellClasses = (lists, board, cell, latest) => markClass(markAt(board, cell)) +
  (winningLine(lists, board) & bit(cell) ? " winning" : cell === latest ? " latest" : "");

/** @type {(lists: Lists, board: Board, latest?: number) => HTMLElement} */
const drawBoard = (lists, board, latest = 0) =>
  drawGrid(`Board: ${CELLS.map((cell) => markAt(board, cell) || "empty").join(", ")}`, (cell) =>
    html("span", { class: cellClasses(lists, board, cell, latest) },
      markAt(board, cell), html("small", {}, String(cell))));

/** @type {(caption: string, board: HTMLElement) => HTMLElement} */
const captioned = (caption, board) => html("figure", {}, board, html("figcaption", {}, caption));

/** @type {(win: number) => HTMLElement} */
const drawLine = (win) => drawGrid(`Line ${spellCells(win)}`,
  (cell) => html("span", { class: win & bit(cell) ? "held" : "" }));

/**
 * A cell can be both held and offered, if the template holds a win already.
 * @type {(rules: Rules, template: number, cell: number) => string}
 */
const templateClasses = ({ offers }, template, cell) =>
  (template & bit(cell) ? "held" : "") + (offers[template] & bit(cell) ? " offered" : "");

/** @type {(rules: Rules, digit: number, taken?: number) => HTMLElement} */
function drawTemplate(rules, digit, taken) {
  const template = rules.templates[9 - digit];
  const label = `Holds ${inWords(cellsOf(template)) || "nothing"}. ` +
    `Offers ${inWords(cellsOf(rules.offers[template])) || "nothing"}.`;
  return drawGrid(label, (cell) => html("span",
    { class: templateClasses(rules, template, cell) + (cell === taken ? " taken" : "") }));
}

/**
 * The nine learned digits, each over its opening.
 * @param {string} strategy
 * @param {number} opening The one to light up, or 0.
 * @param {boolean} hasFallen
 */
function drawDigits(strategy, opening, hasFallen) {
  const names = html("span", {}, html("small", {}, "digit"), html("small", {}, "opening"));
  return html("div", { class: "digits" }, names, ...CELLS.map((cell) =>
    html("span", { class: cell !== opening ? "" : hasFallen ? "lit fallen" : "lit" },
      html("b", {}, strategy[cell]), html("small", {}, String(cell)))));
}

/**
 * Tab stops once in a grid of buttons, and the arrows move within it.
 * @type {(buttons: HTMLElement[], columns: number) => void}
 */
function moveByArrows(buttons, columns) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  buttons.forEach((button, index) => {
    button.tabIndex = index === 0 ? 0 : -1;
    button.onkeydown = (event) => {
      const hasFocus = button === document.activeElement; // Out of sight, it has just lost it.
      if (event.key in steps && hasFocus && !event.altKey && !event.metaKey) {
        event.preventDefault();
        (buttons[index + steps[event.key]] || button).focus();
      }
    };
  });
}

/** @type {(button: HTMLElement, text: () => string, otherWay: string) => void} */
function copyOnClick(button, text, otherWay) {
  const label = button.textContent;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch (refusal) {
      answer(button, `The browser does not let this page copy. ${otherWay}`);
      return;
    }
    button.style.width = `${button.getBoundingClientRect().width}px`; // Or its neighbours move.
    button.textContent = "Copied";
    setTimeout(() => {
      button.textContent = label;
      button.style.width = "";
    }, 2000);
  };
}
