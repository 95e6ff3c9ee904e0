import { optional } from "../../options/option.js";
import { oneOf, textOr } from "../../options/readers.js";
import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import type { Tier } from "../../rules/member.js";

const headCounts = textOr<readonly number[]>("a list of numbers", Array.isArray);
const skillByTier = textOr<Partial<Record<Tier, number>>>("scores by tier", (given) => !Array.isArray(given));

export const BALANCE_OPTIONS = {
  skill: optional(skillByTier, {
    label: "Plain skill by tier",
    help: "Templates' score in every skill, by tier: 10, 8,10,12 or epic=15",
    byDefault: "8,10,12",
  }),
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
  policy: optional(oneOf([...BUILT_IN_POLICIES.keys()]), {
    label: "Policy",
    help: "A built-in policy for everyone",
    byDefault: "coordinated, or the file's",
  }),
};
