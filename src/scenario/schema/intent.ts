// `expect` and `tolerance`: what the regression check holds a scenario to.
import * as z from "zod";
import { type Kind, OUTCOMES } from "../../rules/setups.js";
import { readChance, readNumber, readRange } from "../readers.js";
import type { Range } from "../scenario.js";
import { readTolerance, TOLERANCE_REMEDY } from "../tolerance.js";
import * as form from "./forms.js";
import { optional } from "./forms.js";

function range(end: z.ZodType<number>, readEnd: typeof readNumber, remedy: string): z.ZodType<Partial<Range>> {
  const written = z.union([z.string(), z.number()]);
  const text = form.leaf(written, (typed) => (readRange(typed, readEnd) ? typed : undefined), { remedy });
  return form.shorthand(
    [text, form.list(end, 2)],
    z.strictObject({ min: optional(end, "The least allowed."), max: optional(end, "The most allowed.") }),
    (short): Partial<Range> => {
      if (!Array.isArray(short)) return { ...readRange(`${short}`, readEnd) };
      return short.length === 2 ? { min: short[0], max: short[1] } : {};
    },
  );
}

function readRounds(text: string): number | undefined {
  const rounds = readNumber(text);
  return rounds !== undefined && rounds >= 0 ? rounds : undefined;
}

const rate = range(form.chance, readChance, "Write a range from low to high, such as 60%..75%, ..5% or 0.6..0.75");
const rounds = range(
  form.leaf(z.number(), readRounds, { remedy: "Use a number of rounds" }),
  readRounds,
  "Write a range from low to high, such as 4..6, ..6 or 4..",
);

const allowance = form.share(readTolerance, TOLERANCE_REMEDY);

const tolerance = z.strictObject({
  rate: optional(allowance, "How far a rate may move: 1% is one percentage point."),
  rounds: optional(allowance, "How far the mean rounds may move, as a share of them."),
});

export type WrittenExpect = Record<string, Partial<Range> | undefined>;

export function intentKeys(kind: Kind): {
  expect: z.ZodOptional<z.ZodType<WrittenExpect>>;
  tolerance: z.ZodOptional<typeof tolerance>;
} {
  const figures = OUTCOMES[kind].map((outcome) => [`${outcome}Rate`, optional(rate, "A range, such as 60%..75%.")]);
  if (kind !== "stealth") {
    figures.push(...["meanRounds", "medianRounds"].map((key) => [key, optional(rounds, "A range, such as 4..6.")]));
  }
  const expect = z.strictObject(Object.fromEntries(figures)) as z.ZodType<WrittenExpect>;
  return {
    expect: optional(expect, "Design intent, which `potestas check` holds the scenario to."),
    tolerance: optional(tolerance, "How far results may move from the baseline."),
  };
}
