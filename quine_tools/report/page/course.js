// The slider through the losses.
/* global data, byId, svg, countOf, inWords, drawBoard, drawDigits, drawAxes */
/* global generations, playGeneration */
/* exported showCourseChart, setUpCourse */

const slider = /** @type {HTMLInputElement} */ (byId("loss"));
const losingGames = [data.course, ...data.course.lessons].map((stage) => stage.losing_games);

/**
 * Round numbers from 0, about five of which reach `most`.
 * @param {number} most
 */
function ticksUpTo(most) {
  const step = [1, 2, 5, 10, 20, 25, 50, 100, 200].find((size) => most / size <= 6) || 500;
  return [0, 1, 2, 3, 4, 5, 6].map((count) => count * step);
}

function showCourseChart() {
  const last = losingGames.length - 1;
  const most = Math.max(1, ...losingGames);
  const { chart, x, y } = drawAxes(byId("course-chart"), 16,
    { title: "losses so far", least: -0.5, most: last + 0.5, ticks: ticksUpTo(last) },
    { title: "Games that it can still lose", most, ticks: ticksUpTo(most) });
  losingGames.forEach((count, losses) => {
    const height = Math.max(2, y(0) - y(count));
    const bar = chart.appendChild(svg("rect", {
      class: losses === slider.valueAsNumber ? "bar chosen" : "bar",
      x: x(losses - 0.4), width: x(0.8) - x(0), y: y(0) - height, height,
    }));
    bar.onclick = () => showLesson(losses);
  });
}

/** @param {number} losses */
function describeLesson(losses) {
  const left = losingGames[losses];
  if (losses === 0) {
    return `Untrained, it can lose ${countOf(left, "game")}.` +
      (left > 0 ? " Move the slider to watch it learn." : "");
  }
  const { game, opening, digit_before: from, digit_after: to } = data.course.lessons[losses - 1];
  const moves = `${game[0] === "0" ? "it starts, and " : ""}X plays ` +
    inWords([...game.replace("0", "")]);
  const rise = left - losingGames[losses - 1];
  return `Loss ${losses}: ${moves}. The digit of opening ${opening} goes from ${from} to ${to}. ` +
    (left === 0 ? "No losing game is left." :
      `That leaves ${countOf(left, "losing game")}` +
      (rise > 0 ? `, ${rise} more than before.` : "."));
}

/** @param {number} losses */
function showLesson(losses) {
  const { board, game, opening } =
    data.course.lessons[losses - 1] || { board: ".........", game: "", opening: 0 };
  slider.valueAsNumber = losses;
  byId("lesson-text").textContent = describeLesson(losses);
  byId("lesson-board").replaceChildren(drawBoard(board, game));
  byId("lesson-digits").replaceChildren(drawDigits(generations[losses].strategy, opening, true));
  showCourseChart();
}

function setUpCourse() {
  slider.max = String(data.course.lessons.length);
  slider.oninput = () => showLesson(slider.valueAsNumber);
  byId("play-lesson").onclick = () => {
    playGeneration(slider.valueAsNumber);
    byId("play").scrollIntoView();
    byId("cell-5").focus({ preventScroll: true });
  };
  showLesson(Math.min(1, data.course.lessons.length));
}
