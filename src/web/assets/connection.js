// Requests to the server, and what to do when it does not answer.

import { keepNotice, showNotice } from "./dom.js";

/** An action that is slow is sent again, which does no harm. */
const ACTION_TIMEOUT_MS = 5000;
/** Longer than the server waits for a body. */
const LONG_TIMEOUT_MS = 40000;
const RETRY_MS = 1000;
const FORBIDDEN = 403;
const TOO_MANY_REQUESTS = 429;
const SERVER_FULL = 503;

/** @typedef {{ status: number, ok: boolean, text: string }} Reply */

let offline = false;

/** @returns {boolean} */
export function isOffline() {
  return offline;
}

/**
 * One try. While the server cannot be reached, the page says so.
 * @param {string} path
 * @param {BodyInit} [body] With none, it is a GET.
 * @param {number} [timeout]
 * @returns {Promise<Reply | undefined>} Nothing if there was no answer.
 */
export async function request(path, body, timeout = LONG_TIMEOUT_MS) {
  const address = new URL(path, location.href);
  address.searchParams.set("lang", document.documentElement.lang);
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), timeout);
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(address, { method, body, signal: control.signal });
    const text = await response.text();
    if (offline) keepNotice();
    offline = false;
    return { status: response.status, ok: response.ok, text };
  } catch {
    offline = true;
    keepNotice(document.body.dataset.offline);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries until the server answers. It knows a repeated action by its version, and does it only once.
 * @param {string} path
 * @param {BodyInit} body
 * @param {() => void} onFailure Called after each try that got no answer.
 * @returns {Promise<string | undefined>} Nothing if it was refused, and the page has said why.
 */
export async function postUntilAnswered(path, body, onFailure) {
  for (;;) {
    const reply = await request(path, body, ACTION_TIMEOUT_MS);
    if (reply?.ok) return reply.text;
    onFailure();
    if (reply) {
      showNotice(reply.text);
      // The class has a new code, or the name is gone. The page that asks again is at this address.
      if (reply.status === FORBIDDEN) location.reload();
      if (reply.status !== TOO_MANY_REQUESTS && reply.status !== SERVER_FULL) return undefined;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * It is tried only once, since a file that is sent twice would be opened twice.
 * @param {string} path
 * @param {Blob} file
 * @returns {Promise<string | undefined>} Nothing if it failed, and the page has said why.
 */
export async function upload(path, file) {
  const reply = await request(path, file);
  if (reply && !reply.ok) showNotice(reply.text);
  return reply?.ok ? reply.text : undefined;
}
