import { expect } from "vitest";
import { expectRate } from "./agreement.js";
import { declarationsOf } from "./fight.js";
import { withOrders } from "./orders.js";
import { scenarioOf } from "./scenarios.js";
import { narrate } from "./table.js";

const TRIALS = 2000;

/** In the first round, this member declares each of these equally often, and nothing else. */
export function expectEvenChoice(name, party, opponents, choices) {
  const written = { party, opponents, successes: 20, failures: 20, rules: { challenge: { roundLimit: 1 } } };
  const trials = [...narrate(scenarioOf(withOrders(written)), 0, TRIALS)];
  const said = trials.flatMap(({ events }) => declarationsOf(name, events));
  expect(new Set(said)).toEqual(new Set(choices));
  for (const choice of choices) {
    expectRate(said.filter((one) => one === choice).length / TRIALS, TRIALS, 1 / choices.length, choice);
  }
}
