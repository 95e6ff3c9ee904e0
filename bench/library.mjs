// The parts of speed.mjs that time the library's calls.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { stringify } from "yaml";
import { EVERY_KIND, generateChallenge, SEED } from "./generated.mjs";
import { callAlone, caseFile, note, scratch, scratchFile, whole } from "./measure.mjs";

/** Of each cell or variant. The defaults fall as a scenario grows, which would hide how the time does. */
const trials = 500;

/** Milliseconds a call, in a process that has loaded the library. A kind that a call is not for has a dash. */
export async function library() {
  const potestas = await import("../dist/index.js");
  const calls = {
    load: (file) => potestas.load(file),
    explain: (file) => potestas.explain(file),
    trace: (file) => potestas.trace(file, { trial: 7 }),
    run: (file) => potestas.run(file, { trials: 100_000 }),
    exact: (file) => potestas.run(file, { method: "exact" }),
    report: (file) => potestas.report(file, { trials, out: scratch }),
    tune: (file) => potestas.tune(file, { trials, winRate: 0.7, max: 15 }),
    solveFor: (file, path) => potestas.solveFor(file, { trials, winRate: 0.7, solve: path }),
    sweep: (file, path) => potestas.sweep(file, { trials, vary: [`${path}=5..15`] }),
    compare: (file, path) => potestas.compare(file, { trials, vs: [[`${path}=15`]] }),
    weights: (file) => potestas.weights(file, { trials }),
    readings: (file) => potestas.readings(file, { trials }),
  };
  const row = (label, cells) => note(label.padEnd(16) + cells.map((cell) => cell.padStart(9)).join(""));
  row("ms", Object.keys(calls));
  for (const { label, written, path } of EVERY_KIND) {
    const file = scratchFile(`${label}.yaml`, stringify(written));
    const cells = [];
    for (const [name, call] of Object.entries(calls)) {
      const started = performance.now();
      try {
        await call(file, path);
        cells.push(whole(performance.now() - started));
      } catch (error) {
        if (!(error instanceof potestas.InputError) || !["exact", "tune"].includes(name)) throw error;
        cells.push("-");
      }
    }
    row(label, cells);
  }
}

/**
 * Analyses of many cells, on two workers against one. V8 compiles on threads of its own, so even one worker keeps more
 * than a core busy. The main thread's time is what no number of workers could get under.
 */
export function cores() {
  const suite = join(scratch, "suite");
  mkdirSync(suite);
  for (let n = 0; n < 20; n++) {
    scratchFile(`suite/${n}.json`, generateChallenge(`${SEED} ${n}`, ["coordinated", "greedy", "random", "tactical"]));
  }
  const gate = { baseline: join(scratch, "baseline.json") };
  callAlone("baseline", suite, { ...gate, tolerance: { rate: 0.03, rounds: 0.06 } });

  const vary = ["party.0.skills.melee=1..40", "party.1.skills.evade=1..40"];
  for (const [label, name, input, options] of [
    ["balance", "balance", null, {}],
    ["sweep of 1,600 solved cells", "sweep", caseFile("crypt"), { vary }],
    ["sweep of 1,600 sampled cells", "sweep", caseFile("crypt-tactical"), { vary }],
    ["compare --cross", "compare", caseFile("crypt"), { cross: true }],
    ["check of 20 scenarios", "check", suite, gate],
  ]) {
    const on = (workers) => callAlone(name, input, { ...options, workers });
    const pairs = Array.from({ length: 3 }, () => [on(1), on(2)]);
    const middle = (figure) => median(pairs.map(figure)).toFixed(2);
    const [one, two] = [0, 1].map((n) => {
      const busy = middle((pair) => pair[n].cpuSeconds / pair[n].seconds);
      return `${middle((pair) => pair[n].seconds)} s with ${busy} cores busy`;
    });
    note(`${label}: two workers give ${middle(([a, b]) => a.seconds / b.seconds)} times one`);
    note(`  one ${one}; two ${two}, and the main thread for ${middle(([, b]) => b.mainSeconds)} s`);
  }
}
