// Opens the built studio in real Chromium, and works it as a designer would.
import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import type { Browser, BrowserContext, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { loadScenario } from "../../src/scenario/disk.js";
import { serveStudio } from "../../src/studio/server.js";
import { folderWith, potestas, potestasJson } from "../cli/support.js";
import { launchChromium } from "./chromium.mjs";
import { CRYPT } from "./support.js";

export const TRIALS = "10000";
export const PATIENT = { timeout: 30_000 };

/** Charts are drawn only on screen, so in a window this low they cost nothing until a test scrolls to one. */
const DESKTOP = { width: 1280, height: 520 };

let browser: Browser;
/** A profile is slow to make. Tests can share one, since each serves on its own port and so has its own storage. */
let shared: BrowserContext;
const newProfile = () => browser.newContext({ viewport: DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });

/** For each test file to call, since files can share one copy of this module. */
export function useChromium() {
  beforeAll(async () => {
    browser = await launchChromium();
    shared = await newProfile();
  });
  afterAll(() => browser?.close());
}

/** The test fails if the page has an error, or asks for anything from elsewhere. */
async function newTab(profile: BrowserContext, url: string) {
  const page = await profile.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  page.setDefaultTimeout(PATIENT.timeout);
  return page;
}

function storeOnce([stored, mark]: [Record<string, string>, string]) {
  if (location.protocol !== "http:" || localStorage.mark === mark) return;
  localStorage.clear();
  Object.assign(localStorage, stored, { mark });
}

/** `script` runs before the page's own. A stranger has a browser profile of their own. */
export async function open(
  url: string,
  { stored = {}, script = () => {}, isStranger = false, viewport = DESKTOP } = {},
) {
  const page = await newTab(isStranger ? await newProfile() : shared, url);
  // As the first release stored it. Otherwise each page would start on its usual million trials.
  const dice = {
    [`potestas-studio 1 ${new URL(url).pathname} settings dice`]: `{"seed":"potestas","trials":${TRIALS}}`,
  };
  await page.addInitScript(`(${storeOnce})(${JSON.stringify([{ ...dice, ...stored }, randomUUID()])}); (${script})()`);
  if (viewport !== DESKTOP) await page.setViewportSize(viewport);
  await page.goto(url);
  await page.locator(".answer").waitFor();
  return page;
}

export async function secondTab(first: Page) {
  const page = await newTab(first.context(), first.url());
  await page.goto(first.url());
  return page;
}

export async function copiedLink(page: Page) {
  await page.bringToFront();
  await press(page, "Copy link");
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Has the page look at the disk now, as it does on coming back into view, until the condition holds. */
export async function afterDiskChange(page: Page, read: () => Promise<unknown>, expected: unknown) {
  const look = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))).then(read);
  await expect.poll(look, PATIENT).toEqual(expected);
}

export async function served(folder: string) {
  const { url, close } = await serveStudio(folder, 0);
  onTestFinished(close);
  return url;
}

export async function openCrypt(text = CRYPT, options = {}) {
  const folder = folderWith({ "crypt.yaml": text });
  return { folder, page: await open(await served(folder), options) };
}

export async function enter(within: Page | Locator, label: string, text: string) {
  const box = within.getByLabel(label, { exact: true }).first();
  await box.fill(text);
  await box.press("Enter");
}

export const select = (within: Page | Locator, label: string, option: string) =>
  within.getByLabel(label, { exact: true }).first().selectOption({ label: option });

const GOALS = [
  ["Result", "Trial"],
  ["Tune", "Sweep"],
  ["Exploit", "Skills", "Readings", "Compare"],
  ["Balance", "Table", "Bestiary"],
];

export async function tab(page: Page, name: string) {
  const goal = GOALS.findIndex((views) => views.includes(name));
  if (goal >= 0) await page.locator(`[aria-label=Views] [role=tab]:nth-last-child(${GOALS.length - goal})`).click();
  await page.getByRole("tab", { name, exact: true }).click();
}

export const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
export const slider = (within: Page | Locator, name: string) => within.getByRole("slider", { name, exact: true });
export const choose = (page: Page, label: string) =>
  page.getByLabel("Scenario", { exact: true }).selectOption({ label });
export const settled = (page: Page) => page.locator(".answer[data-state=done]").waitFor();

export async function unfold(within: Page | Locator, name: string) {
  const card = within.locator(`details[aria-label="${name}"]`).first();
  if ((await card.getAttribute("open")) === null) await card.locator("summary").first().click();
  return card;
}

export async function textOf(page: Page) {
  await tab(page, "YAML");
  return page.locator(".cm-content").innerText();
}

export async function typeAtTop(page: Page, text: string) {
  await tab(page, "YAML");
  await page.locator(".cm-content").press("Control+Home");
  await page.keyboard.insertText(text);
}

export async function expectTalliesOf(page: Page, words: string[], cwd?: string) {
  const { outcomes } = await potestasJson(["run", ...words, "--trials", TRIALS], cwd);
  const counts = Object.values<{ count: number }>(outcomes).map(({ count }) => count.toLocaleString("en"));
  await settled(page);
  const cells = (await unfold(page, "Outcomes")).locator("td:last-child");
  expect(await cells.allTextContents()).toEqual(counts);
}

export async function savedBy(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function download(page: Page, what: string) {
  await press(page, "Download");
  return savedBy(page, `Download the ${what}`);
}

/** Downloads the scenario's zip into a folder, which is a new one by default. */
export async function unpack(page: Page, folder = folderWith()) {
  for (const [path, bytes] of Object.entries(unzipSync((await download(page, "scenario")).bytes))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** The scenario as the command line would load it from a download. */
export async function downloaded(page: Page) {
  const { name, bytes } = await download(page, "scenario");
  const files = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
  const folder = folderWith(files);
  const path = Object.keys(files).find((one) => one.endsWith(".yaml")) as string;
  const file = join(folder, path);
  return { ...loadScenario(file), file, text: readFileSync(file, "utf8") };
}

export const valueOn = (page: Page, name: string) => slider(page, name).inputValue();

/** Waits for a value that another tab, or the disk, is about to give a slider. */
export const expectSlider = (page: Page, name: string, value: number) =>
  expect.poll(() => valueOn(page, name), PATIENT).toBe(`${value}`);

export async function retype(page: Page, file: string, text: string) {
  await tab(page, "YAML");
  await press(page, file);
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(text);
  await tab(page, "Controls");
}

export const listed = (page: Page, group: string) =>
  page.getByLabel("Scenario", { exact: true }).locator(`optgroup[label="${group}"] option`).allTextContents();

export async function add(within: Page | Locator, button: string, list: string, option: string) {
  await within.getByLabel(list).last().focus();
  await within.getByLabel(list).last().selectOption({ label: option });
  await within.getByRole("button", { name: button }).last().click();
}

export const words = (text: string) => text.match(/[\p{L}\d]+/gu)?.join(" ") as string;

/** The view's headline, once it has one, is what the command prints. */
export async function expectAnswerOf(page: Page, command: string[], folder: string) {
  const { stdout, stderr } = await potestas(command, folder);
  const headline = page.locator(".awaited[aria-busy=false] .headline");
  expect(words(stdout), stderr).toContain(words(await headline.innerText()));
}
