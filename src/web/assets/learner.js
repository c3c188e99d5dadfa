// The learner's page: its buttons, its field and its keys.

import { scheduleTick, send, tick } from "./actions.js";
import * as animation from "./animation.js";
import * as board from "./board.js";
import { isOffline } from "./connection.js";
import { byId, hideKey, takeChosenFile, within } from "./dom.js";
import * as focus from "./focus.js";
import { field, finishPage, menu, showToggles } from "./screen.js";
import * as speech from "./speech.js";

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

/**
 * @param {MouseEvent} event
 * @returns {boolean} It would fall on the next screen, or count as a second answer to a question.
 */
function isHalfOfDoubleClick(event) {
  const scene = byId("screen").dataset.scene ?? "";
  const isMouse = "pointerType" in event && event.pointerType === "mouse";
  const isOption = within(event, "#screen:has(.steps) .item") !== null;
  if (event.detail === 2 && (scene === sceneOfLastClick ? isOption : isMouse)) return true;
  sceneOfLastClick = scene;
  return false;
}

document.addEventListener("click", (event) => {
  // The dialog itself is hit only on its backdrop.
  if (event.target === menu()) menu().close();
  if (within(event, "#board")) focus.noteAnswerIn("board");
  const button = within(event, "button");
  OWN_BUTTONS[button?.id ?? ""]?.();
  showToggles();
  if (!button?.dataset.action) return;
  if (isHalfOfDoubleClick(event)) return;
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
  line.value = "";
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
  if (event.key === "Enter" && event.repeat) {
    // A key that is held would go on to answer the next step.
    event.preventDefault();
  } else if (event.key === "Escape") {
    event.preventDefault();
    const close = document.querySelector("#way-out[value=close]");
    if (close) void send("command", "close");
    else menu().showModal();
  } else if (event.key.startsWith("Arrow")) {
    const button = document.querySelector(`#buttons [aria-keyshortcuts="${event.key}"]`);
    if (!(button instanceof HTMLElement) || within(event, "#board") || field()?.value) return;
    event.preventDefault();
    button.click();
  } else if (!isTyping && field() && /^\S$/u.test(event.key)) {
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
// A slip onto the Back button stays on the step. A second press leaves.
if (!history.state) history.pushState("tutor", "");
board.listen(send);
speech.watchVoices();
finishPage({ isNewScene: true, hasNewVerdict: true, hadFocus: false, hasNewChoice: true });
scheduleTick();
