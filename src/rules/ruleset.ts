import type { HouseRule } from "./house/house-rule.js";
import type { DamageType, Importance, Tier } from "./member.js";

export const CHECK_LADDER = ["very-easy", "easy", "average", "difficult", "very-difficult"] as const;
export const STEALTH_LADDER = ["very-easy", "easy", "average", "hard", "very-hard"] as const;
export type CheckRung = (typeof CHECK_LADDER)[number];
export type StealthRung = (typeof STEALTH_LADDER)[number];

/** The named readings of each doubtful rule, default first. */
export const READINGS = {
  places: ["doubling", "even"],
  tierAppliesTo: ["everyone", "leader"],
  rankBy: ["importance", "count"],
  whoRolls: ["attacker", "players"],
  simultaneous: ["draw", "party", "opponents"],
  overkill: ["wasted", "counts"],
  minorsCannotResist: ["opponents", "everyone", "nobody"],
} as const;
type Reading<Name extends keyof typeof READINGS> = (typeof READINGS)[Name][number];

/** What a member of each importance and tier adds in place 1, 2, 3 and so on. The last entry repeats. */
export type CountTable = Partial<Record<Importance, Partial<Record<Tier, number[]>>>>;

export interface Ruleset {
  checks: {
    die: string;
    /** What an opposing skill score is added to. */
    opposedBase: number;
    ladder: Record<CheckRung, number>;
    circumstances: { minor: number; major: number };
    take10: { roll: number; time: number };
    take20: { roll: number; time: number };
    helpers: { max: number; difficulty: CheckRung | number; bonus: number };
  };
  counts: {
    importance: Record<Importance, number>;
    tier: Record<Tier, number>;
    places: Reading<"places"> | number[];
    tierAppliesTo: Reading<"tierAppliesTo">;
    rankBy: Reading<"rankBy">;
    /** For the opponents. A cell that is left out, or empty, follows the formula. */
    successes: CountTable;
    /** For the party. */
    failures: CountTable;
  };
  challenge: {
    whoRolls: Reading<"whoRolls">;
    simultaneous: Reading<"simultaneous">;
    overkill: Reading<"overkill">;
    minorsCannotResist: Reading<"minorsCannotResist">;
    aftermathAssist: boolean;
    roundLimit: number;
    targets: Record<Tier, number>;
    ability: { difficulty: number; haste: number; perFailure: number; paragonEffect: number };
    skills: {
      order: string;
      avoid: Record<DamageType, string>;
      resist: Record<DamageType, string>;
      treat: Record<DamageType, string>;
    };
  };
  stealth: {
    die: string;
    base: number;
    ladder: Record<StealthRung, number>;
    riskyMargin: number;
    skills: { sneak: string; notice: string };
  };
  /** By name, in the order in which they apply. */
  house?: Record<string, HouseRule>;
}

export const DEFAULT_RULESET: Ruleset = {
  checks: {
    die: "d20",
    opposedBase: 10,
    ladder: { "very-easy": 5, easy: 10, average: 15, difficult: 20, "very-difficult": 25 },
    circumstances: { minor: 2, major: 5 },
    take10: { roll: 10, time: 1 },
    take20: { roll: 20, time: 20 },
    helpers: { max: 4, difficulty: "easy", bonus: 2 },
  },
  counts: {
    importance: { minor: 1, typical: 2, major: 3 },
    tier: { heroic: 1, paragon: 2, epic: 3 },
    places: "doubling",
    tierAppliesTo: "everyone",
    rankBy: "importance",
    successes: {},
    failures: {},
  },
  challenge: {
    whoRolls: "attacker",
    simultaneous: "draw",
    overkill: "wasted",
    minorsCannotResist: "opponents",
    aftermathAssist: false,
    roundLimit: 100,
    targets: { heroic: 1, paragon: 2, epic: 3 },
    ability: { difficulty: 20, haste: 5, perFailure: 5, paragonEffect: 5 },
    skills: {
      order: "insight",
      avoid: { physical: "evade", mental: "insight" },
      resist: { physical: "endure", mental: "focus" },
      treat: { physical: "heal", mental: "insight" },
    },
  },
  stealth: {
    die: "2d10",
    base: 11,
    ladder: { "very-easy": -5, easy: -2, average: 0, hard: 2, "very-hard": 5 },
    riskyMargin: 2,
    skills: { sneak: "sneak", notice: "perception" },
  },
};
