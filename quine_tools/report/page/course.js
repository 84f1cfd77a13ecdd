// The slider through the losses.
/* global digitOf, analysis, countOf, inWords, whyEndless */
/* global byId, say, svg, drawBoard, drawDigits, drawAxes, changeOpponent */
/* global keepInPlace, reveal */
/* exported showCourse, setUpCourse */

const slider = /** @type {HTMLInputElement} */ (byId("loss"));

/** @type {(most: number) => number[]} Round numbers from 0, about five of which reach `most`. */
function ticksUpTo(most) {
  const step = [1, 2, 5, 10, 20, 25, 50, 100, 200].find((size) => most / size <= 6) || 500;
  return [0, 1, 2, 3, 4, 5, 6].map((count) => count * step);
}

/** @param {number} chosen */
function showCourseChart(chosen) {
  const counts = analysis.course.stages.map((stage) => stage.losing);
  const last = counts.length - 1;
  const most = Math.max(1, ...counts);
  const { chart, x, y } = drawAxes("course-chart",
    { title: "losses so far", least: -0.5, most: last + 0.5, ticks: ticksUpTo(last) },
    { title: "Ways to beat it that are left", most, ticks: ticksUpTo(most) });
  counts.forEach((count, losses) => {
    const height = Math.max(0.5, y(0) - y(count));
    const bar = chart.appendChild(svg("rect", {
      class: losses === chosen ? "bar chosen" : "bar",
      x: `${x(losses - 0.4)}%`, width: `${x(0.8) - x(0)}%`,
      y: `${y(0) - height}%`, height: `${height}%`,
    }));
    bar.onclick = () => chooseLesson(losses);
  });
}

/** @param {number} losses */
function describeLesson(losses) {
  const { stages } = analysis.course;
  const { strategy, losing, lost } = stages[losses];
  if (losses === 0) {
    return `The untrained program can be beaten in ${countOf(losing, "way")}.`;
  }
  const moves = `${lost.moves[0] === "0" ? "it starts, and " : ""}X takes ` +
    inWords([...lost.moves.replace("0", "")]);
  const [before, opening] = [stages[losses - 1], Number(strategy[0])];
  const rise = losing - before.losing;
  return `Loss ${losses}: ${moves}. The digit of opening ${opening} goes from ` +
    `${before.strategy[opening]} to ${digitOf(strategy)}. ` +
    (losing === 0 ? "No way to beat it is left." :
      `That leaves ${countOf(losing, "way")} to beat it` +
      (rise > 0 ? `, ${rise} more than before.` : "."));
}

/** @param {number} losses */
function showLesson(losses) {
  const { strategy, lost } = analysis.course.stages[losses];
  slider.valueAsNumber = losses;
  say("lesson-text", describeLesson(losses));
  say("lesson-board", drawBoard(analysis.rules, lost));
  say("lesson-digits", drawDigits(strategy, losses === 0 ? 0 : Number(strategy[0]), true));
  showCourseChart(losses);
}

/** @param {number} losses */
function chooseLesson(losses) {
  keepInPlace(slider, () => showLesson(losses));
  reveal(slider, byId("lesson-text"));
}

function showCourse() {
  const { stages, endless } = analysis.course;
  say("course-summary", stages.length === 1 ? "But here it never loses, so it learns nothing." :
    endless.length === 0 ? "" :
      `${whyEndless(analysis)} After 0 a digit goes back to 9; one such round is shown.`);
  slider.max = String(stages.length - 1);
  showLesson(slider.valueAsNumber); // The slider has kept itself within its new range.
}

function setUpCourse() {
  slider.oninput = () => chooseLesson(slider.valueAsNumber);
  byId("play-lesson").onclick = () => {
    changeOpponent(slider.value, true); // It moves the page like a link, so Back must return here.
    byId("play").scrollIntoView();
    byId("board").focus({ preventScroll: true }); // Not a cell, which a second Enter would take.
  };
}
