// What the rules tell a witness. Nothing is built unless one is listening.
import type { Effect } from "./house/house-rule.js";
import type { DamageType, Wound } from "./member.js";
import type { Kind, Needed, Outcome } from "./setups.js";

/** What a house rule did to a check. */
export interface HouseEffect {
  rule: string;
  die?: string;
  bonus?: number;
  /** What the dice showed before they were rolled again. */
  rerolled?: number;
  result?: "pass" | "fail";
  extra?: number;
}

/** One die against its Difficulty: `passed` is whether roll + score + bonus reached it, unless a house rule says otherwise. */
export interface Roll {
  who: string;
  skill: string;
  roll: number;
  score: number;
  /** From helpers, an attack's damage bonus and house rules. */
  bonus: number;
  difficulty: number;
  passed: boolean;
  /** In the order in which they applied. */
  house?: HouseEffect[];
}

export type Declaration =
  | { action: "attack"; attack: string; targets: string[] }
  | { action: "treat"; patient: string; wound: Wound }
  | { action: "assist"; ally: string }
  | { action: "withdraw" | "pass" };

export type GameEvent =
  // Challenges. `successes` and `failures` are the tallies at that moment.
  | { type: "start"; needed: Needed; successes: number; failures: number }
  | { type: "round"; round: number }
  | { type: "join"; who: string }
  | {
      type: "declare";
      who: string;
      /** `bonus` and `house` are there only where house rules applied. */
      order: { skill: string; roll: number; score: number; early: boolean; bonus?: number; house?: HouseEffect[] };
      declaration: Declaration;
      policy: string;
      rule: string;
    }
  | { type: "assist"; who: string; ally: string; roll: Roll }
  | { type: "assist-wasted"; who: string; ally: string; why: "too-many-helpers" | "nothing-to-help" }
  | { type: "activate"; who: string; attack: string; roll: Roll }
  | {
      type: "strike";
      who: string;
      attack: string;
      target: string;
      /** Rolled by the target, to avoid and to resist, where players roll. `damage` is null after a miss. */
      hit: Roll;
      damage: Roll | null;
      cannotResist: boolean;
      result: "miss" | "resisted" | "wound" | "overkill";
      wound: Wound | null;
      /** How many such wounds it made, where that is more than one. */
      wounds?: number;
    }
  | { type: "treat"; who: string; patient: string; wound: Wound; roll: Roll }
  | { type: "treat-wasted"; who: string; patient: string; wound: Wound; why: "spoiled" | "already-treated" }
  | { type: "leave"; who: string; why: "removed" | "withdrew" }
  /** A house rule after a round. `effect` is null where nothing came of it. */
  | { type: "house"; who: string; rule: string; roll: Roll | null; effect: Effect | null }
  | { type: "tally"; successes: number; failures: number }
  /** The winners Take 20: `reach` is the highest total that they can treat, null if nobody is left to. */
  | { type: "aftermath"; patient: string; wound: Wound; reach: number | null; lasting: boolean }
  // Checks also use start, round, assist and tally.
  | { type: "attempt"; roll: Roll; take: 10 | 20 | null; time: number }
  // Stealth.
  | { type: "stage"; name: string; approach: string | null; observer: string | null }
  | { type: "stage-skipped"; name: string }
  | {
      type: "conceal";
      who: string;
      what: string;
      cover: boolean;
      /** Rolled by the observer where the observer is active; null if a roll stands or the thing is impossible. */
      roll: Roll | null;
      result: "hidden" | "stands" | "risky" | "failed" | "impossible";
    }
  | { type: "caught"; who: string; why: "no-cover" | "cover-failed" }
  // Adventures.
  | { type: "step"; name: string; kind: Kind; carried: { who: string; type: DamageType; result: number }[] }
  | { type: "step-end"; name: string; outcome: Outcome };

export type Witness = (event: GameEvent) => void;

export interface Trace {
  format: 1;
  kind: Kind;
  name: string;
  seed: string;
  trial: number;
  outcome: Outcome;
  /** 0 for stealth. */
  rounds: number;
  events: GameEvent[];
}
