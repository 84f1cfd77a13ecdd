// The exercise: the student's own templates and winning lines, and their score.
/* global data, CELLS, bit, analyse, work, analysis, redesign, countLosses, writeScore */
/* global nameCells, spellCells, sameWins, sameTemplates, whyEndless, linesFlag, compileLine */
/* global byId, all, say, sayCommand, html, drawLine, templateClasses, moveByArrows, keepInPlace */
/* global reveal, canBeLearned, remarkOnLines */
/* exported bestScore, showDraft, showDesign, setUpDesign */

let draftLine = 0;
let isBestShown = false;

/** @type {(templates: number[]) => number} */
const scoreOf = (templates) => analyse({ wins: work.wins, templates }).course.losses;

/** Where the page knows of no best templates, any score down to 0 may be possible. */
function bestScore() {
  const best = data.race.designed_templates;
  return best && sameWins(work, data.own) ? scoreOf(best) : 0;
}

/** @param {number} toBeat */
function verdict(toBeat) {
  const { losses } = analysis.course;
  if (losses === Infinity) {
    return `It never stops losing. ${whyEndless(analysis)}`;
  }
  const margin = Math.abs(toBeat - losses);
  return `It is unbeatable after ${countLosses(losses)}` +
    (sameTemplates(work, data.standard) ? ", with the templates of 1991." :
      toBeat === Infinity ? ", where the 1991 list never stops losing." :
        margin === 0 ? ", the same as with the 1991 list." :
          `, ${margin} ${losses < toBeat ? "fewer" : "more"} than with the 1991 list.`) +
    remarkOnLines(work);
}

function showBest() {
  const best = data.race.designed_templates;
  const isKnown = sameWins(work, data.own);
  byId("show-best").hidden = !isKnown || isBestShown;
  byId("use-best").hidden = !isKnown || !isBestShown || best === null;
  say("best", !isKnown ? "?" : !isBestShown ? "" : writeScore(best ? scoreOf(best) : Infinity));
  byId("best-note").hidden = isKnown;
  sayCommand("design-command", `ttt study design ${linesFlag(work)}`);
}

/** @type {(id: string, lists: Partial<Lists>) => void} The id is of what was clicked. */
function redesignAt(id, lists) {
  keepInPlace(byId(id), () => redesign(lists));
  reveal(byId("scoreboard"));
}

/** @type {(id: string, reason: string) => void} The id is of what was clicked. */
function refuseLine(id, reason) {
  keepInPlace(byId(id), () => say("line-note", reason));
  reveal(byId("line-note"));
}

/** @param {number} win */
function removeLine(win) {
  if (work.wins.length === 1) {
    refuseLine("lines", "A game needs a line that wins. Add another first.");
    return;
  }
  redesignAt("lines", { wins: work.wins.filter((other) => other !== win) });
  byId("lines").focus({ preventScroll: true });
}

function addLine() {
  const win = draftLine;
  if (win === 0 || work.wins.includes(win)) {
    refuseLine("draft", win === 0 ? "Click the cells of the new line first." :
      `${nameCells(win)} is a line already.`);
    return;
  }
  draftLine = 0;
  redesignAt("draft", { wins: [...work.wins, win] });
}

/** @type {(id: string, mask: number, classesOf: (cell: number) => string) => void} */
function showToggles(id, mask, classesOf) {
  all(`#${id} button`).forEach((button, index) => {
    button.className = classesOf(CELLS[index]);
    button.setAttribute("aria-pressed", String((mask & bit(CELLS[index])) !== 0));
  });
}

/** @param {number} line */
function showDraft(line) {
  draftLine = line;
  showToggles("draft", draftLine, (cell) => (draftLine & bit(cell) ? "held" : ""));
  say("line-note");
}

/** @param {number} toBeat It sets no task that is known to be impossible. */
function challenge(toBeat) {
  if (toBeat === Infinity) {
    return canBeLearned(analysis.rules) === "no" ? ": change the lines" : ": can you mend it?";
  }
  return toBeat > bestScore() ? `: can you beat ${toBeat}?` : "";
}

function showDesign() {
  const toBeat = scoreOf(data.standard.templates);
  say("challenge", challenge(toBeat));
  say("score", writeScore(analysis.course.losses));
  say("score-1991", writeScore(toBeat));
  say("verdict", verdict(toBeat));
  showBest();

  work.templates.forEach((template, index) => showToggles(`template-${9 - index}`, template,
    (cell) => templateClasses(analysis.rules, template, cell)));
  say("lines", ...work.wins.map((win) => {
    const button = html("button", { "aria-label": `Remove line ${spellCells(win)}` },
      drawLine(win), html("span", { class: "remove" }, "remove"));
    button.onclick = () => removeLine(win);
    return html("li", {}, button);
  }));
  showDraft(draftLine);
  sayCommand("rules-command", `ttt rules ${linesFlag(work)} --templates ${work.templates}`);
  sayCommand("design-compile", compileLine(work));
}

/**
 * They are made once and then only repainted, so that they keep the keyboard's focus.
 * @type {(id: string, name: string, toggle: (cell: number) => void) => HTMLElement}
 */
function drawToggles(id, name, toggle) {
  const buttons = CELLS.map((cell) => {
    const button = html("button", { "aria-label": `Cell ${cell}` }, String(cell));
    button.onclick = () => toggle(cell);
    return button;
  });
  moveByArrows(buttons, 3);
  return html("div", { id, class: "board", role: "toolbar", "aria-label": name }, ...buttons);
}

function setUpDesign() {
  say("editor", ...work.templates.map((_, index) => {
    /** @param {number} cell */
    const toggle = (cell) => redesignAt("editor", {
      templates: work.templates.map((mask, other) => (other === index ? mask ^ bit(cell) : mask)),
    });
    const digit = 9 - index;
    return html("li", {},
      drawToggles(`template-${digit}`, `Template ${digit}`, toggle), `template ${digit}`);
  }));
  byId("add-line").before(
    drawToggles("draft", "A new line", (cell) => showDraft(draftLine ^ bit(cell))));
  byId("add-line").onclick = addLine;
  byId("show-best").onclick = () => {
    isBestShown = true;
    showBest();
    byId("best").focus({ preventScroll: true }); // Not a button, which a second Enter would press.
  };
  byId("use-best").onclick =
    () => redesignAt("use-best", { templates: data.race.designed_templates || work.templates });
  byId("use-1991").onclick = () => redesignAt("use-1991", { templates: data.standard.templates });
}
