import { tidy } from "../../policy/forecaster.js";
import type { Dice } from "../../rules/dice.js";
import type { State } from "../../rules/state.js";
import { EveryWay } from "./every-way.js";
import { record } from "./recorder.js";

/** Tries every way that the dice can fall, and leaves the state as it was. */
export function chanceThat(state: State, happens: (dice: Dice) => boolean): number {
  const dice = new EveryWay();
  let total = 0;
  record(state, (recorder) =>
    dice.explore(
      () => happens(dice),
      (chance, didHappen) => {
        if (didHappen) total += chance;
        recorder.undo();
      },
    ),
  );
  return tidy(total);
}
