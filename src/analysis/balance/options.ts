import { optional, type Reader } from "../../options/option.js";
import { oneOf } from "../../options/readers.js";
import { IMPORTANCES, TIERS } from "../../rules/member.js";
import { EVEN_MATCH_OPTIONS, headCounts, TEMPLATE_OPTIONS } from "../templates/options.js";

/** A list, or words with commas between. They come back in the ladder's order. */
function someOf<Rank extends string>(ladder: readonly Rank[]): Reader<readonly Rank[] | string> {
  return {
    control: { type: "text" },
    read(given) {
      const words: unknown[] = typeof given === "string" ? given.split(",") : [given].flat();
      const chosen = (words.length > 0 ? words : [""]).map(oneOf(ladder).read);
      return ladder.filter((rank) => chosen.includes(rank));
    },
  };
}

export const BALANCE_OPTIONS = {
  ...EVEN_MATCH_OPTIONS,
  tiers: optional(someOf(TIERS), { label: "Tiers", help: "Keep to these tiers: heroic,paragon", byDefault: "all" }),
  importances: optional(someOf(IMPORTANCES), {
    label: "Importances",
    help: "Keep to these importances: typical,major",
    byDefault: "all",
  }),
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
