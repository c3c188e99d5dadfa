// Reading the step aloud, where the device has a voice for the language.

/** @returns {SpeechSynthesisVoice | undefined} */
function voice() {
  if (!("speechSynthesis" in window)) return undefined;
  const [language] = document.documentElement.lang.split("-");
  // A voice that is not local would send the words to its maker.
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  return local.find((voice) => voice.lang.split(/[-_]/)[0] === language);
}

/** @returns {void} */
export function offerIfPossible() {
  document.body.classList.toggle("has-voice", voice() !== undefined);
}

/** @returns {void} */
export function watchVoices() {
  // The list arrives some time after the page.
  if ("speechSynthesis" in window) speechSynthesis.onvoiceschanged = offerIfPossible;
}

/** @returns {void} */
export function stop() {
  if ("speechSynthesis" in window && speechSynthesis.speaking) speechSynthesis.cancel();
}

/**
 * Reads the verdict, and then the task and its options. A second call stops it.
 * @returns {void}
 */
export function toggle() {
  const chosen = voice();
  if (!chosen || speechSynthesis.speaking) return stop();
  const verdict = document.querySelectorAll("#verdict p");
  const task = document.querySelectorAll("#task :is(p, h2), #goals :is(p, h2), #items .label");
  for (const part of [...verdict, ...task]) {
    const utterance = new SpeechSynthesisUtterance(part.textContent ?? "");
    utterance.voice = chosen;
    utterance.lang = chosen.lang;
    speechSynthesis.speak(utterance);
  }
}
