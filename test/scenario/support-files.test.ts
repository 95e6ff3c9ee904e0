import { expect, it } from "vitest";
import { memoryFiles, openFile, openScenario } from "../../src/scenario/source.js";
import { DUEL, load, refusal, refused } from "./support.js";

const GUARD = `members:
  - { name: Guard, removeAfter: 1, skills: { melee: 4, aim: 2 }, attacks: [{ skill: melee }, { skill: aim }] }
  - { name: Sergeant, like: guard, tier: paragon }
`;

it("merges maps and replaces lists under like", () => {
  const text = `rosters: lib/a.yaml\n${DUEL}  - { like: Sergeant, removeAfter: never, skills: { Aim: 9 }, attacks: [{ skill: aim }] }`;
  expect(load(text, { "lib/a.yaml": "rosters: [../b.yaml]\nmembers: []", "b.yaml": GUARD }).opponents[1]).toMatchObject(
    {
      name: "Sergeant",
      tier: "paragon",
      removeAfter: null,
      skills: { melee: 4, aim: 9 },
      attacks: [{ skill: "aim" }],
    },
  );
});

it("catches a slip that was meant to change a roster member's skill", () =>
  expect(refused(`rosters: g.yaml\n${DUEL}  - { like: Guard, skills: { mele: 9 } }`, { "g.yaml": GUARD })).toMatch(
    /^main.yaml:10:30: .*Did you mean "melee"/,
  ));

it("blames the roster for a fault in the roster, and honours the skills that it declares", () => {
  const text = `rosters: g.yaml\n${DUEL}  - like: Guard`;
  const roster = GUARD.replace("aim: 2", "aim: 2, endur: 1");
  expect(refused(text, { "g.yaml": roster })).toMatch(/^g.yaml:2:/);
  expect(load(text, { "g.yaml": `${roster}skills: [endur]` }).opponents[1].skills.endur).toBe(1);
});

it("refuses a name in two rosters, but not one roster reached twice", () => {
  const text = `rosters: [a.yaml, b.yaml]\n${DUEL}  - like: Guard`;
  expect(refused(text, { "a.yaml": GUARD, "b.yaml": GUARD })).toContain("more than one roster: a.yaml and b.yaml");
  expect(load(text, { "a.yaml": GUARD, "b.yaml": "rosters: a.yaml" }).opponents).toHaveLength(2);
});

it("reports a missing roster once, not for each member that needed it", () =>
  expect(refused(`rosters: gaurd.yaml\n${DUEL}  - like: Guard`, { "guard.yaml": GUARD })).toMatch(
    /^main.yaml:1:10: Cannot read the roster file gaurd.yaml.*Did you mean "guard.yaml"\?$/,
  ));

it.each([
  ["rosters: a.yaml", { "a.yaml": "rosters: b.yaml", "b.yaml": "rosters: ./a.yaml" }, "a.yaml -> b.yaml -> a.yaml"],
  ["rules: a.yaml", { "a.yaml": "extends: a.yaml" }, "a.yaml -> a.yaml"],
  ["policies: a.yaml", { "a.yaml": "policies: a.yaml" }, "a.yaml -> a.yaml"],
  ["rosters: a.yaml", { "a.yaml": "members: [{ name: A, like: B }, { name: B, like: A }]" }, "A -> B -> A"],
])("shows the cycle reached through %s", (key, files, cycle) => expect(refused(DUEL + key, files)).toContain(cycle));

it("tells the kinds of file apart, and checks each", () => {
  const texts = {
    scenario: DUEL,
    roster: GUARD,
    ruleset: "name: X\nstealth: { base: 10 }",
    policy: "policies: { a: [{ do: pass }] }",
  };
  const files = memoryFiles(texts);
  for (const kind of Object.keys(texts)) expect(openFile(kind, files).kind).toBe(kind);
  for (const text of [GUARD.replace("skill: aim", "skill: bow"), "stealth: { bse: 1 }", "policies: { a: [] }"]) {
    expect(refusal(() => openFile("x", memoryFiles({ x: text })))).toMatch(/^x:\d/);
  }
});

it.each([
  "",
  "party: [",
  "name: Soon",
  "rules: { checks: {} }",
  "members: []\nopponents: []",
  "policies: {}\npolicy: a",
])("takes %j for a broken scenario, not for a support file", (text) => {
  const files = memoryFiles({ x: text });
  expect(() => openScenario("x", files)).toThrow(refusal(() => openFile("x", files)));
  expect(refusal(() => openFile("x", files))).toMatch(/^x:/);
});
