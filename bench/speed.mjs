// The product beside plain.mjs. `npm run bench`, or some parts only: `npm run bench -- trials commands`.
// It exits 1 if a required figure is missed.
import { readFileSync } from "node:fs";
import { geometricMean } from "simple-statistics";
import { parse } from "yaml";
import { BUILT_IN_POLICIES } from "../dist/policy/built-in.js";
import { generateChallenge, SEED } from "./generated.mjs";
import { cores, library } from "./library.mjs";
import {
  CLI,
  callAlone,
  caseFile,
  node,
  note,
  plainRate,
  productRate,
  runParts,
  scratch,
  scratchFile,
  secondsOf,
  sideBySide,
  target,
  whole,
} from "./measure.mjs";

const CRYPT = caseFile("crypt");
const readCase = (name) => parse(readFileSync(caseFile(name), "utf8"));

function trials() {
  for (const [name, required, goal] of [
    ["duel", 140, 340],
    ["crypt", 280, 740],
    ["crypt-tactical", 60, 170],
    ["siege", 70, 170],
  ]) {
    const { first, second, ratio } = sideBySide(productRate(caseFile(name)), plainRate(caseFile(name)), 5);
    const rates = `${whole(first)} trials a second against ${whole(second)}`;
    target(
      `${name}: ${whole(ratio)} times plain.mjs (required ${required}, goal ${goal}); ${rates}`,
      ratio >= required,
    );
  }

  const bridge = sideBySide(productRate(caseFile("bridge")), plainRate(CRYPT), 5).ratio;
  target(`bridge: ${whole(bridge)} times plain.mjs on the crypt (required 600)`, bridge >= 600);

  const copied = { policy: "mine", policies: { mine: BUILT_IN_POLICIES.get("tactical") } };
  const copy = scratchFile("copy.json", { ...readCase("crypt-tactical"), ...copied });
  const { ratio } = sideBySide(productRate(copy), productRate(caseFile("crypt-tactical")), 7);
  target(`a user's copy of tactical: ${ratio.toFixed(2)} of the built-in's speed (required 0.9)`, ratio >= 0.9);
}

function generated() {
  for (const [policies, required, goal] of [
    [["coordinated"], 200, 900],
    [["tactical", "random"], 50, 170],
  ]) {
    const ratios = Array.from({ length: 8 }, (_, n) => {
      const file = scratchFile("generated.json", generateChallenge(`${SEED} ${n}`, policies));
      return sideBySide(productRate(file), plainRate(file)).ratio;
    }).sort((a, b) => a - b);
    const mean = geometricMean(ratios);
    const line = `${policies.join(" and ")}: geometric mean ${whole(mean)} times plain.mjs (required ${required}, goal ${goal})`;
    target(`${line}; each ${ratios.map(whole).join(", ")}`, mean >= required);
  }
}

function scaling() {
  for (const name of ["crypt", "crypt-tactical"]) {
    const on = (workers) => productRate(caseFile(name), { workers, seconds: 15 });
    const { ratio } = sideBySide(on(2), on(1), 7);
    target(`${name}: two workers give ${ratio.toFixed(2)} times one (required 1.9)`, ratio >= 1.9);
  }

  const { seconds, megabytes } = callAlone("run", CRYPT, { trials: 100_000_000 });
  target(
    `100 million crypt trials: ${seconds.toFixed(1)} s, ${whole(megabytes)} MB (required under 300)`,
    megabytes < 300,
  );

  const siege = readCase("siege");
  const tenfold = (side) => side.map((member) => ({ ...member, count: 10 * (member.count ?? 1) }));
  const battle = {
    ...siege,
    party: tenfold(siege.party),
    opponents: tenfold(siege.opponents),
    successes: 320,
    failures: 340,
  };
  const { ratio } = sideBySide(productRate(caseFile("siege")), productRate(scratchFile("battle.json", battle)), 3);
  note(`the siege with ten times the members and counts: ${ratio.toFixed(1)} times the time a trial`);

  const steps = (length) => {
    const { party, opponents } = readCase("crypt");
    const step = (n) => ({ name: `Fight ${n}`, opponents, successes: 3, failures: 1000 });
    return scratchFile(`${length}.json`, {
      kind: "adventure",
      party,
      steps: Array.from({ length }, (_, n) => step(n)),
    });
  };
  const longer = sideBySide(productRate(steps(5)), productRate(steps(50)), 3).ratio;
  note(`an adventure of 50 fights: ${longer.toFixed(1)} times the time a trial of one of 5`);
}

const SOLVE_CRYPT = `
  const { measure } = await import("./dist/engine/simulate.js");
  const { scenario } = (await import("./dist/scenario/disk.js")).loadScenario("${CRYPT}", {});
  console.log((await measure(scenario, { method: "exact" })).timing.simulateSeconds);`;

/** In units of the time that plain.mjs takes for one crypt trial, each in a fresh process. An analysis is timed whole, start-up included. */
function analyses() {
  const plain = plainRate(CRYPT);
  for (const [label, most, ...args] of [
    ["exact crypt, outcomes and rounds alone", 200],
    ["its 15 x 15 tune", 7000, "tune", CRYPT, "--win-rate", "0.7", "--max", 15],
    ["the default balance", 80_000, "balance"],
  ]) {
    const command = () => node(CLI, ...args, "--json", "--workers", 1);
    const seconds = () =>
      args.length === 0 ? Number(node("--input-type=module", "--eval", SOLVE_CRYPT)) : secondsOf(command);
    const { first, ratio } = sideBySide(seconds, () => 1 / plain());
    target(
      `${label}: ${whole(ratio)} units (required at most ${whole(most)}); ${whole(first * 1000)} ms`,
      ratio <= most,
    );
  }
}

/** Whole commands, reports included, as multiples of `node -e 0`. */
function commands() {
  const out = ["--out", scratch];
  const example = (name) => `scenarios/${name}.yaml`;
  for (const [most, ...args] of [
    [6, "--help"],
    [6, "validate", example("crypt")],
    [35, "run", example("crypt"), ...out],
    [null, "run", example("crypt"), "--json"],
    [null, "run", caseFile("bridge"), ...out],
    [null, "run", caseFile("cliff"), ...out],
    [null, "run", example("castle"), ...out],
    [null, "run", caseFile("siege"), ...out],
    [null, "explain", example("crypt")],
    [null, "trace", example("crypt"), "--trial", 7],
    [null, "tune", example("crypt"), "--win-rate", "0.7", ...out],
    [null, "tune", caseFile("crypt-tactical"), "--win-rate", "0.7", ...out],
    [null, "sweep", example("crypt"), "--vary", "successes=5..15", ...out],
    [null, "balance", ...out],
    [null, "compare", example("crypt"), "--cross", ...out],
    [null, "weights", example("crypt"), ...out],
    [null, "readings", example("crypt"), ...out],
  ]) {
    const timeOf =
      (...words) =>
      () =>
        secondsOf(() => node(...words));
    const { first, ratio } = sideBySide(timeOf(CLI, ...args), timeOf("-e", 0), most ? 15 : 3);
    const line = `${args.filter((word) => !out.includes(word)).join(" ")}: ${first.toFixed(2)} s, ${ratio.toFixed(1)} times node -e 0`;
    if (most) target(`${line} (required at most ${most})`, ratio <= most);
    else note(line);
  }
}

await runParts({ trials, generated, scaling, analyses, commands, library, cores });
