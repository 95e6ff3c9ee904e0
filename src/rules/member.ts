export const SIDES = ["party", "opponents"] as const;
export const IMPORTANCES = ["minor", "typical", "major"] as const;
export const TIERS = ["heroic", "paragon", "epic"] as const;
export const DAMAGE_TYPES = ["physical", "mental"] as const;

export type SideName = (typeof SIDES)[number];
export type Importance = (typeof IMPORTANCES)[number];
export type Tier = (typeof TIERS)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** Something that moves a Difficulty. Positive is harder. */
export interface Circumstance {
  label: string;
  size: number;
}

export interface Wound {
  type: DamageType;
  /** The damage check's total, which a treatment must match. */
  result: number;
}

export interface Ability {
  /** A paragon effect is harder to activate, and closed to a heroic member. */
  effect: "heroic" | "paragon";
  /** Circumstances of the activation check. */
  modifiers: Circumstance[];
}

export interface Attack {
  name: string;
  type: DamageType;
  skill: string;
  /** The skill that defends against it. */
  against: string;
  /** The skill of the damage check. */
  damage: string;
  damageBonus: number;
  modifiers: Circumstance[];
  /** Circumstances that apply against one enemy, or one group of enemies, only. */
  modifiersAgainst: { target: string; modifiers: Circumstance[] }[];
  ability: Ability | null;
  /** How often it can be declared in one challenge; null for no limit. */
  uses: number | null;
  /** In place of its tier's number. `all` is one blow at each enemy who is present. */
  targets?: number | "all";
}

/** One individual. An entry with `count: 2` becomes two members of one group. */
export interface Member {
  /** Unique in its scenario: "Guard 2". */
  name: string;
  /** The name of the entry that it came from: "Guard". */
  group: string;
  importance: Importance;
  tier: Tier;
  /** By lower-case name. Read it with `score`. */
  skills: Record<string, number>;
  attacks: Attack[];
  /** The name of the policy that declares for this member. */
  policy: string;
  removeAfter: number | null;
  /** The first round in which this member is present. */
  joins: number;
  wounds: Wound[];
}

/** A skill that the member lacks scores 0. */
export function score(member: Member, skill: string): number {
  return Object.hasOwn(member.skills, skill) ? member.skills[skill] : 0;
}

export function answersTo(member: Member, name: string): boolean {
  return member.name === name || member.group === name;
}

export function sumOf(circumstances: readonly Circumstance[]): number {
  return circumstances.reduce((sum, { size }) => sum + size, 0);
}
