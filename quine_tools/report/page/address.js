// A student's work as the part of an address after "#". Links are kept, so every later release
// must read both formats. docs/links.md describes them.
/* global data, ALL_CELLS, analyse, inWords */
/* exported LONGEST_ADDRESS, blankWork, toAddress, fromAddress, remarkOnOtherLinks */

/**
 * @typedef {{strategy: string, losses: number}} Pupil A program that the student has taught.
 *
 * @typedef {object} Work
 * @property {number[]} wins
 * @property {number[]} templates
 * @property {Pupil[]} pupils
 * @property {string} opponent A stage of the course, such as "12", or a pupil, such as "you1".
 *
 * @typedef {{work: Work, note: string}} Reading The note is empty if the link is sound.
 */

const LONGEST_ADDRESS = 100000;
const RADIX = 32; // This leaves w, x, y and z to mark the parts.
const CHECK_PRIME = 1048573; // The largest of four digits.

const ASK_AGAIN = "Ask the student to send the whole link again. If mail has broken it over " +
  "several lines, paste all of them into the box “Open a link”.";
const CUT = "This link was cut short";
const CHANGED = "This link was cut short or changed on its way";
const NO_WORK = "This is not a whole link to work on this lesson";
const NEWER = "This link was changed on its way, or needs a newer copy of this page";
const TOO_LONG = `This link is over ${LONGEST_ADDRESS.toLocaleString("en-US")} characters long`;
const UNSURE_END = "This link runs into the text after it, so the menu of section 1 may not show " +
  "the student’s choice. The rest of the work is whole.";

// Prose may say "V2" too, so masks must follow. Some mail scanners write "*" for "#". Where that
// mark is lost, or mail has left a gap, it takes all ten templates to tell a link.
const MASK = "(?:[0-9a-f] ?[0-9a-v] ?)";
const LINK_START =
  new RegExp(`[#*]v(?:=1|2${MASK}*w)|#?v(?:=1 ?&wins=|2 ?${MASK}*w${MASK}{10}[xy])`, "g");

/** @type {() => Work} */
const blankWork = () =>
  ({ wins: [...new Set(data.own.wins)], templates: data.own.templates, pupils: [], opponent: "0" });

/** @type {(number: number, width?: number) => string} */
const toDigits = (number, width = 1) => number.toString(RADIX).padStart(width, "0");

/** @type {(digits: string) => number} */
const fromDigits = (digits) => parseInt(digits, RADIX);

/**
 * The remainder by a prime changes with any one character, and with any two neighbours swapped.
 * @param {string} text
 */
const checkOf = (text) => toDigits(
  [...text].reduce((rest, character) => (36 * rest + parseInt(character, 36)) % CHECK_PRIME, 0), 4);

/** @param {Work} work */
function toAddress({ wins, templates, pupils, opponent }) {
  /** @type {(masks: number[]) => string} */
  const write = (masks) => masks.map((mask) => toDigits(mask, 2)).join("");
  const taught =
    pupils.map(({ strategy, losses }) => `x${toDigits(Number(strategy), 7)}${toDigits(losses)}`);
  const place =
    opponent.startsWith("you") ? Number(opponent.slice(3)) - 1 : pupils.length + Number(opponent);
  const text = `v2${wins.join() === data.standard.wins.join() ? "" : write(wins)}` +
    `w${write(templates)}${taught.join("")}y${toDigits(place)}`;
  return `${text}z${checkOf(text)}`;
}

/** @type {(address: string) => Reading} */
function readFormat2(address) {
  const parts = /^(v2((?:[0-9a-v]{2})*)w([0-9a-v]*)((?:x[0-9a-v]{8,})*)y([0-9a-v]+))z(.{4})/
    .exec(address);
  if (parts === null || checkOf(parts[1]) !== parts[6]) {
    throw new Error(/z.{4}/.test(address) ? CHANGED : CUT);
  }
  const [wins, templates, taught, place] = parts.slice(2);
  /** @type {(masks: string) => number[]} */
  const read = (masks) => (masks.match(/../g) || []).map(fromDigits);
  const pupils = taught.split("x").slice(1).map((pupil) => ({
    strategy: String(fromDigits(pupil.slice(0, 7))).padStart(10, "0"),
    losses: fromDigits(pupil.slice(7)),
  }));
  const stage = fromDigits(place) - pupils.length;
  return {
    work: {
      wins: wins === "" ? data.standard.wins : read(wins),
      templates: read(templates),
      pupils,
      opponent: stage < 0 ? `you${fromDigits(place) + 1}` : String(stage),
    },
    note: "",
  };
}

/**
 * It has no check and no mark at its end, but its page always wrote three fields, with the opponent
 * last. So it ends with the opponent's number.
 * @type {(link: string) => Reading}
 */
function readFormat1(link) {
  const [, upToEnd = link, after = ""] = /^(.*?opponent=(?:you)?\d+(?:&\S*)?)(.*)/.exec(link) || [];
  const fields = Object.fromEntries(new URLSearchParams(upToEnd.replace(/ /g, "")));
  /** @type {(digits?: string) => number} */
  const readNumber = (digits = "") => (/^\d+$/.test(digits) ? Number(digits) : NaN);
  /** @type {(name: keyof Lists) => number[]} */
  const readList = (name) =>
    (fields[name] ? fields[name].split(",").map(readNumber) : data.own[name]);
  const pupils = (fields.taught ? fields.taught.split(",") : []).map((pupil) =>
    ({ strategy: pupil.slice(0, 10), losses: readNumber(pupil.split(/^\d{10}\./)[1]) }));
  const lacking = Object.entries({
    wins: "the lines that win", templates: "the templates", opponent: "the chosen opponent",
  }).filter(([name]) => !fields[name]).map(([, words]) => words);
  const opponent = (fields.opponent || "0").replace(/(\d)\D.*/, "$1");
  const work = { wins: readList("wins"), templates: readList("templates"), pupils, opponent };
  if (lacking.length > 0) {
    return { work, note: `This link seems cut short: it lacks ${inWords(lacking)}. ` +
      `What the page shows may not be the student’s work. ${ASK_AGAIN}` };
  }
  // Mail may have wrapped "opponent=23" after the 2, or joined "opponent=2" to "3rd period".
  const [, nextNumber = ""] = /^ (\d+)\b/.exec(after) || [];
  const unwrapped = { ...work, opponent: opponent + nextNumber };
  if (nextNumber !== "" && isPossible(unwrapped)) {
    return { work: unwrapped, note: UNSURE_END };
  }
  return { work, note: /\d\d$/.test(opponent) && /^[a-z]/.test(after) ? UNSURE_END : "" };
}

/** @param {Work} work */
function isPossible({ wins, templates, pupils, opponent }) {
  return [...wins, ...templates].every((mask) => mask <= ALL_CELLS) && !wins.includes(0) &&
    templates.length === data.own.templates.length &&
    pupils.every(({ strategy, losses }) => strategy.length === 10 && losses < 1e9) &&
    (pupils.some((_, index) => opponent === `you${index + 1}`) ||
      analyse({ wins, templates }).course.stages.some((_, losses) => opponent === `${losses}`));
}

/**
 * Takes out what mail puts in: escapes, the white space and ">" of a wrapped or quoted line, and
 * punctuation around a link. A gap after a digit stays as one space, since a link may end there.
 * @param {string} address
 * @returns {{before: string, links: string[]}} Each runs up to the next. There is at least one.
 */
function findLinks(address) {
  // As a query's value it is decoded without an error, even where an escape is cut in two.
  const decoded = String(new URLSearchParams(`a=#${address.replace(/&/g, "%26")}`).get("a"));
  const text = decoded.toLowerCase().replace(/&(amp;)+/g, "&")
    .replace(/(\d?)(?:[\s>\p{Cf}]|&gt;)+/gu, (_, digit) => digit && `${digit} `);
  const found = [...text.matchAll(LINK_START)].map(({ index }) => index);
  const starts = found.length > 0 ? found : [Math.max(0, text.search(/#v=?\d/))];
  const links = starts.map((start, at) =>
    (/[0-9a-z](.*[0-9a-z])?/.exec(text.slice(start, starts[at + 1])) || [""])[0]);
  return { before: text.slice(0, starts[0]), links };
}

/** @type {(address: string) => string} Mail often repeats a link, and that is no other. */
function remarkOnOtherLinks(address) {
  const { before, links } = findLinks(address);
  const { size } = new Set(links.map((link) =>
    link.replace(/(opponent=(you)?\d+).*| /g, "$1").replace(/(z.{4}).*/, "$1")));
  // An address after "=" or "_" lies inside that of a mail scanner.
  const isFirstCut = before.split(/[^=_](?:file|https?):\//).length > 2 || /\.html#/.test(before);
  const isLastCut = /^v=?\d.*(file:\/|\.html)/.test(links[links.length - 1]);
  const cut = ` An address ${isFirstCut ? "before" : "after"} this link holds no work. ` +
    "It may be another link that was cut short.";
  const more = ` The text holds ${size} links, and only the first was read. Paste each alone.`;
  return (isFirstCut || isLastCut ? cut : "") + (size > 1 ? more : "");
}

/** @type {(address: string) => Reading} Throws an error that says what has happened to it. */
function readAnyFormat(address) {
  if (address.length > LONGEST_ADDRESS) {
    throw new Error(TOO_LONG);
  }
  const [clean] = findLinks(address).links;
  const isFormat2 = clean.startsWith("v2");
  if (!isFormat2 && !/(^|&)v=1 ?(&|$)/.test(clean)) {
    throw new Error(/^v=?\d/.test(clean) ? NEWER : NO_WORK);
  }
  const { work, note } = isFormat2 ? readFormat2(clean.replace(/ /g, "")) : readFormat1(clean);
  if (!isPossible(work)) {
    throw new Error(CHANGED);
  }
  return { work: { ...work, wins: [...new Set(work.wins)] }, note };
}

/** @type {(address: string) => Reading} A link that cannot be read gives no one's work. */
function fromAddress(address) {
  try {
    return readAnyFormat(address);
  } catch (flaw) {
    const { message } = /** @type {Error} */ (flaw);
    return { work: blankWork(), note: `${message}, so the page shows no one’s work. ${ASK_AGAIN}` };
  }
}
