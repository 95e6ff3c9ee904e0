import { describe, expect, it } from "vitest";
import { compare } from "../../src/analysis/compare/compare.js";
import { policyRange } from "../../src/analysis/policy-range.js";
import { compareReport } from "../../src/report/analysis/compare/report.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { caseOf, expected, fight, fighter, IDLE } from "./support.js";

const both = (policy) => ({ "policy.party": policy, "policy.opponents": policy });
const win = (odds) => odds.outcomes.win.rate;

describe("compare", () => {
  it("sets a ruleset file and other counts against the scenario", async () => {
    const counts = { successes: 12, failures: 7 };
    const result = await compare([caseOf("crypt")], { with: ["scenarios/rules/players-roll.yaml"], vs: [counts] });
    const rows = [expected("crypt", { "rules.challenge.whoRolls": "players" }), expected("crypt", counts)];
    expect(result).toMatchObject({ format: 1, analysis: "compare", method: "exact", trials: 0 });
    rows.forEach(({ outcomes, meanRounds }, index) => {
      expect(result.variants[index].change.difference).toBeCloseTo(outcomes.win - expected("crypt").outcomes.win, 9);
      expect(result.variants[index].roundsChange.difference).toBeCloseTo(meanRounds - expected("crypt").meanRounds, 9);
    });
    expect(result.variants.map(({ changes }) => changes)).toEqual([
      [{ path: "rules.challenge.whoRolls", before: "attacker", after: "players" }],
      [
        { path: "successes", before: 9, after: 12 },
        { path: "failures", before: 9, after: 7 },
      ],
    ]);
    expect(compareReport(result).headline).toContain("lowers the win rate from 80.7% to 25.7% (-55.0 points)");
  });

  it("measures from whichever entry is the reference", async () => {
    const result = await compare([caseOf("crypt")], { vs: [both("random"), both("coordinated")], reference: 2 });
    const gap = expected("crypt", both("coordinated")).outcomes.win - expected("crypt", both("random")).outcomes.win;
    expect(result.variants.map(({ label }) => label)[0]).toBe("As written");
    expect(result.variants[1].change.difference).toBeCloseTo(gap, 9);
  });

  it("compares stealth by who is clean and who is caught, with no rounds", async () => {
    const result = await compare([caseOf("fishermen"), caseOf("fishermen", { active: "observer" })]);
    expect(result.variants[0].change.difference).toBeCloseTo(-0.06, 12);
    expect(result.variants[0].outcomeChanges.caught.difference).toBeCloseTo(0.06, 12);
    expect(result.variants[0].roundsChange).toBeUndefined();
    expect(result.variants[0].label).not.toBe(result.reference.label);
  });

  it("says so when a variant changes nothing", async () => {
    const result = await compare([caseOf("duel")], { vs: [["successes=2"]], method: "sample", trials: 1000 });
    expect(result.variants[0]).toMatchObject({ changes: [], change: { difference: 0, withinNoise: true } });
    expect(compareReport(result).headline).toMatch(/does not move the win rate .* by more than luck could/);
  });

  it("blames --vs for its own settings", async () => {
    const source = caseOf("duel");
    await expect(compare([source], { vs: [["sucesses=3"]] })).rejects.toThrow(/--vs sucesses=3/);
    await expect(compare([source], { vs: [["successes"]] })).rejects.toThrow(/--vs successes: There is no value/);
  });

  it("names a changed skill by its member", async () => {
    const { variants } = await compare([caseOf("crypt")], { vs: [["opponents.Guard.skills.melee=6"]] });
    expect(variants[0].changes).toEqual([{ path: "opponents.Guard.skills.melee", before: 4, after: 6 }]);
  });

  it.each([
    [["duel"], {}, /nothing to compare with/],
    [["duel", "purse"], {}, /Compare scenarios of one kind/],
    [["duel", "crypt"], { policies: ["greedy"] }, /vary one file/],
    [["cliff"], { cross: true }, /needs a challenge/],
    [["duel"], { policies: ["gredy"] }, /--policy gredy: .*Did you mean "greedy"/],
    [["duel"], { vs: [["successes=3"]], reference: 3 }, /from 1 to 2/],
    [["duel"], { vs: Array(1001).fill(["successes=3"]) }, /limit of 1,000/],
  ])("refuses what makes no sense (%#)", async (names, options, message) => {
    const sources = names.map((name) => caseOf(name));
    await expect(compare(sources, options)).rejects.toThrow(message);
  });
});

describe("comparing policies", () => {
  const withIdler = () =>
    fight({ policies: { idle: IDLE }, party: [fighter("Ann"), fighter("Bo [2]", { policy: "idle" })] });
  const shadowed = () => fight({ policies: { greedy: IDLE }, policy: { opponents: "greedy" } });

  it("changes the whole party's policy, where policy.party passes over a member's own and is shown to", async () => {
    const { variants } = await compare([withIdler()], { vs: [{ "policy.party": "greedy" }], policies: ["greedy"] });
    expect(variants.map(({ changes }) => changes[0].after)).toEqual(["greedy (Ann), idle (Bo [2])", "greedy"]);
    expect(win(variants[1])).toBeCloseTo(variants[1].outcomes.loss.rate, 9);
    expect(win(variants[0])).toBeLessThan(0.2);
  });

  it("says when a name means the scenario's own policy", async () => {
    const { variants } = await compare([shadowed()], { policies: ["greedy"] });
    expect(variants[0].changes[0].after).toBe("greedy (changed)");
    expect(win(variants[0])).toBe(0);
  });

  it("changes the policy in every challenge of an adventure", async () => {
    const { variants } = await compare([loadScenario("scenarios/castle.yaml")], { policies: ["random"], trials: 200 });
    expect(variants[0].changes).toEqual([{ path: "policy.party", before: "coordinated", after: "random" }]);
  });

  it("crosses every built-in policy with every other", async () => {
    const result = await compare([caseOf("crypt")], { cross: true, trials: 400 });
    expect(result.variants).toHaveLength(64);
    for (const policy of ["random", "coordinated"]) {
      const cell = result.variants.find(({ label }) => label === `${policy} against ${policy}`);
      expect(Math.abs(win(cell) - expected("crypt", both(policy)).outcomes.win)).toBeLessThan(0.03);
    }
    const [left, right] = compareReport(result).summary;
    const columns = [...left.columns, ...right.columns.slice(1)];
    const rows = left.rows.map((row, place) => [...row, ...right.rows[place].slice(1)]);
    const greedy = rows.find(([name]) => name === "greedy")[columns.indexOf("greedy")];
    expect(greedy).toBe(`${Math.round(win(result.reference) * 100)}%`);
    // Each side's policies are in order of how well they serve that side.
    const average = (side, name) =>
      result.variants.filter(({ policies }) => policies[side] === name).reduce((sum, cell) => sum + win(cell), 0);
    const isRising = (figures) => figures.every((figure, n) => n === 0 || figure >= figures[n - 1] - 1e-9);
    expect(isRising(rows.slice(0, -1).map(([name]) => average("party", name)))).toBe(true);
    expect(isRising(columns.slice(1, -1).map((name) => -average("opponents", name)))).toBe(true);
  }, 30_000);

  it("crosses the built-in policies even where the file has taken their names", async () => {
    const crossed = async (source) => (await compare([source], { cross: true, trials: 30 })).variants.map(win);
    const plain = await crossed(fight());
    expect(await crossed(shadowed())).toEqual(plain);
    expect(await crossed(withIdler())).toEqual(plain);
  });

  it("gives a range for each side in turn, and leaves the other side as it is", async () => {
    const range = await policyRange(shadowed().scenario);
    // The file's own greedy only passes, so the party cannot lose until the opponents play something else.
    expect(range.map(({ side, policy, win }) => `${side} ${policy} ${win.rate > 0.999}`)).toEqual([
      ...["random", "greedy", "tactical"].map((policy) => `party ${policy} true`),
      ...["random", "greedy", "coordinated", "tactical"].map((policy) => `opponents ${policy} false`),
    ]);
  });

  it("changes the policy of members who have their own, for the range", async () => {
    const greedyIn = async ({ scenario }) => (await policyRange(scenario)).find(({ policy }) => policy === "greedy");
    expect(await greedyIn(withIdler())).toEqual(await greedyIn(fight()));
  });

  it("gives no range for another kind, a mass battle or a long stalemate", async () => {
    const battle = fight({ opponents: [fighter("Orc", { count: 500 })] });
    const wall = { skills: { melee: 0, evade: 99 } };
    const rules = { challenge: { roundLimit: 10_000 } };
    const stalemate = fight({ party: [fighter("Ann", wall)], opponents: [fighter("Ogre", wall)], rules });
    for (const source of [caseOf("purse"), battle, stalemate])
      expect(await policyRange(source.scenario)).toBeUndefined();
  });
});
