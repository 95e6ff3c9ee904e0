import { expect } from "vitest";
import { folderWith } from "../cli/support.js";
import { it } from "./it.js";
import { downloaded, expectTalliesOf, open, press, select, served, slider, useChromium } from "./page.js";

const DUEL = `name: Duel # mine
party: [{ name: Hero, skills: { melee: 4, evade: 4, endure: 4 }, attacks: [{ skill: melee }] }]
opponents: [{ name: Orc, skills: { melee: 4, evade: 4, endure: 4 }, attacks: [{ skill: melee }] }]
`;

const tick = (page, name: string) => page.getByRole("checkbox", { name, exact: true });
const recipe = (page, name: string) => page.getByRole("group", { name, exact: true });

useChromium();

it("switches and adjusts the cookbook's rules in a folder that lacks them, beside the pin", async () => {
  const folder = folderWith({ "a.yaml": DUEL });
  const page = await open(await served(folder));
  await press(page, "Add a house rule");
  await tick(page, "Criticals and fumbles").check();
  const criticals = recipe(page, "Criticals and fumbles");
  for (const least of ["15", "11"]) await slider(criticals, "natural >=").fill(least);
  await select(criticals, "For", "The party");
  await page.locator(".change.good").waitFor();
  await tick(page, "Armour").check();
  await page.getByText("Nobody has one yet").waitFor();
  await slider(recipe(page, "Armour"), "Orc").fill("3");
  // It comes back as it was left.
  await tick(page, "Criticals and fumbles").uncheck();
  await page.locator(".change.bad").waitFor();
  await page.reload();
  await tick(page, "Criticals and fumbles").check();
  const house = `{
    Armour: { check: damage, when: physical, bonus: -other.skills.armour },
    Criticals: { check: attack, for: party, when: natural >= 11, result: pass, extra: 1 },
    Fumbles: { check: attack, when: natural == 1, result: fail } }`.replace(/\s+/g, " ");
  const settings = [`rules.house=${house}`, "opponents.Orc.skills.armour=3"];
  await expectTalliesOf(page, ["a.yaml", ...settings.flatMap((one) => ["--set", one])], folder);

  for (const name of ["Criticals and fumbles", "Armour"]) await tick(page, name).uncheck();
  expect((await downloaded(page)).text).toBe(DUEL.replace(/(Orc.*endure: 4)/, "$1, armour: 3"));
});

it("overrides the rules of a ruleset file, and leaves that file alone", async () => {
  const rules = `house:
  Curse: { check: attack, for: party, bonus: -2 }
  Morale: { after: round, for: Orc, roll: endure, difficulty: 5, fail: withdraw }
`;
  const page = await open(await served(folderWith({ "a.yaml": `rules: r.yaml\n${DUEL}`, "r.yaml": rules })));
  await slider(recipe(page, "Curse"), "Bonus").fill("-6");
  await select(recipe(page, "Curse"), "For", "Everyone");
  for (const name of ["Curse", "Morale"]) await tick(page, name).uncheck();
  expect((await downloaded(page)).scenario.rules.house).toBeUndefined();
  for (const name of ["Curse", "Morale"]) await tick(page, name).check();
  const { scenario, text } = await downloaded(page);
  expect(scenario.rules.house).toEqual({
    Curse: { check: ["attack"], bonus: -6 },
    Morale: { after: "round", for: ["Orc"], roll: "endure", difficulty: 5, fail: "withdraw" },
  });
  expect(text).not.toContain("Morale");
});
