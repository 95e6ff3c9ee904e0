// Nothing that a designer has typed is lost, whichever tab, scenario or folder it was typed in.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { unpacked } from "../../src/studio/page/store/link.js";
import { serveStudio } from "../../src/studio/server.js";
import { folderWith } from "../cli/support.js";
import FORMAT_1 from "./format-1.json" with { type: "json" };
import { it } from "./it.js";
import {
  afterDiskChange,
  choose,
  copiedLink,
  enter,
  expectSlider,
  listed,
  open,
  PATIENT,
  press,
  retype,
  secondTab,
  select,
  served,
  slider,
  tab,
  textOf,
  typeAtTop,
  unfold,
  unpack,
  useChromium,
  valueOn,
} from "./page.js";

const ROSTER = "rosters/heroes.yaml";
const hero = (climb: number) => `members: [{ name: Hero, skills: { climb: ${climb} } }]\n`;
/** Wall, Tree and Well: three checks at Difficulty 15 for one roster's Hero, whose Climb is 4. */
const FILES = FORMAT_1.files;
const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");
const valuesOn = (page, ...names: string[]) => Promise.all(names.map(async (name) => +(await valueOn(page, name))));
const isEnabled = (page, name: string) => page.getByRole("button", { name, exact: true }).isEnabled();

useChromium();

it("undoes and redoes one step of the open scenario, whichever tab made it", async () => {
  const a = await open(await served(folderWith(FILES)));
  await choose(a, "Tree");
  const b = await secondTab(a);
  await slider(a, "Difficulty").fill("20");
  await expectSlider(b, "Difficulty", 20);
  for (const name of ["Successes", "Failures", "Climb"]) await slider(b, name).fill("6");
  await expectSlider(a, "Climb", 6);
  await press(a, "Undo");
  expect(await valuesOn(a, "Difficulty", "Successes", "Failures", "Climb")).toEqual([20, 6, 6, 4]);
  await expectSlider(b, "Climb", 4);
  await press(b, "Redo");
  await expectSlider(a, "Climb", 6);

  await press(a, "File");
  await press(a, "New check");
  expect(await isEnabled(a, "Undo")).toBe(false);
  await choose(a, "Wall");
  await enter(a, "Seed", "monday");
  await press(a, "Undo");
  expect([await a.title(), await a.getByLabel("Seed").inputValue()]).toEqual(["Wall · Potestas studio", "potestas"]);
  expect(await isEnabled(a, "Undo")).toBe(false);
  expect(await valuesOn(b, "Difficulty", "Successes", "Failures", "Climb")).toEqual([20, 6, 6, 6]);

  await typeAtTop(b, "# Mine\n");
  await b.keyboard.press("Control+z");
  expect(await textOf(b)).not.toContain("# Mine");
  await b.keyboard.press("Control+Shift+z");
  expect(await textOf(b)).toContain("# Mine");
});

it("gives a roster one text, and takes it along even when the scenario's own is broken", async () => {
  const a = await open(await served(folderWith(FILES)));
  await choose(a, "Wall");
  const b = await secondTab(a);
  await choose(b, "Tree");
  await retype(a, ROSTER, hero(9));
  await expectSlider(b, "Climb", 9);
  expect(read(await unpack(b, await unpack(a)), ROSTER)).toBe(hero(9));

  await retype(b, ROSTER, hero(11));
  await expectSlider(a, "Climb", 11);
  await press(a, "Undo");
  await a.getByText("That step cannot be undone").waitFor();
  expect(await valueOn(a, "Climb")).toBe("11");

  await retype(a, "wall.yaml", "party: [");
  await a.reload();
  const folder = await unpack(a);
  expect([read(folder, "wall.yaml"), read(folder, ROSTER)]).toEqual(["party: [", hero(11)]);
  expect(unpacked((await copiedLink(a)).split("#link=")[1]).files).toEqual({
    "wall.yaml": "party: [",
    [ROSTER]: hero(11),
  });
});

it("keeps edits as the disk changes under them, with a hidden tab open", async () => {
  const elsewhere = join(folderWith({ "heroes.yaml": hero(4) }), "heroes.yaml");
  const wall = FILES["wall.yaml"].replace(ROSTER, elsewhere);
  const folder = folderWith({ "wall.yaml": wall });
  const page = await open(await served(folder));
  const hidden = await secondTab(page);
  await expectSlider(hidden, "Difficulty", 15);
  await hidden.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const save = (text: string, name = "wall.yaml") => writeFileSync(join(folder, name), text);

  save(wall.replace("difficulty: 15", "difficulty: 18"));
  await afterDiskChange(page, () => valueOn(page, "Difficulty"), "18");
  await slider(page, "Difficulty").fill("15");
  await tab(page, "YAML");
  await retype(page, await page.getByRole("button", { name: /heroes/ }).innerText(), hero(9));
  await expectSlider(hidden, "Climb", 9);
  save(FILES["tree.yaml"].replace(ROSTER, "more.yaml"), "a.yaml");
  save(hero(1), "more.yaml");
  await afterDiskChange(page, () => listed(page, "Your scenarios"), ["Tree", "Wall · edited"]);
  expect(await valuesOn(page, "Difficulty", "Climb")).toEqual([15, 9]);

  // One of two edited files is saved, and then changed again.
  writeFileSync(elsewhere, hero(9));
  await press(page, "File");
  await afterDiskChange(page, () => page.getByText("Discard my edits").count(), 1);
  await page.keyboard.press("Escape");
  writeFileSync(elsewhere, hero(2));
  await afterDiskChange(page, () => valuesOn(page, "Difficulty", "Climb"), [15, 2]);

  await choose(page, "Tree");
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  await afterDiskChange(page, () => page.getByText("a.yaml is no longer there").count(), 1);
  expect(await listed(page, "Only in this browser")).toEqual(["Wall · edited"]);
  writeFileSync(join(folder, "a.yaml"), Buffer.from(`# Café\n${wall}`, "latin1"));
  await afterDiskChange(page, () => page.getByText("The text has 1 problem").count(), 1);
  await press(page, "Show me");
  expect(await page.getByLabel("Problems").innerText()).toContain("not UTF-8");
});

it("finds the edits when the folder's parent is served, and offers them when it is renamed", async () => {
  const root = folderWith(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`game/${path}`, text])));
  let studio = await serveStudio(join(root, "game"), 0);
  onTestFinished(() => studio.close());
  const page = await open(studio.url);
  const other = await secondTab(page);
  const serve = async (path: string) => {
    for (const one of [page, other]) await one.goto("about:blank");
    await studio.close();
    studio = await serveStudio(join(root, path), +new URL(studio.url).port);
    await page.goto(studio.url);
  };
  await slider(other, "Difficulty").fill("20");
  await retype(page, ROSTER, hero(9));
  await serve(".");
  expect(await valuesOn(page, "Difficulty", "Climb")).toEqual([20, 9]);

  renameSync(join(root, "game"), join(root, "renamed"));
  await serve("renamed");
  expect(await valuesOn(page, "Difficulty", "Climb")).toEqual([15, 4]);
  await other.goto(studio.url);
  await press(other, "Use those edits here");
  await expect.poll(() => valuesOn(page, "Difficulty", "Climb"), PATIENT).toEqual([20, 9]);
  await expect.poll(() => listed(page, "Only in this browser"), PATIENT).toEqual([]);
});

it("keeps the comments that either tab or the file has, and shows a misspelt scenario's problem in both", async () => {
  const fight = `successes: 4 # by feel
party:
  - name: Hero # ours
    policy: greedy # he is rash
    skills: { melee: 5 }
    attacks: [{ skill: melee }]
opponents: [{ name: Orc }]
`;
  const folder = folderWith({ "a.yaml": fight, "b.yaml": `name: Other\n${fight}` });
  const a = await open(await served(folder));
  const b = await secondTab(a);
  await typeAtTop(b, "failures: 3 # typed here\n");
  await expectSlider(a, "Failures", 3);
  await select(await unfold(a, "Hero"), "Policy", "As the side plays");
  for (const _ of ["successes", "failures"])
    await a.getByRole("button", { name: "Use the rulebook's" }).first().click();
  await expect.poll(() => textOf(b), PATIENT).not.toMatch(/successes|failures|greedy/);
  expect((await textOf(b)).match(/#.*/g)?.sort()).toEqual(["# by feel", "# he is rash", "# ours", "# typed here"]);

  await choose(b, "Other");
  writeFileSync(join(folder, "b.yaml"), fight.replace("party", "prty"));
  await afterDiskChange(b, () => b.getByLabel("Problems").getByText('Did you mean "party"?').count(), 1);
  await afterDiskChange(a, () => listed(a, "Your scenarios"), ["a · edited", "b"]);
});

it("opens the drafts, pins and links that the first release stored", async () => {
  const url = await served(folderWith({ ...FILES, "a.yaml": "name: Passing" }));
  const [{ id }] = (await (await fetch(`${url}scenarios.json`)).json()).folders;
  const stored = Object.entries(FORMAT_1.storage).map(([key, value]) => [key.replace(FORMAT_1.folderId, id), value]);
  // An earlier draft, which had edited Well's file in passing.
  const files = { "a.yaml": "name: Passing", "deep/well.yaml": "# edited" };
  const passing = { path: "a.yaml", name: "Passing", files, bases: { "deep/well.yaml": FILES["deep/well.yaml"] } };
  stored.push([`potestas-studio 1 / draft ${id}/a.yaml`, JSON.stringify(passing)]);
  const page = await open(`${url}#open=${id}/deep/well.yaml`, { stored: Object.fromEntries(stored) });
  expect([await valueOn(page, "Difficulty"), await isEnabled(page, "Unpin")]).toEqual(["11", true]);
  await page.reload();
  // Tree and Wall had each edited the roster in their own way, and neither edit is lost.
  await choose(page, "Tree · edited");
  expect(await valuesOn(page, "Difficulty", "Climb")).toEqual([12, 7]);
  const apart = page.locator('optgroup[label="Only in this browser"] option');
  expect(await apart.allTextContents()).toEqual(["Wall · edited", "Picking the lock · edited", "Passing · edited"]);
  await page.getByLabel("Scenario", { exact: true }).selectOption(await apart.first().getAttribute("value"));
  expect(await valuesOn(page, "Difficulty", "Climb")).toEqual([13, 9]);
  await choose(page, "Picking the lock · edited");
  expect(await valueOn(page, "Difficulty")).toBe("19");

  await page.goto(url + FORMAT_1.link);
  await expectSlider(page, "Climb", 9);
  expect([await valueOn(page, "Difficulty"), await page.getByLabel("Seed").inputValue()]).toEqual(["13", "monday"]);
});

it("lets a new scenario name the folder's rosters, tells twins apart, and never opens another in silence", async () => {
  const url = await served(folderWith(FILES));
  const page = await open(url);
  for (const file of ["check.yaml", "check-2.yaml"]) {
    await press(page, "File");
    await press(page, "New check");
    await retype(page, file, FILES["wall.yaml"]);
    expect(await valueOn(page, "Climb")).toBe("4");
  }
  expect(await listed(page, "Only in this browser")).toEqual([
    "Wall (check.yaml) · edited",
    "Wall (check-2.yaml) · edited",
  ]);
  await press(page, "File");
  await press(page, "Delete this scenario");
  await press(page, "Bring it back");
  expect(await listed(page, "Only in this browser")).toHaveLength(2);

  const stranger = await open(page.url(), { isStranger: true });
  await stranger.getByText("names a scenario which is not here").waitFor();
  await choose(page, "Tree");
  await slider(page, "Difficulty").fill("20");
  await stranger.goto(page.url());
  await stranger.getByText("edits that this browser does not have").waitFor();
});

it("works with storage switched off, and says what a reload would lose", async () => {
  const script = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const page = await open(await served(folderWith(FILES)), { script });
  expect(await page.getByRole("alert").innerText()).toBe("");
  await slider(page, "Difficulty").fill("20");
  await page.getByText("cannot store your edits").waitFor();
  await retype(page, ROSTER, hero(9));
  expect(read(await unpack(page), ROSTER)).toBe(hero(9));
  await press(page, "Undo");
  expect(await valuesOn(page, "Difficulty", "Climb")).toEqual([20, 4]);
});
