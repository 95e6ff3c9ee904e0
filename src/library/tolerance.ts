import { readChance } from "../scenario/readers.js";
import { refuse } from "./options.js";

/** A bare 1 is far likelier to mean one point than the whole range, so it is refused. */
export function parseTolerance(text: string): number {
  const share = readChance(text) ?? 0;
  if (share > 0 && share < 1) return share;
  return refuse(text, "a tolerance", "Use a percentage above 0 with its sign, such as 2%, or a fraction such as 0.02");
}
