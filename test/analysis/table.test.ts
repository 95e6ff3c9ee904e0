import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { isAtLeast, promotionsUnder, rowOf, tableOf, worstFall } from "../../src/analysis/table/sheet.js";
import { table } from "../../src/analysis/table/table.js";
import { templateRuleset } from "../../src/analysis/templates/plan.js";
import { STANDINGS } from "../../src/analysis/templates/sides.js";
import { carryOut } from "../../src/engine/carry-out.js";
import { simulate } from "../../src/engine/simulate.js";
import { rulesetText } from "../../src/report/analysis/table/printed.js";
import { tableReport } from "../../src/report/analysis/table/report.js";
import { renderHtml } from "../../src/report/render/html.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { deriveCount } from "../../src/rules/counts.js";
import { IMPORTANCES, TIERS } from "../../src/rules/member.js";
import { DEFAULT_RULESET } from "../../src/rules/ruleset.js";
import { diskFiles } from "../../src/scenario/disk.js";
import { memoryFiles, scenarioFromObject } from "../../src/scenario/source.js";
import { runs } from "../support/runs.js";
import { caseOf, fight, fighter } from "./support.js";

const SKILL = { heroic: 8, paragon: 10, epic: 12 };
/** Templates are solved exactly, so the trials go only to other ways of playing. */
const SMALL = { heads: [2], trials: 50 };
const CRITICALS = "scenarios/rules/criticals.yaml";
const EXACT = { method: "exact", inDetail: false };
const rulesWith = (...set) => templateRuleset({ set }, memoryFiles({}));
const textOf = (result) => renderTerminal(tableReport(result), { width: 1000, color: false });

/** An even match as a designer would write it, under the file that `--save` writes. */
function evenMatch(result, { heads, importance, tier }, more = {}) {
  const skills = Object.fromEntries(["melee", "evade", "endure", "insight", "heal"].map((one) => [one, SKILL[tier]]));
  const side = (name) => [fighter(name, { count: heads, tier, skills })];
  const files = memoryFiles({ "saved.yaml": rulesetText(result) });
  const written = { importance, party: side("Hero"), opponents: side("Foe"), ...more };
  return scenarioFromObject(written, { files, rules: "saved.yaml" }).scenario;
}

/** Every side of up to `most` members. */
function everySide(most, from = 0) {
  if (most === 0) return [[]];
  const larger = STANDINGS.slice(from).flatMap((one, n) => everySide(most - 1, from + n).map((rest) => [one, ...rest]));
  return [[], ...larger];
}

/** The most that one promotion lowers a total, found by trying them all. */
function bruteFall(sides, counts, side = "opponents") {
  const totalOf = (members) => deriveCount(members, side, counts).total;
  const ups = ({ importance, tier }) =>
    [
      { importance: IMPORTANCES[IMPORTANCES.indexOf(importance) + 1], tier },
      { importance, tier: TIERS[TIERS.indexOf(tier) + 1] },
    ].filter((one) => one.importance && one.tier);
  const fallOf = (members) =>
    Math.max(0, ...members.flatMap((one, n) => ups(one).map((up) => totalOf(members) - totalOf(members.with(n, up)))));
  return Math.max(...sides.map(fallOf));
}

describe.each([
  ["75% in 3 to 5 rounds", {}, 0.75, [3, 5]],
  ["85% in 4 to 7 rounds", { winRate: "85%", rounds: "4..7" }, 0.85, [4, 7]],
  ["75% with criticals", { ruleset: templateRuleset({ rules: CRITICALS }, diskFiles) }, 0.75, [3, 5]],
])("a table for %s", (_, options, aim, [shortest, longest]) => {
  let result: Awaited<ReturnType<typeof table>>;
  beforeAll(async () => {
    result = await table({ heads: "3..5", trials: 10, ...options });
  }, 60_000);

  it("puts every typical even match within 5 points, in a run under the saved ruleset", async () => {
    const typical = result.matches.filter(({ importance }) => importance === "typical");
    expect(typical).toHaveLength(9);
    for (const match of typical) {
      const { needed, outcomes, rounds } = await simulate(evenMatch(result, match), EXACT);
      expect(match.table).toMatchObject(needed);
      expect(match.table.winRate).toBeCloseTo(outcomes.win.rate, 9);
      expect(Math.abs(outcomes.win.rate - aim)).toBeLessThanOrEqual(0.05);
      expect(rounds.mean).toBeGreaterThan(shortest * 0.9);
      expect(rounds.mean).toBeLessThan(longest * 1.1);
    }
  }, 60_000);

  it("is in whole numbers, and lowers no side's total when a member joins or is promoted", async () => {
    const counts = { ...DEFAULT_RULESET.counts, ...result.counts };
    expect(JSON.stringify(result.counts)).not.toMatch(/[.-]/);
    const standing = fc.constantFrom(...STANDINGS);
    await fc.assert(
      fc.property(
        fc.array(standing, { minLength: 1, maxLength: 9 }),
        standing,
        fc.constantFrom("party", "opponents"),
        (members, newcomer, side) => {
          expect(bruteFall([members], counts, side)).toBe(0);
          expect(deriveCount([...members, newcomer], side, counts).total).toBeGreaterThanOrEqual(
            deriveCount(members, side, counts).total,
          );
        },
      ),
      runs(1000),
    );
  });
});

it("has a table in the README that wins its typical even matches within 5 points of 75%", async () => {
  const rows = [...readFileSync("README.md", "utf8").matchAll(/^\| Typical (\w+) \| (.*) \|$/gm)];
  expect(rows).toHaveLength(3);
  for (const [, tier, cells] of rows) {
    for (const count of [3, 4, 5]) {
      const [successes, failures] = cells.split(" | ")[count - 1].split(" / ");
      const skills = { melee: SKILL[tier], evade: SKILL[tier], endure: SKILL[tier] };
      const side = (name) => [fighter(name, { count, tier, skills })];
      const { scenario } = fight({ party: side("Hero"), opponents: side("Foe"), successes, failures });
      expect((await simulate(scenario, EXACT)).outcomes.win.rate).toBeCloseTo(0.75, 1);
    }
  }
});

describe("the test that no total can fall", () => {
  const sides = everySide(3);

  it.each(["importance", "count"])("agrees with trying every side, ranked by %s", async (rankBy) => {
    const rules = rulesWith(`rules.counts.rankBy=${rankBy}`);
    const noise = fc.array(fc.array(fc.nat(3), { minLength: 2, maxLength: 2 }), { minLength: 9, maxLength: 9 });
    const verdicts = new Set();
    await fc.assert(
      fc.property(noise, fc.nat(6), (rows, spacing) => {
        const rank = ({ importance, tier }) => IMPORTANCES.indexOf(importance) + TIERS.indexOf(tier);
        const sheet = rows.map((adds, row) => adds.map((one) => one + spacing * rank(STANDINGS[row])));
        const canFall = promotionsUnder(rules).some((promotion) => worstFall(sheet, promotion) > 0);
        expect(canFall).toBe(bruteFall(sides, { ...rules.counts, successes: tableOf(sheet) }) > 0);
        verdicts.add(canFall);
      }),
      runs(40),
    );
    expect(verdicts.size).toBe(2);
  });

  it("knows when one side has all that another has", () => {
    const side = (...names) => names.map((name) => rowOf({ importance: name.split(" ")[0], tier: name.split(" ")[1] }));
    expect(isAtLeast(side("major epic", "typical heroic"), side("minor heroic", "typical paragon"))).toBe(true);
    expect(isAtLeast(side("major heroic", "major heroic"), side("minor paragon"))).toBe(false);
    expect(isAtLeast(side("major epic"), side("minor heroic", "minor heroic"))).toBe(false);
  });
});

describe("a small table", () => {
  let result: Awaited<ReturnType<typeof table>>;
  beforeAll(async () => {
    result = await table({ ...SMALL, heads: [1, 2] });
  });

  it("gives the formula's own figures beside its own", async () => {
    const match = result.matches.find(
      ({ heads, importance, tier }) => `${heads} ${importance} ${tier}` === "1 typical heroic",
    );
    const { outcomes } = await simulate(evenMatch(result, match, { successes: 2, failures: 2 }), EXACT);
    expect(match.formula).toMatchObject({ successes: 2, failures: 2, meetsTarget: false });
    expect(match.formula.winRate).toBeCloseTo(outcomes.win.rate, 9);
  });

  it("says that no counts meet a lone heroic's target, which is so", async () => {
    const match = result.matches.find(
      ({ heads, importance, tier }) => `${heads} ${importance} ${tier}` === "1 typical heroic",
    );
    expect(match.whyMissed.cause).toBe("no counts");
    for (let pair = 0; pair < 36; pair++) {
      const counts = { successes: 1 + (pair % 6), failures: 1 + Math.floor(pair / 6) };
      const { outcomes, rounds } = await simulate(evenMatch(result, match, counts), EXACT);
      expect(Math.abs(outcomes.win.rate - 0.75) <= 0.05 && Math.abs(rounds.mean - 4) <= 1).toBe(false);
    }
  });

  it("prints totals that the saved ruleset gives, in the summary, the CSV and the Markdown", async () => {
    const report = tableReport(result);
    const row = report.csv[0].rows.find(([importance, tier]) => importance === "major" && tier === "paragon");
    const needed = (heads) =>
      deriveCount(evenMatch(result, { heads, importance: "major", tier: "paragon" }).opponents, "opponents", {
        ...DEFAULT_RULESET.counts,
        ...parse(rulesetText(result)).counts,
      }).total;
    const totals = row.slice(2, -1);
    expect(totals).toEqual(totals.map((_, n) => needed(n + 1)));
    expect(needed(totals.length + 2)).toBe(totals.at(-1) + 2 * row.at(-1));
    expect(report.markdown[0].text).toContain(`| Major paragon | ${totals.join(" | ")} |`);
    expect(await renderHtml(report)).not.toMatch(/NaN|undefined|null/);
  });

  it("says that a minion eases a fight, and what removeAfter does about it", () => {
    expect(textOf(result)).toMatch(/A minion can make a fight easier.*With removeAfter: 1 on the minion/);
    const [even, minion, leaving] = ["even", "minion", "minion who leaves"].map(
      (change) => result.uneven.findLast((one) => one.change === change).table.winRate,
    );
    expect(minion).toBeGreaterThan(Math.max(even, leaving) + 0.05);
  });

  it("is the same on any number of workers", async () => {
    expect(await table({ ...SMALL, heads: [1, 2], workforce: { size: 3, run: carryOut } })).toEqual(result);
  });
});

it("gives figures that were really played, where a policy reads the counts", async () => {
  const result = await table({ ...SMALL, heads: [1], policy: "tactical", method: "sample" });
  for (const match of result.matches) {
    const { outcomes } = await simulate(evenMatch(result, match, { policy: "tactical" }), { trials: SMALL.trials });
    expect(match.table.outcomes).toEqual(outcomes);
    expect(match.whyMissed?.cause).not.toBe("no counts");
  }
}, 60_000);

describe("the designer's own fights", () => {
  const ours = (name, winRate, more = {}) =>
    fight({ name, expect: { winRate, meanRounds: "3..12" }, ...more }).scenario;

  it("are met ahead of the templates, and the rest are passed over", async () => {
    const crypt = caseOf("crypt", { "expect.winRate": "45%..55%", "expect.meanRounds": "5..7" }).scenario;
    const scenarios = [crypt, caseOf("purse").scenario, ours("By hand", "10%..", { successes: 3, failures: 3 })];
    const result = await table({ ...SMALL, heads: [4], scenarios });
    const under = { ...crypt, rules: { ...crypt.rules, counts: { ...crypt.rules.counts, ...result.counts } } };
    const { outcomes, rounds } = await simulate(under, EXACT);
    expect(outcomes.win.rate).toBeCloseTo(0.5, 1);
    expect(Math.abs(rounds.mean - 6)).toBeLessThanOrEqual(1);
    expect(result.passedOver.map(({ reason }) => reason)).toEqual([
      "it is not a challenge",
      "it sets both of its counts by hand",
    ]);
  }, 30_000);

  it("are named where two cannot be met together", async () => {
    const result = await table({ ...SMALL, scenarios: [ours("Easy", "80%..95%"), ours("Hard", "5%..30%")] });
    const missed = result.scenarios.filter(({ whyMissed }) => whyMissed);
    expect(missed).toHaveLength(1);
    expect(textOf(result)).toMatch(
      new RegExp(`“${missed[0].name}”: win rate .* cannot be met together with “(Easy|Hard)”`),
    );
    expect(textOf(result)).toContain("expectations of 1 of your 2 fights");
  });

  it("are refused if none can be fitted", () =>
    expect(table({ scenarios: [fight().scenario] })).rejects.toThrow(/no `expect`/));
});

it.each([
  [{ heads: "1..13" }, /from 1 to 12/],
  [{ rounds: "40..50" }, /up to 30 rounds/],
  [{ removeAfter: "minor=0" }, /--remove-after/],
  [{ winRate: "75" }, /not a win rate/],
])("refuses bad options (%#)", (options, message) => expect(table(options)).rejects.toThrow(message));
