// Starts the real program on loopback, and opens its pages in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const PROGRAM =
  process.env.CHESS_TUTOR ??
  fileURLToPath(new URL("../../target/debug/chess-tutor", import.meta.url));

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1366, height: 680 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: executablePath.trim() });
}

export class Tutor {
  folder = mkdtempSync(join(tmpdir(), "chess-tutor-"));
  port = 0;
  /** Script errors, breaches of the content security policy and requests to other hosts. */
  faults = [];
  contexts = [];

  constructor(browser, args) {
    this.browser = browser;
    this.args = args;
  }

  /** Ends with the test `t`, and fails it if any page had a fault. */
  static async start(t, browser, ...args) {
    const tutor = new Tutor(browser, args);
    t.after(async () => {
      for (const context of tutor.contexts) await context.close();
      await tutor.stop();
      rmSync(tutor.folder, { recursive: true });
      assert.deepEqual(tutor.faults, []);
    });
    await tutor.serve();
    return tutor;
  }

  async serve() {
    const args = ["serve", "--no-open", "--port", this.port, "--data-dir", this.folder];
    const env = { ...process.env, LANG: "C", LANGUAGE: "", LC_ALL: "" };
    this.child = spawn(PROGRAM, [...args, ...this.args], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.child.stdout), "line");
    this.link = line.match(/http:\S+/)[0];
    this.origin = new URL(this.link).origin;
    this.port = new URL(this.link).port;
  }

  async stop() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  run(...args) {
    return execFileSync(PROGRAM, [...args, "--data-dir", this.folder], { encoding: "utf8" });
  }

  json(...args) {
    const lines = this.run(...args, "--json")
      .trim()
      .split("\n");
    return lines.map((line) => JSON.parse(line));
  }

  /** Each call is another device, with its own cookies. */
  async open(device, link = this.link) {
    const context = await this.browser.newContext(device);
    this.contexts.push(context);
    context.setDefaultTimeout(20000);
    context.on("weberror", (error) => this.faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(this.origin)) this.faults.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(link);
    return page;
  }
}

/** Does something that sends an action, and waits until its answer is on the page. */
export async function acting(page, deed) {
  const count = (version) => version.split("-").slice(0, 2).join("-");
  const before = count(await page.getAttribute("#screen", "data-version"));
  await deed();
  await page.waitForSelector(`#screen:not([data-version^="${before}-"]):not([data-busy])`);
}

export function square(page, name) {
  return page.locator(`[data-square=${name}]`);
}

export function button(page, name) {
  return page.getByRole("button", { name }).first();
}

export function press(page, name) {
  return acting(page, () => button(page, name).click());
}

export async function fromMenu(page, name) {
  await page.click("#open-menu");
  await acting(page, () => page.locator("#menu").getByRole("button", { name }).click());
}

export function animationEnd(page) {
  return page.waitForSelector("body:not(.animating)", { state: "attached" });
}

export async function tapMove(page, move) {
  await animationEnd(page);
  for (const name of move.match(/../g)) await acting(page, () => square(page, name).tap());
}

/** As `acting`, for a drag, which sends two actions. */
export async function dragged(page, drag) {
  await animationEnd(page);
  await acting(page, drag);
  await page.waitForSelector("#in-hand:empty", { state: "attached" });
}

/** Each has its `answer`, as lines to type. */
export function stepsOf(tutor, id) {
  const file = fileURLToPath(new URL(`../../lessons/${id}.toml`, import.meta.url));
  return tutor.json("check", file)[0].steps;
}

/** From the home screen, by way of the course map. */
export async function openLesson(page, tutor, id) {
  const index = tutor.json("lessons").findIndex((lesson) => lesson.id === id);
  await acting(page, () => page.click('.item:has([href="#map"])'));
  await acting(page, () => page.locator(".item").nth(index).click());
}

export function type(page, line) {
  return acting(page, async () => {
    await page.fill("#line", line);
    await page.press("#line", "Enter");
  });
}

export async function centre(page, name) {
  const box = await square(page, name).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function dragMouse(page, from, to, button = "left") {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up({ button });
}

export async function dragFinger(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", middle);
  await touch("touchMove", end);
  await touch("touchEnd");
}

/** Waits for the words to show inside the element. */
export function shows(page, selector, words) {
  return page.locator(selector).filter({ hasText: words }).first().waitFor();
}

/** Fails on whatever axe-core finds serious or critical, in light and in dark. */
export async function assertAccessible(page) {
  const ids = await page.$$eval("[id]", (all) => all.map(({ id }) => id));
  assert.deepEqual(ids, [...new Set(ids)]);
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const told = serious.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
    assert.deepEqual(told, [], colorScheme);
  }
}
