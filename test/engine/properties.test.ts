import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { expectMean, total } from "../support/agreement.js";
import { EVERY_KIND, forAll, mirroredChallenges } from "../support/generate.js";
import { scenarioOf } from "../support/scenarios.js";
import { narrate } from "../support/table.js";

it("the generated scenarios reach every kind of event, result and outcome", async () => {
  const seen = new Set();
  for (const arbitrary of Object.values(EVERY_KIND)) {
    await forAll(arbitrary, 60, async (written) => {
      for (const { outcome, events } of narrate(scenarioOf(written), 0, 10)) {
        seen.add(outcome);
        for (const { type, result, why, rule, declaration, lasting } of events) {
          for (const word of [type, result, why, rule, declaration?.action, lasting && "lasting"]) seen.add(word);
        }
      }
    });
  }
  const wanted = `win loss draw timeout clean covered risky caught join activate assist treat pass withdraw Mistake
    miss resisted wound overkill spoiled already-treated too-many-helpers nothing-to-help removed withdrew lasting
    attempt stage-skipped stands impossible no-cover cover-failed step`;
  expect(wanted.split(/\s+/).filter((word) => !seen.has(word))).toEqual([]);
});

describe("in any scenario", () => {
  it.each(Object.entries(EVERY_KIND))("the outcomes of each %s add up to the trials", (_, arbitrary) =>
    forAll(arbitrary, 30, async (written) => {
      const { trials, outcomes } = await simulate(scenarioOf(written), { trials: 1237 });
      expect([trials, total(Object.values(outcomes).map(({ count }) => count))]).toEqual([1237, 1237]);
    }),
  );

  it("mirrored sides win equally often", () =>
    forAll(mirroredChallenges, 40, async (written) => {
      const { win, loss } = (await simulate(scenarioOf(written), { trials: 8000 })).outcomes;
      expectMean(win.rate - loss.rate, 8000, 0, Math.sqrt(win.rate + loss.rate), "wins less losses");
    }));
});

/** What is wrong with an event, going only by the dice that it shows. */
function contradictionIn(event, { party, rules }, scene) {
  const rolls = [event.roll, event.hit, event.damage].filter(Boolean);
  if (rolls.some((r) => r.passed !== r.roll + r.score + r.bonus >= r.difficulty)) return "its sum";
  if (event.type === "strike") {
    const { who, hit, damage, cannotResist, result, wound } = event;
    const targetRolls = rules.challenge.whoRolls === "players" && !party.some(({ name }) => name === who);
    const hits = hit.passed !== targetRolls;
    if (hit.who !== (targetRolls ? event.target : who)) return "who rolled";
    if (hits !== (damage !== null)) return "its damage check";
    const due = !hits ? ["miss"] : cannotResist || damage.passed !== targetRolls ? ["wound", "overkill"] : ["resisted"];
    if (!due.includes(result)) return "its result";
    const recorded = () => (targetRolls ? damage.difficulty : damage.roll + damage.score + damage.bonus);
    if (wound?.result !== (result === "wound" ? recorded() : undefined)) return "its wound";
  }
  if (event.type === "conceal" && event.roll) {
    const { roll, score, difficulty } = event.roll;
    const short = scene.active === "observer" ? roll + score - difficulty + 1 : difficulty - roll - score;
    if (short <= 0 !== (event.result === "hidden")) return "its result";
    if (event.result === "risky" && short > rules.stealth.riskyMargin) return "its margin";
  }
  return event.type === "aftermath" && event.lasting !== (event.reach === null || event.wound.result > event.reach)
    ? "its reach"
    : null;
}

describe.each(Object.entries(EVERY_KIND))("in a narrated %s", (kind, arbitrary) => {
  it("every roll agrees with its result", () =>
    forAll(arbitrary, 40, async (written) => {
      const scenario = scenarioOf(written);
      let scene = scenario;
      for (const event of [...narrate(scenario, 0, 20)].flatMap(({ events }) => events)) {
        if (event.type === "step") scene = scenario.steps.find(({ name }) => name === event.name).scene;
        const wrong = contradictionIn(event, scenario, scene);
        if (wrong) expect.fail(`Wrong in ${wrong}: ${JSON.stringify(event)}`);
      }
    }));

  if (kind !== "challenge" && kind !== "check") return;
  it("the tallies follow from the rolls", () =>
    forAll(arbitrary, 40, async (written) => {
      const scenario = scenarioOf(written);
      const tallyOf = (name) => (scenario.party.some((member) => member.name === name) ? "failures" : "successes");
      for (const { events } of narrate(scenario, 0, 10)) {
        const tallies = { successes: events[0].successes, failures: events[0].failures };
        for (const event of events) {
          if (event.type === "strike" && event.result === "wound") tallies[tallyOf(event.target)]++;
          if (event.type === "treat" && event.roll.passed) tallies[tallyOf(event.patient)]--;
          if (event.type === "attempt") tallies[event.roll.passed ? "successes" : "failures"]++;
          if (event.type === "tally") expect(event).toMatchObject(tallies);
        }
      }
    }));
});
