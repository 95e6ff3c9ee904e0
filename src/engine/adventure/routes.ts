import { OUTCOMES, type Outcome } from "../../rules/setups.js";
import type { Step } from "../../scenario/scenario.js";

/** By outcome: the next step, or -1 less the adventure's outcome. */
export function destinationsOf({ scene, next }: Step): number[] {
  return OUTCOMES[scene.kind].map((outcome: Outcome) => {
    const to = next[outcome] ?? "loss";
    return typeof to === "number" ? to : -1 - OUTCOMES.adventure.indexOf(to);
  });
}

/** The steps that can be reached, each before all that it leads to. */
export function stepsInOrder(steps: readonly Step[]): number[] {
  const finished = new Set<number>();
  const visit = (step: number): void => {
    if (step < 0 || finished.has(step)) return;
    destinationsOf(steps[step]).forEach(visit);
    finished.add(step);
  };
  visit(0);
  return [...finished].reverse();
}
