// A baseline, and the text that it is stored as. Rule values and policies that scenarios share are written once.
import stringify from "json-stringify-pretty-compact";
import * as z from "zod";
import { DEFAULT_RULESET } from "../../rules/ruleset.js";
import { type Kind, OUTCOMES } from "../../rules/setups.js";
import { InputError } from "../../scenario/problems.js";
import { beyond, byKey, type Fields, isSame, type Outline, rulesByPath } from "../outline.js";
import type { StoredFigures } from "./figures.js";
import type { Tolerances } from "./plan.js";

const TYPE = "potestas-baseline";
const FORMAT = 1;
const SHARED = "shared";

export interface Recorded extends StoredFigures, Outline {
  /** Its path from the suite's folder, with forward slashes. */
  file: string;
  name: string;
  kind: Kind;
}

export interface Baseline {
  seed: string;
  /** The suite's. A scenario's own is laid over it. */
  tolerance: Tolerances;
  /** In order of `file`. */
  scenarios: Recorded[];
}

const mapValues = (fields: Fields, change: (value: unknown, key: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

const unlessEmpty = (fields: Fields): Fields | undefined => (Object.keys(fields).length > 0 ? fields : undefined);

export function baselineText({ seed, tolerance, scenarios }: Baseline): string {
  const defaults = rulesByPath(DEFAULT_RULESET);
  const scripts = new Map(scenarios.flatMap(({ policies }) => Object.entries(policies)).reverse());
  const stored = scenarios.map(({ file, name, kind, method, trials, rates, rounds, rules, policies, fields }) => ({
    ...{ file, name, kind, method, trials, rates, rounds },
    rules: unlessEmpty(beyond(rules, defaults)),
    policies: unlessEmpty(mapValues(policies, (script, key) => (isSame(script, scripts.get(key)) ? SHARED : script))),
    fields,
  }));
  const shared = { rules: defaults, policies: Object.fromEntries([...scripts].sort(byKey)) };
  const document = { type: TYPE, format: FORMAT, seed, tolerance, scenarios: stored, shared };
  return `${stringify(document, { indent: "\t", maxLength: 160 })}\n`;
}

const fields = z.record(z.string(), z.unknown());
const share = z.number().min(0).max(1);
const tolerances = z.object({ rate: share.positive(), rounds: share.positive() });

const storedScenario = z
  .object({
    file: z.string(),
    name: z.string(),
    kind: z.enum(Object.keys(OUTCOMES) as Kind[]),
    method: z.enum(["sample", "exact"]),
    trials: z.int().min(0),
    rates: z.record(z.string(), share),
    rounds: z.object({ mean: z.number().min(0), deviation: z.number().min(0) }).optional(),
    rules: fields.default({}),
    policies: fields.default({}),
    fields: fields.refine(
      ({ tolerance }) => tolerances.partial().optional().safeParse(tolerance).success,
      "its tolerance is wrong",
    ),
  })
  .refine(({ kind, rates }) => OUTCOMES[kind].every((outcome) => outcome in rates), "a rate is missing")
  .refine(({ kind, rounds }) => (kind === "stealth") === !rounds, "its rounds do not fit its kind")
  .refine(({ method, trials }) => (method === "exact") === (trials === 0), "its trials do not fit its method");

const storedBaseline = z.object({
  format: z.literal(FORMAT),
  seed: z.string(),
  tolerance: tolerances,
  scenarios: z
    .array(storedScenario)
    .refine((all) => new Set(all.map(({ file }) => file)).size === all.length, "a file is listed twice"),
  shared: z.object({ rules: fields, policies: fields }),
});

/** True of a damaged baseline too. */
export function isBaselineText(text: string): boolean {
  return new RegExp(`"type"\\s*:\\s*"${TYPE}"`).test(text);
}

/** Throws an InputError that names `file`. */
export function parseBaseline(text: string, file: string): Baseline {
  const refuse = (message: string, remedy: string): never => {
    throw new InputError({ file, message, remedy });
  };
  if (!isBaselineText(text))
    refuse("This is not a baseline", "Give --baseline a file that `potestas baseline` wrote, or a new name");
  if (/^<{7} /m.test(text))
    refuse("This baseline has a merge conflict", "Keep either side, and run `potestas baseline` again");
  const damaged = (cause: string): never =>
    refuse(`This baseline is damaged (${cause})`, "Restore it, or delete it and run `potestas baseline` again");
  let data: { format?: unknown };
  try {
    data = JSON.parse(text);
  } catch (error) {
    return damaged((error as Error).message);
  }
  if (typeof data.format === "number" && data.format > FORMAT) {
    refuse(
      `This baseline is in format ${data.format}, and this release reads format ${FORMAT}`,
      "Upgrade potestas-sim",
    );
  }
  const { data: stored, error } = storedBaseline.safeParse(data);
  if (!stored) return damaged(`${error.issues[0].path.join(".")}: ${error.issues[0].message}`);
  const { seed, tolerance, shared } = stored;
  const scenarios = stored.scenarios.map((one) => ({
    ...one,
    rules: { ...shared.rules, ...one.rules },
    policies: mapValues(one.policies, (script, key) => (script === SHARED ? shared.policies[key] : script)),
  }));
  return { seed, tolerance, scenarios };
}
