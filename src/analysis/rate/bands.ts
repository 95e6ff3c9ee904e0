// How hard a fight is, by the party's win rate.
import { refuse } from "../../scenario/problems.js";
import { readChance, readNumber } from "../../scenario/readers.js";
import { ROUNDING } from "../odds.js";

export const BANDS = ["easy", "fair", "hard", "deadly"] as const;
export type Band = (typeof BANDS)[number];

/** The lowest win rate of each. Below them all, a fight is deadly. */
export type Bands = Record<Exclude<Band, "deadly">, number>;

export function bandsIn(given: string | number | readonly (string | number)[] = [0.9, 0.65, 0.35]): Bands {
  const texts = (typeof given === "object" ? given : String(given).split(",")).map((one) => String(one).trim());
  // 90,65,35 and 90,65,35% can only be percentages.
  const arePoints = texts.every((text) => (readNumber(text.replace(/%$/, "")) ?? 0) > 1);
  const [easy, fair, hard] = texts.map((text) => readChance(arePoints ? text.replace(/%?$/, "%") : text) ?? Number.NaN);
  if (texts.length === 3 && easy > fair && fair > hard) return { easy, fair, hard };
  return refuse(
    texts.join(","),
    "three falling win rates",
    "Give --bands the lowest win rate of an easy, a fair and a hard fight, such as 90%,65%,35%",
  );
}

export function bandOf(winRate: number, bands: Bands): Band {
  return BANDS.find((band) => band === "deadly" || winRate + ROUNDING >= bands[band]) as Band;
}
