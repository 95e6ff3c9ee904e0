import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { BUILT_IN_POLICIES } from "../../src/policy/built-in.js";
import { isNearMiss } from "../../src/scenario/resolve/skills.js";
import { DUEL, load, refused } from "./support.js";

const attacking = (details) => DUEL.replace("skill: melee", `skill: melee, ${details}`);

describe("members and attacks", () => {
  it("fills in every default", () => {
    const attack = { name: "melee", type: "physical", skill: "melee", against: "evade", damage: "melee" };
    expect(load(`importance: major\n${DUEL}`).party).toEqual([
      {
        name: "Brenna",
        group: "Brenna",
        importance: "major",
        tier: "heroic",
        skills: { melee: 5, evade: 5, endure: 5 },
        attacks: [{ ...attack, damageBonus: 0, modifiers: [], modifiersAgainst: [], ability: null, uses: null }],
        policy: "coordinated",
        removeAfter: null,
        joins: 1,
        wounds: [],
      },
    ]);
  });

  it("numbers the members of a group, and keeps those names free", () => {
    const text = `${DUEL}  - { name: Guard, count: 2 }\n`;
    expect(load(text).opponents.slice(1)).toMatchObject([{ name: "Guard 1", group: "Guard" }, { name: "Guard 2" }]);
    expect(refused(`${text}  - { name: guard 2 }`)).toContain('Duplicate member name "guard 2"');
  });

  it("takes named sizes and the defending skill from the ruleset", () => {
    const rules =
      "rules: { checks: { circumstances: { major: 7 } }, challenge: { skills: { avoid: { mental: Wit } } } }\n";
    const text = attacking(
      "type: mental, modifiers: { a: -minor, b: +Major }, modifiersAgainst: { RIVAL: { c: -major } }",
    );
    expect(load(rules + text).party[0].attacks[0]).toMatchObject({
      against: "wit",
      modifiers: [{ size: -2 }, { size: 7 }],
      modifiersAgainst: [{ target: "Rival", modifiers: [{ label: "c", size: -7 }] }],
    });
  });

  it("tells apart two unnamed attacks with one skill", () => {
    const { attacks } = load(attacking("uses: 1 }, { skill: melee")).party[0];
    expect(attacks.map(({ name }) => name)).toEqual(["melee", "melee 2"]);
  });

  it.each([
    [attacking("damage: might"), '"Brenna" attacks with "might", but has no such skill'],
    [attacking("against: evad"), 'No enemy has the skill "evad". Did you mean "evade"?'],
    [attacking("modifiersAgainst: { Rivel: { a: 1 } }"), 'No enemy is called "Rivel". Did you mean "Rival"?'],
    [attacking("ability: { effect: paragon }"), '"Brenna" is heroic'],
    [attacking("take: 10"), "never open inside a challenge"],
    [attacking("modifiers: { a: hard }"), "minor, major, -minor, -major"],
    [`${DUEL}    joins: 2`, "Nobody in `opponents` is present in round 1"],
    [`${DUEL}rules: { counts: { importance: { typical: 0 } } }`, "derived from `party` come to 0"],
    [`${DUEL}rules: { checks: { die: 20d100 } }`, "a range of 1,296 totals"],
  ])("refuses what cannot be played (%#)", (text, cause) => expect(refused(text)).toContain(cause));
});

describe("near misses", () => {
  it.each(
    `endur endure,ednure endure,endurance endure,hael heal,heel heal,healing heal,insigth insight,nsight insight,
    evades evade,evasion evade,persuasion persuade,
    mele melee,percepton perception,preceptoin perception,snek sneak,iam aim,fokus focus`.split(/,\s*/),
  )("takes the first for a slip: %s", (pair) => expect(isNearMiss(...pair.split(" "))).toBe(true));

  it.each(
    "deal heal,heat heal,steal heal,speak sneak,deception perception,ride hide,arm aim,evoke evade,lore1 lore2,剣術 槍術".split(
      ",",
    ),
  )("takes these for two words: %s", (pair) => expect(isNearMiss(...pair.split(" "))).toBe(false));

  it("accepts a near miss that is declared, used, or beside the real skill", () => {
    const odd = DUEL.replace("endure: 5", "endur: 5");
    expect(refused(odd)).toContain('Did you mean "endure"?');
    expect(load(`skills: [Endur]\n${odd}`).party[0].skills.endur).toBe(5);
    expect(load(odd.replace("skill: melee", "skill: endur")).party[0].skills.endur).toBe(5);
    expect(load(odd.replace("endur: 5", "endur: 5, endure: 1")).party[0].skills.endur).toBe(5);
  });
});

describe("policies", () => {
  const scripted = (rule) => `${DUEL}policy: { party: mine }\npolicies:\n  Mine:\n    - ${rule}`;

  it.each([...BUILT_IN_POLICIES])("loads the printed %s policy as it was", (_, script) => {
    const text = DUEL + stringify({ policy: "copy", policies: { copy: script } });
    expect(load(text).policies).toEqual([{ name: "copy", script }]);
  });

  it("lists those in play in order of first use, a member's own winning over the side's", () => {
    const { policies, opponents } = load(`policy: Focus Fire\n${DUEL}    policy: GREEDY`);
    expect(policies.map(({ name }) => name)).toEqual(["focus-fire", "greedy"]);
    expect(opponents[0].policy).toBe("greedy");
  });

  it("lets a later declaration shadow a file's and a built-in one", () => {
    const file = { "p.yaml": "policies: { coordinated: [{ do: pass }], b: [{ do: pass }] }" };
    const { policies } = load(`${DUEL}policy: { opponents: b }\npolicies: [p.yaml, { B: [{ do: withdraw }] }]`, file);
    expect(policies).toEqual([
      { name: "coordinated", script: { rules: [{ do: "pass" }] } },
      { name: "B", script: { rules: [{ do: "withdraw" }] } },
    ]);
  });

  it("spells a named member or attack as its owner does", () => {
    const { policies } = load(scripted("{ do: attack, attack: { named: MELEE }, target: [{ named: rival }] }"));
    expect(policies[0].script.rules).toEqual([
      { do: "attack", attack: { named: "melee" }, target: [{ named: "Rival" }] },
    ]);
  });

  it.each([
    ["{ do: attack, target: { named: Brenna } }", /:12:38: .* an enemy called "Brenna"/],
    ["{ do: attack, attack: { named: Bow } }", /an attack called "Bow"/],
    ["{ do: treat, target: easiest }", /`target` means nothing to `do: treat`/],
    ["{ do: pass, when: me.wonds > 1 }", /:12:25: .*Did you mean "me.wounds"/],
    ["{ do: atack }", /^[^\n]*Did you mean "attack"\?$/],
  ])("refuses the rule %s", (rule, cause) => expect(refused(scripted(rule))).toMatch(cause));

  it("takes a module only from the caller, never from a file", () => {
    const { policies } = load(`${DUEL}policy: mine`, {}, { customPolicies: { Mine: "file:///mine.js" } });
    expect(policies).toEqual([{ name: "Mine", module: "file:///mine.js" }]);
    expect(refused(`${DUEL}policies: { mine: { module: mine.js } }`)).toContain('Unknown key "module"');
  });
});

describe("design intent", () => {
  it("reads every form of range", () => {
    const intent =
      "expect: { winRate: 60%..75%, lossRate: [0.1, 20%], timeoutRate: 0, medianRounds: { max: 6 }, meanRounds: 4.. }";
    const scenario = load(`${DUEL}${intent}\ntolerance: { rate: 2%, rounds: 0.05 }`);
    expect(scenario.expect).toEqual({
      outcomes: { win: { min: 0.6, max: 0.75 }, loss: { min: 0.1, max: 0.2 }, timeout: { min: 0, max: 0 } },
      medianRounds: { min: null, max: 6 },
      meanRounds: { min: 4, max: null },
    });
    expect(scenario.tolerance).toEqual({ rate: 0.02, rounds: 0.05 });
  });

  it.each(["winRate: 60", "winRate: [0.7, 0.6]", "winRate: [0.7]", "winRate: {}", "cleanRate: 0"])(
    "refuses %s",
    (entry) => expect(refused(`${DUEL}expect: { ${entry} }`)).toMatch(/^main.yaml:9:\d+: [^\n]*Rate[^\n]*$/),
  );

  it("refuses a tolerance of 1, which could be one point or everything", () =>
    expect(refused(`${DUEL}tolerance: { rate: 1 }`)).toContain("such as 2%"));
});

it.each(["successes: 1.000", "rules: { challenge: { roundLimit: 10.000 } }"])(
  "refuses a number whose mark means one thing here and another there: %s",
  (line) => expect(refused(DUEL + line)).toContain("no point between the thousands"),
);

it("sees through invisible characters in a key or a skill", () => {
  expect(load(`${DUEL.replace("endure", "en\u00addure\u200b")}\u200bfailures: 3`)).toEqual(load(`${DUEL}failures: 3`));
});

it.each(["whoRolls: players", "rules: { whoRolls: players }"])("says where a misplaced rule belongs: %s", (line) =>
  expect(refused(DUEL + line)).toContain('"rules.challenge.whoRolls"'),
);
