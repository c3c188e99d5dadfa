// A class of three and their teacher, each on a device of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  assertAccessible,
  button,
  LAPTOP,
  launchBrowser,
  PHONE,
  press,
  shows,
  TABLET,
  Tutor,
  tapMove,
} from "./support.js";

const browser = await launchBrowser();
after(() => browser.close());

/** What a camera would read from the page. */
async function scan(page, tutor) {
  const path = join(tutor.folder, "qr.png");
  await page.locator(".qr").screenshot({ path });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], {
    encoding: "utf8",
  }).trim();
}

async function submit(page, field, words) {
  await page.fill(field, words);
  await Promise.all([page.waitForEvent("load"), page.press(field, "Enter")]);
}

test("a class of three joins, and the teacher follows it live", async (t) => {
  const tutor = await Tutor.start(t, browser, "--class", "--listen", "127.0.0.1");
  const teacher = await tutor.open(LAPTOP);
  assert.ok(!teacher.url().includes("key"));
  await teacher.getByLabel("New learner").fill("Aino");
  await button(teacher, "Add a pupil").click();
  await shows(teacher, "#class-list tbody", "Aino");
  const invitation = await scan(teacher, tutor);

  // One scans and taps her name, one scans and adds his, and one types the code.
  const aino = await tutor.open(TABLET, invitation);
  await assertAccessible(aino);
  await button(aino, "Aino").tap();
  const mali = await tutor.open(PHONE, invitation);
  await Promise.all([mali.waitForEvent("load"), mali.getByRole("link", { name: "ไทย" }).tap()]);
  await submit(mali, "#name", "มะลิ");
  const bo = await tutor.open(LAPTOP, tutor.origin);
  await submit(bo, "[name=code]", "wrong");
  await shows(bo, "[role=alert]", "That is not the code");
  await assertAccessible(bo);
  await submit(bo, "[name=code]", await teacher.innerText(".code"));
  await submit(bo, "#name", "<b>Bo</b>");

  await press(aino, "Start learning");
  await tapMove(aino, "b2b7");
  await press(mali, "เริ่มเรียน");
  await tapMove(mali, "b2d4");
  await tapMove(mali, "b2c3");

  // What the teacher is typing outlives the page's updates.
  await teacher.getByLabel("New learner").fill("Half a na");
  await shows(teacher, ".stuck-pupil", "มะลิ Wrong answers: 2");
  assert.equal(await teacher.locator(".stuck-pupil").count(), 1);
  await teacher.locator("#stuck").getByRole("img", { name: "White: rook on b2." }).waitFor();
  await shows(teacher, "#grid tr:has(.clean)", "Aino");
  await shows(teacher, "#class-list tbody", "<b>Bo</b>");
  assert.equal(await teacher.getByLabel("New learner").inputValue(), "Half a na");
  await assertAccessible(teacher);

  await teacher.selectOption("#homework [name=work]", { label: "The bishop" });
  await button(teacher, "Set homework").click();
  await shows(teacher, "#homework li", "The bishop");
  await button(bo, "Homework The bishop").waitFor();

  const [sheet] = await Promise.all([
    teacher.waitForEvent("popup"),
    button(teacher, "Worksheet").click(),
  ]);
  await sheet.waitForSelector(".diagram");
  assert.equal(await sheet.$eval(".diagram", (it) => getComputedStyle(it).display), "block");
  await sheet.close();

  const large = teacher.getByRole("link", { name: "Show it large" });
  const [projector] = await Promise.all([teacher.waitForEvent("popup"), large.click()]);
  await shows(projector, ".present", "Aino");
  assert.equal(await scan(projector, tutor), invitation);
  await assertAccessible(projector);
  await projector.close();

  // Going back does not lead to the names again, but the menu does.
  await aino.goBack();
  await shows(aino, "#verdict", "Right!");
  await aino.tap("#open-menu");
  await button(aino, "Change learner").tap();
  await shows(aino, "h1", "Who is learning?");

  teacher.once("dialog", (dialog) => dialog.accept());
  await teacher.locator("summary", { hasText: "Bo" }).click();
  await button(teacher, "Delete").click();
  await shows(teacher, "#notice p", "Deleted: <b>Bo</b>");
  await button(bo, "Homework").click();
  await shows(bo, "h1", "Who is learning?");
});
