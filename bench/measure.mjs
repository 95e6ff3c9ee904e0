// What the benchmarks share. Machines are noisy, so every figure is a ratio of two things timed in turn.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";

export const CLI = "dist/cli/main.js";
export const caseFile = (name) => `test/cases/${name}.yaml`;

export const scratch = mkdtempSync(join(tmpdir(), "potestas-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, data) {
  const path = join(scratch, name);
  writeFileSync(path, typeof data === "string" ? data : JSON.stringify(data));
  return path;
}

// Loading extra certificates slows every start of Node alike, which would flatter the ratios to `node -e 0`.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** Runs Node, and answers with what it printed. */
export function node(...args) {
  return execFileSync(process.execPath, args.map(String), { env, encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" });
}

/** One call of the library in a process of its own: its time, the time of all threads and of the main one, and its memory. */
export function callAlone(name, input, options) {
  const program = `
    const [name, input, options] = JSON.parse(process.argv[1]);
    const call = (await import("./dist/index.js"))[name];
    const [loop, cpu] = [performance.eventLoopUtilization(), process.cpuUsage()];
    await call(input, options);
    const [{ active, idle }, { user, system }] = [performance.eventLoopUtilization(loop), process.cpuUsage(cpu)];
    const times = { seconds: (active + idle) / 1000, cpuSeconds: (user + system) / 1e6, mainSeconds: active / 1000 };
    console.log(JSON.stringify({ ...times, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(node("--input-type=module", "--eval", program, JSON.stringify([name, input, options])));
}

export function secondsOf(work) {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** BENCH_PAIRS=1 gives a quick, rough answer. */
const MOST_PAIRS = Number(process.env.BENCH_PAIRS ?? Number.POSITIVE_INFINITY);

/** Calls each in turn, several times over, and answers with the median of each and of the first over the second. */
export function sideBySide(first, second, times = 3) {
  const pairs = Array.from({ length: Math.min(times, MOST_PAIRS) }, () => [first(), second()]);
  return {
    first: median(pairs.map(([a]) => a)),
    second: median(pairs.map(([, b]) => b)),
    ratio: median(pairs.map(([a, b]) => a / b)),
  };
}

/**
 * Makes a timer of trials a second that runs for about `seconds`, from one that takes a number of trials. A short run is
 * mostly the compiler warming up, so the number is raised until a run is long enough.
 */
function lasting(seconds, trials, rateOf) {
  let enough = trials;
  return () => {
    for (;;) {
      const [ran, rate] = [enough, rateOf(enough)];
      enough = Math.ceil(rate * seconds);
      if (ran >= 0.7 * enough) return rate;
    }
  };
}

export const plainRate = (file) =>
  lasting(3, 2000, (trials) => JSON.parse(node("bench/plain.mjs", file, trials)).trialsPerSecond);

/** Table building and the compiler's warming up are inside the time. */
export const productRate = (file, { workers = 1, seconds = 3 } = {}) =>
  lasting(seconds, 20_000, (trials) => {
    const result = JSON.parse(node(CLI, "run", file, "--json", "--workers", workers, "--trials", trials));
    return trials / result.timing.simulateSeconds;
  });

export const whole = (number) => Math.round(number).toLocaleString("en");

export function note(line) {
  console.log(`       ${line}`);
}

export function target(line, isMet) {
  console.log(`${isMet ? "ok    " : "MISSED"} ${line}`);
  if (!isMet) process.exitCode = 1;
}

/** Runs the parts named on the command line, or all of them. */
export async function runParts(parts) {
  const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  if (!asked.every((part) => Object.hasOwn(parts, part))) throw new Error(`The parts are: ${Object.keys(parts)}`);
  for (const part of asked) {
    console.log(`\n${part}`);
    await parts[part]();
  }
}
