import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { scenarioJsonSchema } from "../../src/scenario/schema/json-schema.js";
import { memoryFiles, openFile, refuseUnread } from "../../src/scenario/source.js";
import { DUEL, load, open, refusal, refused } from "./support.js";

const withRules = (...rules) => `${DUEL}rules:\n  house:\n${rules.map((rule) => `    ${rule}\n`).join("")}`;
const withRule = (rule) => withRules(`Mine: { ${rule} }`);
const CRITICALS = "Criticals: { check: attack, when: natural == 20, result: pass, extra: 1 }";
const FILES = {
  "base.yaml": `house:\n  ${CRITICALS}\n  Edge: { check: attack, bonus: 1 }`,
  "more.yaml": "extends: base.yaml\nhouse:\n  Aim: { check: attack, bonus: 2 }\n  criticals: { when: natural >= 19 }",
  "last.yaml": "house:\n  Last: { check: damage, bonus: 3 }\n  Edge: null",
};
const houseOf = (text, overrides = {}) => load(text, FILES, overrides).rules.house;

describe("house rules, as they are written", () => {
  it("are read in any letter case, with short forms filled out", () => {
    const house = houseOf(
      withRules(
        'A: { Check: Attack, For: brenna, Bonus: "+2", Die: 2D20 K1 + 1d4, uses: "3" }',
        "B: { after: Round, roll: Focus, difficulty: Very Easy, fail: Withdraw }",
        "C: { check: [attack, damage], reroll: yes, bonus: −me.wounds }",
      ),
    );
    expect(house).toEqual({
      A: { check: ["attack"], for: ["brenna"], bonus: 2, die: "2d20kh1+d4", uses: 3 },
      B: { after: "round", roll: "focus", difficulty: 5, fail: "withdraw" },
      C: { check: ["attack", "damage"], reroll: true, bonus: "-me.wounds" },
    });
  });

  it("merge by name, earlier files first, and null drops one", () => {
    const own = `${DUEL}rules: { extends: more.yaml, house: { Own: { check: order, bonus: 1 } } }`;
    const house = houseOf(own, { rules: "last.yaml", set: ["rules.house.Set={check: attack, bonus: 4}"] });
    expect(Object.keys(house)).toEqual(["Criticals", "Aim", "Own", "Last", "Set"]);
    expect(house.Criticals).toEqual({ check: ["attack"], when: "natural >= 19", result: "pass", extra: 1 });
  });

  it("keep their order when their names are numbers", () => {
    const text = withRules(CRITICALS, "20: { check: attack, bonus: 1 }", "1: { check: attack, bonus: 2 }");
    const house = houseOf(text, { set: ["rules.house.20.bonus+=4"] });
    expect(Object.keys(house)).toEqual(["Criticals", "Rule 20", "Rule 1"]);
    expect(house["Rule 20"].bonus).toBe(5);
    expect(refused(`${text}    Rule 1: { check: attack, bonus: 2 }`)).toContain('Duplicate key "Rule 1"');
  });

  it.each([
    [["rules.house.edge.bonus=-3"], { Edge: { bonus: -3 } }],
    [["rules.house.Edge.bonus+=2"], { Edge: { bonus: 3 } }],
    [["rules.house.*.for=party"], { Edge: { for: ["party"] }, Criticals: { for: ["party"] } }],
    [["rules.house.New.check=damage", "rules.house.New.bonus=me.tier"], { New: { bonus: "me.tier" } }],
    [["rules.house={Edge: {bonus: 7}, Criticals: {extra: 2}}"], { Edge: { bonus: 7 }, Criticals: { extra: 2 } }],
  ])("are changed by %s", (set, expected) => {
    const source = open(`${DUEL}rules: base.yaml`, FILES, { set });
    expect(source.scenario.rules.house).toMatchObject(expected);
    refuseUnread([source]);
  });

  it("lose a key, a rule or all of them to null", () => {
    const rulesUnder = (...set) => {
      const source = open(`${DUEL}rules: base.yaml`, FILES, { set });
      refuseUnread([source]);
      return source.scenario.rules;
    };
    expect(rulesUnder("rules.house.Criticals.when=null").house.Criticals).not.toHaveProperty("when");
    expect(Object.keys(rulesUnder("rules.house.criticals=null").house)).toEqual(["Edge"]);
    expect(rulesUnder("rules.house.Criticals=null", "rules.house.Edge=null")).not.toHaveProperty("house");
    expect(rulesUnder("rules.house=null")).not.toHaveProperty("house");
    expect(rulesUnder("rules=null")).not.toHaveProperty("house");
  });

  it("suit an editor, null included", () => {
    const isValid = new Ajv({ strict: false }).compile(scenarioJsonSchema());
    expect(isValid(parse(FILES["last.yaml"]))).toBe(true);
    expect(isValid(parse(withRule("check: attak, bonus: 1")))).toBe(false);
  });

  it("give attacks their own targets, and policy rules a chance", () => {
    const text = DUEL.replace("{ skill: melee }", "{ skill: melee, targets: ALL }, { skill: melee, targets: 3 }");
    const policy = "policy: gm\npolicies: { gm: [{ do: pass, chance: 25% }, { do: attack }] }";
    const { party, opponents, policies } = load(text + policy);
    expect(party[0].attacks.map(({ targets }) => targets)).toEqual(["all", 3]);
    expect(opponents[0].attacks[0]).not.toHaveProperty("targets");
    expect(policies[0].script.rules[0].chance).toBe(0.25);
    expect(refused(text.replace("ALL", "11"))).toContain("from 1 to 10, or all");
  });

  it("take an attack's targets from a spreadsheet", () => {
    const sheet = "Name,Attack,Attack targets,Melee,Evade,Endure\nOrc,melee,all,4,3,2";
    const text = `${DUEL}  - like: Orc\nrosters: orcs.csv`;
    expect(load(text, { "orcs.csv": sheet }).opponents[1].attacks[0].targets).toBe("all");
  });
});

describe("a faulty house rule", () => {
  it.each([
    ["bonus: 1", "does not say when it applies"],
    ["check: attack", "has no effect"],
    ["check: attack, reroll: false", "has no effect"],
    ["check: [], bonus: 1", "nothing in `check`"],
    ["check: attak, bonus: 1", 'Did you mean "attack"?'],
    ["check: attack, damage, bonus: 1", "Put several checks in brackets"],
    ["check: attack, after: round, bonus: 1", "both `check` and `after`"],
    ["check: attack, fail: withdraw", "`fail` means nothing"],
    ["check: attack, bonus: 1.5", "Use a whole number"],
    ["check: attack, bonus: 1001", "Use a whole number"],
    ["check: attack, bonus: 1, uses: -1", "Use a whole number from 0"],
    ["check: attack, bonus: 1d4", "as in die: d20+d4"],
    ["check: attack, bonus: min(me.wounds, 3)", '"double quotes"'],
    ["check: attack, bonus: me.wound", 'Did you mean "me.wounds"?'],
    ["check: damage, bonus: -other.armour", "A skill is written other.skills.armour"],
    ["check: attack, bonus: 1, when: natural == 20", '"natural" has no value yet'],
    ["check: order, bonus: other.tier", '"other.tier" has no value on the check "order"'],
    [`check: attack, bonus: ${"1+".repeat(300)}1`, "over 500 characters"],
    ["check: attack, die: 2d20kh3", "Use dice such as"],
    ["check: attack, bonus: 1, for: Brena", 'no side or member is called that. Did you mean "Brenna"?'],
    ["after: round", "has no effect"],
    ["after: round, bonus: 1, do: wound", "`bonus` means nothing"],
    ["after: round, fail: wound", "but no `roll`"],
    ["after: round, roll: focus, fail: wound", "but no `difficulty`"],
    ["after: round, roll: focus, difficulty: 9", "has no effect"],
    ["after: round, roll: focus, difficulty: 9, do: wound", "both `roll` and `do`"],
    ["after: round, when: passed, do: wound", "no value after a round"],
  ])("is refused once, at its line (%#)", (rule, cause) => {
    const message = refused(withRule(rule));
    expect(message).toMatch(/^main.yaml:11:\d+: [^\n]+$/);
    expect(message).toContain(cause);
  });

  it("is blamed on the file that holds it", () => {
    const files = { "r.yaml": "house:\n  A:\n    check: attack\n    when: natral == 1\n    result: fail" };
    expect(refused(`${DUEL}rules: r.yaml`, files)).toMatch(/^r.yaml:4:11: .*Did you mean "natural"/);
    expect(refusal(() => openFile("r.yaml", memoryFiles(files)))).toMatch(/^r.yaml:4:11/);
  });

  it("may be for somebody who is absent, in a shared ruleset or in another step", () => {
    const rule = "house: { A: { after: round, for: Troll, do: recover } }";
    expect(load(`${DUEL}rules: r.yaml`, { "r.yaml": rule }).rules.house.A.for).toEqual(["Troll"]);
    const steps = "steps: [{}, { opponents: [{ name: Troll }] }]";
    expect(load(`kind: adventure\n${DUEL}${steps}\nrules: { ${rule} }`).rules.house.A.for).toEqual(["Troll"]);
  });

  it("does not lapse in silence where the players roll", () => {
    const set = ["rules.challenge.whoRolls=players"];
    const both = "check: [attack, damage], bonus: 1";
    expect(refused(withRule(both), {}, { set })).toMatch(/no attack or damage check.*`avoid` and one on `resist`/);
    expect(refused(withRules(`A: { ${both} }`, "B: { check: avoid, bonus: 1 }"), {}, { set })).toContain("no damage");
    for (const rule of [`${both}, for: party`, `${both}, for: Brenna`, "check: any, bonus: 1"]) {
      expect(Object.keys(houseOf(withRule(rule), { set }))).toEqual(["Mine"]);
    }
    const alone = memoryFiles({ "r.yaml": `challenge: { whoRolls: players }\nhouse: { ${CRITICALS} }` });
    expect(refusal(() => openFile("r.yaml", alone))).toContain("would never apply to them");
  });

  it("is held to the limits on rules, rerolls and the ways of a blow", () => {
    const many = (count, rule) => Array.from({ length: count }, (_, index) => `R${index}: { ${rule} }`);
    expect(refused(withRules(...many(101, "check: attack, bonus: 1")))).toContain("The limit is 100");
    const reroll = "check: any, when: not passed, reroll: true";
    expect(Object.keys(houseOf(withRules(...many(3, reroll))))).toHaveLength(3);
    expect(refused(withRules(...many(4, reroll)))).toMatch(/^main.yaml:14:\d+: 4 house rules could reroll/);
    const shared = [...many(3, `${reroll}, for: party`), `Theirs: { ${reroll}, for: opponents }`];
    expect(Object.keys(houseOf(withRules(...shared)))).toHaveLength(4);
    expect(refused(withRule("check: [attack, damage], die: d1000, extra: natural"))).toContain("too many ways");
  });
});

describe("what house rules read", () => {
  const armour = withRule("check: damage, for: party, bonus: -other.skills.armour");
  const judged = (text, ...set) => refuseUnread([open(text, FILES, { set })]);

  it("counts as read, for those whom they can reach", () => {
    judged(armour, "opponents.Rival.skills.armour=2");
    expect(refusal(() => judged(armour, "party.Brenna.skills.armour=2"))).toContain('Nothing reads the skill "armour"');
    expect(refused(armour.replace("endure: 2", "endure: 2, armor: 2"))).toContain('Did you mean "armour"?');
  });

  it("includes a member's tier outside a challenge", () => {
    const check = "kind: check\nparty: [{ name: A, skills: { climb: 1 } }]\nskill: climb\ndifficulty: 9\n";
    judged(`${check}rules: { house: { Tier: { check: any, bonus: me.tier } } }`, "party.A.tier=epic");
    expect(refusal(() => judged(check, "party.A.tier=epic"))).toContain("would change nothing");
  });

  it("leaves out a rule that is misspelt, or cannot apply", () => {
    const text = withRules(CRITICALS, "Quiet: { check: stealth, bonus: 1 }");
    expect(refusal(() => judged(text, "rules.house.Critcals=null"))).toContain('Did you mean "Criticals"?');
    expect(refusal(() => judged(text, "rules.house.Critcals.extra=2"))).toContain('Did you mean "Criticals"?');
    expect(refusal(() => judged(text, "rules.house.Quiet.bonus=2"))).toContain("cannot apply in this scenario");
  });
});
