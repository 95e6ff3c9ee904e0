import { describe, expect, it } from "vitest";
import { dieOf, parseDie } from "../../src/rules/die.js";

// Each reference is a list of [total, chance], one for every way in which the dice can fall.
const d = (sides) => Array.from({ length: sides }, (_, index) => [index + 1, 1 / sides]);
const fudge = [-1, 0, 1].map((face) => [face, 1 / 3]);
const exploding = (sides, left = 9) =>
  d(sides).flatMap(([face, chance]) =>
    face === sides && left > 0
      ? exploding(sides, left - 1).map(([more, further]) => [face + more, chance * further])
      : [[face, chance]],
  );
const sum = (faces) => faces.reduce((a, b) => a + b, 0);
const rolled = (dice, totalOf = sum) =>
  dice
    .reduce((ways, die) => ways.flatMap(([faces, p]) => die.map(([face, q]) => [[...faces, face], p * q])), [[[], 1]])
    .map(([faces, chance]) => [totalOf(faces), chance]);
const highest = (kept) => (faces) => sum(faces.toSorted((a, b) => b - a).slice(0, kept));
const lowest = (kept) => (faces) => sum(faces.toSorted((a, b) => a - b).slice(0, kept));
const times = (count, die) => Array(count).fill(die);

describe("dice", () => {
  it.each([
    ["d20", d(20)],
    ["3d6", rolled(times(3, d(6)))],
    ["2d20kh1", rolled(times(2, d(20)), highest(1))],
    ["2d20kl1", rolled(times(2, d(20)), lowest(1))],
    ["4d6kh3", rolled(times(4, d(6)), highest(3))],
    ["4d6kl3", rolled(times(4, d(6)), lowest(3))],
    ["7d4kh4", rolled(times(7, d(4)), highest(4))],
    ["3d6kh3", rolled(times(3, d(6)))],
    ["d12+d8", rolled([d(12), d(8)])],
    ["d20+1", rolled([d(20)], ([face]) => face + 1)],
    ["10+d6-d6", rolled(times(2, d(6)), ([a, b]) => 10 + a - b)],
    ["d20-2d4kh1-3", rolled([d(20), d(4), d(4)], ([a, b, c]) => a - Math.max(b, c) - 3)],
    ["4dF", rolled(times(4, fudge))],
    ["5dFkl2", rolled(times(5, fudge), lowest(2))],
    ["d6!", exploding(6)],
    ["2d4!", rolled(times(2, exploding(4)))],
    ["3d3!kh2", rolled(times(3, exploding(3)), highest(2))],
  ])("%s falls as counting every way says", (text, ways) => {
    const expected = [...Map.groupBy(ways, ([total]) => total)].sort(([a], [b]) => b - a);
    const { totals, chances } = dieOf(text);
    expect(totals).toEqual(expected.map(([total]) => total));
    expected.forEach(([, rows], index) => {
      expect(chances[index] / sum(rows.map(([, chance]) => chance))).toBeCloseTo(1, 11);
    });
  });

  it("gives ordinary dice their chances exactly", () => {
    expect(dieOf("2d6").chances).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36));
  });

  it.each(["d1296", "99d1", "10d2", "2d36", "100d12", "20d1296kh1", "20d68kl19", "20d129!kh1", "68d2!"])(
    "takes %s, which is within the limits",
    (text) => {
      const { chances } = dieOf(text);
      expect(sum(chances)).toBeCloseTo(1, 11);
      expect(Math.min(...chances)).toBeGreaterThan(0);
    },
  );

  it.each([
    ...["", "20", "d", "d0", "0d6", "d6+", "d6++1", "d6*2", "2d6kh3", "2d6kh0", "d1!", "dF!", "d6!!", "d6!5"],
    ...["d1297", "101d2", "60d2+60d2", "21d6kh1", "d200!", "d20+1001", `${"9".repeat(90)}d6`, "d6+".repeat(1e5)],
  ])("refuses text %#", (text) => expect(parseDie(text)).toBeNull());
});
