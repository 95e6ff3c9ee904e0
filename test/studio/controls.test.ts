// Scenarios of every kind are built with the controls alone, and come out as the file that one would have written.
import { expect } from "vitest";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { STARTERS } from "../../src/scenario/starters.js";
import { folderWith } from "../cli/support.js";
import { it } from "./it.js";
import {
  add,
  choose,
  downloaded,
  enter,
  open,
  press,
  select,
  served,
  slider,
  tab,
  unfold,
  useChromium,
  valueOn,
} from "./page.js";

const scenarioOf = (data: object) => scenarioFromObject(data).scenario;
const sheet = { melee: 8, evade: 8, insight: 8, endure: 8, focus: 8 };
const ROSTERS = {
  "rosters/heroes.yaml":
    "members: [{ name: Hero, skills: { melee: 9, aim: 4, evade: 1, endure: 1 }, attacks: [{ name: Sword, skill: melee }] }]",
  "rosters/beasts.yaml":
    "members: [{ name: Wolf, policy: greedy, skills: { bite: 6, evade: 2 }, attacks: [{ skill: bite }] }]",
};

useChromium();

it("builds a fight: names, head counts, attacks, wounds and members of any roster", async () => {
  const text =
    "successes: 4 # by feel\nrosters: rosters/heroes.yaml\nparty: [{ like: Hero }]\nopponents: [{ name: Orc }]\n";
  const page = await open(await served(folderWith({ "a.yaml": text, ...ROSTERS })));
  await enter(page, "Title", "Wolves");
  await enter(page, "Successes, as a number", "");
  await add(page, "Add an opponent", "Which opponent to add", "Wolf");
  const wolf = await unfold(page, "Wolf");
  await select(wolf, "Policy", "As the side plays");
  await enter(wolf, "Wounds to remove", "2");
  await enter(wolf, "Joins in round", "0");
  await page.getByText("That change was not made").waitFor();
  await enter(wolf, "Joins in round", "2");
  expect(await page.getByText("That change was not made").count()).toBe(0);
  await press(await unfold(page, "Orc"), "Remove Orc");
  await page.getByText("Nobody in `opponents` is present in round 1").waitFor();
  for (const _ of [1, 2]) await add(page, "Add an opponent", "Which opponent to add", "Somebody new");
  await press(page, "Remove Orc");
  await slider(await unfold(page, "Rival"), "Head count").fill("3");

  const hero = await unfold(page, "Hero");
  const sword = await unfold(hero, "Sword");
  await slider(sword, "Damage bonus").fill("3");
  await select(sword, "Modify against", "Wolf");
  await press(hero, "Add an attack");
  await enter(await unfold(hero, "Strike"), "Attack name", "Glare");
  const glare = hero.locator("details[aria-label=Glare]");
  await glare.getByRole("radio", { name: "Mental" }).check();
  await select(glare, "Attacks with", "Aim");
  await select(glare, "Defended by", "Focus");
  await select(glare, "Damages with", "Melee");
  await select(glare, "Ability", "Yes, with a heroic effect");
  await enter(glare, "Add a modifier to activating", "noise");
  await enter(glare, "Add a modifier", "mist");
  await enter(glare, "Uses", "1");
  await select(glare, "Targets", "Every enemy");
  await select(sword, "Targets", "2");
  await press(hero, "Add a wound");
  await slider(hero, "Wound 1").fill("21");
  await enter(hero, "Add a skill", "Heal");
  await enter(wolf, "Name", "Warg");
  // Typed, but never entered.
  await hero.getByLabel("Heal, as a number").fill("7");
  await page.reload();

  const { scenario, text: written } = await downloaded(page);
  const rival = { skills: sheet, attacks: [{ name: "Strike", skill: "melee" }] };
  const attacks = [
    { name: "Sword", skill: "melee", damageBonus: 3, targets: 2, modifiersAgainst: { Warg: { circumstances: 2 } } },
    {
      name: "Glare",
      type: "mental",
      skill: "aim",
      against: "focus",
      damage: "melee",
      uses: 1,
      targets: "all",
      modifiers: { mist: 2 },
      ability: { modifiers: { noise: 2 } },
    },
  ];
  expect(scenario).toEqual(
    scenarioOf({
      name: "Wolves",
      party: [
        { name: "Hero", skills: { melee: 9, aim: 4, evade: 1, endure: 1, heal: 7 }, attacks, wounds: [{ result: 21 }] },
      ],
      opponents: [
        { name: "Warg", removeAfter: 2, joins: 2, skills: { bite: 6, evade: 2 }, attacks: [{ skill: "bite" }] },
        { name: "Rival", count: 3, ...rival },
        { name: "Rival B", ...rival },
      ],
    }),
  );
  expect(written).toMatch(/# by feel.*like: Wolf/s);
});

it("builds a check, whose helpers follow names and head counts and keep their comments", async () => {
  const text = `kind: check
skill: climb
difficulty: 15
party:
  - { name: Odo, skills: { climb: 4 } }
  - { name: Porter, count: 3 }
  - { name: Maud }
  - { name: Corin, skills: { climb: 9 } }
helpers:
  - Maud # has the rope
  - Corin # goes first
`;
  const page = await open(await served(folderWith({ "a.yaml": text })));
  for (const name of ["Porter 1", "Porter 3"]) await page.getByLabel(`${name} helps`).check();
  const porter = await unfold(page, "Porter");
  await slider(porter, "Head count").fill("1");
  await enter(porter, "Name", "Mule");
  await page.getByLabel("Maud helps").uncheck();
  await page.getByText("Takes no part: tick them as a helper").waitFor();
  await select(page, "Who acts", "Corin");
  await page.getByRole("radio", { name: "Take 10" }).check();
  await select(page, "Pressure", "Rushed");
  await page.getByRole("radio", { name: "An opponent" }).check();
  await enter(page, "Add a modifier", "rain");

  const { scenario, text: written } = await downloaded(page);
  expect(scenario).toMatchObject({
    helpers: ["Mule"],
    take: null,
    difficulty: { against: "climb" },
    modifiers: [{ label: "rain", size: 2 }],
    party: ["Corin", "Mule", "Maud", "Odo"].map((name) => ({ name })),
    opponents: [{ skills: { climb: 8 } }],
  });
  expect(written.match(/#.*/g)?.sort()).toEqual(["# goes first", "# has the rope"]);
});

it("builds stealth: observers, stages, ways through and things to conceal", async () => {
  const page = await open(await served(folderWith({ "a.yaml": STARTERS.stealth })));
  await press(page, "Add an opponent");
  await page.getByText("Takes no part: tick them as an observer").waitFor();
  await (await unfold(page, "The yard")).getByLabel("Rival watches").check();
  expect(await page.getByText("Takes no part").count()).toBe(0);
  await press(await unfold(page, "Watchman"), "Remove Watchman");
  await press(await unfold(page, "The door"), "Remove The door");
  await press(page, "Add a stage");
  await enter(await unfold(page, "New stage"), "Stage name", "The moat");
  await press(page, "Move The moat earlier");
  const moat = await unfold(page, "The moat");
  await slider(moat, "Chance, %").fill("40");
  await press(moat, "Add another way through");
  await select(moat, "Approach", "Another way");
  await enter(moat, "Approach name", "Swim");
  await moat.getByLabel("Rival watches").uncheck();
  await press(moat, "Add a thing to conceal");
  await enter(moat, "What", "splashes");
  await moat.getByLabel("A narrow miss").check();
  await enter(moat, "Add a modifier", "moonlight");

  const steps = { what: "footsteps" };
  const swim = {
    name: "Swim",
    observers: "Dog",
    conceal: [steps, { what: "splashes", risky: true, modifiers: { moonlight: 2 } }],
  };
  const yard = [
    { ...steps, modifiers: { rain: -2 } },
    { what: "disguise", onlyIfNoticed: true },
  ];
  expect((await downloaded(page)).scenario).toEqual(
    scenarioOf({
      kind: "stealth",
      name: "Into the granary",
      party: [{ name: "Odo", skills: { sneak: 7 } }],
      opponents: [
        { name: "Dog", skills: { perception: 6 } },
        { name: "Rival", skills: { perception: 8 } },
      ],
      stages: [
        {
          name: "The moat",
          chance: 0.4,
          choose: "Swim",
          approaches: [{ name: "The first way", conceal: [steps] }, swim],
        },
        { name: "The yard", observers: "Rival", conceal: yard },
      ],
    }),
  );
});

it("builds an adventure: steps, their routes, and steps that play a check's or a stealth scene's file", async () => {
  const lock = "kind: check\nname: Lock\nskill: sneak\ndifficulty: 15\nparty: [{ name: Odo }]\n";
  const files = { "a.yaml": STARTERS.adventure, "lock.yaml": lock, "sub/yard.yaml": STARTERS.stealth };
  const page = await open(await served(folderWith(files)));
  await press(page, "Add an opponent");
  await page.getByText("Takes no part: they appear only in a step that has no opponents").waitFor();
  await enter(await unfold(page, "The guardroom"), "Step name", "The hall");
  await press(await unfold(page, "The stair"), "Remove The stair");
  for (const option of [
    "Play Lock",
    "Play Into the granary",
    "A new challenge",
    "A new stealth scene",
    "A new check",
  ]) {
    await add(page, "Add a step", "Which step to add", option);
  }
  const [lockStep, granary] = [await unfold(page, "Lock"), await unfold(page, "Into the granary")];
  await slider(lockStep, "Difficulty").fill("12");
  await select(lockStep, "Who acts", "Odo");
  await select(lockStep, "If loss", "New challenge");
  await granary.getByRole("radio", { name: "Observer" }).check();
  await granary.getByLabel("Brenna takes part").uncheck();
  await slider(await unfold(granary, "Dog"), "Perception").fill("11");

  const { steps } = (await downloaded(page)).scenario;
  expect(steps).toMatchObject([
    { name: "The wall", next: { win: 1, loss: 1 } },
    { name: "The hall", next: { win: 2 } },
    {
      name: "Lock",
      next: { win: 3, loss: 4 },
      scene: { difficulty: 12, party: [{ name: "Odo" }, { name: "Brenna" }] },
    },
    { scene: { active: "observer", party: [{ name: "Odo" }], opponents: [{}, { skills: { perception: 11 } }] } },
    { scene: { kind: "challenge" } },
    { scene: { kind: "stealth" } },
    { scene: { kind: "check" }, next: { win: "win" } },
  ]);

  // Cards and the scroll are as they were left, and the other file has the one text.
  const scrolled = () =>
    page
      .getByRole("tabpanel")
      .first()
      .evaluate((panel) => panel.scrollTop);
  const before = await scrolled();
  await tab(page, "YAML");
  await tab(page, "Controls");
  expect([before > 0, await scrolled(), await valueOn(granary, "Perception")]).toEqual([true, before, "11"]);
  await choose(page, "Into the granary · edited");
  await page.getByText("Perception 11").waitFor();
});
