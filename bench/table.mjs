#!/usr/bin/env node
// Measures `table`: how long the default takes, and whether its saved ruleset does what it says in ordinary runs.
// After `npm run build`, from the project's root:
//   node bench/table.mjs [time] [fit]
// Both by default. It exits 1 if a target is missed.
import { join } from "node:path";
import { run } from "../dist/index.js";
import { CLI, caseFile, node, plainRate, runParts, scratch, secondsOf, sideBySide, target, whole } from "./measure.mjs";

const MOST_UNITS = 50_000;
const SKILL = { heroic: 8, paragon: 10, epic: 12 };

/** The whole command on one worker, report included. A unit is the time of one crypt trial in plain.mjs. */
function time() {
  const plain = plainRate(caseFile("crypt"));
  const { first, ratio } = sideBySide(
    () => secondsOf(() => node(CLI, "table", "--workers", 1, "--out", join(scratch, "reports"))),
    () => 1 / plain(),
  );
  target(`the default table: ${first.toFixed(1)} s, ${whole(ratio)} units`, ratio <= MOST_UNITS);
}

function evenMatch(count, tier) {
  const skills = Object.fromEntries(["melee", "evade", "endure"].map((skill) => [skill, SKILL[tier]]));
  const side = (name) => [{ name, count, tier, skills, attacks: [{ skill: "melee" }] }];
  return { party: side("Hero"), opponents: side("Foe") };
}

const FITS = [
  ["75% in 3 to 5 rounds", 0.75, []],
  ["60% in 4 to 6 rounds", 0.6, ["--win-rate", "60%", "--rounds", "4..6"]],
  ["75% with criticals in force", 0.75, ["--rules", "scenarios/rules/criticals.yaml"]],
];

async function fit() {
  for (const [index, [label, aim, flags]] of FITS.entries()) {
    const rules = join(scratch, `${index}.yaml`);
    node(CLI, "table", ...flags, "--json", "--save", rules);
    const misses = [];
    for (const tier of Object.keys(SKILL)) {
      for (const count of [3, 4, 5]) {
        const { outcomes } = await run(evenMatch(count, tier), { rules, trials: 100_000 });
        misses.push(Math.abs(outcomes.win.rate - aim) * 100);
      }
    }
    const worst = Math.max(...misses);
    target(`${label}: typical even matches of 3 to 5 a side miss by at most ${worst.toFixed(1)} points`, worst <= 5);
  }
}

await runParts({ time, fit });
