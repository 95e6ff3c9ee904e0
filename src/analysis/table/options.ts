import { optional } from "../../options/option.js";
import { EVEN_MATCH_OPTIONS, headCounts, TEMPLATE_OPTIONS } from "../templates/options.js";

export const TABLE_OPTIONS = {
  ...EVEN_MATCH_OPTIONS,
  heads: optional(headCounts, {
    label: "Head counts",
    help: "The sizes of side to fit: 3..5 or 1,2,4,8",
    byDefault: "1..6",
  }),
  ...TEMPLATE_OPTIONS,
  policy: { ...TEMPLATE_OPTIONS.policy, help: "A built-in policy for the templates", byDefault: "coordinated" },
};
