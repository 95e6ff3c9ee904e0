// The tables that the shortcut walks.
import type { MemberId } from "../../../rules/challenge/board.js";
import type { Plan } from "../../../rules/challenge/plan.js";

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

/** One of a position's draws. They form a ring, clash after clash. */
export class Roll {
  readonly slot: number;
  readonly cutoff: number;
  readonly lastingCutoff: number;
  readonly ways: number;
  readonly effects: Effect[];
  next: Roll = this;

  constructor(
    chance: Chance,
    readonly clash: Clash,
    /** What it is the last of. */
    readonly ends: typeof NOTHING | typeof CLASH | typeof ROUND,
  ) {
    this.slot = chance.slot;
    this.cutoff = chance.cutoff;
    this.lastingCutoff = chance.lastingCutoff;
    this.ways = waysOf([chance]);
    this.effects = clash.effects;
  }

  /** `way` is how the clash's earlier draws fell. */
  wayAfter(way: number, draw: number): number {
    return (Math.imul(way, this.ways) + +(draw < this.cutoff) + +(draw < this.lastingCutoff)) | 0;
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
    /** The party could treat the same wounds afterwards as it could at the start. */
    readonly hasUsualReach: boolean,
  ) {}

  chart(plan: Plan, rows: number[], clashes: Clash[]): void {
    const rolls = clashes.flatMap((clash) =>
      clash.chances.map((chance, index) => {
        const ends = clash === clashes.at(-1) ? ROUND : CLASH;
        return new Roll(chance, clash, index === clash.chances.length - 1 ? ends : NOTHING);
      }),
    );
    for (const [index, roll] of rolls.entries()) roll.next = rolls[(index + 1) % rolls.length];
    this.first = rolls[0];
    this.plan = plan;
    this.rows = rows;
  }
}
