#!/usr/bin/env node
// Measures the regression gate with sampling forced: its false alarms, the shifts that it catches, and its speed.
// After `npm run build`, from the project's root:
//   node bench/gate.mjs [alarms] [shifts] [time]
// All three by default. It exits 1 if a target is missed.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { checkSuite } from "../dist/analysis/gate/check.js";
import { recordSuite } from "../dist/analysis/gate/record.js";
import { openSuite, writeBaseline } from "../dist/analysis/gate/suite.js";
import { simulate } from "../dist/engine/simulate.js";
import { withPool } from "../dist/engine/threads/pool.js";
import { load } from "../dist/index.js";
import { generateChallenge } from "./generated.mjs";
import { CLI, caseFile, node, note, scratch as root, runParts, secondsOf, target } from "./measure.mjs";

/** A suite of every kind, checked under 200 seeds against 10 baselines of their own luck. */
async function alarms(options) {
  const suite = openSuite([
    ...["duel", "crypt", "bridge", "fishermen", "purse", "cliff"].map(caseFile),
    "scenarios/castle.yaml",
  ]);
  let [alarmed, trials, baseline] = [0, 0, undefined];
  for (let n = 0; n < 200; n++) {
    if (n % 20 === 0) baseline = await recordSuite(suite, { ...options, seed: `recorded ${n}` });
    const { passed, scenarios } = await checkSuite(suite, { ...options, baseline, seed: `checked ${n}` });
    if (!passed) alarmed++;
    for (const scenario of scenarios) trials += scenario.trials / suite.length / 200;
  }
  target(
    `${alarmed} false alarms in 200 checks of ${suite.length} scenarios (${Math.round(trials)} trials each)`,
    alarmed === 0,
  );
}

/** Is caught just when its one stage happens, so a shift is known exactly. Near one half, a rate is at its noisiest. */
const coin = (chance) =>
  load({
    kind: "stealth",
    party: [{ name: "Thief" }],
    opponents: [{ name: "Guard" }],
    stages: [{ name: "Yard", chance, conceal: [{ what: "a lantern", impossible: true }] }],
  }).scenario;

/** Two versions of a case, with the tolerance set to half of the exact difference in the rates or the rounds. */
async function twiceTheTolerance(name, set, watched) {
  const versions = [{}, set].map((one) => load(caseFile(name), { set: one }).scenario);
  const [was, is] = await Promise.all(versions.map((scenario) => simulate(scenario, { method: "exact" })));
  const shift = {
    rate: Math.max(...Object.keys(was.outcomes).map((key) => Math.abs(is.outcomes[key].rate - was.outcomes[key].rate))),
    rounds: Math.abs(is.rounds.mean / was.rounds.mean - 1),
  };
  return [...versions, { rate: 0.9, rounds: 0.9, [watched]: shift[watched] / 2 }];
}

/** Each of the 100 checks has a baseline of its own. */
async function shifts(options) {
  const rows = [
    ["a rate, by half the tolerance", false, coin(0.5), coin(0.505)],
    ["a rate, by the tolerance", false, coin(0.5), coin(0.51)],
    ["a rate, by 1.5 times the tolerance", false, coin(0.5), coin(0.515)],
    ["a rate, by twice the tolerance", true, coin(0.5), coin(0.52)],
    [
      "the crypt's rates, by twice the tolerance",
      true,
      ...(await twiceTheTolerance("crypt", { "party.0.skills.melee": 9 }, "rate")),
    ],
    [
      "the duel's rounds, by twice the tolerance",
      true,
      ...(await twiceTheTolerance("duel", { successes: 4 }, "rounds")),
    ],
  ];
  for (const [label, mustFail, before, after, tolerance] of rows) {
    const verdicts = { pass: 0, undecided: 0, fail: 0 };
    for (let n = 0; n < 100; n++) {
      const seeded = { ...options, seed: `${label} ${n}` };
      const baseline = await recordSuite([{ file: "one", scenario: before }], { ...seeded, tolerance });
      const { scenarios } = await checkSuite([{ file: "one", scenario: after }], { ...seeded, baseline });
      verdicts[scenarios[0].status]++;
    }
    const line = `${label}: ${verdicts.pass} passed, ${verdicts.undecided} undecided, ${verdicts.fail} failed`;
    if (mustFail) target(line, verdicts.fail >= 99);
    else note(line);
  }
}

/** The whole command, report included. The large suite is ten copies of the small, each with dice of its own. */
async function time(options) {
  const copies = Array.from({ length: 10 }, (_, copy) => `copy-${copy}`);
  for (const copy of copies) {
    mkdirSync(join(root, "suite", copy), { recursive: true });
    for (let n = 0; n < 100; n++) {
      const written = generateChallenge(n, ["coordinated", "greedy", "random", "tactical"]);
      writeFileSync(join(root, "suite", copy, `${n}.json`), JSON.stringify(written));
    }
  }
  const small = await recordSuite(openSuite([join(root, "suite", copies[0])]), options);
  const scenarios = copies.flatMap((copy) => small.scenarios.map((one) => ({ ...one, file: `${copy}/${one.file}` })));
  writeBaseline(join(root, "small.json"), small);
  writeBaseline(join(root, "large.json"), { ...small, scenarios });

  const check = (folder, baseline, method) =>
    secondsOf(() => {
      const flags = ["--baseline", join(root, baseline), "--method", method, "--out", join(root, "reports")];
      const { status } = spawnSync(process.execPath, [CLI, "check", join(root, folder), ...flags]);
      if (status !== 0) target(`the unchanged ${folder} gave exit status ${status}`, false);
    });
  const plain = secondsOf(() => node("bench/plain.mjs", caseFile("crypt"), 250_000));
  note(`plain.mjs, 250,000 crypt trials: ${plain.toFixed(1)} s; ${availableParallelism()} cores`);
  const [, hundred] = ["auto", "sample"].map((method) => {
    const seconds = check(`suite/${copies[0]}`, "small.json", method);
    target(
      `100 scenarios, --method ${method}: ${seconds.toFixed(1)} s, ${(seconds / plain).toFixed(2)} of plain.mjs`,
      seconds <= plain,
    );
    return seconds;
  });
  const thousand = check("suite", "large.json", "sample");
  target(
    `1,000 scenarios: ${thousand.toFixed(1)} s, ${(thousand / hundred).toFixed(1)} times 100`,
    thousand <= 11 * hundred,
  );
}

const sampling = (part) => () => withPool({}, (workforce) => part({ method: "sample", workforce }));
await runParts({ alarms: sampling(alarms), shifts: sampling(shifts), time: sampling(time) });
