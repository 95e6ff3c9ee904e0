import * as fc from "fast-check";
import { expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { routeOf } from "../../src/engine/stealth/route.js";
import { InputError } from "../../src/scenario/problems.js";
import { upTo } from "../support/agreement.js";
import { runs } from "../support/runs.js";
import { scenarioOf } from "../support/scenarios.js";

const opponents = [3, 5, 6].map((perception, n) => ({ name: `Guard ${"ABC"[n]}`, skills: { perception } }));
const attempt = (scores, stages) =>
  scenarioOf({
    kind: "stealth",
    party: scores.map((sneak, n) => ({ name: `P${n}`, skills: { sneak } })),
    opponents,
    stages,
  });

const thing = fc.record({
  what: fc.constantFrom("steps", "smell", "face"),
  onlyIfNoticed: fc.boolean(),
  modifiers: fc.record({ light: fc.constantFrom(0, 2) }),
});
const approach = fc.record({
  observers: fc.subarray(
    opponents.map(({ name }) => name),
    { minLength: 1, maxLength: 2 },
  ),
  conceal: fc.uniqueArray(thing, { selector: ({ what }) => what, minLength: 1, maxLength: 3 }),
});
const stage = fc.record({
  chance: fc.constantFrom(1, 0.5),
  approaches: fc
    .array(approach, { minLength: 1, maxLength: 3 })
    .map((all) => all.map((one, n) => ({ ...one, name: `Way ${n}` }))),
});

it("takes a route as safe as any that trying them all finds", async () => {
  const scores = fc.array(fc.constantFrom(4, 9), { minLength: 1, maxLength: 3 });
  const property = fc.property(scores, fc.array(stage, { minLength: 2, maxLength: 4 }), async (party, stages) => {
    const safetyOf = async (route) => {
      const scripted = stages.map((one, n) => ({ ...one, choose: `Way ${route[n]}` }));
      const results = await Promise.all(
        party.map((sneak) => simulate(attempt([sneak], scripted), { method: "exact" })),
      );
      return results.reduce((product, { outcomes }) => product * (1 - outcomes.caught.rate), 1);
    };
    const routes = stages.reduce(
      (all, { approaches }) => all.flatMap((route) => approaches.map((_, n) => [...route, n])),
      [[]],
    );
    const best = Math.max(...(await Promise.all(routes.map(safetyOf))));
    expect(await safetyOf(routeOf(attempt(party, stages)))).toBeCloseTo(best, 10);
  });
  await fc.assert(property, runs(30));
});

it("finds the safest of 4,096 routes through 40 stages for 8 sneakers", () => {
  // Nothing carries over, so the safest route takes the easier approach at each stage.
  const easier = upTo(40).map((n) => (n < 12 && n % 3 > 0 ? 1 : 0));
  const stages = easier.map((best, n) => ({
    approaches: upTo(n < 12 ? 2 : 1).map((way) => ({
      name: `Way ${way}`,
      conceal: [{ what: `thing ${n}`, modifiers: { light: way === best ? 0 : 1 } }],
    })),
  }));
  expect(
    routeOf(
      attempt(
        upTo(8).map((n) => 8 + n),
        stages,
      ),
    ),
  ).toEqual(easier);
});

it("refuses a search in which 24 rolls may or may not carry over, but plays a named route", async () => {
  const things = upTo(24).map((n) => ({ what: `thing ${n}` }));
  const approaches = ["Left", "Right"].map((name) => ({ name, conceal: [{ what: name }] }));
  const withChoice = (choose) =>
    attempt(
      [12],
      [...things.map((one) => ({ chance: 0.5, conceal: [one] })), { conceal: things }, { approaches, choose }],
    );
  expect(() => routeOf(withChoice("safest"))).toThrow(InputError);
  expect((await simulate(withChoice("Left"), { trials: 10 })).trials).toBe(10);
});
