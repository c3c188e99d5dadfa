// Plays the keyframes that come with a view.

import { byId } from "./dom.js";

/** @type {HTMLTemplateElement[]} The first is being shown. */
let keyframes = [];
let timer = 0;

/**
 * Plays them after whatever is playing.
 * @param {HTMLTemplateElement[]} more
 * @returns {void}
 */
export function play(more) {
  if (more.length === 0) return;
  // A keyframe with no end gives way.
  if (keyframes[0] && !keyframes[0].dataset.ms) stop();
  const isIdle = keyframes.length === 0;
  keyframes.push(...more);
  if (isIdle) showFirst();
}

/** @returns {void} */
export function stop() {
  clearTimeout(timer);
  keyframes = [];
  showFirst();
}

/**
 * @param {string} layer The id of the position, or of the animation over it.
 * @param {string} square
 * @returns {SVGUseElement | null}
 */
export function pieceOn(layer, square) {
  return document.querySelector(`#${layer} [data-on="${square}"]`);
}

/**
 * @param {string} square
 * @returns {boolean} The piece seen there is only in a move that will be taken back.
 */
export function isOnlyShown(square) {
  const shown = pieceOn("animation", square)?.href.baseVal;
  const real = pieceOn("position", square)?.href.baseVal;
  return Boolean(keyframes[0]?.dataset.caption) && shown !== undefined && shown !== real;
}

/**
 * @param {string} square
 * @returns {{ x: number, y: number }} Its top left corner, in the picture's units.
 */
export function cornerOf(square) {
  const all = [...document.querySelectorAll("[data-square]")];
  const index = all.findIndex((button) => button.getAttribute("data-square") === square);
  return { x: (index % 8) * 100, y: Math.floor(index / 8) * 100 };
}

/** @returns {void} */
function showFirst() {
  const keyframe = keyframes[0];
  document.body.classList.toggle("animating", keyframe !== undefined);
  const layer = document.getElementById("animation");
  if (!layer) return;
  layer.replaceChildren(...(keyframe?.content.firstChild?.childNodes ?? []));
  const caption = byId("caption");
  caption.textContent = keyframe?.dataset.caption ?? "";
  caption.hidden = !caption.textContent;
  if (!keyframe?.dataset.ms) return;

  const duration = Number(keyframe.dataset.ms);
  for (const piece of layer.querySelectorAll("[data-to]")) {
    const from = cornerOf(piece.getAttribute("data-on") ?? "");
    const to = cornerOf(piece.getAttribute("data-to") ?? "");
    const transform = ["none", `translate(${to.x - from.x}px, ${to.y - from.y}px)`];
    piece.animate({ transform }, { duration, easing: "ease-in-out", fill: "forwards" });
  }
  timer = setTimeout(() => {
    keyframes.shift();
    showFirst();
  }, duration);
}
