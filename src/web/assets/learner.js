// The learner's page: it sends each action to the server, and shows the view that comes back.

import * as animation from "./animation.js";
import * as board from "./board.js";
import { isOffline, postUntilAnswered } from "./connection.js";
import { byId, hideKey, morph, parse, takeChosenFile, within } from "./dom.js";
import * as focus from "./focus.js";
import * as speech from "./speech.js";

/** @typedef {{ action: string, value: string, file?: Blob, done: () => void }} Waiting */

/** How often an idle page calls, so that it notices new homework and the teacher sees it. */
const HEARTBEAT_MS = 10000;
const SHORTEST_WAKE_MS = 60;

/** @type {Waiting[]} The first is on its way. They go one by one, each on the view that the last one left. */
const queue = [];
let tickTimer = 0;

/**
 * @param {string} action
 * @param {string} [value]
 * @param {Blob} [file]
 * @returns {Promise<void>} Settles when the answer is on the page, or the action has been dropped.
 */
function send(action, value = "", file) {
  return new Promise((done) => {
    // Taps made blind must not all be played when the connection returns.
    if (isOffline() && queue.length > 0) return done();
    queue.push({ action, value, file, done });
    if (queue.length === 1) void sendQueue();
  });
}

/** @returns {Promise<void>} */
async function sendQueue() {
  clearTimeout(tickTimer);
  for (let next = queue[0]; next; next = queue[0]) {
    const html = await post(next);
    const fresh = html && parse(html, "screen");
    const isNewScene = fresh ? show(fresh, next) : false;
    // Whatever waits was meant for the old scene.
    for (const finished of queue.splice(0, isNewScene ? queue.length : 1)) finished.done();
  }
  scheduleTick();
}

/**
 * @param {Waiting} waiting
 * @returns {Promise<string | undefined>}
 */
function post({ action, value, file }) {
  if (file) return postUntilAnswered(`/upload?name=${encodeURIComponent(value)}`, file);
  const version = byId("screen").dataset.version ?? "";
  const still = String(matchMedia("(prefers-reduced-motion: reduce)").matches);
  return postUntilAnswered("/act", new URLSearchParams({ version, action, value, still }));
}

/** @returns {void} */
function tick() {
  if (queue.length === 0 && !document.hidden) void send("tick");
}

/** @returns {void} */
function scheduleTick() {
  const wake = Number(byId("screen").dataset.wake ?? HEARTBEAT_MS);
  tickTimer = setTimeout(tick, Math.min(Math.max(wake, SHORTEST_WAKE_MS), HEARTBEAT_MS));
}

/**
 * @param {HTMLElement} fresh
 * @param {Waiting} cause
 * @returns {boolean} Whether the scene is a new one.
 */
function show(fresh, cause) {
  const screen = byId("screen");
  /** @type {(selector: string) => boolean} */
  const appears = (selector) => !screen.querySelector(selector) && !!fresh.querySelector(selector);
  const changes = {
    isNewScene: screen.dataset.scene !== fresh.dataset.scene,
    hasNewVerdict: !byId("verdict").isEqualNode(fresh.querySelector("#verdict")),
    hasNewChoice: appears("#buttons .primary") || appears("#items") || hasNewOptions(fresh),
  };
  const hasNewDownload = appears("#saved-file");
  const keyframes = takeKeyframes(fresh, cause);
  if (changes.isNewScene) {
    animation.stop();
    speech.stop();
    clearField();
  }
  morph(screen, fresh);
  animation.play(keyframes);
  finishPage(changes);
  if (hasNewDownload) byId("saved-file").click();
  return changes.isNewScene;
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
 * @param {Waiting} cause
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
function finishPage(changes) {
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
function showToggles() {
  for (const [id, state] of Object.entries({ draw: "drawing", "show-field": "shows-field" })) {
    const isOn = document.body.classList.contains(state);
    document.getElementById(id)?.setAttribute("aria-pressed", String(isOn));
  }
}

/** @returns {HTMLDialogElement} */
function menu() {
  return /** @type {HTMLDialogElement} */ (byId("menu"));
}

/** @returns {HTMLInputElement | null} */
function field() {
  return document.querySelector("input#line");
}

/** @returns {void} */
function clearField() {
  const line = field();
  if (line) line.value = "";
}

/** @type {Record<string, (() => void) | undefined>} By id, the buttons that the server never hears of. */
const OWN_BUTTONS = {
  "open-menu": () => menu().showModal(),
  "close-menu": () => menu().close(),
  speak: speech.toggle,
  draw: () => document.body.classList.toggle("drawing"),
  "show-field": () => {
    if (document.body.classList.toggle("shows-field")) field()?.focus();
  },
};

let sceneOfLastClick = "";

document.addEventListener("click", (event) => {
  // The dialog itself is hit only on its backdrop.
  if (event.target === menu()) menu().close();
  if (within(event, "#board")) focus.noteAnswerIn("board");
  const button = within(event, "button");
  OWN_BUTTONS[button?.id ?? ""]?.();
  showToggles();
  if (!button?.dataset.action) return;
  // The second half of a double click must not fall on the next screen.
  const scene = byId("screen").dataset.scene ?? "";
  const isMouse = "pointerType" in event && event.pointerType === "mouse";
  if (isMouse && event.detail === 2 && scene !== sceneOfLastClick) return;
  sceneOfLastClick = scene;
  menu().close();
  animation.stop();
  void send(button.dataset.action, button.getAttribute("value") ?? "");
});

document.addEventListener("submit", (event) => {
  const line = field();
  if (!line || !within(event, "#typing")) return;
  event.preventDefault();
  if (line.type === "search") return void send("choose", "0");
  // What was typed stays in the field until it can be sent.
  if (isOffline()) return;
  focus.noteAnswerIn("field");
  animation.stop();
  void send("line", line.value);
  clearField();
});

document.addEventListener("input", (event) => {
  const line = field();
  if (line?.type === "search" && event.target === line) void send("line", line.value);
});

document.addEventListener("change", (event) => {
  const file = takeChosenFile(event);
  if (!file) return;
  menu().close();
  void send("upload", file.name, file.contents);
});

document.addEventListener("keydown", (event) => {
  if (menu().open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const isTyping = event.target === field();
  if (event.key === "Escape") {
    event.preventDefault();
    const close = document.querySelector("#way-out[value=close]");
    if (close) void send("command", "close");
    else menu().showModal();
  } else if (event.key.startsWith("Arrow")) {
    const button = document.querySelector(`#buttons [aria-keyshortcuts="${event.key}"]`);
    if (!(button instanceof HTMLElement) || board.isInteractive() || field()?.value) return;
    event.preventDefault();
    button.click();
  } else if (!isTyping && field() && /^[\p{L}\p{N}?]$/u.test(event.key)) {
    // A move can be typed from anywhere.
    document.body.classList.add("shows-field");
    field()?.focus();
  }
});

// A tablet has woken, or the browser has come back to this page.
document.addEventListener("visibilitychange", tick);
window.addEventListener("online", tick);
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

hideKey();
board.listen(send);
speech.watchVoices();
finishPage({ isNewScene: true, hasNewVerdict: true, hasNewChoice: false });
scheduleTick();
