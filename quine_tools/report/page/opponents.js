// The menu of programs to play against: the stages of the course, and the student's pupils.
/* global byId, say, html, countOf, countLosses, learn, work, analysis, amendWork */
/* exported opponentMenu, opponentStrategy, teach, showOpponents */

const opponentMenu = /** @type {HTMLSelectElement} */ (byId("generation"));
opponentMenu.setAttribute("autocomplete", "off"); // Or Back would choose without telling the page.

/** @type {() => Pupil|undefined} */
const chosenPupil = () => work.pupils.find((_, index) => work.opponent === `you${index + 1}`);

const opponentStrategy = () =>
  (chosenPupil() || analysis.course.stages[Number(work.opponent)]).strategy;

/**
 * Records a loss. Beating a stage of the course makes a new pupil, so that no teaching is lost.
 * @param {string} strategy
 */
function teach(strategy) {
  const before = chosenPupil();
  const after = { strategy, losses: before ? before.losses + 1 : 1 };
  const pupils =
    before ? work.pupils.map((one) => (one === before ? after : one)) : [...work.pupils, after];
  amendWork({ pupils, opponent: `you${pupils.indexOf(after) + 1}` }, true);
}

/** @type {(pupil: Pupil, index: number) => string} */
function namePupil({ strategy, losses }, index) {
  const left = learn(analysis.table, strategy).losses;
  return `${index === 0 ? "" : `(${index + 1}) `}` +
    `It lost to you ${losses === 1 ? "once" : countOf(losses, "time")}; ` +
    (left === Infinity ? "never unbeatable" : left === 0 ? "now unbeatable" :
      `${countLosses(left)} to go`);
}

function showOpponents() {
  const { stages, losses: last } = analysis.course;
  say("generation",
    ...work.pupils.map((pupil, index) =>
      html("option", { value: `you${index + 1}` }, namePupil(pupil, index))),
    ...stages.map((_, losses) => html("option", { value: losses },
      (losses === 0 ? "The untrained program" : `The program after loss ${losses}`) +
      (losses === last ? ": unbeatable" : ""))));
  opponentMenu.value = work.opponent;
  say("printed-opponent", opponentMenu.selectedOptions[0].text); // A menu cannot wrap its text.
}
