import { optional, repeatable, toggle } from "../../options/option.js";
import { anyText, path, settings, wholeNumber } from "../../options/readers.js";
import { LIMITS } from "../../scenario/limits.js";

/** A comma or semicolon parts two settings only between one `=` and the next, so lists and maps keep their commas. */
const BETWEEN_SETTINGS = /(?<==.*)[,;]\s*(?=[^=,;]+=)/s;

/** Each variant is the one scenario with one thing changed. They come in this order, after the scenario itself. */
export const COMPARE_OPTIONS = {
  with: repeatable(path, { label: "With rules", help: "A variant under this ruleset file" }),
  vs: {
    ...repeatable(settings, {
      label: "With values",
      help: "A variant with these values: successes=7,failures=6. Add name=Harder to name it",
      example: "successes=7,failures=6",
    }),
    fromTyped: (texts: string[]) => texts.map((text) => text.split(BETWEEN_SETTINGS)),
  },
  policies: {
    ...repeatable(anyText, {
      label: "With policies",
      flag: "policy",
      help: "A variant for each policy that the whole party might follow: greedy,tactical",
      example: "greedy,tactical",
    }),
    fromTyped: (texts: string[]) => texts.flatMap((text) => text.split(",").map((item) => item.trim())),
  },
  cross: toggle({ label: "Cross the policies", help: "Every built-in policy against every other" }),
  reference: optional(wholeNumber(1, LIMITS.entries), {
    label: "Measure from row",
    help: "The row to measure the others from",
    byDefault: "1",
  }),
};
