// Taps, drags and keys on the board. It judges nothing: any move may be tried.

import { cornerOf, isOnlyShown, pieceOn, stop as stopAnimation } from "./animation.js";
import { byId, within } from "./dom.js";

/** @typedef {(action: string, value: string) => Promise<void>} Send */
/**
 * @typedef {object} Press
 * @property {string} from
 * @property {number} x
 * @property {number} y
 * @property {boolean} draws
 * @property {boolean} hasMoved
 * @property {string} [selected] The square that was selected before it.
 * @property {Promise<void>} [answered] Settles when the server has answered the press itself.
 */

const DRAG_PIXELS = 6;
const RIGHT_BUTTON = 2;
/** @type {Record<string, [number, number] | undefined>} Columns and rows. */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Send} */
let send;
/** @type {Press | undefined} */
let press;
/** @type {string | undefined} The square whose piece is in the hand. */
let lifted;
/** @type {string | undefined} Where an arrow begins that is drawn with the keys. */
let arrowStart;
/** The square that Tab leads to. */
let cursor = "e4";
/** A press is followed by a click, which must not count again. Keys and screen readers give only a click. */
let isClickHandled = false;

/**
 * @param {Send} sender
 * @returns {void}
 */
export function listen(sender) {
  send = sender;
  document.addEventListener("pointerdown", onPress);
  document.addEventListener("pointermove", onMove);
  document.addEventListener("pointerup", onRelease);
  document.addEventListener("pointercancel", emptyHand);
  // Or Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  document.addEventListener("touchmove", (event) => press && event.preventDefault(), {
    passive: false,
  });
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("contextmenu", (event) => {
    if (within(event, "#board")) event.preventDefault();
  });
}

/**
 * Puts back what the new view has wiped.
 * @param {boolean} isNewScene
 * @returns {void}
 */
export function afterUpdate(isNewScene) {
  if (isNewScene) {
    emptyHand();
    cursor = document.getElementById("board")?.dataset.cursor ?? cursor;
  }
  cursorButton()?.setAttribute("tabindex", "0");
  if (lifted) pieceOn("position", lifted)?.classList.add("lifted");
}

/** @returns {HTMLElement | null} */
export function cursorButton() {
  return document.querySelector(`[data-square="${cursor}"]`);
}

/** @returns {boolean} */
export function isInteractive() {
  return document.querySelector("#board[data-interactive]") !== null;
}

/**
 * @param {boolean} isRightButton
 * @returns {boolean}
 */
function isDrawing(isRightButton) {
  const hasPen = isRightButton || document.body.classList.contains("drawing");
  return hasPen && document.querySelector("#board[data-takes-arrows]") !== null;
}

/**
 * @param {string} square
 * @returns {void}
 */
function moveCursor(square) {
  cursorButton()?.setAttribute("tabindex", "-1");
  cursor = square;
  cursorButton()?.setAttribute("tabindex", "0");
}

/**
 * Ends any animation, and puts the cursor on the square.
 * @param {string} square
 * @returns {boolean} Whether the square can be chosen.
 */
function pointAt(square) {
  const isOnPretendPiece = isOnlyShown(square);
  stopAnimation();
  moveCursor(square);
  return isInteractive() && !isOnPretendPiece;
}

/** @returns {string | undefined} */
function selectedSquare() {
  return document.querySelector("[aria-selected]")?.getAttribute("data-square") ?? undefined;
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function onPress(event) {
  const from = within(event, "[data-square]")?.dataset.square;
  if (!from || !event.isPrimary) return;
  isClickHandled = true;
  const draws = isDrawing(event.button === RIGHT_BUTTON);
  if (!draws && (event.button !== 0 || !pointAt(from))) return;
  const selected = selectedSquare();
  // A press on the selected piece may begin a drag, so it counts as a tap only when it ends.
  const answered = draws || selected === from ? undefined : send("square", from);
  if (draws || pieceOn("position", from) || !answered) {
    press = {
      from,
      x: event.clientX,
      y: event.clientY,
      draws,
      hasMoved: false,
      selected,
      answered,
    };
  }
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function onMove(event) {
  if (!press || !event.isPrimary) return;
  press.hasMoved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS;
  if (!press.hasMoved) return;
  const area = byId("board").getBoundingClientRect();
  const x = ((event.clientX - area.left) / area.width) * 800;
  const y = ((event.clientY - area.top) / area.height) * 800;
  if (press.draws) {
    sketchArrow(press.from, x, y);
  } else {
    // Larger than the others, so that it shows round a finger.
    holdPiece(press.from, x - 65, y - 75, 130);
  }
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function onRelease(event) {
  if (!press || !event.isPrimary) return;
  const ended = press;
  const { from } = ended;
  press = undefined;
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const to = ended.hasMoved ? under?.getAttribute("data-square") : from;
  if (to && ended.draws) {
    void send("arrow", from + to).then(afterDrop);
  } else if (to && to !== from) {
    void drop(ended, to).then(afterDrop);
  } else {
    emptyHand();
    if (to && !ended.answered) void send("square", from);
  }
}

/**
 * @param {Press} ended
 * @param {string} to
 * @returns {Promise<void>}
 */
async function drop({ from, selected, answered }, to) {
  // The piece rests there until the verdict comes.
  const { x, y } = cornerOf(to);
  holdPiece(from, x, y, 100);
  moveCursor(to);
  if (selected && selected !== from) {
    // The press may have been a capture by that piece. A slip of the finger must not move again.
    await answered;
    if (selectedSquare() !== from) return;
  }
  await send("drag", from + to);
}

/** @returns {void} */
function afterDrop() {
  // On a slow network the next piece may be in the hand already.
  const next = press;
  emptyHand();
  press = next;
}

/**
 * @param {string} from
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @returns {void}
 */
function holdPiece(from, x, y, size) {
  const piece = pieceOn("position", from);
  if (!piece) return;
  lifted = from;
  piece.classList.add("lifted");
  putInHand("use", { href: piece.href.baseVal, x, y, width: size, height: size });
}

/**
 * @param {string} from
 * @param {number} x
 * @param {number} y
 * @returns {void}
 */
function sketchArrow(from, x, y) {
  const corner = cornerOf(from);
  putInHand("path", { class: "arrow shaft", d: `M${corner.x + 50} ${corner.y + 50}L${x} ${y}` });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {void}
 */
function putInHand(tag, attributes) {
  const hand = byId("in-hand");
  const shape = document.createElementNS(hand.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  hand.replaceChildren(shape);
}

/** @returns {void} */
function emptyHand() {
  press = undefined;
  lifted = undefined;
  arrowStart = undefined;
  document.getElementById("in-hand")?.replaceChildren();
  document.querySelector(".lifted")?.classList.remove("lifted");
}

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function onClick(event) {
  const square = within(event, "[data-square]")?.dataset.square;
  const isRepeat = isClickHandled;
  isClickHandled = false;
  if (!square || isRepeat) return;
  if (!isDrawing(false)) {
    if (pointAt(square)) void send("square", square);
  } else if (arrowStart) {
    void send("arrow", arrowStart + square);
    emptyHand();
  } else {
    const { x, y } = cornerOf(square);
    putInHand("circle", { class: "arrow", cx: x + 50, cy: y + 50, r: 20 });
    arrowStart = square;
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
  isClickHandled = false;
  const square = within(event, "[data-square]")?.dataset.square;
  const step = STEPS[event.key];
  if (!square || !step || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  const { x, y } = cornerOf(square);
  const row = document.querySelectorAll(".squares > div")[y / 100 + step[1]];
  const next = row?.children[x / 100 + step[0]]?.getAttribute("data-square");
  if (!next) return;
  moveCursor(next);
  cursorButton()?.focus();
}
