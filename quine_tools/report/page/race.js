// The race, as curves and a table. A learner is known by its marker and dashes, as well as colour.
/* global data, byId, html, svg, countOf, drawAxes */
/* exported showRace, setUpRace */

/** @type {Record<string, string>} */
const MARKERS = {
  quine: "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0",
  menace: "m-4 -4h8v8h-8z",
  td: "m0 -5l5 9h-10z",
};
const OPPONENTS = { random: "a random opponent", teacher: "a teacher that wins whenever it can" };
const POWERS_OF_TEN = [0, 1, 10, 100, 1e3, 1e4, 1e5, 1e6];

let heat = data.race.heats[data.race.heats.length - 1];

/** @type {(chance: number) => string} */
const percent = (chance) => `${Number((100 * chance).toPrecision(2))}%`;

/** @type {(learner: Standing, line: number[][], marked: number[][]) => SVGElement} */
function drawCurve({ id }, line, marked) {
  const [family, variant] = id.split("-");
  return svg("g", { class: variant ? `${family} variant` : family },
    svg("polyline", { class: "curve", points: line.join(" ") }),
    svg("path", { class: "marker", d: marked.map((at) => `M${at}${MARKERS[family]}`).join("") }));
}

/**
 * @param {string} id
 * @param {"chance_of_loss"|"games_lost"} measure
 * @param {Axis} up Its `most` is raised to fit the curves.
 */
function showCurves(id, measure, up) {
  const highs = heat.learners.flatMap(({ curve }) => curve.map((point) => point[measure].high));
  const { chart, x, y } = drawAxes(byId(id), 22,
    { title: "games played", most: data.race.games, ticks: POWERS_OF_TEN, stretch: Math.log1p },
    { ...up, most: Math.max(up.most, ...highs) });

  /** @type {(learner: Standing, part: keyof Spread) => number[][]} */
  const trace = ({ curve }, part) =>
    curve.map((point) => [x(point.games), y(point[measure][part])]);
  for (const learner of heat.learners) {
    const outline = [...trace(learner, "low"), ...trace(learner, "high").reverse()];
    chart.append(
      svg("polygon", { class: `band ${learner.id.split("-")[0]}`, points: outline.join(" ") }));
  }
  // Curves often lie on one another, so each has its markers at different places.
  heat.learners.forEach((learner, lane) => {
    const line = trace(learner, "median");
    chart.append(drawCurve(learner, line, line.filter((_, index) => index % 6 === lane)));
  });
}

/**
 * @template Value
 * @param {{low: Value, median: Value, high: Value}} spread
 * @param {(value: Value) => string} write
 */
function drawSpread({ low, median, high }, write) {
  return html("td", {}, write(median),
    low === high ? "" : html("small", {}, ` (${write(low)}–${write(high)})`));
}

/** @param {Standing} learner */
function drawResult(learner) {
  const end = learner.curve[learner.curve.length - 1];
  return html("tr", {},
    html("th", { scope: "row" }, learner.name),
    drawSpread(end.games_lost, String),
    drawSpread(end.chance_of_loss, percent),
    html("td", {}, `${learner.unbeatable_runs} of ${data.race.runs}`),
    drawSpread(learner.unbeatable_after, (games) => (games === null ? "never" : String(games))),
    drawSpread(learner.memory, String));
}

function showRace() {
  showCurves("chance-chart", "chance_of_loss", {
    title: "Chance of losing to a random player",
    most: 0.01, ticks: [0, 0.01, 0.05, 0.1, 0.2, 0.4, 0.7, 1], stretch: Math.sqrt, label: percent,
  });
  showCurves("lost-chart", "games_lost",
    { title: "Games lost so far", most: 10, ticks: POWERS_OF_TEN, stretch: Math.log1p });
  byId("results").replaceChildren(...heat.learners.map(drawResult));
}

function setUpRace() {
  const { runs, games, seed, heats } = data.race;
  byId("race-settings").textContent =
    `${countOf(runs, "run")} of ${countOf(games, "game")} each, with seed ${seed}.`;
  for (const choice of heats) {
    const button = html("input", { type: "radio", name: "opponent", value: choice.opponent });
    button.toggleAttribute("checked", choice === heat);
    button.onchange = () => {
      heat = choice;
      showRace();
    };
    byId("opponents").append(html("label", {}, button, ` ${OPPONENTS[choice.opponent]}`), " ");
  }
  byId("legend").append(...heat.learners.map((learner) => html("li", {},
    svg("svg", { width: 44, height: 12 }, drawCurve(learner, [[0, 6], [44, 6]], [[22, 6]])),
    learner.name)));
  showRace();
}
