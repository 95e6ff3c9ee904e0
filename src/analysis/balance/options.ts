import { optional } from "../../options/option.js";
import { headCounts, TEMPLATE_OPTIONS } from "../templates/options.js";

export const BALANCE_OPTIONS = {
  ...TEMPLATE_OPTIONS,
  heads: optional(headCounts, {
    label: "Opponents' head counts",
    help: "The opponents' head counts: 1..6 or 1,2,4,8",
    byDefault: "1..4, or 1..8 with a file",
  }),
  partyHeads: optional(headCounts, {
    label: "Parties' head counts",
    help: "The template parties' head counts",
    byDefault: "1,2,4",
  }),
};
