// The pages on the way in. They are plain forms, and work without this.

import { hideKey } from "./dom.js";

hideKey();

// A refused answer is shown at the form's own address, to which the browser could not go back.
if (document.forms.length > 0) history.replaceState(null, "", `/${location.search}`);

// Going back must lead to the lesson, and not to a kept copy of the question.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.replace("/");
});

// On a slow network, a second tap would find the name taken by the first.
const PATIENCE_MS = 8000;
let sentAt = -PATIENCE_MS;
document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
