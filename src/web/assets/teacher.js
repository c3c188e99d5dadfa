// The teacher's pages: they keep themselves up to date, and send their forms without leaving.

import { request } from "./connection.js";
import { byId, hideKey, morph, parse, showNotice, takeChosenFile } from "./dom.js";

const REFRESH_MS = 2000;

let timer = 0;
/** Counts the refreshes, so that a slow one cannot undo a later one. */
let latest = 0;

/** @returns {Promise<void>} */
async function refresh() {
  clearTimeout(timer);
  const number = ++latest;
  const reply = document.hidden ? undefined : await request(location.href);
  if (number !== latest) return;
  if (reply && !reply.ok) showNotice(reply.text);
  const fresh = reply?.ok && parse(reply.text, "live");
  if (fresh) morph(byId("live"), fresh);
  timer = setTimeout(() => void refresh(), REFRESH_MS);
}

/**
 * It is tried only once, since a change that is repeated might be made twice.
 * @param {string} path
 * @param {BodyInit} body
 * @returns {Promise<boolean>} Whether the change was made.
 */
async function change(path, body) {
  const reply = await request(path, body);
  if (reply) showNotice(reply.text);
  await refresh();
  return reply?.ok ?? false;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const button = event.submitter;
  if (!(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
  if (form.method !== "post") return;
  event.preventDefault();
  if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
  const body = new URLSearchParams({ action: button.value });
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string") body.set(name, value);
  }
  void change("/teacher/act", body).then((isDone) => {
    if (isDone && button.value === "add") form.reset();
  });
});

document.addEventListener("change", (event) => {
  const file = takeChosenFile(event);
  if (file) void change(`/teacher/upload?name=${encodeURIComponent(file.name)}`, file.contents);
  if (event.target instanceof HTMLSelectElement && event.target.id === "lesson") {
    const address = new URL(location.href);
    address.searchParams.set("lesson", event.target.value);
    history.replaceState(null, "", address);
    void refresh();
  }
});

document.addEventListener("visibilitychange", () => void refresh());

hideKey();
timer = setTimeout(() => void refresh(), REFRESH_MS);
