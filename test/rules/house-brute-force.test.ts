// Rules on checks, against a reference that shares no code with the game: it tries every face of every die.
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { between, forAll, oneOf, record, some, sometimes } from "../support/generate.js";
import { scenarioOf } from "../support/scenarios.js";

/** Each way that the dice can fall. */
const FACES = {
  d6: [1, 2, 3, 4, 5, 6],
  "d4+2": [3, 4, 5, 6],
  "2d3kh1": [1, 2, 3, 2, 2, 3, 3, 3, 3],
};

/** What each expression means. */
const MEANINGS = {
  "natural == 6": ({ natural }) => natural === 6,
  "natural <= 2": ({ natural }) => natural <= 2,
  "total > 5": ({ total }) => total > 5,
  "not passed": ({ margin }) => margin < 0,
  passed: ({ margin }) => margin >= 0,
  "margin >= 2": ({ margin }) => margin >= 2,
  "round == 1": ({ round }) => round === 1,
  "natural / 3": ({ natural }) => Math.floor(natural / 3),
  "max(round, 2)": ({ round }) => Math.max(round, 2),
};
const meaning = (written, facts) => (typeof written === "string" ? MEANINGS[written](facts) : written);
const holds = ({ when = true }, facts) => meaning(when, facts);

/** Every result of one check, each with its chance and with how often each rule has then applied. */
function resultsOf(rules, kind, score, difficulty, round, timesBefore) {
  const open = rules.filter((rule, at) => rule.check.includes(kind) && timesBefore[at] < (rule.uses ?? Infinity));
  const before = open.filter((rule) => (rule.die || rule.bonus) && holds(rule, { round }));
  const faces = FACES[before.findLast(({ die }) => die)?.die ?? "d6"];
  const bonus = before.reduce((sum, rule) => sum + meaning(rule.bonus ?? 0, { round }), 0);
  const rollWith = (rerolled, chance) =>
    faces.flatMap((natural) => {
      const total = natural + score + bonus;
      const facts = { round, natural, total, margin: total - difficulty };
      const again = open.find((rule) => rule.reroll && !rerolled.includes(rule) && holds(rule, facts));
      if (again) return rollWith([...rerolled, again], chance / faces.length);
      const last = open.filter((rule) => (rule.result || rule.extra) && holds(rule, facts));
      const result = last.findLast((rule) => rule.result)?.result;
      const extraOf = (rule) => meaning(rule.extra ?? 0, facts);
      const applied = [...before, ...rerolled, ...last.filter((rule) => rule.result || rule.uses || extraOf(rule))];
      return {
        chance: chance / faces.length,
        passed: result ? result === "pass" : facts.margin >= 0,
        extra: last.reduce((sum, rule) => sum + extraOf(rule), 0),
        times: rules.map((rule, at) => timesBefore[at] + Number(applied.includes(rule))),
      };
    });
  return pooled(rollWith([], 1));
}

function pooled(ways) {
  const alike = Map.groupBy(ways, ({ chance: _, ...rest }) => JSON.stringify(rest));
  return [...alike.values()].map((same) => ({ ...same[0], chance: meanOf(same, () => 1) }));
}

const meanOf = (ways, figure) => ways.reduce((sum, way) => sum + way.chance * figure(way), 0);

function rulesOn(check) {
  const shared = { check, uses: sometimes(between(1, 2)) };
  const early = { ...shared, when: sometimes(oneOf("round == 1")) };
  const when = oneOf("natural == 6", "natural <= 2", "total > 5", "not passed", "passed", "margin >= 2");
  const extra = oneOf(1, 2, "natural / 3");
  const rule = fc.oneof(
    record({ ...early, bonus: oneOf(-2, 1, "max(round, 2)") }),
    record({ ...early, die: oneOf("d4+2", "2d3kh1"), bonus: sometimes(oneOf(2)) }),
    record({ ...shared, when, reroll: oneOf(true) }),
    record({ ...shared, when, result: oneOf("pass", "fail"), extra: sometimes(extra) }),
    record({ ...shared, when, extra }),
  );
  return some(rule, 1, 5).filter((rules) => rules.filter(({ reroll }) => reroll).length <= 3);
}

async function solve(written, rules, more = {}) {
  const house = Object.fromEntries(rules.map((rule, at) => [`H${at}`, rule]));
  const scenario = scenarioOf({ ...written, rules: { checks: { die: "d6", opposedBase: 3 }, house, ...more } });
  return simulate(scenario, { method: "exact" });
}

function expectTimesApplied({ houseRules }, ends) {
  for (const [at, { perTrial }] of houseRules.entries()) {
    expect(perTrial).toBeCloseTo(
      meanOf(ends, ({ times }) => times[at]),
      9,
    );
  }
}

it("a repeated check has the odds that trying every die gives", () =>
  forAll(fc.tuple(rulesOn(oneOf(["check"])), between(3, 7)), 60, async ([rules, difficulty]) => {
    let ways = [{ chance: 1, successes: 0, failures: 0, rounds: 0, times: rules.map(() => 0) }];
    for (let round = 1; round <= 5; round++) {
      const onward = (way) =>
        resultsOf(rules, "check", 1, difficulty, round, way.times).map(({ chance, passed, extra, times }) => ({
          chance: way.chance * chance,
          successes: way.successes + (passed ? 1 + extra : 0),
          failures: way.failures + (passed ? 0 : 1 + extra),
          rounds: round,
          times,
        }));
      ways = pooled(ways.flatMap((way) => (way.successes < 3 && way.failures < 3 ? onward(way) : way)));
    }
    const party = [{ name: "Odo", skills: { climb: 1 } }];
    const result = await solve({ kind: "check", party, skill: "climb", difficulty, successes: 3, failures: 3 }, rules);
    expect(result.outcomes.win.rate).toBeCloseTo(
      meanOf(ways, ({ successes }) => Number(successes >= 3)),
      9,
    );
    expect(result.rounds.mean).toBeCloseTo(
      meanOf(ways, ({ rounds }) => rounds),
      9,
    );
    expectTimesApplied(result, ways);
  }));

it.each([
  ["attacker", "attack", "damage"],
  ["players", "avoid", "resist"],
])(
  "two rounds of two blows make the wounds that trying every die gives, where the %s roll",
  (whoRolls, first, second) =>
    forAll(rulesOn(oneOf([first], [second], [first, second])), 30, async (rules) => {
      // The attacker scores 2, against a target with 1 to avoid and 3 to resist.
      const isAttackers = whoRolls === "attacker";
      const check = (kind, defence, round, times) =>
        resultsOf(rules, kind, isAttackers ? 2 : defence, 3 + (isAttackers ? defence : 2), round, times);
      const strike = (way, round) =>
        check(first, 1, round, way.times).flatMap((hit) => {
          if (hit.passed !== isAttackers) return { ...way, chance: way.chance * hit.chance, times: hit.times };
          return check(second, 3, round, hit.times).map(({ chance, passed, extra, times }) => ({
            chance: way.chance * hit.chance * chance,
            wounds: way.wounds + (passed === isAttackers ? 1 + hit.extra + extra : 0),
            times,
          }));
        });
      let ways = [{ chance: 1, wounds: 0, times: rules.map(() => 0) }];
      for (const round of [1, 1, 2, 2]) ways = pooled(ways.flatMap((way) => strike(way, round)));

      const party = [{ name: "Odo", skills: { evade: 1, endure: 3 } }];
      const opponents = [{ name: "Troll", skills: { melee: 2 }, attacks: [{ skill: "melee", targets: 2 }] }];
      const challenge = { whoRolls, roundLimit: 2 };
      const result = await solve({ party, opponents, successes: 1, failures: 100 }, rules, { challenge });
      const shares = result.members.find(({ name }) => name === "Odo").wounds;
      for (const count of new Set(ways.map(({ wounds }) => wounds))) {
        expect(shares[count] ?? 0).toBeCloseTo(
          meanOf(ways, ({ wounds }) => Number(wounds === count)),
          9,
        );
      }
      expectTimesApplied(result, ways);
    }),
);
