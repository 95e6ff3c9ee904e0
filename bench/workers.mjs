// No analysis may be slower on the default workers than on one. Run it on idle cores, after `npm run build`.
import { execFileSync } from "node:child_process";

const CRYPT = "scenarios/crypt.yaml";
const REPEATS = 3;
/** Identical runs differ by about this much. */
const NOISE = 1.1;

const ANALYSES = [
  ["tune", CRYPT, "--win-rate", "0.7"],
  ["tune", "test/cases/crypt-tactical.yaml", "--win-rate", "0.7"],
  ["sweep", CRYPT, "--vary", "successes=5..15"],
  ["balance"],
  ["compare", CRYPT, "--cross"],
  ["weights", CRYPT],
  ["readings", CRYPT],
];

function secondsOf(words) {
  const began = performance.now();
  execFileSync(process.execPath, ["dist/cli/main.js", ...words, "--json"], { stdio: "ignore" });
  return (performance.now() - began) / 1000;
}

for (const words of ANALYSES) {
  const runs = Array.from({ length: REPEATS }, () => [secondsOf([...words, "--workers", "1"]), secondsOf(words)]);
  const [one, usual] = [0, 1].map((column) => Math.min(...runs.map((run) => run[column])));
  const isMet = usual <= one * NOISE;
  console.log(
    `${isMet ? "ok  " : "MISS"} ${words.join(" ")}: ${one.toFixed(2)} s on one worker, ${usual.toFixed(2)} s by default`,
  );
  if (!isMet) process.exitCode = 1;
}
