import { beforeAll, describe, expect, it } from "vitest";
import { balance } from "../../src/analysis/balance/balance.js";
import { templateRuleset } from "../../src/analysis/templates/plan.js";
import { sideName } from "../../src/analysis/templates/sides.js";
import { carryOut } from "../../src/engine/carry-out.js";
import { simulate } from "../../src/engine/simulate.js";
import { balanceReport } from "../../src/report/analysis/balance/report.js";
import { renderHtml } from "../../src/report/render/html.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { memoryFiles, scenarioFromObject } from "../../src/scenario/source.js";
import { caseFile, example } from "../cli/support.js";

const SKILL = { heroic: 8, paragon: 10, epic: 12 };
const rulesWith = (...set) => templateRuleset({ set }, memoryFiles({}));
const tiny = { heads: [1], partyHeads: [1], tiers: ["heroic"], trials: 20 };

const findingsIn = (report) => report.summary.find(({ columns }) => columns?.[0] === "Finding").rows;

/** A template side as a designer would write it in a file. */
function written(name, { heads = 1, importance, tier, joinedBy, skill = SKILL[tier] }) {
  const skills = Object.fromEntries(
    ["melee", "evade", "endure", "insight", "focus", "heal"].map((one) => [one, skill]),
  );
  const members = [{ name, count: heads, importance, tier, skills, attacks: [{ skill: "melee" }] }];
  return joinedBy ? [...members, ...written("Newcomer", joinedBy)] : members;
}

function solved({ party, opponents }, policy = "coordinated") {
  const { scenario } = scenarioFromObject({
    policy,
    party: written("Hero", party),
    opponents: written("Foe", opponents),
  });
  return simulate(scenario, { method: "exact", inDetail: false });
}

describe("templates under the rules as written", () => {
  let result: Awaited<ReturnType<typeof balance>>;
  beforeAll(async () => {
    result = await balance({ heads: "1,2", partyHeads: [2], method: "exact", trials: 10 });
  });

  it("cross every standing and head count, each as a file would give it", async () => {
    expect(result.cells).toHaveLength(9 * 18);
    for (const cell of result.cells) {
      const { needed, outcomes, rounds } = await solved(cell);
      expect(cell).toMatchObject(needed);
      expect(cell.winRate).toBeCloseTo(outcomes.win.rate, 9);
      expect(cell.meanRounds).toBeCloseTo(rounds.mean, 9);
    }
  });

  it("show that a major heroic lowers two typical epics from 12 to 9, and eases the fight", () => {
    const [{ side, ...counts }] = result.countDrops;
    expect([sideName(side), counts]).toEqual(["2 typical epics and a major heroic", { before: 12, after: 9 }]);
    const { worst } = result.highlights.find(({ pattern }) => pattern.includes("lowers the count"));
    expect(worst.kind).toBe("inversion");
    expect(worst.cells[1].winRate).toBeGreaterThan(worst.cells[0].winRate);
  });

  it("list just the foregone conclusions and cliffs that the matrix holds", () => {
    const found = (kind, pattern) =>
      result.findings.filter((one) => one.kind === kind && (!pattern || one.pattern === pattern));
    const foregone = result.cells.filter(({ winRate }) => winRate >= 0.95 || winRate <= 0.05);
    const cliffs = result.cells.filter(
      (cell, n) => cell.opponents.heads === 1 && cell.winRate - result.cells[n + 9].winRate >= 0.5,
    );
    expect(new Set(found("foregone").map(({ cells }) => cells[0]))).toEqual(new Set(foregone));
    expect(new Set(found("cliff", "1 to 2 opponents").map(({ cells }) => cells[0]))).toEqual(new Set(cliffs));
    expect(cliffs.length).toBeGreaterThan(0);
  });

  it("flag just those findings that fail under another policy", async () => {
    const inversions = result.findings.filter(({ kind }) => kind === "inversion");
    for (const { cells, underPolicies, flipsWithPolicy } of inversions) {
      const [before, after] = await Promise.all(cells.map((cell) => solved(cell, "random")));
      const rise = after.outcomes.win.rate - before.outcomes.win.rate;
      const { size, verdict, method } = underPolicies.find(({ policy }) => policy === "random");
      if (method === "exact")
        expect([size, verdict]).toEqual([expect.closeTo(rise, 9), rise < 0.01 ? "fails" : "holds"]);
      if (verdict === "fails") expect(flipsWithPolicy).toBe(true);
    }
    expect(new Set(inversions.map(({ flipsWithPolicy }) => flipsWithPolicy))).toEqual(new Set([true, false]));
  });

  it("give all the trials to a finding that seems to flip, and a glance to the rest", async () => {
    const options = { heads: [4], partyHeads: [4], tiers: ["heroic"], importances: ["minor", "typical"] };
    // A party that piles onto one minor wastes its blows, so a sure win stops being one.
    const { findings } = await balance({ ...options, removeAfter: "minor=1", method: "sample", trials: 300 });
    const replays = findings.flatMap(({ underPolicies }) => underPolicies);
    const failing = replays.filter(({ verdict }) => verdict === "fails");
    expect(new Set(failing.map(({ trials }) => trials))).toEqual(new Set([300]));
    expect(replays.some(({ trials }) => trials === 64)).toBe(true);
  });

  it("are right that targeting changes nothing between sides that are all alike", async () => {
    for (const { cells, underPolicies } of result.findings.filter(({ kind }) => kind === "foregone").slice(0, 5)) {
      for (const { policy, size } of underPolicies.filter(({ policy }) => policy !== "tactical")) {
        expect(size).toBeCloseTo((await solved(cells[0], policy)).outcomes.win.rate, 9);
      }
    }
  });

  it("put each break-even skill between a score that is beaten half the time and one that is not", async () => {
    const { party, heads, breakEvens, steps } = result.worth;
    for (const { skill, ...standing } of breakEvens) {
      const winAt = async (score) =>
        (await solved({ party, opponents: { ...standing, heads, skill: score } })).outcomes.win.rate;
      expect(await winAt(Math.floor(skill.points))).toBeGreaterThanOrEqual(0.5);
      expect(await winAt(Math.floor(skill.points) + 1)).toBeLessThan(0.5);
    }
    const step = steps.find(({ of, from }) => of === "tier" && from.tier === "heroic" && from.importance === "minor");
    expect(step.worth.points).toBe(breakEvens[0].skill.points - breakEvens[3].skill.points);
  });

  it("are told in a few sentences, with every case in the CSV", async () => {
    const report = balanceReport(result);
    expect(findingsIn(report).length).toBeLessThanOrEqual(8);
    expect(report.csv.find(({ id }) => id === "findings").rows).toHaveLength(result.findings.length);
    expect(await renderHtml(report)).not.toMatch(/NaN|undefined|null/);
  });
});

describe("other rules and casts", () => {
  it("find that a step which changes nothing is worth nothing", async () => {
    const { worth } = await balance({ ...tiny, ruleset: rulesWith("rules.counts.importance.major=2") });
    const steps = worth.steps.filter(({ to, of }) => of === "importance" && to.importance === "major");
    expect(steps.map((step) => step.worth.points)).toEqual([0]);
  });

  it("find inversions and drags in a bad table", async () => {
    const { highlights } = await balance({ ...tiny, ruleset: rulesWith("rules.counts.importance.typical=9") });
    const patterns = highlights.map(({ kind, pattern }) => `${kind}: ${pattern}`);
    expect(patterns).toEqual(expect.arrayContaining(["inversion: typical to major", "drag: long"]));
  });

  it("report nothing from a few trials that the exact matrix denies", async () => {
    const keys = ({ findings }) =>
      findings.map(({ kind, cells }) => [kind, ...cells.flatMap((c) => [c.party, c.opponents].map(sideName))].join());
    const rough = await balance({ ...tiny, method: "sample", trials: 300 });
    expect(keys(await balance({ ...tiny, method: "exact" }))).toEqual(expect.arrayContaining(keys(rough)));
    expect(rough.findings.length).toBeGreaterThan(0);
    expect(rough.undecided).toBeGreaterThan(0);
  });

  it("set a file's party against templates, whatever counts the file states", async () => {
    const source = loadScenario(caseFile("crypt"), { set: { successes: 1, failures: 1 } });
    const result = await balance({
      scenario: source.scenario,
      heads: [3],
      tiers: "paragon",
      skill: "paragon=7",
      trials: 10,
    });
    const cell = result.cells.find(({ opponents }) => sideName(opponents) === "3 typical paragons");
    const set = {
      successes: "derived",
      failures: "derived",
      opponents: written("Foe", { ...cell.opponents, skill: 7 }),
    };
    const alone = await simulate(source.with(set).scenario, { method: "exact" });
    expect(cell).toMatchObject({
      party: null,
      successes: 8,
      failures: 9,
      winRate: expect.closeTo(alone.outcomes.win.rate, 9),
    });
  });

  it("cope with a party whose policies and circumstances name the file's own opponents", async () => {
    const result = await balance({
      scenario: loadScenario(example("trial")).scenario,
      heads: [1],
      tiers: "heroic",
      trials: 30,
    });
    expect(result.policies.party).toEqual(["coordinated", "supporter"]);
    expect(result.cells[0].winRate).toBeGreaterThan(0.5);
  });

  it("judge even matches by the target", async () => {
    const options = { ...tiny, tiers: ["heroic"], importances: ["typical"] };
    const patternsFor = async (target) =>
      (await balance({ ...options, ...target })).findings.map(({ pattern }) => pattern);
    // Two typical heroics, at 2 before 2.
    const side = { importance: "typical", tier: "heroic" };
    const { outcomes, rounds } = await solved({ party: side, opponents: side });
    expect([outcomes.win.rate, rounds.mean]).toEqual([expect.closeTo(0.45, 1), expect.closeTo(4.6, 0)]);
    expect(await patternsFor({})).toEqual(["too hard"]);
    expect(await patternsFor({ winRate: "45%" })).toEqual([]);
    expect(await patternsFor({ winRate: "20%", rounds: "6..9" })).toEqual(
      expect.arrayContaining(["too easy", "too short"]),
    );
    expect(await patternsFor({ winRate: "45%", rounds: "1..2" })).toEqual(["too long", "long"]);
  });

  it("keep to some tiers and importances, in the fights, the findings and the worth", async () => {
    const result = await balance({
      ...tiny,
      heads: [1, 2],
      tiers: ["paragon", "epic"],
      importances: ["minor", "major"],
    });
    expect(result.cells).toHaveLength(4 * 8);
    const { cells, findings, countDrops, worth } = result;
    expect(JSON.stringify([cells, findings, countDrops, worth.steps])).not.toMatch(/heroic|typical/);
    expect(await renderHtml(balanceReport(result))).not.toMatch(/NaN|undefined|null/);
  });

  it("let templates be removed, and then play each policy for itself", async () => {
    const options = { heads: [4], partyHeads: [2], tiers: ["heroic"], importances: ["minor", "typical"], trials: 10 };
    const result = await balance({ ...options, removeAfter: "minor=1", winRate: "50%" });
    const cell = result.cells.find(
      ({ party, opponents }) => party.importance === "typical" && opponents.importance === "minor",
    );
    const opponents = written("Foe", cell.opponents).map((member) => ({ ...member, removeAfter: 1 }));
    const { scenario } = scenarioFromObject({ party: written("Hero", cell.party), opponents });
    expect(cell.winRate).toBeCloseTo((await simulate(scenario, { method: "exact" })).outcomes.win.rate, 9);
    const moved = result.findings.filter(
      ({ size, cells, underPolicies }) =>
        !cells.at(-1).opponents.joinedBy &&
        underPolicies.some((other) => other.policy === "greedy" && other.size !== size),
    );
    expect(moved.length).toBeGreaterThan(0);
  });

  it("lead with fights that a game master would run", async () => {
    const result = await balance({ heads: [2, 4], partyHeads: [1, 4], importances: ["typical"], trials: 10 });
    const report = balanceReport(result);
    expect(report.summary[0].columns).toEqual([
      "Opponents",
      "4 typical heroics",
      "4 typical paragons",
      "4 typical epics",
    ]);
    for (const [, , example] of findingsIn(report)) expect(example).toMatch(/^A party of 4 /);
    const likely = result.cells
      .filter(({ isLikely }) => isLikely)
      .map(({ party, opponents }) => `${sideName(party)} v ${sideName(opponents)}`);
    expect(likely).toContain("4 typical heroics v 2 typical paragons");
    expect(likely).not.toContain("4 typical heroics v 2 typical epics");
    expect(likely).not.toContain("1 typical heroic v 2 typical heroics");
  });

  it("play the usual fights that lie outside the matrix, as a file would give them", async () => {
    const { usual } = await balance({
      partyHeads: [3],
      tiers: "heroic",
      importances: "minor, typical, major",
      trials: 10,
    });
    const byName = Object.fromEntries(usual[0].fights.map((fight) => [fight.name, fight]));
    expect(Object.keys(byName)).not.toContain("Half as many, a tier up");
    const mixed = [byName["Twice as many minors"], byName["A major with as many minors"]];
    expect(mixed.map(({ opponents }) => sideName(opponents))).toEqual([
      "6 minor heroics",
      "1 major heroic and 3 minor heroics",
    ]);
    for (const fight of mixed) expect(fight.winRate).toBeCloseTo((await solved(fight)).outcomes.win.rate, 9);
  });

  it("are the same on any number of workers", async () => {
    const options = { ...tiny, method: "sample", trials: 30 };
    expect(await balance({ ...options, workforce: { size: 3, run: carryOut } })).toEqual(await balance(options));
  });

  it.each([
    [{ skill: "8,10" }, /not a skill for each tier/],
    [{ skill: "8,10,12,14" }, /not a skill for each tier/],
    [{ skill: { epik: 3 } }, /not a skill for each tier/],
    [{ heads: "0..3" }, /not a list of head counts/],
    [{ heads: "1..12", partyHeads: "1..12" }, /limit is 10,000/],
    [{ policy: "tacticl" }, /Did you mean "tactical"/],
    [{ scenario: loadScenario(caseFile("purse")).scenario }, /only in a challenge/],
  ])("refuse bad options (%#)", (options, message) => expect(balance(options)).rejects.toThrow(message));

  it("refuse to set anything but rules without a file", () => {
    expect(() => rulesWith("successes=3")).toThrow(/only the rules can be set/);
  });
});
