import { describe, expect, it } from "vitest";
import { compare } from "../../src/analysis/compare/compare.js";
import { explain } from "../../src/analysis/explain.js";
import { exploit } from "../../src/analysis/exploit/exploit.js";
import { checkSuite } from "../../src/analysis/gate/check.js";
import { readings } from "../../src/analysis/readings/readings.js";
import { sweep } from "../../src/analysis/sweep/sweep.js";
import { solveFor } from "../../src/analysis/tune/solve.js";
import { tune } from "../../src/analysis/tune/tune.js";
import { weights } from "../../src/analysis/weights/weights.js";
import { simulate } from "../../src/engine/simulate.js";
import { trace } from "../../src/engine/trace.js";
import { whyUnreachable } from "../../src/policy/unreachable.js";
import { compareReport } from "../../src/report/analysis/compare/report.js";
import { bestPlayReport } from "../../src/report/analysis/exploit/play.js";
import { readingsReport } from "../../src/report/analysis/readings/report.js";
import { sweepReport } from "../../src/report/analysis/sweep/report.js";
import { solveReport, tuneReport } from "../../src/report/analysis/tune/report.js";
import { weightsReport } from "../../src/report/analysis/weights/report.js";
import { explainReport } from "../../src/report/explain.js";
import { checkReport } from "../../src/report/gate/check.js";
import { narrate } from "../../src/report/narrate.js";
import { renderMarkdown } from "../../src/report/render/markdown.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { runReport } from "../../src/report/run/report.js";
import { fight, fighter, IDLE } from "./support.js";

const FEW = { method: "sample", trials: 200 };
const textOf = (report) => renderTerminal(report, { width: 1000, color: false });
const run = async ({ scenario }, options = FEW) => runReport({ scenario, result: await simulate(scenario, options) });

describe("a label for a side's policy", () => {
  const withOwn = (...policies) => fight({ party: policies.map((policy, n) => fighter("ABCDEF"[n], { policy })) });
  const labelsIn = async (source, vary) => (await sweep(source, { vary: [vary], ...FEW })).axes[0].labels;

  it("names who kept a policy of their own, in the table, the headline, the charts and the CSV", async () => {
    const result = await sweep(withOwn(undefined, "medic"), { vary: ["policy.party=greedy,medic"], ...FEW });
    expect(result.axes[0].labels).toEqual(["greedy (B keeps medic)", "medic"]);
    const { summary, sections, csv } = sweepReport(result);
    for (const part of [summary, sections[0], csv]) expect(JSON.stringify(part)).toContain("greedy (B keeps medic)");
  });

  it("counts those who are too many to name", async () => {
    const source = withOwn(undefined, "medic", "random", "random", "random");
    expect(await labelsIn(source, "policy.party=greedy")).toEqual(["greedy (B, C and 2 more keep their own)"]);
  });

  it("is the same for one policy on both sides, and in compare", async () => {
    const source = withOwn(undefined, "medic");
    expect(await labelsIn(source, "policy=greedy")).toEqual(["greedy (B keeps medic)"]);
    const { variants } = await compare([source], { vs: [["policy.party=greedy"]], policies: ["greedy"], ...FEW });
    expect(variants.map(({ label }) => label)).toEqual(["policy.party=greedy (B keeps medic)", "Party plays greedy"]);
  });

  it("never shows a changed built-in policy under its plain name, or with its description", async () => {
    const changed = fight({ policy: "greedy" }).with(["policies.greedy.rules=[{do: pass}, {do: attack}]"]);
    for (const report of [await run(changed), explainReport(changed.scenario, explain(changed.scenario))]) {
      expect(renderMarkdown(report)).toMatch(/greedy \\?\(changed/);
      expect(renderMarkdown(report)).not.toMatch(/greedy(?! \\?\(changed)|careless/);
    }
    const replaced = fight({ policies: { Random: IDLE } });
    expect(await labelsIn(replaced, "policy.party=random,greedy")).toEqual(["Random (changed)", "greedy"]);
    expect(await labelsIn(replaced, "party.Ann.policy=random,greedy")).toEqual(["Random (changed)", "greedy"]);
  });
});

it("names a variant that is given a name", async () => {
  const { variants } = await compare([fight()], {
    vs: [["name=Harder", "successes=9"], { name: "Easier", failures: 9 }],
  });
  expect(variants.map(({ label }) => label)).toEqual(["Harder", "Easier"]);
});

it("claims no range for crossed policies that all come to the same", async () => {
  const hopeless = fight().with(["opponents.*.skills.evade=40"]);
  const { headline } = compareReport(await compare([hopeless], { cross: true, method: "sample", trials: 10 }));
  expect(headline).toContain("make no clear difference to the win rate. As written it is 0%.");
});

describe("a rule that cannot be reached", () => {
  const [armed, limited] = [null, 2].map((uses) => [{ attacks: [{ uses }] }]);
  const flagged = (rules, followers) => whyUnreachable({ rules }, followers).map(Boolean);

  it.each(["round < 1", "round == 0", "round > 3 and round < 4", "me.wounds < 0", "false", "me.woundChance > 100%"])(
    "has the condition %s",
    (when) => expect(flagged([{ when, do: "pass" }])).toEqual([true]),
  );

  it.each([
    "round <= 1",
    "round < 1 or me.targeted",
    "not round < 1",
    "round > 2 and round < 4",
    "me.wounds < 1",
    "me.woundChance > 50% and me.woundChance < 51%",
    "successes - round < 0",
  ])("does not have the condition %s", (when) => expect(flagged([{ when, do: "pass" }])).toEqual([false]));

  it("follows an attack only if that can always be made", () => {
    const isShadowedBy = (rule, followers) => flagged([rule, { do: "withdraw" }], followers)[1];
    expect([isShadowedBy({ do: "attack" }, armed), isShadowedBy({ do: "pass" })]).toEqual([true, true]);
    expect([
      isShadowedBy({ do: "attack" }, limited),
      isShadowedBy({ do: "attack" }),
      isShadowedBy({ do: "treat" }, armed),
    ]).not.toContain(true);
    for (const choice of [{ target: "treater" }, { target: { only: ["wounded"] } }, { attack: { type: "mental" } }])
      expect(isShadowedBy({ do: "attack", ...choice }, armed)).toBe(false);
  });
});

describe("a rule that never fired", () => {
  const rules = [
    { name: "late", when: "round > 60", do: "pass" },
    { name: "hurt", when: "side.wounds >= 5", do: "attack" },
    { name: "usual", do: "attack" },
    { name: "shadowed", do: "withdraw" },
  ];
  const source = () => fight({ policy: { party: "x" }, policies: { x: rules }, failures: 9, successes: 9 });
  const WARNING = "Never fired: “late” in x and “shadowed” in x (rule 3 always applies first).";

  it.each([
    ["run", run],
    ["tune", async ({ scenario }) => tuneReport(await tune(scenario, { winRate: 0.5, ...FEW }))],
    ["solve", async (one) => solveReport(await solveFor(one, { solve: "failures=8..9", winRate: 0.5, ...FEW }))],
    ["sweep", async (one) => sweepReport(await sweep(one, { vary: ["failures=2,9"], ...FEW }))],
    ["compare", async (one) => compareReport(await compare([one], { vs: [["failures=2"]], ...FEW }))],
    ["weights", async (one) => weightsReport(await weights(one, FEW))],
    ["readings", async (one) => readingsReport(await readings(one, FEW))],
  ])("is flagged by %s, unless it fired in some variant", async (_, reportOn) => {
    expect(textOf(await reportOn(source()))).toContain(WARNING);
  });

  it("is flagged by check and by exploit if it cannot be reached", async () => {
    const { scenario } = source().with({ "expect.winRate": "0%..100%", successes: 2, failures: 2 });
    const suite = ["a.yaml", "b.yaml"].map((file) => ({ file, scenario }));
    expect(textOf(checkReport(await checkSuite(suite)))).toContain("a.yaml and b.yaml: Can never fire: “shadowed”");
    const best = await exploit([source().with({ successes: 1, failures: 1 })], { budget: 1, ...FEW });
    expect(textOf(bestPlayReport(best))).toContain("Can never fire: “shadowed”");
  });

  it("is flagged by explain if it cannot be reached", () => {
    const { scenario } = source();
    expect(textOf(explainReport(scenario, explain(scenario)))).toContain("Can never fire: “shadowed” in x (rule 3");
  });
});

describe("defences that are worth nothing alone", () => {
  const skills = { melee: 5, talk: 5, evade: 5, endure: 5, focus: 5, insight: 5 };
  const attacks = [{ skill: "melee" }, { skill: "talk", type: "mental" }];
  const against = (own) =>
    fight({
      party: [fighter("Hero", { skills: { ...skills, ...own } })],
      opponents: [{ name: "Foe", skills, attacks }],
    });
  const winOf = async (source) => (await simulate(source.scenario, { method: "exact" })).outcomes.win.rate;

  it("are weighed together, where the enemy can switch attack", async () => {
    const result = await weights(against({}));
    expect(result.together.map((one) => one.skills)).toEqual([
      ["evade", "insight"],
      ["endure", "focus"],
    ]);
    expect(result.together[0].outcomes.win.rate).toBeCloseTo(await winOf(against({ evade: 6, insight: 6 })), 9);
    expect(textOf(weightsReport(result))).toContain("the enemy can turn to another attack");
  });

  it("are weighed together, where the enemy can switch target", async () => {
    const { together } = await weights(fight());
    expect(together.map(({ members, skills }) => `${members}: ${skills}`)).toContain("Ann,Bo: evade");
  });

  it("are not spoken of where one of them counts alone", async () => {
    expect((await weights(against({ evade: 0 }))).together).toEqual([]);
  });
});

it("does not credit the rulebook with a ruleset's own counts", async () => {
  const { scenario } = fight({ rules: { counts: { successes: { typical: { heroic: 3 } } } } });
  const { headline } = tuneReport(await tune(scenario, { winRate: 0.9, max: 6 }));
  expect(headline).toContain("The ruleset in force gives 6 before 4");
});

it("marks a changed policy, and a rule that cannot be reached, in a trace", async () => {
  const { scenario } = fight({ policies: { coordinated: [{ do: "attack" }, { name: "Flee", do: "withdraw" }] } });
  const text = narrate(await trace(scenario, 0), scenario)
    .map((line) => line.text)
    .join("\n");
  expect(text).toContain("Can never fire: “Flee” in coordinated (changed)");
  expect(text).not.toContain("[coordinated:");
});

it("says in a run whether each expectation is met", async () => {
  // Ten faces of a d20 pass.
  const check = { kind: "check", party: [fighter("Ann")], opponents: undefined, skill: "melee", difficulty: 16 };
  const textFor = async (winRate, options = { method: "exact" }) =>
    textOf(await run(fight({ ...check, expect: { winRate } }), options));
  expect(await textFor("63%..75%")).toContain("Expectation missed by 13.00 points: win rate 50%, expected 63% to 75%.");
  expect(await textFor("40%..60%")).toContain("Expectations met: win rate 50%, expected 40% to 60%.");
  expect(await textFor("49.9%..50.1%", { trials: 1 })).toContain("too close to call");
});
