// The page's manners, for every control alike: nothing happens unseen, nothing moves under the
// pointer unless an answer needs the room, and a double-click or a held key counts once.
/* exported isInSight, reveal, keepInPlace, isPlainKey, dropSecondClicks, dropStrayKeys */

const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PIXELS = 16;

/** @param {Element} element Nothing on the page lies over anything else, so its place tells. */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < window.innerHeight;
}

/** @param {Element[]} elements If the window cannot hold them all, the last ones count most. */
function reveal(...elements) {
  elements.forEach((element) => element.scrollIntoView({ block: "nearest" }));
}

/**
 * Sections above may grow or shrink, and not every browser keeps the place by itself.
 * @type {(element: Element, change: () => void) => void}
 */
function keepInPlace(element, change) {
  const { top } = element.getBoundingClientRect();
  change();
  window.scrollBy(0, element.getBoundingClientRect().top - top);
}

/** @type {(event: KeyboardEvent) => boolean} */
const isPlainKey = ({ ctrlKey, metaKey, altKey }) => !(ctrlKey || metaKey || altKey);

/** The second click would land on whatever the first has put there. */
function dropSecondClicks() {
  let isTouch = false;
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  document.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType !== "mouse";
  });
  document.addEventListener("click", (event) => {
    if (event.detail === 0) {
      return; // It comes from a key.
    }
    // A touch screen may count each tap as a first click.
    const isSecondTap = isTouch && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    last = event;
    const isOnButton = /** @type {Element} */ (event.target).closest("button, a") !== null;
    if (isOnButton && (event.detail > 1 || isSecondTap)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
}

function dropStrayKeys() {
  document.addEventListener("keydown", (event) => {
    const control = /** @type {HTMLElement} */ (event.target);
    const canWorkIt = isPlainKey(event) && /^(.$|Enter|Arrow|Page|Home|End)/.test(event.key);
    if (event.key === "Enter" && event.repeat) {
      event.preventDefault();
    } else if (canWorkIt && !isInSight(control)) {
      control.blur(); // It was scrolled away, so its keys go to the page.
      if (control.matches("input, select")) {
        event.preventDefault(); // These act on this very event, with or without the focus.
      }
    } else if (event.key === " " && control.matches(".focus-rest")) {
      event.preventDefault(); // A button left the focus here, and its second Space would scroll.
    }
  }, true);
}
