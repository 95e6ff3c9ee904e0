import { describe, expect, it } from "vitest";
import { fight, reading } from "../support/fight.js";
import { fighter, wounds } from "../support/scenarios.js";

const [WOUND, MISS] = [[10, 10], [1]];
const duel = (script, more = {}, brenna = {}, rival = {}) =>
  fight([fighter("Brenna", brenna)], [fighter("Rival", rival)], script, { successes: 2, failures: 2, ...more }).outcome;
const round = (Brenna, Rival) => ({ Brenna, Rival });

describe("a challenge", () => {
  it("is won when the successes come before the failures", () => {
    expect(duel([round(WOUND, WOUND), round(WOUND, MISS)])).toBe("win");
  });

  it("is lost when the failures come first", () => {
    expect(duel([round(WOUND, WOUND), round(MISS, WOUND)])).toBe("loss");
  });

  it.each([
    [{}, "draw"],
    [{ simultaneous: "party" }, "win"],
    [{ simultaneous: "opponents" }, "loss"],
  ])("that beats both sides in one round is, under the reading %j, a %s", (challenge, outcome) => {
    expect(duel([round(WOUND, WOUND), round(WOUND, WOUND)], reading(challenge))).toBe(outcome);
  });

  it("is a draw even if one side goes further past its count", () => {
    const script = [round([...WOUND, ...WOUND], WOUND)];
    expect(duel(script, { successes: 1, failures: 1 }, { tier: "paragon" })).toBe("draw");
  });

  it("beats a side with nobody present, short of its count", () => {
    expect(duel([round(WOUND, MISS)], {}, {}, { removeAfter: 1 })).toBe("win");
  });

  it("counts earlier wounds from the start", () => {
    expect(duel([round(MISS, WOUND)], {}, { wounds: wounds(30) })).toBe("loss");
  });

  it("is over before round 1 if earlier wounds are enough", () => {
    const beaten = { wounds: wounds(30, 30) };
    expect([duel([], {}, beaten), duel([], {}, {}, beaten), duel([], {}, beaten, beaten)]).toEqual([
      "loss",
      "win",
      "draw",
    ]);
  });

  it("times out at the round limit, but can still be won in the last round", () => {
    const limit = reading({ roundLimit: 2 });
    expect(duel([round(WOUND, MISS), round(MISS, MISS)], limit)).toBe("timeout");
    expect(duel([round(WOUND, MISS), round(WOUND, MISS)], limit)).toBe("win");
  });
});
