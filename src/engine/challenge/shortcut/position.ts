// The tables that the shortcut walks.
import type { MemberId } from "../../../rules/challenge/board.js";
import type { Plan } from "../../../rules/challenge/plan.js";
import { drawAt, offsetOf } from "../../trial-dice.js";

/** By type: the highest total of a wound that the party can treat afterwards. Within an atlas, equal ones are the same. */
export type Reach = readonly number[];

/** A draw that falls one of two ways, or of three where a wound may be a lasting one. */
export interface Chance {
  slot: number;
  cutoff: number;
  lastingCutoff: number;
}

export function waysOf(chances: readonly Chance[]): number {
  return chances.reduce((ways, { lastingCutoff }) => ways * (lastingCutoff > 0 ? 3 : 2), 1);
}

/** What one way of a clash's draws does. */
export class Effect {
  times = 0;

  constructor(
    /** Of the situation's key. Dials only go up, so it is never negative. */
    readonly shift: number,
    readonly successes: number,
    readonly failures: number,
    readonly lasting: number,
    readonly wounds: { member: MemberId; dealt: number; taken: number }[],
  ) {}
}

/** Stands for an effect that is not yet learned. It alone has a negative shift. */
export const UNKNOWN = new Effect(-1, 0, 0, 0, []);

/** Some of a round's actions, whose effect does not depend on the others'. Positions share those that are alike. */
export class Clash {
  readonly effects: Effect[] = [];

  constructor(
    readonly actors: MemberId[],
    readonly targets: MemberId[],
    readonly chances: Chance[],
  ) {
    for (let way = waysOf(chances); way > 0; way--) this.effects.push(UNKNOWN);
  }
}

/** 1 or 0. */
const isBelow = (draw: number, cutoff: number): number => (draw - cutoff) >>> 31;

/** Makes up a pair. It falls one way only. */
const BLANK: Chance = { slot: 0, cutoff: 0, lastingCutoff: 0 };

/** Two of a position's draws, which halves the steps of a walk. They form a ring, clash after clash. */
export class Roll {
  private readonly offset: number;
  private readonly cutoff: number;
  private readonly lastingCutoff: number;
  private readonly ways: number;
  private readonly secondOffset: number;
  private readonly secondCutoff: number;
  private readonly secondLastingCutoff: number;
  private readonly secondWays: number;
  readonly effects: Effect[];
  next: Roll = this;

  constructor(
    [first = BLANK, second = BLANK]: Chance[],
    readonly clash: Clash,
    /** What it is the last of. */
    readonly ends: typeof NOTHING | typeof CLASH | typeof ROUND,
  ) {
    this.offset = offsetOf(first.slot);
    this.cutoff = first.cutoff;
    this.lastingCutoff = first.lastingCutoff;
    this.ways = first === BLANK ? 1 : waysOf([first]);
    this.secondOffset = offsetOf(second.slot);
    this.secondCutoff = second.cutoff;
    this.secondLastingCutoff = second.lastingCutoff;
    this.secondWays = second === BLANK ? 1 : waysOf([second]);
    this.effects = clash.effects;
  }

  /** `way` is how the clash's earlier draws fell. */
  wayAfter(way: number, roundOrigin: number, salt: number): number {
    const first = drawAt((roundOrigin + this.offset) | 0, salt, 0);
    const halfway = (Math.imul(way, this.ways) + isBelow(first, this.cutoff) + isBelow(first, this.lastingCutoff)) | 0;
    const second = drawAt((roundOrigin + this.secondOffset) | 0, salt, 0);
    const fell = isBelow(second, this.secondCutoff) + isBelow(second, this.secondLastingCutoff);
    return (Math.imul(halfway, this.secondWays) + fell) | 0;
  }
}

export const NOTHING = 0;
export const CLASH = 1;
export const ROUND = 2;

/** A situation, and the round that is played from it. */
export class Position {
  visits = 0;
  /** Null where the round cannot be looked up. */
  first: Roll | null = null;
  plan: Plan | null = null;
  /** The rule row behind each declaration. */
  rows: number[] = [];

  constructor(
    readonly key: number,
    readonly partyPresent: number,
    readonly opponentsPresent: number,
    /** What the party could treat afterwards, or null if it is the reach by which this atlas counts lasting wounds. */
    readonly otherReach: Reach | null,
  ) {}

  chart(plan: Plan, rows: number[], clashes: Clash[]): void {
    const rolls = clashes.flatMap((clash) => {
      const pairs = Math.max(Math.ceil(clash.chances.length / 2), 1);
      const ends = clash === clashes.at(-1) ? ROUND : CLASH;
      return Array.from(
        { length: pairs },
        (_, n) => new Roll(clash.chances.slice(2 * n), clash, n === pairs - 1 ? ends : NOTHING),
      );
    });
    for (const [index, roll] of rolls.entries()) roll.next = rolls[(index + 1) % rolls.length];
    this.first = rolls[0];
    this.plan = plan;
    this.rows = rows;
  }
}
