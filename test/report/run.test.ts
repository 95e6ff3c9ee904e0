import * as fc from "fast-check";
import { expect, it } from "vitest";
import { simulate } from "../../src/engine/simulate.js";
import { chartsOf } from "../../src/report/document.js";
import { renderHtml } from "../../src/report/render/html.js";
import { renderMarkdown } from "../../src/report/render/markdown.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { comparisonReport } from "../../src/report/run/comparison.js";
import { binsOf } from "../../src/report/run/histogram.js";
import { runReport } from "../../src/report/run/report.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { runs } from "../support/runs.js";
import { caseNamed, fighter, reportOf, scenarioOf } from "./fixtures.js";

const EXACT = { method: "exact" };
const duel = (more, member = {}) =>
  scenarioOf({ name: "Duel", party: [fighter("A", member)], opponents: [fighter("B", member)], ...more });
const chartIds = (report) => chartsOf(report).map(({ id }) => id);

it("opens the crypt with its odds and what to change, and shows how Lord Anton's side comes to 9", async () => {
  const report = await reportOf(caseNamed("crypt"), EXACT);
  expect(report.headline).toMatch(
    /^A favourable contest: the party wins 80\.7% .* more than 9 successes or fewer than 9 failures\.$/,
  );
  expect(renderTerminal(report)).toContain("Successes needed: 6 + 2 + 0 + 1 = 9, from the opponents.");
});

it("says when a count is set by hand, and what the rules would give", async () => {
  const text = renderTerminal(await reportOf(caseNamed("crypt-tactical")));
  expect(text).toContain("Successes needed: 11, set by hand. The opponents would give 6 + 2 + 0 + 1 = 9.");
});

it("calls a mirror match even, though draws keep its win rate under a half", async () => {
  expect((await reportOf(caseNamed("duel"), EXACT)).headline).toMatch(/^An even contest: the party wins 45\.4%/);
});

it("gives no verdict on a handful of trials", async () => {
  expect((await reportOf(caseNamed("crypt"), { trials: 10 })).headline).toMatch(/^Too few trials to judge/);
});

it("names the roll that ends most stealth attempts", async () => {
  // Looks fail 64% of the time, and the accent ends a quarter of the other 36%.
  const { headline } = await reportOf(caseNamed("fishermen"), EXACT);
  expect(headline).toContain("“looks” at “Joining the crowd”, which ends 64% of attempts");
});

it.each([
  [
    "test/cases/siege.yaml",
    "sample",
    ["outcomes", "rounds", "decided", "margins", "lasting-injuries", "wounds-dealt", "wounds-taken", "wounds-at-end"],
  ],
  [
    "test/cases/duel.yaml",
    "exact",
    ["outcomes", "rounds", "decided", "margins", "lasting-injuries", "wounds-dealt", "wounds-taken", "wounds-at-end"],
  ],
  ["test/cases/bridge.yaml", "sample", ["outcomes", "funnel", "noticed", "giveaways"]],
  ["test/cases/cliff.yaml", "exact", ["outcomes"]],
  ["scenarios/cliff.yaml", "sample", ["outcomes", "rounds", "decided"]],
  ["scenarios/castle.yaml", "exact", ["outcomes", "steps", "injuries", "injuries-by-member", "rounds"]],
  ["scenarios/castle.yaml", "sample", ["outcomes", "steps", "injuries", "injuries-by-member", "rounds"]],
])("reports %s by %s with its charts, no holes, and a summary of one screen", async (file, method, charts) => {
  const report = await reportOf(loadScenario(file).scenario, { method }, { command: "potestas run it" });
  expect(chartIds(report)).toEqual(charts);
  const html = await renderHtml(report);
  expect(html.match(/<svg/g)).toHaveLength(charts.length);
  expect(html).not.toMatch(/NaN|undefined|Infinity|\[object|<script/);
  expect(html).toContain("perfectlynormal.au/potestas2008");
  expect(renderMarkdown(report)).toContain("potestas run it");
  expect(renderTerminal(report).split("\n").length).toBeLessThanOrEqual(30);
});

const climb = { kind: "check", skill: "climb" };
const climber = [{ name: "Ann", skills: { climb: 0 } }];

it.each(["exact", "sample"])("names where an adventure is lost, and not a detour, by %s", async (method) => {
  // Three in four fail the wall and go round. The gate then stops one in five of those.
  const steps = [
    { ...climb, name: "Wall", difficulty: 16, next: { win: "win", loss: "Gate" } },
    { ...climb, name: "Gate", difficulty: 5 },
  ];
  const report = await reportOf(scenarioOf({ kind: "adventure", party: climber, steps }), { method });
  const lost = report.data.steps.map((step) => step.lost.rate);
  expect(lost).toEqual([0, expect.closeTo(0.75 * 0.2, method === "exact" ? 12 : 1)]);
  expect(report.headline).toContain("lost only at “Gate”");
  expect(report.summary[1].columns).toContain("Lost here");
  expect(report.csv.find(({ id }) => id === "steps").rows.map((row) => row.at(-1))).toEqual(lost);
});

it("shows an exact rate as certain only if it is", async () => {
  const ratesAt = async (difficulty) => {
    const scenario = scenarioOf({ ...climb, party: climber, difficulty, successes: 1, failures: 13 });
    return (await reportOf(scenario, EXACT)).summary[0].rows;
  };
  // Thirteen 1s in a row are too rare to show in a sum of chances.
  expect(await ratesAt(2)).toEqual([
    ["Win", ">99.99%"],
    ["Loss", "<0.01%"],
  ]);
  expect(await ratesAt(1)).toEqual([
    ["Win", "100%"],
    ["Loss", "0%"],
  ]);
});

it("gives each member's wounds and chance of removal, which twins share", async () => {
  // In the one round, a blow of 55% and then 55% wounds one of the two.
  const scenario = scenarioOf({
    rules: { challenge: { roundLimit: 1 } },
    party: [fighter("Twin", { count: 2, removeAfter: 1 })],
    opponents: [fighter("Ogre", { skills: { melee: 5, evade: 30, endure: 5 } })],
  });
  const report = await reportOf(scenario, EXACT);
  const each = (0.55 * 0.55) / 2;
  const text = renderTerminal(report);
  expect(text).toMatch(/Chance of being removed by wounds: 15\.1% for each of Twin ×2/);
  expect(text).toContain("The party usually ends with 0 to 1 wounds each.");
  const csv = Object.fromEntries(report.csv.map(({ id, rows }) => [id, rows]));
  expect(csv.members.map((row) => row.at(-1))).toEqual([expect.closeTo(each, 12), expect.closeTo(each, 12), 0]);
  expect(csv["member-wounds"].slice(2, 4)).toEqual([
    ["Twin 2", "party", 0, expect.closeTo(1 - each, 12)],
    ["Twin 2", "party", 1, expect.closeTo(each, 12)],
  ]);
});

it("says which figures were too much work for an exact result", async () => {
  const scenario = caseNamed("duel");
  const { lastingInjuries: _, members, ...result } = await simulate(scenario, EXACT);
  const without = members.map(({ wounds: _wounds, removed: _removed, ...member }) => member);
  const text = renderMarkdown(runReport({ scenario, result: { ...result, members: without } }));
  expect(text.match(/too much work/g)).toHaveLength(2);
  expect(text).not.toContain("How wounded each one ends");
});

it("lists only the readings that bear on the kind, and marks those that were changed", async () => {
  const stealth = renderMarkdown(await reportOf(caseNamed("purse")));
  expect(stealth).toContain("stealth.riskyMargin");
  expect(stealth).not.toMatch(/challenge\.|checks\./);
  const challenge = renderMarkdown(await reportOf(duel({ rules: { checks: { die: "3d6" } } })));
  expect(challenge).toContain("| 3d6 (changed) | stated | checks.die |");
  expect(challenge).toContain("| attacker | assumed | challenge.whoRolls |");
  expect(challenge).not.toContain("stealth.");
});

it("flags a rule that never fired, and gives each notable trial its command", async () => {
  const policies = { idle: { rules: [{ name: "Late", when: "round > 500", do: "pass" }, { do: "attack" }] } };
  const scenario = duel({ policies, policy: { party: "idle" } });
  const report = await reportOf(scenario, {}, { traceCommand: (trial) => `replay ${trial}` });
  expect(renderTerminal(report)).toContain("Never fired: “Late” in idle.");
  expect(renderTerminal(await reportOf(scenario, EXACT))).toContain("Never fired: “Late” in idle.");
  const commands = [...renderMarkdown(report).matchAll(/^replay (\d+)$/gm)].map(([, trial]) => Number(trial));
  expect(commands).toHaveLength(3);
  expect(commands).toEqual(report.data.notableTrials.map(({ trial }) => trial));
});

it("gives the range of policies for both sides, with the run's own figure in each", async () => {
  const policyRange = [
    { side: "party", policy: "tactical", win: { rate: 0.97, low: 0.96, high: 0.98 } },
    { side: "opponents", policy: "tactical", win: { rate: 0.4, low: 0.39, high: 0.41 } },
  ];
  const text = renderTerminal(await reportOf(caseNamed("crypt"), EXACT, { policyRange })).replace(/\s+/g, " ");
  expect(text).toContain("for the party, the win rate runs from 80.7% (greedy) to 97% (tactical)");
  expect(text).toContain("for the opponents, the win rate runs from 40% (tactical) to 80.7% (greedy)");
});

it("counts the run's own rate in the range when the party plays none of the policies tried", async () => {
  const policyRange = ["greedy", "tactical"].map((policy) => ({
    side: "party",
    policy,
    win: { rate: 0.45, low: 0.44, high: 0.46 },
  }));
  const idle = duel({ policies: { greedy: [{ do: "pass" }] }, policy: { party: "greedy" } });
  expect(renderTerminal(await reportOf(idle, EXACT, { policyRange })).replace(/\s+/g, " ")).toContain(
    "from 0% (as in this run) to 45%",
  );
});

it("names once a trial that is worth reading for several reasons", async () => {
  const text = renderMarkdown(await reportOf(caseNamed("duel"), { trials: 1 }, { traceCommand: () => "replay" }));
  expect(text.match(/^replay$/gm)).toHaveLength(1);
  expect(text).toMatch(/Typical.* and longest: trial 0/);
});

it("does not say that trials which time out have ended", async () => {
  const summaryAt = async (roundLimit) => {
    const { scenario } = loadScenario("scenarios/crypt.yaml", { set: { "rules.challenge.roundLimit": roundLimit } });
    return renderTerminal(await reportOf(scenario)).replace(/\s+/g, " ");
  };
  // About 72% of these fights outlast three rounds, and 24% outlast four.
  expect(await summaryAt(3)).not.toContain("end within");
  const text = await summaryAt(4);
  expect(text).toContain("with timeouts counted at the round limit. At least half end within 4 rounds. -");
  expect(text).not.toContain("To make it");
});

it("explains a challenge that stalls until round 10,000", async () => {
  const scenario = duel({ rules: { challenge: { roundLimit: 10_000 } } }, { skills: { melee: 0, evade: 30 } });
  const html = await renderHtml(await reportOf(scenario, { trials: 100 }));
  expect(html).toContain("This challenge stalls");
  expect(html).toContain("Nobody can hurt anybody");
  expect(html).not.toContain("NaN");
});

it("keeps a battle of 500, in groups or each with a name, to a short page and a full CSV", async () => {
  const opponents = Array.from({ length: 250 }, (_, at) => fighter(`Raider no. ${at}`));
  const report = await reportOf(scenarioOf({ name: "Battle", party: [fighter("Pike", { count: 250 })], opponents }), {
    trials: 3,
  });
  const html = await renderHtml(report);
  expect(html).toContain("Pike ×250");
  expect(html.length).toBeLessThan(100_000);
  expect(report.csv.find(({ id }) => id === "members").rows).toHaveLength(500);
});

it("marks a partial result, and concludes nothing from no trials", async () => {
  const scenario = caseNamed("duel");
  const result = { ...(await simulate(scenario, { trials: 300 })), partial: true };
  expect(renderTerminal(runReport({ scenario, result }))).toContain("interrupted after 300 trials");
  const empty = renderTerminal(runReport({ scenario, result: { ...result, trials: 0 } }));
  expect(empty).toContain("No trial finished");
  expect(empty).not.toContain("%");
});

it("bins any distribution into a few columns that lose nothing and count nothing twice", async () => {
  const spikes = fc.array(fc.tuple(fc.nat(10_000), fc.integer({ min: 1, max: 1e6 })), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.property(spikes, fc.constantFrom(3, 30, 10_001), (some, span) => {
      const shares = new Array(span).fill(0);
      for (const [at, share] of some) shares[at % span] = share;
      const bins = binsOf(shares);
      expect(bins.length).toBeLessThanOrEqual(21);
      expect(bins.flatMap(({ from, to }) => shares.slice(from, to + 1)).filter(Boolean)).toEqual(
        shares.filter(Boolean),
      );
    }),
    runs(200),
  );
});

it("keeps single rounds apart when timeouts lie far beyond them", () => {
  const decided = [0, 0.3, 0.4, 0.2];
  const all = Object.assign(new Array(10_001).fill(0), decided, { 10000: 0.1 });
  expect(binsOf(all, decided).map(({ label }) => label)).toEqual(["1", "2", "3", "4+"]);
});

it("compares files of mixed kinds, and tells namesakes apart by file", async () => {
  const files = ["crypt", "purse", "cliff", "cliff"];
  const results = await Promise.all(files.map((file) => simulate(caseNamed(file), EXACT)));
  const report = comparisonReport({ runs: results.map((result, at) => ({ result, file: `${at}.yaml` })) });
  expect(report.headline).toMatch(/39% win in “Up the cliff, with two helping \([23]\.yaml\)” to 80\.7% win/);
  expect(chartIds(report)).toEqual(["outcomes", "stealth-outcomes"]);
  expect(await renderHtml(report)).toContain("55% clean");
});
