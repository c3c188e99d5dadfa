// After an action: brings what is new into view, and puts the focus where Enter does the obvious thing.

import { cursorButton, isInteractive } from "./board.js";
import { byId } from "./dom.js";

const ROOM = "--room-for-words";
const VERDICT_MARGIN = 14;

/** @type {"board" | "field" | undefined} Where the last answer was given. The next is likely given there too. */
let answersIn;

/**
 * @param {"board" | "field"} place
 * @returns {void}
 */
export function noteAnswerIn(place) {
  answersIn = place;
}

/**
 * @param {string} selector
 * @returns {HTMLElement | null} Only an element that is shown.
 */
function shown(selector) {
  const element = document.querySelector(selector);
  return element instanceof HTMLElement && element.offsetParent ? element : null;
}

/** @returns {HTMLElement | null} */
function obviousPlace() {
  const field = shown("#line");
  const picker = shown(".picker .obvious");
  if (picker && answersIn !== "field") return picker;
  if (shown("#typing.needed")) return field;
  const primary = shown("#buttons .primary");
  if (primary) return primary;
  if (field && answersIn === "field") return field;
  const item = shown(".item.obvious");
  if (item && !document.querySelector("#board")) return item;
  // No option of a question is offered as the likely one.
  if (item) return byId("words");
  return isInteractive() ? cursorButton() : shown("#heading h1");
}

/**
 * On an upright screen, the board of a step shrinks as far as its words need. It does not grow
 * again during the step, so that its squares stay where the learner last saw them.
 * @param {number} missing The pixels that the words lack.
 * @returns {void}
 */
function makeRoom(missing) {
  if (missing <= 0 || !document.querySelector(".steps")) return;
  const room = Number.parseFloat(document.body.style.getPropertyValue(ROOM)) || 0;
  document.body.style.setProperty(ROOM, `${room + missing}px`);
}

/**
 * @typedef {object} Changes
 * @property {boolean} isNewScene
 * @property {boolean} hasNewVerdict
 * @property {boolean} hadFocus Some element had the focus before the change.
 * @property {boolean} hasNewChoice A button to go on, or a list to choose from, has appeared.
 */

/**
 * @param {Changes} changes
 * @returns {void}
 */
export function settle({ isNewScene, hasNewVerdict, hadFocus, hasNewChoice }) {
  const words = byId("words");
  if (isNewScene) {
    document.body.style.removeProperty(ROOM);
    makeRoom(words.scrollHeight - words.clientHeight);
    words.scrollTop = 0;
    shown(".map .obvious")?.scrollIntoView({ block: "center" });
  }
  if (hasNewChoice) shown(isNewScene ? ".palette" : "#items")?.scrollIntoView({ block: "nearest" });
  const verdict = shown("#verdict .verdict");
  if (verdict && hasNewVerdict) {
    makeRoom(verdict.offsetHeight + VERDICT_MARGIN - words.clientHeight);
    verdict.scrollIntoView({
      block: verdict.offsetHeight > words.clientHeight ? "start" : "nearest",
    });
  }
  const isFocusLost = hadFocus && document.activeElement === document.body;
  if (isNewScene || hasNewChoice || isFocusLost) obviousPlace()?.focus({ preventScroll: true });
}
