// What a search finds can be put to use with one press, and a spreadsheet with one drop.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { run } from "../../src/index.js";
import { folderWith, potestasJson, ROOT } from "../cli/support.js";
import { workbook } from "../scenario/workbook.js";
import { it } from "./it.js";
import {
  add,
  choose,
  downloaded,
  enter,
  expectAnswerOf,
  listed,
  open,
  press,
  savedBy,
  select,
  served,
  tab,
  unfold,
  unpack,
  useChromium,
} from "./page.js";

const DUEL = `# Mine
successes: 2
failures: 2
party:
  - { name: Hero, policy: random, skills: { melee: 10, aim: 0, evade: 4 }, attacks: [{ skill: melee }, { skill: aim }] }
opponents: [{ name: Orc, skills: { melee: 4, evade: 6, endure: 4 }, attacks: [{ skill: melee }] }]
`;

const exactRateOf = async (page) => (await run((await downloaded(page)).file, { method: "exact" })).outcomes.win.rate;

useChromium();

it("finds the best play and the best builds as the command line does, and plays them beside the pin", async () => {
  const folder = folderWith({ "a.yaml": DUEL });
  const page = await open(await served(folder));
  await press(page, "Find the best play");
  const options = await unfold(page, "More options");
  await enter(options, "Trials", "2000");
  await enter(options, "Budget", "60");
  const command = ["exploit", "a.yaml", "--budget", "60", "--trials", "2000"];
  await expectAnswerOf(page, command, folder);
  const { asWritten, bestScript } = await potestasJson(command, folder);
  expect(bestScript.winRate).toBeGreaterThan(asWritten.winRate + 0.01);
  await press(page, "Play the best script");
  await page.locator(".change.good").waitFor();
  expect(await exactRateOf(page)).toBeCloseTo(bestScript.winRate, 6);
  await press(page, "Undo");

  await enter(page, "Points to spend", "12");
  const { builds } = await potestasJson([...command, "--points", "12"], folder);
  await press(page, "Play the best build");
  expect(await exactRateOf(page)).toBeCloseTo(builds[0].winRate, 6);
  expect((await downloaded(page)).text).toMatch(/^# Mine/);

  // A search that is stopped gives the best that it has so far.
  await choose(page, "Holding the gatehouse");
  await page.getByText(/^[1-9][\d,]* of [\d,]+ tries/).waitFor();
  await press(page, "Stop");
  await page.getByText("This is as far as it got").waitFor();
  await page.getByRole("button", { name: "Play the best script", disabled: false }).waitFor();
});

it("fits a count table under the scenario's rules, and adopts it", async () => {
  const rules = "checks: { die: 3d6 }";
  const folder = folderWith({
    "a.yaml": `rules: r.yaml\n${DUEL.replace(/^(successes|failures).*\n/gm, "")}`,
    "r.yaml": rules,
  });
  const page = await open(await served(folder));
  await tab(page, "Table");
  const options = await unfold(page, "More options");
  await select(options, "Method", "Sample");
  await enter(options, "Trials", "1e9");
  await page.locator(".working progress").waitFor();
  await press(page, "Stop");
  await page.getByText("Stopped before it had an answer").waitFor();
  await enter(page, "Head counts", "1..2");
  await enter(options, "Trials", "500");
  const command = ["table", "--rules", "r.yaml", "--heads", "1..2", "--method", "sample", "--trials", "500"];
  const [{ counts }] = await Promise.all([
    potestasJson([...command, "--save", "saved.yaml"], folder),
    press(page, "Adopt the table"),
  ]);
  await page.getByRole("button", { name: "This scenario uses the table" }).waitFor();
  expect((await downloaded(page)).scenario.rules).toMatchObject({ counts, checks: { die: "3d6" } });
  const { bytes } = await savedBy(page, "Download the count table");
  expect(readFileSync(join(folder, "saved.yaml"), "utf8")).toContain(bytes.toString());
});

async function drop(page, name: string, content: string | Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.locator(".answer").dispatchEvent("drop", { dataTransfer });
  return page.getByRole("dialog");
}

it("shows how a dropped spreadsheet is read, and takes it in as a roster", async () => {
  const page = await open(await served(folderWith({ "a.yaml": DUEL })));
  await drop(page, "notes.txt", "Orcs");
  await page.getByText("notes.txt is not a spreadsheet").waitFor();
  const faulty = await drop(page, "beasts.csv", "Name,Tier,Evade\nImp,legendary,3\n");
  expect(await faulty.locator(".warning").first().innerText()).toMatch(/beasts.csv:2.*legendary/s);
  expect(await faulty.getByRole("button").allTextContents()).toEqual(["Cancel"]);
  await press(faulty, "Cancel");

  const preview = await drop(page, "beasts.csv", "Name;Bite;Evade;Notes\r\nImp;7;3;<b>small</b>\r\n");
  await preview.waitFor();
  expect(await preview.locator("td:last-child").allTextContents()).toEqual(["Key: name", "Skill", "Skill", "Ignored"]);
  await select(preview, "Bite", "A mental attack");
  await press(preview, "Use as a roster");
  await add(page, "Add an opponent", "Which opponent to add", "Imp");
  await press(await drop(page, "beasts.csv", "Name,Bite,Evade\nImp,9,3\n"), "Use in place of beasts.csv");
  const workbook = readFileSync(join(ROOT, "test/scenario/orcs.xlsx"));
  await page.locator("input[type=file]").setInputFiles({ name: "orcs.xlsx", mimeType: "", buffer: workbook });
  await press(page, "Use as a roster");
  await page.reload();

  const imp = { name: "Imp", skills: { bite: 9, evade: 3 }, attacks: [{ skill: "bite", type: "mental" }] };
  expect((await downloaded(page)).scenario.opponents[1]).toMatchObject(imp);
  expect(readFileSync(join(await unpack(page), "orcs.xlsx"))).toEqual(workbook);
});

it("rates one tab of a dropped workbook against another, and opens a cell as a fight", async () => {
  const header = ["Name", "Melee", "Evade", "Remove after"];
  const book = workbook(
    { name: "Foes", rows: [header, ["Rat", 2, 2, 1], ["Bear", 9, 7, ""]] },
    { name: "Heroes", rows: [header, ["Ann", 9, 5, ""], ["Bo", 6, 8, ""]] },
  );
  const files = { "fights/a.yaml": `rules: ../r.yaml\n${DUEL}`, "r.yaml": "checks: { die: 3d6 }" };
  const page = await open(await served(folderWith(files)));
  await press(page, "Rate a bestiary");
  await page.getByRole("button", { name: "Rate the example bestiary" }).waitFor();
  const preview = await drop(page, "game.xlsx", Buffer.from(book));
  await select(preview, "Tab", "Heroes");
  await preview.getByText("Ann and Bo").waitFor();
  await select(preview, "Melee", "A physical attack");
  await press(preview, "Use as a roster");
  await enter(page, "Party sizes", "1");
  await select(page, "Creatures", "fights/game.xlsx#Foes");

  const folder = folderWith({ ...files, "fights/game.xlsx": book });
  const command = "rate fights/game.xlsx#Foes --party fights/game.xlsx#Heroes --sizes 1 --attacks melee --rules r.yaml";
  await expectAnswerOf(page, command.split(" "), folder);
  const { fights } = await potestasJson(command.split(" "), folder);
  const { byParty } = fights.find(({ creature, count }) => creature === "Rat" && count === 3);
  await page.locator("[data-chart=party-of-1] .picture").scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "3 × Rat" }).click();
  const [, hero] = /The party is (\w+), who come nearest/.exec(await page.locator(".toast").innerText()) as string[];
  await press(page, "Back to the bestiary");
  await page.getByText("This is under the rules of a, which are not the default ones").waitFor();
  await page.getByRole("button", { name: "3 × Rat" }).click();
  expect(await listed(page, "Only in this browser")).toEqual(["3 x Rat · edited"]);
  expect(await exactRateOf(page)).toBeCloseTo(byParty[["Ann", "Bo"].indexOf(hero)], 6);
});
