// One learner in Chromium: by touch, by mouse and by keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  acting,
  animationEnd,
  assertAccessible,
  button,
  dragFinger,
  dragged,
  dragMouse,
  fromMenu,
  LAPTOP,
  launchBrowser,
  openLesson,
  PHONE,
  PROJECTOR,
  press,
  shows,
  square,
  stepsOf,
  TABLET,
  Tutor,
  tapMove,
  type,
} from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

const start = (t, language = "en") => Tutor.start(t, browser, "--lang", language);

function tapAnswer(page, word) {
  if (word.length > 1) return tapMove(page, word);
  return acting(page, () =>
    page
      .locator(".item")
      .nth(word - 1)
      .tap(),
  );
}

function assertFinished(tutor, id) {
  const lesson = tutor.json("lessons").find((lesson) => lesson.id === id);
  assert.equal(lesson.solved, lesson.tasks);
}

/** Answers every step with `answer`, which gets a move, a square or an option's number, and goes on with `next`. */
async function doLesson(page, steps, answer, next) {
  for (const step of steps) {
    for (const word of step.answer.join(" ").split(" ").filter(Boolean)) await answer(word);
    await page.waitForSelector("#buttons .primary");
    await acting(page, next);
  }
}

async function assertInView(page, selector) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const share = await page.locator(selector).evaluate(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element);
      }),
  );
  assert.ok(share > 0.99, `${selector}: ${share} in view`);
}

test("a lesson by touch, with taps and drags", async (t) => {
  const tutor = await Tutor.start(t, browser);
  const page = await tutor.open(TABLET);
  assert.ok(!page.url().includes("key"));
  await acting(page, () => button(page, "English").tap());
  await assertAccessible(page);
  await acting(page, () => button(page, "Start learning").tap());

  await dragged(page, () => dragFinger(page, "b2", "d4"));
  await shows(page, "#verdict[aria-live]", "A rook cannot go from b2 to d4");
  assert.equal(
    await square(page, "b2")
      .getAttribute("aria-label")
      .then((l) => l.slice(0, 14)),
    "b2: white rook",
  );
  await assertAccessible(page);
  await fromMenu(page, "Start the step again");

  let count = 0;
  const answer = (word) => {
    if (word.length < 4 || count++ % 2 === 0) return tapAnswer(page, word);
    return dragged(page, () => dragFinger(page, word.slice(0, 2), word.slice(2)));
  };
  await doLesson(page, stepsOf(tutor, "rook"), answer, () => page.tap("#buttons .primary"));
  await page.getByRole("img", { name: "of 3 stars" }).waitFor();
  await assertAccessible(page);
  assertFinished(tutor, "rook");
});

test("a lesson by keyboard alone, with the focus always in sight", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(LAPTOP);
  const enter = () => page.keyboard.press("Enter");
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  await acting(page, enter);

  const answer = async (word) => {
    await animationEnd(page);
    if (word.length === 1) {
      for (let option = 0; option < word; option++) await page.keyboard.press("Tab");
      return acting(page, enter);
    }
    for (const target of word.match(/../g)) {
      for (let at = await focused(); at !== target; at = await focused()) {
        const across = at[0] < target[0] ? "ArrowRight" : "ArrowLeft";
        const along = at[1] < target[1] ? "ArrowUp" : "ArrowDown";
        await page.keyboard.press(at[0] === target[0] ? along : across);
      }
      const outline = await page.evaluate(
        () => getComputedStyle(document.activeElement).outlineStyle,
      );
      assert.equal(outline, "solid");
      await acting(page, enter);
    }
  };
  const [first, ...others] = stepsOf(tutor, "rook");
  await doLesson(page, [first, ...others.slice(0, -1)], answer, enter);
  // The last is typed, from wherever the focus is.
  const typeIn = async (word) => {
    await page.keyboard.type(word);
    await acting(page, enter);
  };
  await doLesson(page, others.slice(-1), typeIn, enter);
  assertFinished(tutor, "rook");
});

test("a Thai lesson on a phone keeps the board and the verdict in view", async (t) => {
  const tutor = await start(t, "th");
  const page = await tutor.open(PHONE);
  assert.equal(await page.getAttribute("html", "lang"), "th");
  await openLesson(page, tutor, "knight");
  await assertAccessible(page);
  const answer = async (word) => {
    await tapAnswer(page, word);
    await assertInView(page, "#board");
    if (await page.locator(".verdict").count()) await assertInView(page, ".verdict");
    const words = await page.innerText("#panel");
    assert.doesNotMatch(words.replace("Enter", ""), /[A-Za-z]{3}/);
  };
  await doLesson(page, stepsOf(tutor, "knight"), answer, () => page.tap("#buttons .primary"));
  assertFinished(tutor, "knight");
});

test("a game against the computer, its file and its review", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(LAPTOP);
  await press(page, "Play a game");
  await assertAccessible(page);
  await press(page, "Start a new game");
  await dragged(page, () => dragMouse(page, "e2", "e4"));
  // The computer answers by itself, and a screen reader is told.
  await shows(page, "#status", "White to move");
  await shows(page, "[aria-live]", /Black|black/);
  await assertAccessible(page);

  // The bishop is simply lost there, so the coach warns and the review finds it.
  const isBlocked = (await square(page, "b5").getAttribute("aria-label")).includes("pawn");
  const blunder = isBlocked ? "Bc4" : "Ba6";
  await type(page, blunder);
  await press(page, /anyway/i);
  await shows(page, "#status", "White to move");
  await fromMenu(page, /resign/i);

  await shows(page, "[aria-live]", "Black wins");
  await press(page, /save/i);
  const [download] = await Promise.all([page.waitForEvent("download"), type(page, "first")]);
  assert.equal(download.suggestedFilename(), "first.pgn");
  assert.match(readFileSync(await download.path(), "utf8"), /1\. e4 \S+ 2\. B/);
  await press(page, "Next");

  await acting(page, () => page.click("#buttons [value=review]"));
  await page.waitForSelector(".graph");
  await assertAccessible(page);
  await press(page, /Move 2/);
  await shows(page, "#panel", "2. B");
  await type(page, "a3");
  await page.waitForSelector(".verdict");
  await assertAccessible(page);
});

test("reloading, going back, a lost answer and a restart all land on the same step", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(LAPTOP);
  const onStep = (number) => page.getByRole("img", { name: new RegExp(`^${number} of`) }).waitFor();
  await press(page, "Start learning");
  await type(page, "b2b7");
  await page.reload();
  await shows(page, "#verdict", "Right!");
  await page.goBack();
  await shows(page, "#verdict", "Right!");
  await page.goBack();
  await page.goForward();
  await shows(page, "#verdict", "Right!");

  // The request arrives, and its answer does not.
  await page.route("**/act*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Next").click();
  await shows(page, "#notice p", "The connection is lost");
  await onStep(2);
  assert.equal(await page.innerText("#notice"), "");

  await tutor.stop();
  await button(page, "Next").click();
  await shows(page, "#notice p", "The connection is lost");
  await tutor.serve();
  await onStep(3);
});

test("moves slide, unless the browser asks for less motion", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(LAPTOP);
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.slides = [];
    Element.prototype.animate = function (...args) {
      window.slides.push(this.dataset.on + this.dataset.to);
      return animate.apply(this, args);
    };
  });
  await press(page, "Free board");
  await type(page, "e4");
  await animationEnd(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await type(page, "e5");
  await page.waitForSelector("#animation .arrow");
  assert.deepEqual(await page.evaluate(() => window.slides), ["e2e4"]);
});

test("a teacher draws arrows on the free board, and sets a position up", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open({ ...PROJECTOR, hasTouch: true });
  await press(page, "Free board");
  await acting(page, () => dragMouse(page, "g1", "f3", "right"));
  await button(page, "Draw arrows").click();
  await acting(page, () => dragFinger(page, "e2", "e4"));
  await page.reload();
  assert.equal(await page.locator("#position .arrow").count(), 2);
  await assertInView(page, "#board");

  await press(page, "Set up");
  await press(page, "black queen");
  await tapMove(page, "e4");
  await page.getByRole("gridcell", { name: "e4: black queen" }).waitFor();
  await assertAccessible(page);
});

test("an uploaded game is replayed, and its comments stay text", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(LAPTOP);
  const upload = (name, buffer) =>
    page.setInputFiles("[type=file]", { name, buffer, mimeType: "text/plain" });
  await upload("big.pgn", Buffer.alloc(5 << 20, " "));
  await shows(page, "#notice p", "too large");
  await acting(page, () => upload("a.pgn", Buffer.from("1. e4 {<img src=x> is good} e5 *")));
  await acting(page, () => page.keyboard.press("ArrowRight"));
  await shows(page, "#panel", "<img src=x> is good");
  assert.equal(await page.locator("img").count(), 0);
  await assertAccessible(page);
});

test("the map, the glossary and the settings, with a change of language", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(PHONE);
  for (const name of ["All lessons", "Practice", "Settings"]) {
    await press(page, name);
    await assertAccessible(page);
    await press(page, "Close");
  }
  await press(page, "Chess words");
  await page.keyboard.type("stalem");
  await page.waitForSelector("#line[value=stalem]");
  await shows(page, "#items li:first-child", /^stalemate/);
  await page.reload();
  assert.equal(await page.inputValue("#line"), "stalem");
  await acting(page, () => page.keyboard.press("Enter"));
  await shows(page, "#task", "patti");
  await page.click("#open-menu");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await fromMenu(page, "Language");
  await press(page, "Suomi");
  assert.equal(await page.getAttribute("html", "lang"), "fi");
});

test("a button reads the step aloud, but only with a voice for its language", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(LAPTOP);
  // A machine that runs tests has no voices.
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await page.reload();
  await press(page, "Start learning");
  await button(page, "Read aloud").click();
  assert.match(
    await page.evaluate(() => window.spoken.join(" ")),
    /Welcome to chess.*reach the star/,
  );
  await fromMenu(page, "Language");
  await press(page, "Esperanto");
  assert.equal(await page.isVisible("#speak"), false);
});

test("a capture made by a press is not followed by a drag, and a pawn's new piece is chosen on the board", async (t) => {
  const tutor = await start(t);
  const page = await tutor.open(PHONE);
  const buffer = Buffer.from("7k/P7/8/3p4/4P3/8/8/K7 w - - 0 1");
  await acting(page, () =>
    page.setInputFiles("[type=file]", { name: "a.fen", buffer, mimeType: "text/plain" }),
  );
  await tapMove(page, "e4");
  await dragged(page, () => dragFinger(page, "d5", "d6"));
  await page.getByRole("gridcell", { name: "d5: white pawn" }).waitFor();
  assert.equal(await page.locator(".verdict.bad").count(), 0);

  // A piece that is selected can still be dragged.
  await tapMove(page, "h8");
  await dragged(page, () => dragFinger(page, "h8", "h7"));
  await tapMove(page, "a7a8");
  await assertInView(page, ".picker");
  await assertAccessible(page);
  await press(page, "Knight");
  await page.getByRole("gridcell", { name: "a8: white knight" }).waitFor();
});
