import { expect, it } from "vitest";
import { DEFAULT_RULESET } from "../../src/rules/ruleset.js";
import { memoryFiles, openScenario } from "../../src/scenario/source.js";
import { DUEL, load, open, refusal } from "./support.js";

const TEXT = `rosters: r.yaml\n${DUEL}  - { name: St. Odo, like: Guard }\n  - { name: St, policy: random }\n`;
const FILES = { "r.yaml": "members: [{ name: Guard, skills: { aim: 2 }, attacks: [{ name: Bow, skill: aim }] }]" };
const source = open(TEXT, FILES);

it("lets later win: defaults, extends, the scenario's rules, --rules, --set", () => {
  const files = {
    "base.yaml": "checks: { ladder: { very-easy: 1, easy: 1, average: 1, difficult: 1 } }",
    "flag.yaml": "checks: { ladder: { average: 3, difficult: 3 } }",
  };
  const text = `${DUEL}rules: { extends: base.yaml, checks: { ladder: { easy: 2, average: 2, difficult: 2 } } }`;
  const { rules } = load(text, files, { rules: "flag.yaml", set: ["rules.checks.ladder.difficult=4"] });
  const ladder = { "very-easy": 1, easy: 2, average: 3, difficult: 4, "very-difficult": 25 };
  expect(rules).toEqual({ ...DEFAULT_RULESET, checks: { ...DEFAULT_RULESET.checks, ladder } });
});

it("has a path for every value of the ruleset", () => {
  const leaves = (value, path) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, part]) => leaves(part, `${path}.${key}`))
      : [`${path}=${value}`];
  expect(source.with(leaves(DEFAULT_RULESET, "rules")).scenario.rules).toEqual(DEFAULT_RULESET);
});

it("finds members by a name with dots, in any case, or by index", () => {
  const { party, opponents } = source.with([
    "opponents.st. odo.count=2",
    "opponents.St.tier=Epic",
    "party[0].joins=1",
    "party.0.name=A: b=c",
  ]).scenario;
  expect(opponents.map(({ name, tier }) => `${name} ${tier}`)).toEqual([
    "Rival heroic",
    "St. Odo 1 heroic",
    "St. Odo 2 heroic",
    "St epic",
  ]);
  expect(party[0].name).toBe("A: b=c");
});

it("reaches the skills and attacks that a member has from a roster", () => {
  const changes = { "opponents.St. Odo.skills.Aim": 9, "opponents.1.attacks.bow": { damageBonus: 3 } };
  expect(source.with(changes).scenario.opponents[1]).toMatchObject({
    skills: { aim: 9 },
    attacks: [{ name: "Bow", damageBonus: 3 }],
  });
});

it("reads flow collections, merging maps and replacing lists", () => {
  const { rules, party } = source.with(["rules.counts.places=[1, 3]", "party.Brenna.skills={ evade: 1 }"]).scenario;
  expect(rules.counts.places).toEqual([1, 3]);
  expect(party[0].skills).toEqual({ melee: 5, evade: 1, endure: 5 });
});

it("sets a side's policy, which a member's own outranks", () => {
  const { party, opponents } = source.with({ policy: "greedy" }).with({ "policy.opponents": "medic" }).scenario;
  expect([...party, ...opponents].map(({ policy }) => policy)).toEqual(["greedy", "medic", "medic", "random"]);
});

it("changes a built-in policy for this scenario only", () => {
  expect(source.with(["policies.coordinated.mistakeChance=10%"]).scenario.policies[0].script.mistakeChance).toBe(0.1);
  expect(source.with([]).scenario.policies[0].script.mistakeChance).toBeUndefined();
});

it("adds policies to those that the file declares", () => {
  const changes = ["policies={ b: [{ do: withdraw }] }", "policy.party=b"];
  const { policies } = open(`${DUEL}policies: { coordinated: [{ do: pass }] }`).with(changes).scenario;
  expect(policies.map(({ script }) => script.rules)).toEqual([[{ do: "withdraw" }], [{ do: "pass" }]]);
});

it("goes back to the derived count", () =>
  expect(source.with({ successes: 7 }).with({ successes: null }).scenario.successes).toBeNull());

it("neither reads again nor changes the source that it came from", () => {
  const files = memoryFiles({ "main.yaml": TEXT, ...FILES });
  const reads = [];
  const first = openScenario("main.yaml", { ...files, read: (path) => reads.push(path) && files.read(path) });
  const before = structuredClone(first.scenario);
  first.with({ "opponents.1.attacks.0.uses": 1, "rules.stealth.base": 1 });
  refusal(() => first.with({ "opponents.1.like": "Nobody" }));
  expect([first.scenario, first.with({}).scenario]).toEqual([before, before]);
  expect(reads).toEqual(["main.yaml", "r.yaml"]);
});

it.each([
  ["party.Brena.count=2", 'main.yaml:3:3: --set party.Brena.count=2: `party` has no "Brena". Did you mean "Brenna"?'],
  ["sucesses=2", 'Did you mean "successes"?'],
  ["rules.challenge.whoRolls=player", 'Did you mean "players"?'],
  ["party.Brenna.skills.mele=9", 'Did you mean "melee"?'],
  ["party.Brenna.attacks.melee.skill=aim", "has no such skill"],
  ["party.5.count=2", 'has no "5"'],
  ["successes.x=2", "is one value"],
  ["successes=2.5", "whole number"],
  ["successes", "Write path=value"],
  ["party=[]", "There is nobody in `party`"],
  ["party=[{", "--set party=[{"],
  ["kind=stealth", "cannot be overridden"],
  ["__proto__.polluted=1", 'Unknown key "__proto__"'],
  ["policies.gredy.mistakeChance=0.1", 'Did you mean "greedy"?'],
])("refuses --set %s", (setting, cause) => expect(refusal(() => source.with([setting]))).toContain(cause));
