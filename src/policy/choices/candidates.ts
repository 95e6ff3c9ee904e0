// What choosing a target, an ally and a wound have in common.
import type { Action, Participant } from "../../rules/challenge/cast.js";
import type { Dice } from "../../rules/dice.js";
import { IMPORTANCES, TIERS } from "../../rules/member.js";
import type { Player } from "../player.js";

/** What a rule does, given that its condition holds. */
export interface Chooser {
  /** Null if its choices find nothing. */
  choose(player: Player, dice: Dice): Action | null;
  /** False only if it would find nothing, whatever anyone had declared. */
  couldFindAnything?(player: Player): boolean;
}

export function standingOf({ member }: Participant): number {
  return IMPORTANCES.indexOf(member.importance) * TIERS.length + TIERS.indexOf(member.tier);
}

/** The earliest with the highest merit. */
export function bestOf<T>(candidates: readonly T[], meritOf: (candidate: T) => number): T | null {
  let best: T | null = null;
  let highest = Number.NEGATIVE_INFINITY;
  for (const candidate of candidates) {
    const merit = meritOf(candidate);
    if (merit <= highest) continue;
    best = candidate;
    highest = merit;
  }
  return best;
}

/** Each as likely. */
export function anyOf<T>(candidates: readonly T[], dice: Dice, slot: number): T | null {
  if (candidates.length === 0) return null;
  return candidates.length === 1 ? candidates[0] : candidates[dice.pick(candidates.length, slot)];
}
