import { sampleCorrelation } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { trace } from "../../src/engine/trace.js";
import { firstSlotOf } from "../../src/rules/dice.js";
import { total, upTo } from "../support/agreement.js";
import { loadCase, scenarioOf } from "../support/scenarios.js";
import { luckOf, narrate } from "../support/table.js";

const DRAWS = 40_000;

/** Pearson's chi-squared, by Wilson and Hilferty's cube root, within five standard errors of what chance gives. */
function expectEven(cells, size) {
  const counts = new Array(size).fill(0);
  for (const cell of cells) counts[cell]++;
  const [due, freedom] = [cells.length / size, size - 1];
  const chiSquared = total(counts.map((count) => (count - due) ** 2 / due));
  const variance = 2 / (9 * freedom);
  expect(Math.abs(Math.cbrt(chiSquared / freedom) - 1 + variance) / Math.sqrt(variance)).toBeLessThan(5);
}

function expectIndependent(first, second) {
  // The top of a draw makes a face, and its bottom breaks ties.
  for (const face of [(draw) => Math.floor(draw * 16), (draw) => (draw * 2 ** 30) % 16]) {
    const pairs = first.map((draw, i) => face(draw) * 16 + face(second[i]));
    expectEven(pairs, 256);
  }
}

const luck = luckOf("potestas");
const overTrials = (draw) => upTo(DRAWS).map((trial) => draw(trial));

describe("the dice", () => {
  it.each([
    ["trials", (n) => ({ trial: n })],
    ["trials past 2^32", (n) => ({ trial: 2 ** 32 + n })],
    ["the slots of one round", (n) => ({ trial: 7, slot: n })],
    ["the rounds of one trial", (n) => ({ trial: 7, round: n % 10_000, slot: Math.floor(n / 10_000) })],
  ])("fall evenly over %s", (_, place) => {
    const faces = upTo(DRAWS).map((n) => Math.floor(luck(place(n)) * 400));
    expectEven(faces, 400);
  });

  it.each([
    ["the next slot", (trial) => ({ trial, slot: 1 })],
    ["the next member's slot", (trial) => ({ trial, slot: firstSlotOf("party", 1) })],
    ["the other side's slot", (trial) => ({ trial, slot: firstSlotOf("opponents", 0) })],
    ["the next round", (trial) => ({ trial, round: 2 })],
    ["the round 256 later", (trial) => ({ trial, round: 257 })],
    ["the next step", (trial) => ({ trial, scene: 1 })],
    ["the next trial", (trial) => ({ trial: trial + 1 })],
    ["the trial 2^31 later", (trial) => ({ trial: trial + 2 ** 31 })],
    ["the trial 2^32 later", (trial) => ({ trial: trial + 2 ** 32 })],
  ])("say nothing of %s", (_, place) => {
    expectIndependent(
      overTrials((trial) => luck({ trial })),
      overTrials((trial) => luck(place(trial))),
    );
  });

  it.each([
    ["1", "11"],
    ["1", "2"],
    ["1", "б"],
    ["a", "A"],
    ["", " "],
  ])("under the seed %j say nothing of those under %j", (...seeds) => {
    const [first, second] = seeds.map(luckOf).map((draw) => overTrials((trial) => draw({ trial })));
    expectIndependent(first, second);
  });

  it("show every pair of an attack's faces equally often, and neither tells of the Insight roll", () => {
    const sure = loadCase("duel.yaml", { "opponents.Rival.skills.evade": -20, "rules.challenge.roundLimit": 1 });
    const rolls = [...narrate(sure, 0, 10_000)].map(({ events }) => {
      const [{ order }, { hit, damage }] = events.filter(({ who }) => who === "Brenna");
      return [order.roll, hit.roll, damage.roll];
    });
    for (const [a, b] of [
      [0, 1],
      [0, 2],
      [1, 2],
    ]) {
      expectEven(
        rolls.map((faces) => (faces[a] - 1) * 20 + faces[b] - 1),
        400,
      );
    }
  });

  it("do not repeat within the longest check allowed", async () => {
    const long = { kind: "check", skill: "lore", difficulty: 11, successes: 10_000, failures: 10_000 };
    const { events } = await trace(scenarioOf({ ...long, party: [{ name: "Odo", skills: { lore: 0 } }] }), 0);
    const rolls = events.filter(({ type }) => type === "attempt").map(({ roll }) => roll.roll);
    for (const lag of [2 ** 12, 2 ** 13, 2 ** 14]) {
      expect(Math.abs(sampleCorrelation(rolls.slice(0, 2500), rolls.slice(lag, lag + 2500)))).toBeLessThan(0.1);
    }
  });
});

describe("a run's 95% intervals", () => {
  it("hold the true win rate and mean rounds under about 95 seeds in 100", async () => {
    const scenario = loadCase("duel.yaml");
    const covered = { rate: 0, rounds: 0 };
    for (const seed of upTo(1000)) {
      const { outcomes, rounds } = await simulate(scenario, { trials: 400, seed: `${seed}` });
      covered.rate += Number(outcomes.win.low <= 0.454034416875 && 0.454034416875 <= outcomes.win.high);
      covered.rounds += Number(rounds.low <= 4.552489601528 && 4.552489601528 <= rounds.high);
    }
    for (const count of Object.values(covered)) expect(Math.abs(count - 950)).toBeLessThan(33);
  });
});
