import { describe, expect, it } from "vitest";
import { DEFAULT_RULESET } from "../../src/rules/ruleset.js";
import { DUEL, load, open, refusal } from "./support.js";

const FILES = {
  "r.yaml": `members:
  - name: Boss
    count: 2
    importance: major
    tier: paragon
    policy: random
    removeAfter: 3
    joins: 2
    skills: { aim: 7, evade: 6 }
    attacks: [{ name: Bow, skill: aim, modifiers: { mist: minor } }]
    wounds: [{ result: 12 }]`,
  "house.yaml": "checks: { die: 3d6, opposedBase: 8 }",
};
const TEXT = `rosters: r.yaml\n${DUEL}  - { like: Boss }\n`;
const source = open(TEXT, FILES);
const under = (...set) => source.with(set).scenario;
const skillsOf = (members) => members.map(({ skills }) => skills);

describe("*", () => {
  it("stands for every skill on a sheet, those from a roster too", () =>
    expect(skillsOf(under("opponents.Boss.skills.*=4").opponents)).toEqual([
      { melee: 4, evade: 3, endure: 2 },
      { aim: 4, evade: 4 },
      { aim: 4, evade: 4 },
    ]));

  it("stands for every member", () =>
    expect(under("opponents.*.tier=epic").opponents.map(({ tier }) => tier)).toEqual(["epic", "epic", "epic"]));

  it("passes over those who lack the rest of the path, unless all do", () => {
    const { opponents } = under("opponents.*.attacks.Bow.damageBonus=3");
    expect(opponents.map(({ attacks }) => attacks[0].damageBonus)).toEqual([0, 3, 3]);
    expect(refusal(() => under("opponents.*.attacks.Axe.damageBonus=3"))).toMatch(/^[^\n]*has no "Axe"[^\n]*$/);
  });
});

describe("+= and -=", () => {
  it("change each number from where it stands, and a missing skill from 0", () => {
    const { opponents } = under("opponents.*.skills.*+=2", "opponents.*.skills.endure-=1", "opponents.*.count+=1");
    expect(skillsOf(opponents).slice(1, 3)).toEqual([
      { melee: 6, evade: 5, endure: 3 },
      { aim: 9, evade: 8, endure: -1 },
    ]);
    expect(opponents).toHaveLength(5);
  });

  it("start from a derived count, a default rule or a named size", () => {
    const changed = under("failures+=2", "rules.checks.opposedBase-=3", "opponents.Boss.attacks.Bow.modifiers.mist+=1");
    expect([changed.failures, changed.rules.checks.opposedBase]).toEqual([2 + 2, 10 - 3]);
    expect(changed.opponents[1].attacks[0].modifiers).toEqual([{ label: "mist", size: 2 + 1 }]);
    expect(
      load(`kind: adventure\n${DUEL}steps: [{}]`, {}, { set: ["steps.0.failures+=1"] }).steps[0].scene.failures,
    ).toBe(3);
  });

  it("add to the count of the party as it ends up", () =>
    expect(source.with(["failures+=1"]).with(["party.Brenna.count+=1"]).scenario.failures).toBe(2 + 2 + 1));

  it("add up, and give way to a later plain setting", () => {
    expect(under("failures=5", "failures+=2", "failures-=1").failures).toBe(6);
    expect(under("failures+=2", "failures=5").failures).toBe(5);
    expect(source.with({ "failures+": 2 }).scenario.failures).toBe(4);
  });

  it.each([
    ["failures=+2", "+2 could mean 2, or 2 more than now. Write failures+=2 to add, or failures=2 to set it"],
    ["party.Brenna.skills.melee=+2", "party.Brenna.skills.melee+=2"],
    ["party.Brenna.skills={ melee: +2 }", "party.Brenna.skills.melee+=2"],
    ["rules={ checks: { opposedBase: +2 } }", "rules.checks.opposedBase+=2"],
    ["failures=-1", "Write failures-=1 to subtract"],
    ["failures-=2", "cannot be"],
    ["failures+=two", "Only a number"],
    ["party.Brenna.tier+=1", "There is no number here"],
    ["party.Brenna.removeAfter+=1", "There is no number here"],
  ])("refuse %s", (setting, cause) => expect(refusal(() => under(setting))).toContain(cause));

  it("leave -2 a value, and +2 one for a bonus or modifier", () => {
    const attack = "party.Brenna.attacks.melee";
    const [brenna] = under(
      "party.Brenna.skills.melee=-2",
      `${attack}.damageBonus=+2`,
      `${attack}.modifiers.fog=+2`,
    ).party;
    expect(brenna).toMatchObject({ skills: { melee: -2 }, attacks: [{ damageBonus: 2, modifiers: [{ size: 2 }] }] });
  });
});

describe("in an adventure, a setting wins over a step's own", () => {
  const own = "importance: minor, policy: mine, policies: { mine: [{ do: attack }], coordinated: [{ do: attack }] }";
  const adventure = open(`kind: adventure\n${DUEL}steps: [{ ${own} }, {}]`);
  const scenes = (...set) => adventure.with(set).scenario.steps.map(({ scene }) => scene);

  it("definition of a policy", () => {
    const played = scenes("policy=coordinated", "policies.coordinated.rules=[{ do: pass }]");
    expect(played.map(({ policies }) => policies[0].script.rules)).toEqual([[{ do: "pass" }], [{ do: "pass" }]]);
  });

  it("policy, even one that only the step defines", () => {
    const played = scenes("policies.*.mistakeChance+=10%", "policies.mine.mistakeChance+=10%");
    expect(played.map(({ policies }) => policies[0].script.mistakeChance)).toEqual([0.2, 0.1]);
  });

  it("choice of policy and importance, until the step's is set again", () => {
    const [first] = scenes("policy=greedy", "importance=major", "steps.0.policy.opponents=random");
    expect(first).toMatchObject({
      party: [{ policy: "greedy", importance: "major" }],
      opponents: [{ policy: "random" }],
    });
  });
});

describe("null is the default", () => {
  const KEYS = ["count", "importance", "tier", "policy", "removeAfter", "joins", "attacks", "wounds", "skills"];
  const plain = load(`${DUEL}  - { name: Boss }`).opponents;

  it("under like", () => {
    const nulls = [...KEYS, "name"].map((key) => `${key}: null`).join(", ");
    expect(load(TEXT.replace("like: Boss", `like: Boss, ${nulls}`), FILES).opponents).toEqual(plain);
    expect(load(TEXT.replace("like: Boss", "like: Boss, skills: { Evade: ~ }"), FILES).opponents[1].skills).toEqual({
      aim: 7,
    });
  });

  it("in a setting", () => {
    expect(under(...KEYS.map((key) => `opponents.Boss.${key}=null`)).opponents).toEqual(plain);
    expect(source.with({ "opponents.Boss.skills.evade": null }).scenario.opponents[1].skills).toEqual({ aim: 7 });
    expect(under("opponents.Boss.skills=null", "opponents.Boss.skills.aim=1").opponents[1].skills).toEqual({ aim: 1 });
    expect(under("opponents.Boss.attacks.Bow.modifiers.mist=null").opponents[1].attacks[0].modifiers).toEqual([]);
    expect(under("name=Other", "name=null").name).toBe("main");
    expect(under('name="null"').name).toBe("null");
  });

  it("for a rule", () => {
    const rulesUnder = (rules, ...set) => load(`${DUEL}rules: ${rules}`, FILES, { set }).rules.checks;
    const mixed = { ...DEFAULT_RULESET.checks, opposedBase: 8 };
    expect(rulesUnder("{ extends: house.yaml, checks: { die: null } }")).toEqual(mixed);
    expect(rulesUnder("house.yaml", "rules.checks.die=null")).toEqual(mixed);
    expect(rulesUnder("house.yaml", "rules.checks=null", "rules.checks.opposedBase=8")).toEqual(mixed);
    expect(rulesUnder("house.yaml", "rules.extends=null")).toEqual(DEFAULT_RULESET.checks);
    expect(rulesUnder("{ checks: { die: 2d10 } }", "rules=null")).toEqual(DEFAULT_RULESET.checks);
  });

  it("for a policy that the file has replaced", () => {
    const text = `${DUEL}policies: { coordinated: [{ do: pass }] }`;
    expect(load(text, {}, { set: ["policies.coordinated=null"] })).toEqual(load(DUEL));
  });

  it("in a step laid over a file", () => {
    const text = `kind: adventure\n${DUEL.split("opponents")[0]}steps: [{ file: duel.yaml, importance: null }]`;
    expect(load(text, { "duel.yaml": `importance: major\n${DUEL}` }).steps[0].scene.importance).toBe("typical");
  });

  it("and is refused where there is none", () =>
    expect(refusal(() => under("party.Brenna.attacks.melee.skill=null"))).toContain("`skill` has no default"));
});
