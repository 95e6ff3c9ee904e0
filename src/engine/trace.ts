import type { GameEvent, Trace } from "../rules/events.js";
import { OUTCOMES } from "../rules/setups.js";
import type { Scenario } from "../scenario/scenario.js";
import { loadCustomPolicies } from "./custom-policies.js";
import { kindOf } from "./kinds.js";
import { DEFAULT_SEED, keyOf } from "./seed.js";
import { TrialDice } from "./trial-dice.js";

/** Replays the very trial that a run with this seed counts under this number, from 0. */
export async function trace(scenario: Scenario, trial: number, seed: string = DEFAULT_SEED): Promise<Trace> {
  const { kind, name } = scenario;
  const events: GameEvent[] = [];
  const dice = new TrialDice(keyOf(seed));
  const custom = await loadCustomPolicies([scenario]);
  const game = kindOf(scenario).prepare(scenario, { dice, custom, witness: (event) => events.push(event) });
  dice.beginTrial(trial);
  const outcome = OUTCOMES[kind][game.play(trial)];
  return { format: 1, kind, name, seed, trial, outcome, rounds: game.rounds, events };
}
