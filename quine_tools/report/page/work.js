// What the student has designed and taught. The page's address always holds it.
/* global byId, all, say, answer, copyOnClick, reveal, keepInPlace, analyse, writeScore */
/* global showWork, showDraft, remarkOnLines */
/* global LONGEST_ADDRESS, blankWork, toAddress, fromAddress, remarkOnOtherLinks */
/* exported work, analysis, amendWork, redesign, closeAnswers, setUpWork */

const PAGE = location.href.split("#")[0];

let work = blankWork();
let analysis = analyse(work);
let shownLink = PAGE;
let isLinkSound = true;

/** @type {(of: Work) => string} */
const linkTo = (of) => `${PAGE}#${toAddress(of)}`;

/** Only a note on the link stays. It heads the page, and stands wherever links are pasted. */
function closeAnswers() {
  all(".keep .answer").forEach((place) => (place.textContent = byId("address-note").textContent));
}

/** @type {(flaw: string, otherLinks?: string) => void} */
function warn(flaw, otherLinks = "") {
  isLinkSound = flaw === "";
  say("address-note", `${flaw}${otherLinks}`.trim());
  closeAnswers();
}

/**
 * Call this before the page changes: a browser notes the scroll position of the entry it leaves.
 * @param {Work} next
 * @param {boolean} isStep Then it gets an entry of its own in the history, so Back undoes it.
 */
function record(next, isStep) {
  shownLink = linkTo(next) === linkTo(blankWork()) ? PAGE : linkTo(next);
  history[isStep || !isLinkSound ? "pushState" : "replaceState"](null, "", shownLink);
  warn("");
}

/** @type {(changes: Partial<Work>, isStep: boolean) => void} None of them is to the rules. */
function amendWork(changes, isStep) {
  work = { ...work, ...changes };
  record(work, isStep);
}

/** @param {Work} next */
function adopt(next) {
  work = next;
  analysis = analyse(next);
  showWork();
}

/** @param {Partial<Lists>} lists The pupils stay, and the opponent if the course is that long. */
function redesign(lists) {
  const last = analyse({ ...work, ...lists }).course.stages.length - 1;
  const opponent = Number(work.opponent) > last ? String(last) : work.opponent;
  const next = { ...work, ...lists, opponent };
  record(next, linkTo(next) !== linkTo(work));
  adopt(next);
}

/** @param {Element} button */
function startOver(button) {
  const hadWork = linkTo(work) !== linkTo(blankWork());
  keepInPlace(button, () => {
    record(blankWork(), hadWork);
    showDraft(0);
    adopt(blankWork());
  });
  answer(button, hadWork ? "Your work is cleared. The browser’s Back button brings it back." :
    "You had no saved work to clear.");
}

/** An address that ends in "#" is a link that was cut there. */
function openAddress() {
  shownLink = location.href;
  const address = location.hash.slice(1);
  const reading = shownLink === PAGE ? { work: blankWork(), note: "" } : fromAddress(address);
  warn(reading.note, remarkOnOtherLinks(address));
  adopt(reading.work);
}

/** A link to a section leaves the work as it is. */
function followAddress() {
  const section = byId(location.hash.slice(1));
  if (section) {
    history.replaceState(null, "", shownLink);
    showWork();
    section.scrollIntoView();
  } else {
    openAddress();
    reveal(byId("address-note"));
  }
}

/** @param {HTMLInputElement} box It holds a link to any copy of the page, or its part after "#". */
function openPasted(box) {
  const text = box.value.slice(0, LONGEST_ADDRESS + 1).replace(/\s/g, " ");
  keepInPlace(box, () => {
    history.pushState(null, "", `${PAGE}#${text}`);
    openAddress();
    if (isLinkSound) {
      record(work, false); // This tidies the address.
    }
  });
  answer(box, !isLinkSound ? String(byId("address-note").textContent) :
    `The link is open. Its score in section 4 is: ${writeScore(analysis.course.losses)}.` +
    remarkOnLines(work) + remarkOnOtherLinks(text));
}

function setUpWork() {
  byId("hand-in").append(all(".keep")[0].cloneNode(true));
  for (const button of all(".copy-link")) {
    copyOnClick(button, () => (isLinkSound ? linkTo(work) : shownLink),
      "Copy the page’s address from the address bar instead.");
  }
  all(".start-over").forEach((button) => (button.onclick = () => startOver(button)));
  for (const form of all(".open-link")) {
    const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    form.onsubmit = (event) => {
      event.preventDefault();
      if (box.value.trim() !== "") {
        openPasted(box);
      }
      box.value = "";
    };
  }
  // Unlike hashchange, this comes before the browser restores the scroll position.
  window.onpopstate = followAddress;
  followAddress();
}
