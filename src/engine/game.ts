// How a kind of scenario meets the engine. The pool, the statistics and the regression check know no more than this.
import type { CustomPolicy } from "../policy/custom.js";
import type { Witness } from "../rules/events.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Endings } from "../stats/endings.js";
import type { Estimator } from "../stats/intervals.js";
import type { Result } from "../stats/result.js";
import type { Figures } from "../stats/tally.js";
import type { Budget } from "./exact/budget.js";
import type { TrialDice } from "./trial-dice.js";

export interface Surroundings {
  dice: TrialDice;
  /** By module. */
  custom: ReadonlyMap<string, CustomPolicy>;
  witness?: Witness;
}

/** A scenario made ready to play, over and over. */
export interface Game {
  /** Of the last trial. */
  readonly rounds: number;
  /** Plays the trial on which the dice stand, and answers with its outcome's place in OUTCOMES. */
  play(trial: number): number;
  /** Hands over the kind's own figures since the last time. */
  drainInto(figures: Figures): void;
}

/** Whether to solve for the figures that take further passes: a member's spread of wounds, and lasting injuries. */
export type Detail = "none" | "if-affordable" | "all";

/** The fields that every result has. */
type Heading =
  "format" | "kind" | "name" | "method" | "seed" | "trials" | "partial" | "outcomes" | "houseRules" | "timing";

export interface KindOfScenario<S extends Scenario> {
  prepare(scenario: S, surroundings: Surroundings): Game;
  /** The figures of one trial with every roll going every way, each weighed by its chance. May throw Unsolvable. */
  solve(scenario: S, budget: Budget, detail: Detail): Figures;
  summarise(
    scenario: S,
    figures: Figures,
    endings: Endings<S["kind"]>,
    estimator: Estimator,
  ): Omit<Extract<Result, { kind: S["kind"] }>, Heading>;
}
