// The plain sums that the rules do in roundabout ways, for speed.
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Challenge } from "../../src/rules/challenge/challenge.js";
import { clearFew, few, sortFew } from "../../src/rules/challenge/sort-few.js";
import { cutoffOfWoundsAbove, woundTotal } from "../../src/rules/challenge/strikes.js";
import { wayOf } from "../../src/rules/dice.js";
import { upTo } from "../support/agreement.js";
import { fighter, scenarioOf } from "../support/scenarios.js";

const seed = 20_010_101;

function expectSorted(keys) {
  clearFew();
  few.set(keys);
  sortFew(keys.length);
  expect([...few.slice(0, keys.length)]).toEqual(keys.toSorted((a, b) => a - b));
}

// Exchanges that sort every list of two values sort every list.
it.each(upTo(11))("sorts every list of %i zeros and ones", (size) => {
  for (const bits of upTo(2 ** size)) expectSorted(upTo(size).map((place) => (bits >> place) & 1));
});

it("sorts up to sixteen numbers from either end of their range", async () => {
  const key = fc.integer({ min: 1 - 2 ** 30, max: 2 ** 30 - 1 });
  await fc.assert(fc.property(fc.array(key, { maxLength: 16, size: "max" }), expectSorted), { seed, numRuns: 500 });
});

it("finds the way in which a draw falls as long multiplication does", async () => {
  const [draws, ways] = [fc.integer({ min: 0, max: 2 ** 30 - 1 }), fc.integer({ min: 1, max: 2 ** 17 })];
  const agrees = (draw, of) => wayOf(draw, of) === Number((BigInt(draw) * BigInt(of)) >> 30n);
  await fc.assert(fc.property(draws, ways, agrees), { seed, numRuns: 5000, examples: [[2 ** 30 - 1, 2 ** 17]] });
});

it.each([
  ["d20", 20],
  ["d48", 48],
  ["d1291", 1291],
])("gives a wound the right total on either side of each edge between the faces of a %s", (die, faces) => {
  const defences = upTo(12).map((n) => Math.floor((n * faces) / 16));
  const opponents = defences.map((evade, n) => fighter(`Guard ${n}`, { skills: { evade, endure: -10 } }));
  const party = [fighter("Brenna", { skills: { melee: 9 } })];
  const challenge = new Challenge(scenarioOf({ party, opponents, rules: { checks: { die } } }), null);
  challenge.begin();
  challenge.everyone[0].weapons[0].strikes.forEach((strike, n) => {
    const hits = BigInt(faces - defences[n]);
    const lastDraws = upTo(faces - 1).map((way) =>
      Number((((hits * BigInt(way + 1)) << 30n) - 1n) / BigInt(faces ** 2)),
    );
    const totals = upTo(faces - 1).map((way) => 9 + faces - way);
    expect(lastDraws.map((draw) => woundTotal(strike, draw))).toEqual(totals);
    expect(lastDraws.map((draw) => woundTotal(strike, draw + 1) + 1)).toEqual(totals);
    expect(cutoffOfWoundsAbove(totals[3], strike)).toBe(lastDraws[2] + 1);
  });
});
