// The options that say how figures are measured, which most commands take.
import { LIMITS } from "../scenario/limits.js";
import { type Option, optional } from "./option.js";
import { anyText, oneOf, precisionShare, seedText, trialCount, wholeNumber } from "./readers.js";

export const unusedIfExact: Option["whyUnused"] = ({ method }) =>
  method === "exact" && "no trials are played when --method is exact";

export const seed = optional(seedText, {
  label: "Seed",
  help: "Any text. The same seed gives the same dice",
  byDefault: "potestas",
});

export const precision = optional(precisionShare, {
  label: "Precision",
  help: "Play until the 95% interval is this tight either way: 0.001, 0.1%",
  whyUnused: unusedIfExact,
});

export function trials(byDefault: string): Option<number, false> {
  const help = "Trials to play: 50000, 1e6, 10M";
  return optional(trialCount, { label: "Trials", help, byDefault, whyUnused: unusedIfExact });
}

export function method(byDefault: string): Option<"sample" | "exact" | "auto", false> {
  const help = "sample, exact, or auto for the cheaper";
  return optional(oneOf(["sample", "exact", "auto"]), { label: "Method", help, byDefault });
}

export const RUN_OPTIONS = {
  trials: trials("1M; with --precision, a cap"),
  precision,
  seed,
  method: method("sample"),
};

const trialNumber = wholeNumber(0, LIMITS.trials - 1);

export const TRACE_OPTIONS = {
  trial: optional(trialNumber, {
    label: "Trial",
    help: "The trial's number, from 0",
    whyUnused: ({ outcome }) => outcome !== undefined && "--outcome finds a trial, and --after says where it starts",
  }),
  outcome: optional(anyText, { label: "Outcome", help: "Find the first trial with this outcome: loss, caught" }),
  after: optional(trialNumber, {
    label: "After trial",
    help: "Find the next trial with that outcome after this one",
    whyUnused: ({ outcome }) => outcome === undefined && "there is no --outcome to look for",
  }),
  seed,
};

/** For an analysis that measures a grid of cells. */
export const GRID_OPTIONS = {
  method: method("auto"),
  trials: trials("500 to 100k for each sampled cell, fewer in a larger grid"),
  seed,
};

/** For an analysis that measures variants on the same luck. */
export const PAIRED_OPTIONS = {
  method: method("auto"),
  trials: trials("10k to 1M for each variant, fewer where there is more to play"),
  precision: { ...precision, help: "Play until every difference's 95% interval is this tight either way: 0.1%" },
  seed,
};
