// A narrated trial takes none of the engine's short cuts, so these tests are what guards them.
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { trace, withTwinsInTurn } from "../../src/engine/trace.js";
import * as words from "../../src/policy/script.js";
import { TERMS } from "../../src/policy/terms.js";
import { upTo } from "../support/agreement.js";
import { challenges, EVERY_KIND, forAll, plainChallenges } from "../support/generate.js";
import { withHouseRules } from "../support/generate-house.js";
import { attacks, withOrders } from "../support/orders.js";
import { countsInResult, countsInTraces, difference } from "../support/recount.js";
import { fighter, loadCase, scenarioOf } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

const countsInRun = async (scenario, trials, seed = undefined) =>
  countsInResult(await simulate(scenario, { trials, seed }));

/** The first trials of a run, and some that come after `warm` others have filled its caches. */
async function expectReplay(scenario, trials, warm) {
  expect(await countsInRun(scenario, trials)).toEqual(countsInTraces(scenario, narrate(scenario, 0, trials)));
  const late = difference(await countsInRun(scenario, warm + trials), await countsInRun(scenario, warm));
  expect(late).toEqual(countsInTraces(scenario, narrate(scenario, warm, warm + trials)));
}

describe("the narrated trials add up to every figure of the run", () => {
  it.each([
    ["duel.yaml", {}, 3000],
    ["crypt.yaml", {}, 1500],
    ["crypt.yaml", { policy: "coordinated" }, 500],
    ["crypt.yaml", { policy: "random" }, 500],
    ["crypt.yaml", { "rules.challenge.whoRolls": "players" }, 500],
    ["crypt.yaml", { "rules.challenge.overkill": "counts" }, 500],
    ["crypt.yaml", { "opponents.Lord Anton.skills.melee": 19 }, 500],
    ["crypt-tactical.yaml", {}, 1000],
    ["siege.yaml", {}, 100],
    ["siege.yaml", { policy: "coordinated" }, 100],
    ["bridge.yaml", {}, 3000],
    ["fishermen.yaml", { active: "observer" }, 1000],
    ["purse.yaml", {}, 1000],
    ["cliff.yaml", { successes: 3, failures: 2 }, 1000],
  ])("in %s with %j", (file, set, trials) => expectReplay(loadCase(file, set), trials, 30 * trials));

  it("where the party's healers often fall before it wins", () => {
    const healer = (name, heal) => fighter(name, { removeAfter: 1, skills: { heal, evade: 3 } });
    const party = [healer("Maud", 12), healer("Odo", 6), fighter("Brenna", { skills: { melee: 14 } })];
    const opponents = [fighter("Anton", { skills: { melee: 10 } })];
    return expectReplay(scenarioOf({ party, opponents, successes: 4, failures: 8 }), 500, 10_000);
  });

  it.each([
    ["challenges", EVERY_KIND.challenge, 70],
    ["challenges whose policies ignore the order of declaring", challenges({ solvable: true }), 70],
    ["challenges under the usual policies", plainChallenges, 40],
    ["stealth", EVERY_KIND.stealth, 100],
    ["checks", EVERY_KIND.check, 30],
    ["adventures", EVERY_KIND.adventure, 40],
    ["challenges with house rules", withHouseRules(EVERY_KIND.challenge), 20],
    ["challenges with house rules, where the order is ignored", withHouseRules(challenges({ solvable: true })), 20],
    ["stealth with house rules", withHouseRules(EVERY_KIND.stealth), 40],
    ["checks with house rules", withHouseRules(EVERY_KIND.check), 20],
    ["adventures with house rules", withHouseRules(EVERY_KIND.adventure), 10],
  ])("in generated %s", (_, arbitrary, runs) =>
    forAll(arbitrary, runs, (written) => expectReplay(scenarioOf(written), 60, 1500)),
  );
});

// In a generated policy, one word's reading of the table can cover for another's. Here each has to stand alone.
describe("the narrated trials add up to the run where a policy uses only", () => {
  const ladder = (term) =>
    (/chance/i.test(term) ? [0.5, 0.4, 0.35, 0.3, 0.1] : [5, 4, 3, 2, 1]).map((n) => ({
      when: `${term} >= ${n}`,
      do: "attack",
    }));
  const choices = (action, key, picks, filters) =>
    [...picks, ...filters.map((only) => ({ only }))].map((choice) => [
      `${key}: ${JSON.stringify(choice)}`,
      [{ do: action, [key]: choice }],
    ]);
  const WORDS = [
    ...[...TERMS].map(([term, { type }]) => [term, type === "number" ? ladder(term) : [{ when: term, do: "pass" }]]),
    ...choices("attack", "target", words.TARGET_PICKS, words.TARGET_FILTERS),
    ...choices("assist", "ally", words.ALLY_PICKS, words.ALLY_FILTERS),
    ...choices("treat", "wound", words.WOUND_PICKS, words.WOUND_FILTERS),
  ];

  const tableWith = (rules, others) => ({
    party: [
      fighter("Odo", { policy: [...rules, { do: "attack" }], removeAfter: others.removeAfter }),
      fighter("Brenna", { policy: [...attacks("Anton"), { do: "attack" }], skills: { melee: 7 } }),
      fighter("Corin", { policy: others.policy ?? [{ do: "attack" }], removeAfter: 2, skills: { melee: 8 } }),
    ],
    opponents: [
      fighter("Anton", { policy: attacks("Odo", "Brenna"), tier: "paragon" }),
      fighter("Guard", { policy: attacks("Corin"), removeAfter: 2, skills: { evade: 3, melee: 7 } }),
      fighter("Gaberk", { policy: others.policy ?? attacks("Brenna") }),
    ],
    successes: 6,
    failures: 6,
  });

  it.each(WORDS)("%s", async (_, rules) => {
    const helpful = [{ when: "round % 2 == 0", do: "treat" }, { do: "assist" }];
    for (const others of [{}, { removeAfter: 3 }, { policy: helpful }]) {
      const scenario = scenarioOf(withOrders(tableWith(rules, others)));
      await expectReplay(scenario, 40, 600);
    }
  });
});

describe.each(Object.entries(EVERY_KIND))("a traced %s", (kind, arbitrary) => {
  it("is the trial that the run counted, under any seed", () =>
    forAll(arbitrary, 15, async (written) => {
      const scenario = scenarioOf(written);
      const traces = await Promise.all(upTo(25).map((trial) => trace(scenario, trial, "another seed")));
      expect(countsInTraces(scenario, traces)).toEqual(await countsInRun(scenario, 25, "another seed"));
    }));

  it("owes nothing to the trials before it", () =>
    forAll(arbitrary, 15, async (written) => {
      const scenario = scenarioOf(written);
      expect(await trace(scenario, 19)).toMatchObject([...narrate(withTwinsInTurn(scenario, 19), 0, 20)][19]);
    }));

  it("is what the result says of each trial that it calls notable", () =>
    forAll(arbitrary, 15, async (written) => {
      const scenario = scenarioOf(written);
      const { notableTrials, outcomes, rounds } = await simulate(scenario, { trials: 1000 });
      expect(notableTrials[0].why).toBe("typical");
      for (const { why, trial, summary } of notableTrials) {
        const traced = await trace(scenario, trial);
        const counts = Object.values(outcomes).map(({ count }) => count);
        if (why === "typical") expect(outcomes[traced.outcome].count).toBe(Math.max(...counts));
        if (why === "longest") {
          expect(traced.rounds).toBe(Math.max(...Object.values(rounds.byOutcome).map((o) => o.shares.length - 1)));
        }
        if ((why === "typical" || why === "longest") && kind !== "stealth")
          expect(summary).toMatch(`${traced.outcome}`);
        if (why === "closest" && kind === "challenge") {
          expect(countsInTraces(scenario, [traced])).toHaveProperty(summary.replace(/^a (\w+), (\d+) .*/, "$1 by $2"));
        }
      }
    }));
});
