// The sentences that depend on the rules, and the start of each section.
/* global data, CELLS, byId, countOf, inWords, drawHeatmap */
/* global setUpPlay, setUpCourse, showCourseChart, setUpRace, showRace, setUpHistory */

/** @param {number[]} cells */
const nameOpenings = (cells) => (cells.length === CELLS.length ? "all nine openings" :
  `opening${cells.length === 1 ? "" : "s"} ${inWords(cells)}`);

function whyEndless() {
  const { failing_openings: failing, hopeless_openings: hopeless } = data.course;
  const avoidable = failing.filter((opening) => !hopeless.includes(opening));
  return `Every digit can be beaten in ${nameOpenings(failing)}, so one full round is shown.` +
    (hopeless.length === 0 ? "" :
      ` In ${nameOpenings(hopeless)} no player could avoid losing: X can force a win.`) +
    (avoidable.length === 0 ? "" :
      ` In ${nameOpenings(avoidable)} the templates are to blame: perfect play would not lose.`);
}

function tellStory() {
  const { losses } = data.course;
  if (losses === null) {
    byId("headline").textContent = "Under these rules it never stops losing.";
    byId("course-summary").textContent = whyEndless();
    byId("table-title").textContent = "Why it never stops";
    byId("table-summary").textContent = "A row that never rests wraps from 0 to 9, for ever.";
  } else {
    const total = countOf(losses, "loss", "losses");
    byId("headline").textContent = `After ${total} it is unbeatable.`;
    byId("table-summary").textContent = `So in any order of games, it stops after ${total}.`;
  }
  byId("rules").hidden = data.standard_wins;
  byId("rules").textContent = "This is not ordinary tic-tac-toe. The cells that win are " +
    `${inWords(data.table.wins.map((cells) => cells.join("‑")))}.`;
}

tellStory();
setUpPlay();
setUpCourse();
byId("heatmap").append(drawHeatmap((row, digit, losses) => ({ text: String(losses) }), 0.8));
setUpRace();
setUpHistory();
window.onresize = () => {
  showCourseChart();
  showRace();
};
