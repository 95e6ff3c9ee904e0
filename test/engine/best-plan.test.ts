import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { underBuiltIn } from "../../src/analysis/scenes.js";
import { findBestPlan, findPlannedCells } from "../../src/engine/plan.js";
import { simulate } from "../../src/engine/simulate.js";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { caseOf, fight, fighter } from "../analysis/support.js";
import { bruteForce, smallFights } from "../support/brute-force.js";
import { forAll } from "../support/generate.js";

const CASES = JSON.parse(readFileSync("test/cases/best-play/expected.json", "utf8"));
const near = (value) => expect.closeTo(value, 9);

const HOUSE_RULES = {
  criticals: { check: "attack", when: "natural == 20", result: "pass", extra: 1 },
  ambush: { check: "attack", for: "party", when: "round == 1", die: "2d20kh1" },
  "a wound penalty": { check: ["attack", "damage"], bonus: "-2 * me.wounds" },
  luck: { check: "attack", for: "party", when: "not passed", reroll: true, uses: 1 },
  "a full defence": { check: "attack", when: "other.passing", bonus: -12 },
  "being pressed": { check: "attack", bonus: "-3 * me.timesTargeted" },
  "a last stand": { check: "attack", when: "side.margin <= 1", bonus: 4 },
  morale: {
    after: "round",
    for: "opponents",
    when: "side.margin <= 2",
    roll: "focus",
    difficulty: 12,
    fail: "withdraw",
  },
  regeneration: { after: "round", for: "Ogre", when: "me.wounds > 0", do: "recover" },
  resting: { after: "round", when: "me.passing and me.wounds > 0", do: "recover" },
};

async function expectBruteForceToAgree(scenario) {
  const bestWithout = bruteForce(scenario);
  expect(await findBestPlan(scenario)).toMatchObject({
    winRate: near(bestWithout()),
    without: { assist: near(bestWithout("assist")), withdraw: near(bestWithout("withdraw")) },
  });
}

describe("the best plan", () => {
  it.each(CASES)("has the known odds of $file", async ({ file, bestPlanned, withoutAssisting, withoutWithdrawing }) => {
    expect(await findBestPlan(caseOf(`best-play/${file.replace(".yaml", "")}`).scenario)).toMatchObject({
      winRate: near(bestPlanned),
      without: { assist: near(withoutAssisting), withdraw: near(withoutWithdrawing) },
    });
  });

  it("agrees with a brute force on generated fights", () =>
    forAll(smallFights(2), 15, (written) => expectBruteForceToAgree(scenarioFromObject(written).scenario)));

  it.each(["wasted", "counts"])("agrees with a brute force on twins, where overkill is %s", (overkill) => {
    const { scenario } = fight({
      party: [fighter("Ann", { count: 2, removeAfter: 1 }), fighter("Bo", { skills: { melee: 9 } })],
      opponents: [fighter("Imp", { count: 2, removeAfter: 2, skills: { melee: 3, evade: 14 } })],
      successes: 3,
      failures: 2,
      rules: { challenge: { overkill, roundLimit: 3 } },
    });
    return expectBruteForceToAgree(scenario);
  });

  it.each(Object.entries(HOUSE_RULES))("agrees with a brute force under %s", (name, rule) => {
    const { scenario } = fight({
      party: [fighter("Ann", { tier: "paragon" }), fighter("Bo", { skills: { melee: 1, evade: 2 } })],
      opponents: [fighter("Ogre"), fighter("Imp", { removeAfter: 1, skills: { melee: 6, evade: 9 } })],
      successes: 3,
      failures: 2,
      rules: { house: { [name]: rule }, challenge: { roundLimit: 3 } },
    });
    return expectBruteForceToAgree(scenario);
  });

  it("is never below a built-in policy that plans or pays no heed to others", () =>
    forAll(smallFights(3), 20, async (written) => {
      const { scenario } = scenarioFromObject(written);
      const { winRate } = await findBestPlan(scenario);
      for (const policy of ["coordinated", "greedy", "random", "focus-fire", "leader-first", "supporter"]) {
        const { outcomes } = await simulate(underBuiltIn(scenario, "party", policy), {
          method: "exact",
          inDetail: false,
        });
        expect(winRate).toBeGreaterThanOrEqual(outcomes.win.rate - 1e-9);
      }
    }));

  it("takes no notice of the party's own policies", async () => {
    const { winRate } = await findBestPlan(fight().scenario);
    expect(await findBestPlan(fight({ policy: { party: "tactical" } }).scenario)).toMatchObject({ winRate });
  });

  it("says why it is out of reach", async () => {
    const wary = { policies: { wary: [{ when: "me.targeted", do: "pass" }, { do: "attack" }] } };
    const against = (more) => findBestPlan(fight(more).scenario);
    await expect(against({ ...wary, policy: { opponents: "wary" } })).rejects.toThrow(
      "reacts to what the party declares",
    );
    await expect(against({ party: [fighter("Ann", { count: 9 })] })).rejects.toThrow("ways to declare one round");
    await expect(findBestPlan(fight().scenario, { steps: 1000 })).rejects.toThrow("over 1,000 steps");
  });
});

describe("the best plan for every pair of counts", () => {
  it("is what each pair gives by itself", () =>
    forAll(smallFights(3), 8, async (written) => {
      const { scenario } = scenarioFromObject(written);
      for (const { successes, failures, outcomes } of await findPlannedCells(scenario, { grid: true })) {
        expect(outcomes.win).toEqual(near((await findBestPlan({ ...scenario, successes, failures })).winRate));
        expect(outcomes.win + outcomes.loss + outcomes.draw + outcomes.timeout).toEqual(near(1));
      }
    }));

  it("has the outcomes and rounds of a duel, in which there is nothing to choose", async () => {
    const { scenario } = caseOf("duel", { "rules.challenge.roundLimit": 12 });
    const cells = await findPlannedCells({ ...scenario, successes: 4, failures: 3 }, { grid: true });
    expect(cells).toHaveLength(12);
    for (const { successes, failures, outcomes, meanRounds } of cells) {
      const played = await simulate({ ...scenario, successes, failures }, { method: "exact", inDetail: false });
      for (const [name, rate] of Object.entries(outcomes)) expect(rate).toEqual(near(played.outcomes[name].rate));
      expect(meanRounds).toEqual(near(played.rounds.mean));
    }
  });
});
