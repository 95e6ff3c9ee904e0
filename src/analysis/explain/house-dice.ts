import type { Roll } from "../../rules/events.js";

/** What house rules make of a check before its dice are rolled. Each is absent where they leave it alone. */
export interface HouseDice {
  houseDie?: string;
  houseBonus?: number;
}

export function houseDiceOf({ house = [] }: Roll): HouseDice {
  const houseDie = house.findLast(({ die }) => die)?.die;
  const houseBonus = house.reduce((sum, { bonus = 0 }) => sum + bonus, 0);
  return { ...(houseDie && { houseDie }), ...(houseBonus !== 0 && { houseBonus }) };
}
