// Puts a view that has come from the server on the page.

import * as animation from "./animation.js";
import * as board from "./board.js";
import { byId, morph } from "./dom.js";
import * as focus from "./focus.js";
import * as speech from "./speech.js";

/** @typedef {{ action: string, value: string }} Cause The action that the view answers. */

/**
 * @param {HTMLElement} fresh
 * @param {Cause} cause
 * @returns {boolean} Whether the scene is a new one.
 */
export function show(fresh, cause) {
  const screen = byId("screen");
  /** @type {(selector: string) => boolean} */
  const appears = (selector) => !screen.querySelector(selector) && !!fresh.querySelector(selector);
  const changes = {
    isNewScene: !isSameScene(screen, fresh),
    hadFocus: document.activeElement !== document.body,
    hasNewVerdict: !byId("verdict").isEqualNode(fresh.querySelector("#verdict")),
    hasNewChoice: appears("#buttons .primary") || appears("#items") || hasNewOptions(fresh),
  };
  const hasNewDownload = appears("#saved-file");
  const keyframes = takeKeyframes(fresh, cause);
  if (changes.isNewScene) {
    animation.stop();
    speech.stop();
  }
  morph(screen, fresh);
  const line = field();
  if (line && changes.isNewScene) line.value = line.defaultValue;
  animation.play(keyframes);
  finishPage(changes);
  if (hasNewDownload) byId("saved-file").click();
  return changes.isNewScene;
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} fresh
 * @returns {boolean}
 */
function isSameScene(screen, fresh) {
  const [session, , task] = screen.dataset.version?.split("-") ?? [];
  const [freshSession, , freshTask] = fresh.dataset.version?.split("-") ?? [];
  // After a restart the scenes are numbered afresh.
  return session === freshSession
    ? screen.dataset.scene === fresh.dataset.scene
    : task === freshTask;
}

/**
 * @param {HTMLElement} fresh
 * @returns {boolean} A question about the board has led to another. A search or a setting does not count.
 */
function hasNewOptions(fresh) {
  const label = "#screen.with-board .list .label";
  return (
    document.querySelector(label)?.textContent !==
    fresh.ownerDocument.querySelector(label)?.textContent
  );
}

/**
 * @param {HTMLElement} fresh
 * @param {Cause} cause
 * @returns {HTMLTemplateElement[]}
 */
function takeKeyframes(fresh, { action, value }) {
  const keyframes = [...fresh.querySelectorAll("template")];
  for (const keyframe of keyframes) keyframe.remove();
  // A piece that was dragged has made its way already.
  const dragged = `[data-on="${value.slice(0, 2)}"][data-to="${value.slice(2)}"]`;
  if (action === "drag" && keyframes[0]?.content.querySelector(dragged)) keyframes.shift();
  return keyframes;
}

/**
 * Sets all that the server's HTML does not.
 * @param {focus.Changes} changes
 * @returns {void}
 */
export function finishPage(changes) {
  const screen = byId("screen");
  document.documentElement.lang = screen.lang;
  document.title = screen.querySelector("h1")?.textContent ?? "";
  document.body.dataset.offline = screen.dataset.offline;
  if (!document.getElementById("draw")) document.body.classList.remove("drawing");
  showToggles();
  speech.offerIfPossible();
  board.afterUpdate(changes.isNewScene);
  if (!menu().open) focus.settle(changes);
}

/** @returns {void} */
export function showToggles() {
  for (const [id, state] of Object.entries({ draw: "drawing", "show-field": "shows-field" })) {
    const isOn = document.body.classList.contains(state);
    document.getElementById(id)?.setAttribute("aria-pressed", String(isOn));
  }
}

/** @returns {HTMLDialogElement} */
export function menu() {
  return /** @type {HTMLDialogElement} */ (byId("menu"));
}

/** @returns {HTMLInputElement | null} */
export function field() {
  return document.querySelector("input#line");
}
