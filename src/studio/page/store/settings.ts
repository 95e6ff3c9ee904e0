// What is kept beside a scenario's files: the seed and trials that it is played with, and its pin.
import { computed } from "@preact/signals";
import { DEFAULT_SEED } from "../../../engine/seed.js";
import { DEFAULT_TRIALS } from "../../../engine/simulate.js";
import { entry } from "./entries.js";
import { Kept } from "./kept.js";
import { type Dice, diceSchema, projectSchema } from "./project.js";

/** The key of the dice that all scenarios share, but for those that came in a link with their own. */
const SHARED = "dice";

export const USUAL_DICE: Dice = { seed: DEFAULT_SEED, trials: DEFAULT_TRIALS };

const allDice = new Kept(1, "settings", diceSchema);
export const pins = new Kept(1, "pin", projectSchema);

const diceKey = computed(() => (allDice.get(entry.value.id) ? entry.value.id : SHARED));

export const dice = computed((): Dice => allDice.get(diceKey.value) ?? USUAL_DICE);

export function setDice(change: Partial<Dice>): void {
  allDice.set(diceKey.value, { ...dice.value, ...change });
}

export function giveOwnDice(own: Dice): void {
  allDice.set(entry.value.id, own);
}

/** For a scenario that takes a new id. */
export function moveSettings(from: string, to: string): void {
  const move = <Value>(kept: Kept<Value>): void => {
    if (from === to || kept.get(from) === undefined || kept.get(to) !== undefined) return;
    kept.set(to, kept.get(from));
    kept.set(from, undefined);
  };
  move(allDice);
  move(pins);
}
