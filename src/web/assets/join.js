// The pages on the way in. They are plain forms, and work without this.

import { hideKey } from "./dom.js";

hideKey();

// Going back must lead to the lesson, and not to a kept copy of the question.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.replace("/");
});
