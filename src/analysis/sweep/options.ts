import { repeatable, required } from "../../options/option.js";
import { textOr } from "../../options/readers.js";
import type { Variation } from "../grid/variation.js";

const variation = textOr<Variation>(
  "{ path, values }",
  ({ path, values }: Partial<Variation>) => typeof path === "string" && Array.isArray(values),
);

export const SWEEP_OPTIONS = {
  vary: required(
    repeatable(variation, {
      label: "Vary",
      help: "Once or twice: path=1..10, path=0..1:0.25 or path=a,b,c",
      example: "successes=5..12",
    }),
  ),
};
