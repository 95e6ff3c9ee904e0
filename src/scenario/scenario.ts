// A scenario after loading: checked, with every default filled in, and plain data that can cross to a worker.
import type { Policy } from "../policy/script.js";
import type { Importance } from "../rules/member.js";
import type { Cast, ChallengeSetup, CheckSetup, Outcome, StealthSetup } from "../rules/setups.js";

/** Both ends are included; null is open. */
export interface Range {
  min: number | null;
  max: number | null;
}

/** Design intent, which `check` holds a scenario to. Rates run from 0 to 1. */
export interface Expectations {
  outcomes: Partial<Record<Outcome, Range>>;
  meanRounds?: Range;
  medianRounds?: Range;
}

/** How far a figure may move from its baseline. */
export interface Tolerance {
  /** A difference of rates: 0.01 is one percentage point. */
  rate?: number;
  /** A share of the mean rounds: 0.02 is 2%. */
  rounds?: number;
}

interface Described {
  name: string;
  description?: string;
  expect?: Expectations;
  tolerance?: Tolerance;
}

export interface ChallengeScenario extends Described, ChallengeSetup {
  kind: "challenge";
  importance: Importance;
  /** Those that some member follows, built-in ones included, in order of first use. */
  policies: Policy[];
}

export interface StealthScenario extends Described, StealthSetup {
  kind: "stealth";
}

export interface CheckScenario extends Described, CheckSetup {
  kind: "check";
}

export type Scene = ChallengeScenario | StealthScenario | CheckScenario;

export interface Step {
  name: string;
  /** Its party is some or all of the adventure's. */
  scene: Scene;
  /** For each outcome of the scene: the index of the step that follows, or how the adventure ends. Never a cycle. */
  next: Partial<Record<Outcome, number | Outcome<"adventure">>>;
}

/** The members of `party` and `opponents` keep their wounds, by name, from step to step. Others start afresh. */
export interface AdventureScenario extends Described, Cast {
  kind: "adventure";
  steps: Step[];
}

export type Scenario = Scene | AdventureScenario;

export function scenesOf(scenario: Scenario): Scene[] {
  return scenario.kind === "adventure" ? scenario.steps.map(({ scene }) => scene) : [scenario];
}
