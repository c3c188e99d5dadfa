// Sends the learner's actions to the server in order, and ticks between them.

import { isOffline, postUntilAnswered, upload } from "./connection.js";
import { byId, parse } from "./dom.js";
import { show } from "./screen.js";

/**
 * @typedef {object} Waiting
 * @property {string} action
 * @property {string} value
 * @property {Blob} [file]
 * @property {string} [version] With none, that of the view which the action before it leaves.
 * @property {() => void} done
 */

/** How often an idle page calls, so that it notices new homework and the teacher sees it. */
const HEARTBEAT_MS = 10000;
const SHORTEST_WAKE_MS = 60;

/** @type {Waiting[]} They go one by one, and the first is on its way. */
const queue = [];
let tickTimer = 0;

/**
 * @param {string} action
 * @param {string} [value]
 * @param {Blob} [file]
 * @returns {Promise<void>} Settles when the answer is on the page, or the action has been dropped.
 */
export function send(action, value = "", file) {
  return new Promise((done) => {
    if (isOffline() && queue.length > 0) return done();
    const isOnThisView = queue.every((waiting) => waiting.action === "tick");
    const version = isOnThisView ? byId("screen").dataset.version : undefined;
    queue.push({ action, value, file, version, done });
    if (queue.length === 1) void sendQueue();
  });
}

/** @returns {Promise<void>} */
async function sendQueue() {
  clearTimeout(tickTimer);
  for (let next = queue[0]; next; next = queue[0]) {
    const html = await post(next);
    const fresh = html && parse(html, "screen");
    // Whatever waits was meant for the old scene.
    if (fresh && show(fresh, next)) dropWaiting();
    queue.shift()?.done();
  }
  scheduleTick();
}

/** @returns {void} */
function dropWaiting() {
  for (const dropped of queue.splice(1)) dropped.done();
}

/**
 * @param {Waiting} waiting
 * @returns {Promise<string | undefined>}
 */
function post({ action, value, file, version }) {
  if (file) return upload(`/upload?name=${encodeURIComponent(value)}`, file);
  const body = new URLSearchParams({
    action,
    value,
    version: version ?? byId("screen").dataset.version ?? "",
    reduces_motion: String(matchMedia("(prefers-reduced-motion: reduce)").matches),
  });
  // Taps made blind must not all be played when the connection returns.
  return postUntilAnswered("/act", body, dropWaiting);
}

/** @returns {void} */
export function tick() {
  if (queue.length === 0 && !document.hidden) void send("tick");
}

/** @returns {void} */
export function scheduleTick() {
  const wake = Number(byId("screen").dataset.wake ?? HEARTBEAT_MS);
  tickTimer = setTimeout(tick, Math.min(Math.max(wake, SHORTEST_WAKE_MS), HEARTBEAT_MS));
}
