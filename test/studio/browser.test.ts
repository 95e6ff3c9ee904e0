import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { parse } from "yaml";
import { example, folderWith, potestas, potestasJson } from "../cli/support.js";
import { it } from "./it.js";
import {
  afterDiskChange,
  choose,
  copiedLink,
  download,
  enter,
  expectTalliesOf,
  open,
  openCrypt,
  PATIENT,
  press,
  served,
  settled,
  slider,
  TRIALS,
  tab,
  textOf,
  typeAtTop,
  unfold,
  unpack,
  useChromium,
  valueOn,
} from "./page.js";
import { CRYPT, studioOn } from "./support.js";

useChromium();

it("gives the command line's tallies for each kind, and for any seed", async () => {
  const folder = folderWith({ "crypt.yaml": CRYPT });
  const page = await open(await studioOn(folder));
  await expectTalliesOf(page, ["crypt.yaml"], folder);
  await enter(page, "Seed", "monday");
  const kinds = { river: "Over the river by night", cliff: "Up the cliff", castle: "A night at Lord Anton's castle" };
  for (const [file, name] of Object.entries(kinds)) {
    await choose(page, name);
    await expectTalliesOf(page, [example(file), "--seed", "monday"]);
  }
});

it("writes the controls into the text, and downloads files that the command line plays alike", async () => {
  const page = await open(await served(folderWith()));
  await choose(page, "Lord Anton's crypt");
  await typeAtTop(page, "# Mine\nfailures: 6\n");
  await tab(page, "Controls");
  expect(await slider(page, "Failures").inputValue()).toBe("6");
  await slider(page, "Successes").press("ArrowRight");
  await page.getByLabel("Party plays").selectOption("tactical");
  const gaberk = await unfold(page, "Gaberk");
  await gaberk.getByRole("radio", { name: "Paragon" }).check();
  await gaberk.getByRole("slider", { name: "Melee" }).fill("12");
  await gaberk.getByRole("slider", { name: "Head count" }).fill("2");
  await unfold(page, "Challenge rules");
  await page.getByLabel("Who rolls when").selectOption("players");
  const changes = ["failures=6", "successes=10", "policy.party=tactical", "rules.challenge.whoRolls=players"];
  changes.push(...["tier=paragon", "skills.melee=12", "count=2"].map((change) => `opponents.Gaberk.${change}`));
  await expectTalliesOf(page, [example("crypt"), ...changes.flatMap((change) => ["--set", change])]);

  await unfold(page, "Odo");
  await press(page, "Remove Odo");
  await press(page, "Add to the party");
  const folder = await unpack(page);
  const text = readFileSync(join(folder, "crypt.yaml"), "utf8");
  expect(text).toMatch(/^# Mine\n.*name: Ally/s);
  expect(text).not.toContain("Odo");
  await expectTalliesOf(page, ["crypt.yaml"], folder);
  const report = (await download(page, "report")).bytes.toString();
  expect(report).toContain(await page.locator(".headline").innerText());
  expect(report).toContain("<svg");
});

it("starts a new scenario, follows a dragged slider, and keeps a JSON file JSON", async () => {
  const folder = folderWith({ "crypt.json": JSON.stringify(parse(CRYPT), null, 2) });
  const page = await open(await served(folder));
  const track = slider(page, "Successes");
  await track.hover({ position: { x: 5, y: 10 } });
  await page.mouse.down();
  await page.mouse.move(900, 150, { steps: 8 });
  await page.mouse.up();
  const { name, bytes } = await download(page, "scenario");
  expect([name, JSON.parse(bytes.toString())]).toEqual(["crypt.json", { ...parse(CRYPT), successes: 30 }]);

  await press(page, "File");
  await press(page, "New check");
  await slider(page, "Difficulty").fill("12");
  await page.reload();
  writeFileSync(join(folder, "new.yaml"), (await download(page, "scenario")).bytes);
  expect(readFileSync(join(folder, "new.yaml"), "utf8")).toContain("difficulty: 12");
  await expectTalliesOf(page, ["new.yaml"], folder);
});

it("marks a problem in the text, and keeps the last result as stale until it is put right", async () => {
  const { page } = await openCrypt();
  await settled(page);
  const rate = await page.locator(".rate .value").innerText();
  await typeAtTop(page, "sucesses: 4\n");
  expect(await page.locator(".cm-lintRange-error").innerText()).toBe("sucesses");
  expect(await page.getByLabel("Problems").innerText()).toContain('Did you mean "successes"?');
  expect(await page.locator(".answer").innerText()).toMatch(new RegExp(`${rate}.*Stale`, "s"));
  await tab(page, "Controls");
  expect(await slider(page, "Successes").isDisabled()).toBe(true);
  await press(page, "Undo");
  await settled(page);
});

it("shows an edit as a difference from the pin, whose interval holds the exact one", async () => {
  const { page, folder } = await openCrypt();
  await press(page, "Pin");
  await slider(page, "Successes").fill("11");
  const exact = async (...words: string[]) =>
    (await potestasJson(["run", "crypt.yaml", "--method", "exact", ...words], folder)).outcomes.win.rate * 100;
  const difference = (await exact("--set", "successes=11")) - (await exact());
  await page.reload();
  await settled(page);
  const [low, high] = (await page.locator(".change .note").innerText()).split(" to ").map(Number);
  expect(low).toBeLessThan(difference);
  expect(high).toBeGreaterThan(difference);
  expect(high - low).toBeLessThanOrEqual(4);
});

it("shows a pinned stealth's change in being caught, where being noticed has not changed", async () => {
  const stealth = `kind: stealth
party: [{ name: Thief, skills: { sneak: 0 } }]
opponents: [{ name: Guard, skills: { perception: -20 } }]
stages: [{ name: Gate, conceal: [{ what: a cart, impossible: true }, { what: a disguise, onlyIfNoticed: true }] }]`;
  const { page } = await openCrypt(stealth);
  await press(page, "Pin");
  await page.getByRole("spinbutton", { name: "Perception" }).fill("20");
  await page.keyboard.press("Enter");
  await page.locator(".second .note", { hasText: /^\+100\S* from pinned/ }).waitFor();
});

it("drops a run that would never end as soon as something changes", async () => {
  const { page, folder } = await openCrypt();
  await enter(page, "Trials", "1e12");
  await page.locator(".answer[data-state=refining]").waitFor();
  await slider(page, "Failures").fill("4");
  await enter(page, "Trials", TRIALS);
  await expectTalliesOf(page, ["crypt.yaml", "--set", "failures=4"], folder);
});

it("keeps edits through a reload and a link, and shows a link's text as text", async () => {
  const name = '<img src=x onerror="document.title=1">';
  const { page, folder } = await openCrypt(
    CRYPT.replace("Lord Anton's crypt", `'${name}'`).replace("Odo", `'${name}'`),
  );
  await slider(page, "Successes").fill("5");
  await enter(page, "Seed", "monday");
  const link = await copiedLink(page);
  await slider(page, "Successes").fill("6");
  await page.reload();
  expect(await slider(page, "Successes").inputValue()).toBe("6");

  await page.goto(link);
  await expect.poll(() => slider(page, "Successes").inputValue(), PATIENT).toBe("5");
  await slider(page, "Successes").fill("4");
  await page.goto(link);
  await expect.poll(() => slider(page, "Successes").inputValue(), PATIENT).toBe("5");
  for (const [index, successes] of ["6", "4"].entries()) {
    const value = await page.locator("option", { hasText: "edited" }).nth(index).getAttribute("value");
    await page.getByLabel("Scenario", { exact: true }).selectOption(value);
    expect(await slider(page, "Successes").inputValue()).toBe(successes);
  }

  const stranger = await open(link, { isStranger: true });
  await expectTalliesOf(stranger, ["crypt.yaml", "--set", "successes=5", "--seed", "monday"], folder);
  const chart = stranger.locator("[data-chart*=dealt] .picture");
  await chart.scrollIntoViewIfNeeded();
  await chart.getByText("<img src=x").waitFor();
  expect(await stranger.locator("main img").count()).toBe(0);
  expect(await stranger.title()).toContain(name);
  await choose(stranger, "Up the cliff");
  expect(await stranger.getByLabel("Seed").inputValue()).toBe("potestas");
});

it("follows a file on disk, asks when it was edited here too, and never writes to it", async () => {
  const { page, folder } = await openCrypt();
  const file = join(folder, "crypt.yaml");
  writeFileSync(file, `failures: 3\n${CRYPT}`);
  await afterDiskChange(page, () => valueOn(page, "Failures"), "3");
  await slider(page, "Failures").fill("4");
  writeFileSync(file, `failures: 12\n${CRYPT}`);
  await afterDiskChange(page, () => page.getByText("changed on disk").count(), 1);
  expect(await textOf(page)).toContain("failures: 4");
  await press(page, "Take the disk's");
  expect(await textOf(page)).toContain("failures: 12");
  await press(page, "Undo");
  await press(page, "Keep my edits");
  expect(await textOf(page)).toContain("failures: 4");
  expect(readFileSync(file, "utf8")).toBe(`failures: 12\n${CRYPT}`);
});

it("runs as an exported site in a sub-folder of a plain host, on a phone, with the answer always in view", async () => {
  const root = folderWith();
  expect((await potestas(["studio", example("crypt"), "--export", "games/crypt"], root)).status).toBe(0);
  const types: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const host = createServer(({ url = "" }, response) => {
    const file = join(root, url.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": types[extname(file)] ?? "text/plain" }).end(readFileSync(file));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => host.close().closeAllConnections());
  const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}/games/crypt/`;
  const page = await open(url, { viewport: { width: 360, height: 700 } });

  expect(await page.getByLabel("Scenario", { exact: true }).locator("option").count()).toBe(1);
  await page.getByLabel("Seed").scrollIntoViewIfNeeded();
  expect((await page.locator(".rate").boundingBox())?.y).toBeGreaterThan(0);
  await page.getByRole("tab", { name: "Controls" }).press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expectTalliesOf(page, [example("crypt")]);
  await page.locator(".picture svg").first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
