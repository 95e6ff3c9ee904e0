// Playwright drives only its own build of Firefox, so this uses Puppeteer, which drives the one that people have.
import { launch } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { findFirefox } from "../../scripts/find-browsers.mjs";
import { run, tune } from "../../src/index.js";
import { serveStudio } from "../../src/studio/server.js";
import { caseFile } from "../cli/support.js";
import { it } from "./it.js";

it("plays, draws, tunes and keeps an edit in Firefox", async () => {
  const crypt = caseFile("crypt");
  const [studio, browser] = await Promise.all([
    serveStudio(crypt, 0),
    launch({ browser: "firefox", executablePath: findFirefox() }),
  ]);
  onTestFinished(() => browser.close().then(studio.close));
  const [page] = await browser.pages();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.setDefaultTimeout(60_000);
  // Not with the mouse: scrolling to a place has charts drawn above it, and it moves from under the pointer.
  const click = async (tag: string, text: string) =>
    (await page.waitForSelector(`${tag}:not(:disabled)::-p-text(${text})`))?.evaluate((one) => one.click());
  await page.evaluateOnNewDocument(() => {
    if (location.protocol !== "http:") return;
    localStorage["potestas-studio 1 / settings dice"] = '{"seed":"monday","trials":2000}';
  });

  await page.goto(studio.url);
  await (await page.waitForSelector("input[type=range]"))?.press("ArrowRight");
  await page.waitForSelector(".answer[data-state=done]");
  await page.waitForSelector(".picture svg");
  await click("summary .name", "Outcomes");
  const { outcomes } = await run(crypt, { set: ["successes=10"], seed: "monday", trials: 2000 });
  // The table is made only once its section has opened.
  const shown = () =>
    page.$$eval("[aria-label=Outcomes] td:last-child", (cells) => cells.map((one) => one.textContent));
  await expect
    .poll(shown, { timeout: 30_000 })
    .toEqual(Object.values(outcomes).map(({ count }) => count.toLocaleString("en")));

  await click("button", "Find counts for a target");
  await click("button.primary", "Adopt");
  await page.reload();
  const [{ successes }] = (await tune(crypt, { winRate: 0.7, seed: "monday", trials: 2000 })).recommendations;
  const slider = await page.waitForSelector("input[type=range]");
  expect(await slider?.evaluate((input) => input.value)).toBe(`${successes}`);
  await click("[role=tab]", "YAML");
  await page.waitForSelector(".cm-line::-p-text(successes)");
  expect(faults).toEqual([]);
});
