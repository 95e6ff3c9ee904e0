import { describe, expect, it } from "vitest";
import { refuseUnread } from "../../src/scenario/settings/unread.js";
import { DUEL, load, open, refusal, refused } from "./support.js";

const STEALTH = `kind: stealth
party: [{ name: A, skills: { sneak: 9 } }]
opponents: [{ name: B, skills: { perception: 5 } }, { name: Sleeper }]
stages: [{ observers: B, conceal: [{ what: footsteps, modifiers: { rain: easy } }] }]
`;
const CHECK = `kind: check
skill: climb
difficulty: { against: craft }
party: [{ name: A, skills: { climb: 4 } }, { name: Idler }]
opponents: [{ name: B, skills: { craft: 3 } }]
`;

describe("a side that lacks a skill, while it has others that nothing reads", () => {
  it.each([
    [DUEL.replace("evade: 5", "dodge: 5"), /:3:25: Nobody in the party has "evade".*"dodge".*rename it.*`evade: 0`/],
    [DUEL.replace("endure: 2", "toughness: 2"), /Nobody among the opponents has "endure".*"toughness"/],
    [STEALTH.replace("sneak", "stealth"), /has "sneak".*"stealth".*rules.stealth.skills.sneak/],
    [STEALTH.replace("perception", "spot"), /has "perception".*"spot"/],
    [CHECK.replace("climb: 4", "athletics: 4"), /has "climb".*"athletics"/],
    [CHECK.replace("craft: 3", "smithing: 3"), /has "craft".*"smithing"/],
    [`${DUEL}rules: { challenge: { skills: { avoid: { physical: parry } } } }`, /has "parry".*"evade"/],
    [`kind: adventure\n${DUEL.replace("evade: 5", "dodge: 5")}steps: [{}]`, /has "evade".*"dodge"/],
  ])("is refused (%#)", (text, message) => expect(refused(text)).toMatch(message));

  it.each(
    Object.entries({
      "it has no other skills": DUEL.replace("evade: 5, ", ""),
      "a 0 is written": DUEL.replace("evade: 5", "dodge: 5, evade: 0"),
      "the others are declared to be real": `skills: [dodge]\n${DUEL.replace("evade: 5", "dodge: 5")}`,
      "the ruleset names the others": DUEL.replace("evade: 5", "sneak: 5, focus: 2"),
      "it lacks only the skills of order and treatment": DUEL.replace("evade: 5", "evade: 5, lore: 3"),
      "only minors would resist": `importance: minor\n${DUEL.replaceAll("endure", "lore")}`,
      "one ally has it": DUEL.replace("opponents:", "  - { name: Sage, skills: { lore: 3 } }\nopponents:"),
      "another step reads the others": `kind: adventure\n${DUEL.replace("evade: 5", "climb: 5")}steps: [{}, { kind: check, skill: climb, difficulty: 5 }]`,
      "the others are its attacks'": `kind: check\nskill: climb\ndifficulty: 5\n${DUEL}`,
    }),
  )("loads if %s", (_, text) => expect(load(text).party).not.toEqual([]));
});

describe("a setting", () => {
  const judge = (texts, ...set) => refuseUnread([texts].flat().map((text) => open(text, {}, { set })));
  const MINOR = DUEL.replace("name: Rival", "name: Rival\n    importance: minor\n    policy: random");
  const PAIR = DUEL.replace("opponents:", "  - { name: Page, skills: { melee: 1 } }\nopponents:");

  it.each([
    [DUEL, "party.Brenna.skills.lore=9", /Nothing reads the skill "lore" of "Brenna".*evade/],
    [DUEL, "party.Brenna.skills.focus=9", /Nothing reads the skill "focus"/],
    [DUEL, "party.*.skills.lore+=1", /Nothing reads the skill "lore"/],
    [DUEL, "party.Brenna.skills.melee.score=9", /Did you mean party.Brenna.skills.melee\?/],
    [DUEL, "party.Brenna.skills.heal.score=9", /Did you mean party.Brenna.skills.heal\?/],
    [DUEL, "party.Brenna.skills={ melee: 9, lore: 9 }", /"lore"/],
    [MINOR, "opponents.Rival.skills.endure=9", /"endure" of "Rival"/],
    [PAIR, "party.Page.skills.melee=9", /"melee" of "Page"/],
    [DUEL, "policies.greedy.mistakeChance=50%", /Nobody plays.*Did you mean policies.coordinated.mistakeChance\?/],
    [DUEL, "policies.mine=[{ do: pass }]", /Nobody plays the policy "mine".*policy.party=mine/],
    [MINOR, "policy.opponents=greedy", /opponents.\*.policy/],
    [MINOR.replace("Brenna", "Brenna\n    importance: major"), "importance=major", /party.\*.importance/],
    [DUEL, "rules.stealth.die=3d6", /Did you mean rules.checks.die\?/],
    [DUEL, "rules.challenge.ability.difficulty=15", /Nothing in this scenario uses that rule/],
    [`${DUEL}successes: 3\nfailures: 3`, "rules.counts.rankBy=count", /uses that rule/],
    [STEALTH, "rules.checks.die=3d6", /^main.yaml:1:1: --set rules.checks.die=3d6: .*Did you mean rules.stealth.die\?/],
    [STEALTH, "rules.checks.die=d20", /uses that rule/],
    [STEALTH, "rules.stealth.ladder.hard=4", /uses that rule/],
    [STEALTH, "rules.stealth.riskyMargin=4", /uses that rule/],
    [STEALTH, "party.A.tier=epic", /Nothing in this stealth scene reads it/],
    [STEALTH, "party.A.attacks=[{ skill: sneak }]", /reads it/],
    [STEALTH, "opponents.Sleeper.skills.perception=9", /"perception" of "Sleeper"/],
    [STEALTH, "policy=random", /reads it/],
    [CHECK, "party.Idler.skills.climb=9", /"climb" of "Idler"/],
    [CHECK, "rules.checks.ladder.average=12", /uses that rule/],
    [CHECK, "rules.checks.helpers.bonus=3", /uses that rule/],
    [CHECK, "rules.challenge.whoRolls=players", /uses that rule/],
  ])("that nothing reads is refused (%#)", (text, setting, message) =>
    expect(refusal(() => judge(text, setting))).toMatch(message),
  );

  it.each([
    [DUEL, "party.Brenna.skills.melee=5"],
    [DUEL, "party.Brenna.skills.heal=5"],
    [DUEL, "party.Brenna.tier=heroic"],
    [DUEL, "party.Brenna.attacks.melee.ability=false"],
    [DUEL, "party.Brenna.attacks=[]"],
    [DUEL, "party.*.skills.*+=0"],
    [DUEL, "name=Another"],
    [DUEL, "expect.winRate=50%.."],
    [DUEL, "successes=derived"],
    [DUEL, "policy=coordinated"],
    [DUEL, "policies.coordinated.mistakeChance=0"],
    [DUEL, "rules.checks.die=d20"],
    [DUEL, "rules.counts.places=even"],
    [MINOR, "policy=greedy"],
    [`${PAIR}policy: supporter`, "party.Page.skills.melee=9"],
    [STEALTH, "rules.stealth.ladder.easy=-3"],
    [STEALTH, "active=sneaker"],
    [CHECK, "take=null"],
    [CHECK, "rules.checks.opposedBase=11"],
  ])("that is read is accepted, even if it changes nothing (%#)", (text, setting) =>
    expect(() => judge(text, setting)).not.toThrow(),
  );

  it("needs only one of the scenarios to read it", () =>
    expect(() => judge([STEALTH, DUEL], "rules.checks.die=3d6", "rules.stealth.base=9")).not.toThrow());

  it("may be read because of a later one", () =>
    expect(() => judge(DUEL, "policies.greedy.mistakeChance=0.5", "policy.party=greedy")).not.toThrow());

  it("is read by custom code, whatever skill it sets", () => {
    const overrides = { set: ["policy=mine", "party.Brenna.skills.lore=3"], customPolicies: { mine: "file:///a.mjs" } };
    expect(() => refuseUnread([open(DUEL, {}, overrides)])).not.toThrow();
  });
});
