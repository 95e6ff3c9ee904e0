#!/usr/bin/env node
// Measures `rate` on the shipped bestiary. After `npm run build`, from the project's root:
//   node bench/rate.mjs [time] [scale]
// Both by default. It exits 1 if a target is missed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import {
  CLI,
  caseFile,
  node,
  plainRate,
  runParts,
  scratch,
  scratchFile,
  secondsOf,
  sideBySide,
  target,
  whole,
} from "./measure.mjs";

const BESTIARY = "scenarios/bestiary.csv";
const MOST_UNITS = 150_000;
const TIMES = 10;
/** How much longer than in proportion a larger bestiary may take. */
const SLACK = 1.25;

/** The whole command, report included. */
function secondsFor(bestiary, workers, ...flags) {
  const words = ["--party", "scenarios/heroes.csv", "--workers", workers, "--out", join(scratch, "reports"), ...flags];
  return secondsOf(() => node(CLI, "rate", bestiary, ...words));
}

/** A unit is the time of one crypt trial in plain.mjs. */
function time() {
  const plain = plainRate(caseFile("crypt"));
  const on = (workers) => () => secondsFor(BESTIARY, workers);
  const { first: one, ratio: units } = sideBySide(on(1), () => 1 / plain());
  target(`the shipped bestiary on one worker: ${one.toFixed(1)} s, ${whole(units)} units`, units <= MOST_UNITS);
  const { second: two, ratio } = sideBySide(on(1), on(2));
  target(`on two workers: ${two.toFixed(1)} s, ${ratio.toFixed(2)} times as fast`, ratio > 1);
}

/** Each copy has other skills, so that no fight is played twice. */
function largerBestiary() {
  const { data } = Papa.parse(readFileSync(BESTIARY, "utf8"), { header: true, skipEmptyLines: true });
  const copies = Array.from({ length: TIMES }, (_, copy) => {
    const changes = { Evade: (copy % 3) - 1, Insight: Math.floor(copy / 3) - 1 };
    const skills = (row) => Object.entries(changes).map(([skill, change]) => [skill, Number(row[skill]) + change]);
    return data.map((row) => ({ ...row, ...Object.fromEntries(skills(row)), Name: `${row.Name} ${copy}` }));
  });
  return scratchFile("larger.csv", Papa.unparse(copies.flat()));
}

/** One party, of all six heroes, is enough to show the growth, and keeps this short. */
function scale() {
  const [small, large] = [BESTIARY, largerBestiary()].map((bestiary) => secondsFor(bestiary, 1, "--sizes", 6));
  const line = `${TIMES} times the creatures: ${large.toFixed(1)} s against ${small.toFixed(1)} s`;
  target(`${line}, ${(large / small).toFixed(1)} times as long`, large / small <= TIMES * SLACK);
}

await runParts({ time, scale });
