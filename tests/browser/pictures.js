// Takes the pictures for the manual. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  acting,
  button,
  fromMenu,
  launchBrowser,
  openLesson,
  PHONE,
  press,
  shows,
  stepsOf,
  TABLET,
  Tutor,
  type,
} from "./support.js";

const IMAGES = fileURLToPath(new URL("../../docs/images", import.meta.url));

test("pictures", async (t) => {
  const browser = await launchBrowser();
  const tutor = await Tutor.start(t, browser, "--class", "--listen", "127.0.0.1");
  t.after(() => browser.close());
  const teacher = await tutor.open({ viewport: { width: 1280, height: 1100 } });

  async function joinClass(name, device, language) {
    const page = await tutor.open(device, `${tutor.origin}/?lang=${language}`);
    for (const [field, words] of [
      ["[name=code]", await teacher.innerText(".code")],
      ["#name", name],
    ]) {
      await page.fill(field, words);
      await Promise.all([page.waitForEvent("load"), page.press(field, "Enter")]);
    }
    return page;
  }

  async function answer(page, steps) {
    for (const step of steps) {
      for (const line of step.answer.filter(Boolean)) await acting(page, () => send(page, line));
      await acting(page, () => page.click("#buttons .primary"));
    }
  }

  async function send(page, line) {
    // The field is hidden on a phone until a letter is typed.
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }

  async function photograph(page, name) {
    await page.evaluate(() => document.activeElement.blur());
    await page.waitForTimeout(1200);
    const path = join(tutor.folder, name);
    await page.screenshot({ path });
    return path;
  }

  function save(name, ...pictures) {
    const spaced = pictures.length > 1 ? ["-bordercolor", "#888", "-border", "6", "+append"] : [];
    execFileSync("convert", [
      ...pictures,
      ...spaced,
      "+dither",
      "-colors",
      "255",
      join(IMAGES, name),
    ]);
  }

  const first = await joinClass("Pupil 1", PHONE, "en");
  await press(first, "Start learning");
  await answer(first, stepsOf(tutor, "rook"));
  await fromMenu(first, "Home screen");
  const home = await photograph(first, "home.png");
  await press(first, "All lessons");
  const map = await photograph(first, "map.png");

  const second = await joinClass("Pupil 2", { ...PHONE, colorScheme: "dark" }, "th");
  await openLesson(second, tutor, "knight");
  await answer(second, stepsOf(tutor, "knight").slice(0, 3));
  await acting(second, () => send(second, "c3e5"));
  await second.reload();
  save("phone.png", home, map, await photograph(second, "thai.png"));

  const third = await joinClass("Pupil 3", TABLET, "en");
  const castling = stepsOf(tutor, "castling-and-check");
  const refused = castling.findLastIndex((step) => step.kind === "try");
  await openLesson(third, tutor, "castling-and-check");
  await answer(third, castling.slice(0, refused));
  await type(third, castling[refused].answer[0]);
  save("tablet.png", await photograph(third, "tablet.png"));

  const fourth = await joinClass("Pupil 4", TABLET, "en");
  await press(fourth, "Start learning");
  await answer(fourth, stepsOf(tutor, "rook").slice(0, 4));
  await type(fourth, "g2c6");
  await type(fourth, "g2e4");
  await teacher.selectOption("#homework [name=work]", "rook");
  await button(teacher, "Set homework").click();
  await teacher.selectOption("#lesson", "rook");
  await shows(teacher, ".stuck-pupil", "Pupil 4");
  await teacher.reload();
  save("teacher.png", await photograph(teacher, "teacher.png"));
});
