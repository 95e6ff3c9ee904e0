import { BANDS } from "../../../analysis/rate/bands.js";
import { rankName } from "../../../analysis/rate/ranks.js";
import type { RateResult } from "../../../analysis/rate/rate.js";
import type { DataTable } from "../../document.js";
import { capitalised } from "../../text.js";
import { countsText, toTenths } from "./words.js";

/** In the bestiary's order, to paste beside it. No header is a likely skill's, so the sheet then loads as before. */
function creaturesCsv({ creatures, parties }: RateResult): DataTable {
  return {
    id: "creatures",
    columns: [
      "Name",
      "Rated strength",
      "Points above its rank",
      "Verdict",
      "Suggested rank",
      ...parties.flatMap(({ size }) => BANDS.map((band) => `${capitalised(band)} for ${size}`)),
      "Hangs on play",
    ],
    rows: creatures.map(({ name, strength, offset, verdict, suggestedRank, headCounts, play }) => [
      name,
      strength && toTenths(strength),
      verdict === "not rated" ? null : toTenths(offset ?? 0),
      verdict,
      suggestedRank && rankName(suggestedRank),
      ...headCounts.flatMap((counts) => BANDS.map((band) => countsText(counts[band]) || "none")),
      play.hangsOnPlay ? "yes" : "no",
    ]),
  };
}

function fightsCsv({ fights }: RateResult): DataTable {
  const columns = ["creature", "count", "partySize", "band", "winRate", "low", "high", "meanRounds"] as const;
  const all = [...columns, "method", "trials"] as const;
  return { id: "fights", columns: [...all], rows: fights.map((fight) => all.map((column) => fight[column])) };
}

function heroesCsv({ heroes }: RateResult): DataTable {
  return {
    id: "heroes",
    columns: ["Name", "Rated worth", "Bad against"],
    rows: heroes.map(({ name, worth, badAgainst }) => [name, worth && toTenths(worth * 100), badAgainst.join("; ")]),
  };
}

export const csvOf = (result: RateResult): DataTable[] => [creaturesCsv(result), heroesCsv(result), fightsCsv(result)];
