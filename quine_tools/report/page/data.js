// Every move and figure on the page comes from the C++ model, in this shape. The course, the table
// and the race are what the commands learn, table and compare print with --json.
/* exported data */

/**
 * @typedef {object} Lesson
 * @property {string} game
 * @property {string} board
 * @property {number} opening
 * @property {number} digit_before
 * @property {number} digit_after
 * @property {string} strategy
 * @property {number} losing_games
 *
 * @typedef {object} Course
 * @property {string} strategy
 * @property {number} losing_games
 * @property {Lesson[]} lessons
 * @property {?number} losses
 * @property {number[]} failing_openings
 * @property {number[]} hopeless_openings
 *
 * @typedef {object} Row
 * @property {number} first_move
 * @property {number} opening
 * @property {number[]} losses
 * @property {number} current
 * @property {?number} rest
 *
 * @typedef {{number: number, digit: number, cells: number[], offers: number[]}} Template
 * @typedef {{wins: number[][], digits: number[], rows: Row[], templates: Template[]}} Table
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
 *
 * @typedef {{opponent: "random"|"teacher", learners: Standing[]}} Heat
 * @typedef {{runs: number, games: number, seed: number, heats: Heat[]}} Race
 *
 * @typedef {object} Answer What one run of the quine does after the human's move.
 * @property {"playing"|"win"|"draw"|"loss"} state
 * @property {string} face
 * @property {number} [cell]
 * @property {"win"|"block"|"template"|"fallback"} [reason]
 * @property {number} [template]
 *
 * @typedef {object} Player
 * @property {Answer[]} answers
 * @property {Record<string, {after_loss: number, turns: Record<string, number>}>} digits
 *   For each digit, `turns` maps the human's moves so far to an index into `answers`.
 *
 * @typedef {object} Source Generation zero, and the offsets of what changes in it.
 * @property {string} text
 * @property {number} state
 * @property {number[]} cells
 *
 * @typedef {object} PastGame
 * @property {?string} game Null if the board was edited by hand.
 * @property {"win"|"draw"|"loss"} result
 * @property {string} board
 * @property {number} opening
 * @property {number} digit
 */

/**
 * @type {{course: Course, table: Table, race: Race, player: Player, source: Source,
 *   standard_wins: boolean, history: {total: number, games: PastGame[]}}}
 */
const data = JSON.parse(String(document.querySelectorAll("#data")[0].textContent));
