// What is put on the table for each kind of scene. All of it is plain data, with every default filled in.
import { deriveCount } from "./counts.js";
import type { Circumstance, Member } from "./member.js";
import type { Ruleset } from "./ruleset.js";

/** Each kind's outcomes. The first is the one that a headline and `--precision` speak of. */
export const OUTCOMES = {
  challenge: ["win", "loss", "draw", "timeout"],
  stealth: ["clean", "covered", "risky", "caught"],
  check: ["win", "loss"],
  adventure: ["win", "loss", "draw", "timeout"],
} as const;

export type Kind = keyof typeof OUTCOMES;
export type Outcome<K extends Kind = Kind> = (typeof OUTCOMES)[K][number];

// In play an outcome is its place in those lists.
export const ONGOING = -1;
export const [WIN, LOSS, DRAW, TIMEOUT] = [0, 1, 2, 3];
export const [CLEAN, COVERED, RISKY, CAUGHT] = [0, 1, 2, 3];

/** The outcomes with which the party gets past a scene. */
export const PASSING: readonly Outcome[] = ["win", "clean", "covered", "risky"];

export interface Cast {
  rules: Ruleset;
  party: Member[];
  opponents: Member[];
}

export interface Needed {
  successes: number;
  failures: number;
}

export interface ChallengeSetup extends Cast {
  /** Null where the count is derived from the members. */
  successes: number | null;
  failures: number | null;
}

/** The opponents set the successes needed; the party sets the failures allowed. */
export function neededIn({ successes, failures, party, opponents, rules }: ChallengeSetup): Needed {
  return {
    successes: successes ?? deriveCount(opponents, "opponents", rules.counts).total,
    failures: failures ?? deriveCount(party, "party", rules.counts).total,
  };
}

export interface CheckSetup extends Cast, Needed {
  skill: string;
  /** A number, or the skill with which the best of the opponents opposes. */
  difficulty: number | { against: string };
  modifiers: Circumstance[];
  take: 10 | 20 | null;
  /** Names of party members. The first party member acts. */
  helpers: string[];
}

export interface Concealment {
  what: string;
  modifiers: Circumstance[];
  /** A cover, such as a disguise. */
  onlyIfNoticed: boolean;
  risky: boolean;
  impossible: boolean;
}

export interface Approach {
  name: string;
  /** Names of individual opponents. */
  observers: string[];
  conceal: Concealment[];
}

export interface Stage {
  name: string;
  chance: number;
  /** A stage without alternatives has one, named as the stage is. */
  approaches: Approach[];
  /** How the party picks one: a number is the index of a scripted approach. */
  choose: "safest" | "random" | number;
}

export interface StealthSetup extends Cast {
  active: "sneaker" | "observer";
  stages: Stage[];
}
