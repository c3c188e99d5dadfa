// Requests to the server, and what to do when it does not answer.

import { showNotice } from "./dom.js";

const TIMEOUT_MS = 15000;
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
 * @returns {Promise<Reply | undefined>} Nothing if there was no answer.
 */
export async function request(path, body) {
  const address = new URL(path, location.href);
  address.searchParams.set("lang", document.documentElement.lang);
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), TIMEOUT_MS);
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(address, { method, body, signal: control.signal });
    const text = await response.text();
    if (offline) showNotice();
    offline = false;
    return { status: response.status, ok: response.ok, text };
  } catch {
    offline = true;
    showNotice(document.body.dataset.offline);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries until the server answers. It knows a repeated action by its version, and does it only once.
 * @param {string} path
 * @param {BodyInit} body
 * @returns {Promise<string | undefined>} Nothing if it was refused, and the page has said why.
 */
export async function postUntilAnswered(path, body) {
  for (;;) {
    const reply = await request(path, body);
    if (reply?.ok) return reply.text;
    if (reply) {
      showNotice(reply.text);
      // The class has a new code, or the name is gone. The page that asks again is at this address.
      if (reply.status === FORBIDDEN) location.reload();
      if (reply.status !== TOO_MANY_REQUESTS && reply.status !== SERVER_FULL) return undefined;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
