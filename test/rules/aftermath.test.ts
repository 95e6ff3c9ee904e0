import { describe, expect, it } from "vitest";
import { fight, reading } from "../support/fight.js";
import { bystander, fighter, wounds } from "../support/scenarios.js";

const healer = (name, heal, more = {}) => bystander(name, { skills: { heal }, ...more });
const beaten = [bystander("Anton", { wounds: wounds(9) })];
const afterWinning = (party, more = {}) => fight(party, beaten, [], { successes: 1, ...more }).all("aftermath");
const lastingIn = (aftermath) => aftermath.filter(({ lasting }) => lasting).map(({ wound }) => wound.result);

describe("after a challenge", () => {
  it("the winners Take 20 with their best Heal, and what that cannot treat is lasting", () => {
    expect(lastingIn(afterWinning([healer("Odo", 1, { wounds: wounds(26, 27) }), healer("Maud", 6)]))).toEqual([27]);
  });

  it("mental wounds take the best Insight", () => {
    const mental = [23, 24].map((result) => ({ type: "mental", result }));
    const party = [healer("Odo", 9, { wounds: mental }), bystander("Maud", { skills: { insight: 3 } })];
    expect(lastingIn(afterWinning(party))).toEqual([24]);
  });

  it("those who have left are treated, but treat nobody", () => {
    const party = [healer("Odo", 1), healer("Maud", 9, { removeAfter: 2, wounds: wounds(21, 22) })];
    expect(lastingIn(afterWinning(party))).toEqual([22]);
  });

  it("winners with nobody left keep every wound", () => {
    const party = [healer("Maud", 9, { removeAfter: 1, wounds: wounds(2) })];
    expect(afterWinning(party, reading({ simultaneous: "party" }))).toMatchObject([{ reach: null, lasting: true }]);
  });

  it("winning opponents treat theirs, and the losers treat none", () => {
    const { all } = fight([healer("Maud", 9, { wounds: wounds(2) })], beaten, [], { failures: 1 });
    expect(all("aftermath")).toMatchObject([{ patient: "Anton", lasting: false }]);
  });

  it("nobody is treated after a draw or a timeout", () => {
    const party = [fighter("Maud", { wounds: wounds(2) })];
    expect(afterWinning(party, { failures: 1 })).toEqual([]);
    expect(fight(party, beaten, [{ Maud: [1] }]).all("aftermath")).toEqual([]);
  });

  it("under aftermathAssist, up to four others who can pass an easy check by Taking 20 add 2 each", () => {
    const maud = healer("Maud", 6, { wounds: wounds(40) });
    const reachWith = (others) => afterWinning([maud, ...others], reading({ aftermathAssist: true }))[0].reach;
    expect(reachWith([])).toBe(26);
    expect(reachWith([healer("Odo", -10), healer("Oaf", -11)])).toBe(28);
    expect(reachWith([healer("Monk", 0, { count: 6 })])).toBe(34);
  });
});
