import { optional, required } from "../../options/option.js";
import { anyText, fromText, path, trialCount } from "../../options/readers.js";
import { method, seed, unusedIfExact } from "../../options/shared.js";
import { parseTolerance } from "../../scenario/tolerance.js";

const unusedWithoutBaseline = ({ baseline }: Record<string, unknown>): string | false =>
  baseline === undefined && "a tolerance is a distance from a baseline, and --baseline is not given";

const SUITE_OPTIONS = {
  tolerance: optional(fromText(parseTolerance), {
    label: "Tolerance",
    help: "How far a rate may move, in points: 2%",
    byDefault: "the baseline's, or 1%",
    whyUnused: unusedWithoutBaseline,
  }),
  roundsTolerance: optional(fromText(parseTolerance), {
    label: "Tolerance of rounds",
    help: "How far the mean rounds may move: 5%",
    byDefault: "the baseline's, or 2%",
    whyUnused: unusedWithoutBaseline,
  }),
  method: method("auto"),
  seed,
};

export const BASELINE_OPTIONS = {
  baseline: required(optional(path, { label: "Baseline", help: "The file to write", example: "baseline.json" })),
  ...SUITE_OPTIONS,
};

export const CHECK_OPTIONS = {
  baseline: optional(path, {
    label: "Baseline",
    help: "The file that `baseline` wrote. Without it, only `expect` is checked",
  }),
  ...SUITE_OPTIONS,
  maxTrials: optional(trialCount, {
    label: "Most trials",
    help: "The most trials for one scenario",
    byDefault: "what its tolerance calls for",
    whyUnused: unusedIfExact,
  }),
  shard: optional(anyText, {
    label: "Shard",
    help: "Check only this share of the scenarios, for `merge`: 2/4",
    incidental: true,
  }),
};
