import { optional } from "../../options/option.js";
import { anyText, oneOf, textOr, textOrRange, wholeNumber } from "../../options/readers.js";

export const TARGET_OPTIONS = {
  winRate: optional(textOrRange, {
    label: "Aim to win",
    help: "The target: 0.7, 70% or 60..75%",
    byDefault: "the file's `expect`",
    example: "70%",
  }),
  tolerance: optional(
    textOr<never>("a percentage", () => false),
    { label: "Tolerance", help: "How far from a single win rate still meets it", byDefault: "5%" },
  ),
  rounds: optional(textOrRange, {
    label: "Rounds",
    help: "The mean rounds wanted: 4..6, ..6 or 5",
    byDefault: "any",
    example: "4..6",
  }),
};

export const TUNE_OPTIONS = {
  ...TARGET_OPTIONS,
  max: optional(wholeNumber(1, 100), {
    label: "Counts up to",
    help: "Try counts from 1 to this, at most 100",
    byDefault: "half again the scenario's",
    whyUnused: ({ solve }) =>
      solve !== undefined && "it sizes the grid of counts, and --solve takes its own range, as in PATH=5..20",
  }),
  policy: optional(oneOf(["best"]), {
    label: "The party's play",
    help: "best: the party plays the best plan, as `exploit` finds it",
    byDefault: "the file's policies",
  }),
  solve: optional(anyText, {
    label: "Solve for",
    help: "Tune this numeric path instead of the counts: PATH, or PATH=5..20",
    example: "opponents.Guard.count=1..8",
  }),
};
