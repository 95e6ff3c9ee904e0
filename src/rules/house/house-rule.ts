// Mechanics that a designer adds. None of this is the rulebook's. These types are also the written form.
import type { Member, SideName } from "../member.js";

export const CHECK_KINDS = [
  "order",
  "activation",
  "attack",
  "damage",
  "assist",
  "treatment",
  "stealth",
  "check",
  "avoid",
  "resist",
] as const;
export const EFFECTS = ["withdraw", "recover", "wound"] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];
export type Effect = (typeof EFFECTS)[number];

/** A number, or an expression that gives one. A fraction is rounded down. */
export type Amount = number | string;

interface AnyRule {
  description?: string;
  /** Sides, members or groups. Everyone by default. */
  for?: string[];
  when?: string;
  /** How often it can apply to each member in one scene. */
  uses?: Amount;
}

export interface RuleOnCheck extends AnyRule {
  check: (CheckKind | "any")[];
  die?: string;
  bonus?: Amount;
  reroll?: boolean;
  result?: "pass" | "fail";
  extra?: Amount;
}

export interface RuleAfterRound extends AnyRule {
  after: "round";
  /** A skill. With it go `difficulty`, `pass` and `fail`; without it, `do`. */
  roll?: string;
  difficulty?: Amount;
  pass?: Effect;
  fail?: Effect;
  do?: Effect;
}

export type HouseRule = RuleOnCheck | RuleAfterRound;

export function isFor(rule: HouseRule, member: Member, side: SideName): boolean {
  const names = [side, member.name, member.group].map((name) => name.toLowerCase());
  return rule.for?.some((name) => names.includes(name.toLowerCase())) ?? true;
}
