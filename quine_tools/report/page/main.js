// The sentences that name the rules, and the start of each section.
/* global data, work, analysis, countLosses, sameWins, sameRules, nameRules */
/* global byId, say, showIf, html, drawLine, showPlay, showCourse, showHeatmaps, showDesign */
/* global setUpPlay, setUpCourse, setUpDesign, setUpRace, setUpHistory, setUpWork */
/* global setUpSource, dropSecondClicks, dropStrayKeys */
/* exported showWork */

/** @type {(id: string, lead: string, lists: Lists) => void} */
function showRules(id, lead, lists) {
  const wins = sameWins(lists, data.standard) ? [] : lists.wins;
  say(id, html("p", {}, `${lead} ${nameRules(lists)}`),
    html("ul", { class: "lines" }, ...wins.map((win) => html("li", {}, drawLine(win)))));
}

function showWork() {
  const { losses } = analysis.course;
  const isOwn = sameRules(work, data.own);
  say("headline", losses === Infinity ? "Under these rules the program never stops losing." :
    losses === 0 ? "Under these rules the program is unbeatable from the start." :
      `After ${countLosses(losses)} the program is unbeatable.`);
  byId("rules").hidden = isOwn && sameRules(work, data.standard);
  showRules("rules", isOwn ? "Here it plays with" : "In your design it plays with", work);
  showIf(".if-redesigned", !isOwn);
  showIf(".if-beatable", losses > 0);
  say("play-title", losses > 0 ? "Beat it" : "Play it");
  showPlay();
  showCourse();
  showHeatmaps();
  showDesign();
}

byId("changed-player").hidden = !data.has_changed_player;
dropSecondClicks();
dropStrayKeys();
setUpPlay();
setUpCourse();
setUpDesign();
setUpRace();
showRules("race-rules", "The race was run beforehand, with", data.own);
setUpHistory();
setUpWork();
setUpSource();
