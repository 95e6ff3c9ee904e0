import { optional } from "../../options/option.js";
import { anyText } from "../../options/readers.js";
import { method, seed, trials } from "../../options/shared.js";

export const DIFF_OPTIONS = {
  base: optional(anyText, {
    label: "Base",
    help: "The git branch, tag or commit to compare with: main",
    byDefault: "HEAD, which shows what is not yet committed",
  }),
  trials: trials("100k"),
  method: method("auto"),
  seed,
};
