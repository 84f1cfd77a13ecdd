// Who wins the race, by what measure and why, in words that hold under any rules.
/* global data, analyse, hopelessOpenings, countLosses, inWords, nameOpenings */
/* exported FAIR_RACE, concludeRace */

const FAIR_RACE = ["quine", "menace-reflexes", "td-reflexes"];

/** @param {boolean} isQuineFirst Alone or in a tie. */
function explainOutcome(isQuineFirst) {
  const { rules, course: { losses, endless } } = analyse(data.own);
  if (hopelessOpenings(rules).length > 0) {
    return "but that says little, because X can force a win in this game against any learner";
  }
  if (endless.length > 0) {
    const flaw = `has no unbeatable template for ${nameOpenings(endless)} and never stops losing`;
    return isQuineFirst ?
      `because the quine has only ten templates to try, although it ${flaw}` :
      `because the quine ${flaw}, while its rivals can learn any move`;
  }
  if (losses === 0) {
    return "because under these rules the quine is unbeatable from the start";
  }
  return isQuineFirst ? "because the quine has only to find one unbeatable template for each " +
    "opening, while its rivals must learn position by position" :
    `because the quine tries its templates blindly, and needs ${countLosses(losses)} to finish`;
}

/** @param {Standing[]} learners Once TD(0) is unbeatable, only its experiments can lose. */
function remarkOnExperiments(learners) {
  const [{ curve, unbeatable_after: from }] = learners.filter(({ id }) => id === "td-reflexes");
  const lost = curve.filter(({ games }) => from.median !== null && games >= from.median)
    .map((point) => point.games_lost.median);
  const late = lost.length > 0 ? lost[lost.length - 1] - lost[0] : 0;
  return late === 0 ? "" : ` About ${Number(late.toPrecision(2)).toLocaleString("en-US")} ` +
    "of TD(0)’s losses, though, are experiments that it makes after it is unbeatable.";
}

/** @param {Heat} heat */
function concludeRace({ learners }) {
  const field = learners.filter(({ id }) => FAIR_RACE.includes(id)).map(({ id, name, curve }) => ({
    name: id === "quine" ? "the quine" : name,
    lost: curve[curve.length - 1].games_lost.median,
  })).sort((one, other) => one.lost - other.lost);
  const winners = field.filter(({ lost }) => lost === field[0].lost).map(({ name }) => name);
  const counts = field.map(({ lost }) => lost.toLocaleString("en-US"));
  const others = field.map(({ name }, at) => `${counts[at]} for ${name}`).slice(winners.length);
  return `${inWords(winners).replace(/^the/, "The")} ${winners.length > 1 ? "tie in" : "wins"} ` +
    `the fair race by losing the fewest games (${counts[0]}` +
    `${others.length > 0 ? `, against ${inWords(others)}` : " each"}), ` +
    `${explainOutcome(winners.includes("the quine"))}.${remarkOnExperiments(learners)}`;
}
