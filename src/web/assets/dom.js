// Changing the page without losing its focus, its scroll or what is being typed.

/**
 * @param {string} id An element that is always there.
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`no #${id}`);
  return element;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null} The element that the event happened in.
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {string} html From our server, which has escaped all text in it.
 * @param {string} id
 * @returns {HTMLElement | null}
 */
export function parse(html, id) {
  return new DOMParser().parseFromString(html, "text/html").getElementById(id);
}

/**
 * @param {Node} node
 * @returns {string} Two nodes stand for the same thing if this is the same.
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.id} ${node.getAttribute("data-key") ?? ""}`;
}

/**
 * Makes `old` look like `fresh`, keeping as many of its nodes as it can.
 * An element with `data-keep` belongs to a script, and is left alone.
 * @param {Node} old
 * @param {Node} fresh
 * @returns {void}
 */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  copyAttributes(old, fresh);

  const children = [...fresh.childNodes];
  const wanted = new Set(children.map(identity));
  for (const child of [...old.childNodes]) {
    if (!wanted.has(identity(child))) child.remove();
  }
  let next = old.firstChild;
  for (const child of children) {
    if (next && identity(next) === identity(child)) {
      morph(next, child);
      next = next.nextSibling;
    } else {
      old.insertBefore(child, next);
    }
  }
  while (old.childNodes.length > children.length) old.lastChild?.remove();
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @returns {void}
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // Only the user opens and closes things.
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

const NOTICE_MS = 8000;
let noticeTimer = 0;

/**
 * Shows a sentence over the page until the next call. With none, takes it away.
 * @param {string} [words]
 * @returns {void}
 */
export function keepNotice(words) {
  const notice = byId("notice");
  clearTimeout(noticeTimer);
  if (!words) return notice.replaceChildren();
  // A reading of the same words would only interrupt.
  if (notice.textContent === words) return;
  const line = document.createElement("p");
  line.textContent = words;
  notice.replaceChildren(line);
}

/**
 * Shows it for long enough to be read.
 * @param {string} words
 * @returns {void}
 */
export function showNotice(words) {
  keepNotice(words);
  noticeTimer = setTimeout(keepNotice, Math.max(NOTICE_MS, words.length * 80));
}

/**
 * Takes the key out of the address bar, which a projector may be showing. It is in a cookie by now.
 * @returns {void}
 */
export function hideKey() {
  const address = new URL(location.href);
  address.searchParams.delete("key");
  history.replaceState(history.state, "", address);
}

/**
 * @param {Event} event A change of some field.
 * @returns {{ name: string, contents: Blob } | undefined} The file, if one was chosen.
 */
export function takeChosenFile(event) {
  const field = event.target;
  if (!(field instanceof HTMLInputElement)) return undefined;
  const file = field.files?.[0];
  if (!file) return undefined;
  // So that the same file can be chosen again.
  field.value = "";
  // One byte too many is enough for the server to refuse it, and say why.
  return { name: file.name, contents: file.slice(0, Number(field.dataset.limit) + 1) };
}
