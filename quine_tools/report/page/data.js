// What `ttt study report` tells the page. The rest is worked out here, for the rules in force.
/* exported data */

/**
 * @typedef {{wins: number[], templates: number[]}} Lists The rules, as masks.
 *
 * @typedef {{low: number, median: number, high: number}} Spread
 * @typedef {{games: number, chance_of_loss: Spread, games_lost: Spread}} Checkpoint
 *
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} name
 * @property {Checkpoint[]} curve
 * @property {number} unbeatable_runs
 * @property {{low: ?number, median: ?number, high: ?number}} unbeatable_after
 * @property {Spread} memory
 * @property {Spread} greedy_chance_of_loss At the end, without exploring.
 *
 * @typedef {{opponent: "random"|"teacher", learners: Standing[]}} Heat
 *
 * @typedef {object} Race What `ttt study compare --json` prints, with its chances rounded.
 * @property {number} runs
 * @property {number} games
 * @property {number} seed
 * @property {?number[]} designed_templates
 * @property {Heat[]} heats
 *
 * @typedef {object} Source Generation zero, and the offsets of what changes in it.
 * @property {string} text
 * @property {number} state
 * @property {number[]} cells
 *
 * @typedef {object} PastGame
 * @property {?string} moves Null if the board was edited by hand.
 * @property {"win"|"draw"|"loss"} result
 * @property {string} strategy
 * @property {number} human
 * @property {number} computer
 *
 * @typedef {object} Data
 * @property {Lists} own The rules that the page was made for, and the race was run under.
 * @property {Lists} standard Ordinary tic-tac-toe, with the templates of 1991.
 * @property {Race} race
 * @property {Source} source
 * @property {boolean} has_changed_player The folder's program is not the one that the page shows.
 * @property {{total: number, latest: PastGame[], strategy: string}} history The folder's.
 */

/** @type {Data} */
const data = JSON.parse(String(document.querySelectorAll("#data")[0].textContent));
