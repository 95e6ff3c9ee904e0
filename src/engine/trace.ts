import type { GameEvent, Trace } from "../rules/events.js";
import { SIDES } from "../rules/member.js";
import { OUTCOMES } from "../rules/setups.js";
import type { Scenario } from "../scenario/scenario.js";
import { likenessesOn } from "./challenge/member-figures.js";
import { loadCustomPolicies } from "./custom-policies.js";
import { kindOf } from "./kinds.js";
import { DEFAULT_SEED, keyOf } from "./seed.js";
import { TrialDice } from "./trial-dice.js";

/** Twins take it in turns to be the one that the enemy keeps to. That changes nothing in a trial but the names. */
export function withTwinsInTurn(scenario: Scenario, trial: number): Scenario {
  if (scenario.kind !== "challenge") return scenario;
  const [party, opponents] = SIDES.map((side) => {
    const likenesses = likenessesOn(scenario, side);
    const twins = Map.groupBy(likenesses.keys(), (place) => likenesses[place]);
    return likenesses.map((likeness, place) => {
      const places = twins.get(likeness) as number[];
      return scenario[side][places[(places.indexOf(place) + trial) % places.length]];
    });
  });
  return { ...scenario, party, opponents };
}

/** Replays the very trial that a run with this seed counts under this number, from 0. */
export async function trace(scenario: Scenario, trial: number, seed: string = DEFAULT_SEED): Promise<Trace> {
  const { kind, name } = scenario;
  const events: GameEvent[] = [];
  const dice = new TrialDice(keyOf(seed));
  const custom = await loadCustomPolicies([scenario]);
  const game = kindOf(scenario).prepare(withTwinsInTurn(scenario, trial), {
    dice,
    custom,
    witness: (event) => events.push(event),
  });
  dice.beginTrial(trial);
  const outcome = OUTCOMES[kind][game.play(trial)];
  return { format: 1, kind, name, seed, trial, outcome, rounds: game.rounds, events };
}
