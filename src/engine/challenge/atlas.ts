// What the shortcut has seen so far. Everything in it is found by setting the board and playing the rules.
import { aftermathReach, treatWithinReach } from "../../rules/challenge/aftermath.js";
import { weaponInUse } from "../../rules/challenge/attack.js";
import { board, type MemberId, sideOf } from "../../rules/challenge/board.js";
import type { Challenge } from "../../rules/challenge/challenge.js";
import { blowsOf, DOING, doingOf, Plan, rowOf, strikesOf } from "../../rules/challenge/declarations.js";
import { presentOn } from "../../rules/challenge/presence.js";
import { targetOf } from "../../rules/challenge/strikes.js";
import { DAMAGE_TYPES } from "../../rules/member.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Surroundings } from "../game.js";
import { Match } from "./match.js";

const { damage, writtenOut, presentCount, anyoneIs, wounds, dealt, taken } = board;

/** Actions that have nothing to do with each other are put in one clash while it has at most this many ways. */
const USUAL_WAYS = 128;
const MOST_WAYS = 8192;
/** Bounds on memory. */
const MOST_POSITIONS = 2 ** 14;
const MOST_WAYS_IN_ALL = 1_000_000;
/** Mapping a position costs about as much as playing a few trials in full, so each is paid for by as many detours. */
const FREE_POSITIONS = 32;
const DETOURS_PER_POSITION = 4;
const SLOT_BITS = 15;

/** A draw that falls one of two ways, or of three where a wound may be a lasting one. */
export class Roll {
  readonly ways: number;
  next: Roll | null = null;

  constructor(
    readonly slot: number,
    readonly cutoff: number,
    readonly lastingCutoff: number,
  ) {
    this.ways = lastingCutoff > 0 ? 3 : 2;
  }
}

/** What one way of a clash's rolls does. */
class Effect {
  times = 0;

  constructor(
    /** Of the situation's key. */
    readonly shift: number,
    readonly successes: number,
    readonly failures: number,
    readonly lasting: number,
    /** Threes of a member, the wounds that it deals, and those that it takes. */
    readonly wounds: number[],
  ) {}
}

/** Some of a round's actions, whose effect does not depend on the others'. Positions share those that are alike. */
export class Clash {
  readonly firstRoll: Roll | null;
  readonly effects: (Effect | null)[] = [];

  constructor(
    readonly actors: MemberId[],
    /** The actors and their targets. */
    readonly involved: MemberId[],
    rolls: Roll[],
  ) {
    this.firstRoll = rolls[0] ?? null;
    for (let i = 1; i < rolls.length; i++) rolls[i - 1].next = rolls[i];
    for (let way = waysOf(rolls); way > 0; way--) this.effects.push(null);
  }
}

class Link {
  constructor(
    readonly clash: Clash,
    readonly next: Link | null,
  ) {}
}

/** A situation, and the round that is played from it. */
export class Position {
  visits = 0;
  /** Null where the round cannot be looked up. */
  first: Link | null = null;
  plan: Plan | null = null;
  /** The rule row behind each declaration. */
  rows: number[] = [];

  constructor(
    readonly key: number,
    readonly partyPresent: number,
    readonly opponentsPresent: number,
    /** The party could treat the same wounds afterwards as it could with everyone present. */
    readonly hasUsualReach: boolean,
  ) {}
}

function waysOf(rolls: Roll[]): number {
  return rolls.reduce((ways, roll) => ways * roll.ways, 1);
}

export class Atlas {
  readonly challenge: Challenge;
  readonly start: Position;
  readonly atStart: { successes: number; failures: number; lasting: number };
  private readonly match: Match;
  /** By type: the highest total of any wound that the party can have, and the highest that it can usually treat. */
  private readonly worstWounds: number[];
  private readonly usualReach: number[];
  private readonly slots: (Position | null)[] = new Array(1 << SLOT_BITS).fill(null);
  private readonly positions: Position[] = [];
  private readonly clashes = new Map<string, Clash>();
  private readonly effects: Effect[] = [];
  private waysInAll = 0;
  private detours = 0;

  constructor(scenario: ChallengeScenario, surroundings: Surroundings) {
    this.match = new Match(scenario, surroundings);
    this.challenge = this.match.challenge;
    const { challenge } = this;
    const threats = challenge.sides[1].flatMap(({ weapons }) => weapons).flatMap(({ strikes }) => [...strikes]);
    const earlier = scenario.party.flatMap((member) => member.wounds);
    this.worstWounds = DAMAGE_TYPES.map((name, type) =>
      [
        ...threats
          .map((strike) => challenge.strikes.oddsOf(strike))
          .flatMap((odds) => (odds.type === type && odds.ways > 0 ? odds.woundTotal(0) : [])),
        ...earlier.flatMap((wound) => (wound.type === name ? wound.result : [])),
      ].reduce((worst, total) => Math.max(worst, total), Number.NEGATIVE_INFINITY),
    );
    challenge.begin();
    this.usualReach = this.reach();
    this.atStart = { successes: damage[1], failures: damage[0], lasting: this.lastingWounds() };
    this.start = this.positionAt(this.match.situation.key(1)) as Position;
  }

  /** Null if it is not on the atlas, and cannot be added now. */
  positionAt(key: number): Position | null {
    const { slots } = this;
    for (let slot = Math.imul(key, 0x9e3779b9) >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (slots.length - 1)) {
      const found = slots[slot];
      if (found === null) return this.add(key, slot);
      if (found.key === key) return found;
    }
  }

  noteDetour(): void {
    this.detours++;
  }

  /** Plays the clash with the dice as they stand. */
  learn({ key, plan }: Position, clash: Clash, way: number): Effect {
    const { challenge, match } = this;
    this.arrange(key);
    plan?.putOnBoard();
    challenge.collectTotals();
    for (const actor of clash.actors) challenge.resolveAlone(actor);
    const tallies = clash.involved.flatMap((member) =>
      dealt[member] + taken[member] > 0 ? [member, dealt[member], taken[member]] : [],
    );
    const effect = new Effect((match.situation.key(1) - key) | 0, damage[1], damage[0], this.lastingWounds(), tallies);
    this.effects.push(effect);
    clash.effects[way] = effect;
    return effect;
  }

  settleUp(challenge: Challenge, fired: Float64Array): void {
    for (const effect of this.effects) {
      const { times, wounds: tallies } = effect;
      for (let i = 0; times > 0 && i < tallies.length; i += 3) {
        const { totals } = challenge.participant(tallies[i]);
        totals.dealt += times * tallies[i + 1];
        totals.taken += times * tallies[i + 2];
      }
      effect.times = 0;
    }
    for (const position of this.positions) {
      if (position.visits > 0) for (const row of position.rows) fired[row] += position.visits;
      position.visits = 0;
    }
  }

  private add(key: number, slot: number): Position | null {
    const affordable = Math.min(FREE_POSITIONS + this.detours / DETOURS_PER_POSITION, MOST_POSITIONS);
    if (this.positions.length >= affordable || this.waysInAll > MOST_WAYS_IN_ALL) return null;
    this.arrange(key);
    const hasUsualReach = this.reach().every((reach, type) => reach === this.usualReach[type]);
    const position = new Position(key, presentCount[0], presentCount[1], hasUsualReach);
    if (presentCount[0] > 0 && presentCount[1] > 0) this.chart(position);
    this.positions.push(position);
    this.slots[slot] = position;
    return position;
  }

  private chart(position: Position): void {
    const { table } = this.match;
    const present = [...presentOn(0), ...presentOn(1)];
    table.brief();
    table.declare();
    if ((anyoneIs[0] & DOING.assisting) !== 0) return;
    const rolls = new Map(present.map((member) => [member, this.rollsOf(member)]));
    const rollsOf = (actors: MemberId[]): Roll[] => actors.flatMap((actor) => rolls.get(actor) ?? []);
    const bundles: MemberId[][] = [];
    for (const knot of this.knotsAmong(present)) {
      const last = bundles.at(-1);
      if (last && waysOf(rollsOf([...last, ...knot])) <= USUAL_WAYS) last.push(...knot);
      else bundles.push(knot);
    }
    if (bundles.some((actors) => waysOf(rollsOf(actors)) > MOST_WAYS)) return;
    position.plan = new Plan(present);
    position.rows = present.map((member) => table.seatOf(member).followed);
    for (const actors of bundles) position.first = new Link(this.clashOf(actors, rollsOf(actors)), position.first);
  }

  /** Actions are knotted together where their blows could turn one target's dial further than it goes. */
  private knotsAmong(present: MemberId[]): MemberId[][] {
    let knots = present.map((member) => [member]);
    for (const { of, member: target, top } of this.match.situation.dials) {
      if (of !== "wounds" || wounds[target] + board.timesTargeted[target] <= top) continue;
      const isTied = (knot: MemberId[]): boolean =>
        knot.some((actor) => strikesOf(actor).map(targetOf).includes(target));
      const tied = knots
        .filter(isTied)
        .flat()
        .sort((a, b) => a - b);
      knots = [tied, ...knots.filter((knot) => !isTied(knot))].filter((knot) => knot.length > 0);
    }
    return knots.sort((a, b) => a[0] - b[0]);
  }

  private clashOf(actors: MemberId[], rolls: Roll[]): Clash {
    const involved = [...new Set([...actors, ...actors.flatMap((actor) => strikesOf(actor).map(targetOf))])];
    const isTarget = (member: MemberId): boolean =>
      actors.some((actor) => strikesOf(actor).map(targetOf).includes(member));
    const dials = this.match.situation.dials.filter(({ of, member }) =>
      of === "wounds" ? isTarget(member) : actors.includes(member),
    );
    const name = `${actors.map((actor) => [actor, doingOf(actor), strikesOf(actor)]).join(";")} ${dials.map((dial) => dial.read())}`;
    let clash = this.clashes.get(name);
    if (!clash) {
      clash = new Clash(actors, involved, rolls);
      this.clashes.set(name, clash);
      this.waysInAll += clash.effects.length;
    }
    return clash;
  }

  /** Every draw on which the member's action can turn. */
  private rollsOf(actor: MemberId): Roll[] {
    if (blowsOf(actor) === 0) return [];
    const { challenge } = this;
    const { score, difficulty } = weaponInUse(challenge, actor);
    const blows = strikesOf(actor).map((strike, blow) => {
      const odds = challenge.strikes.oddsOf(strike);
      const lasting = sideOf(actor) === 1 ? odds.oddsOfWoundAbove(this.usualReach[odds.type]).cutoff : 0;
      return new Roll(rowOf(actor) + 1 + blow, odds.cutoff, lasting);
    });
    if (difficulty === null) return blows;
    return [new Roll(rowOf(actor), challenge.roller.die.oddsOfPassing(score, difficulty).cutoff, 0), ...blows];
  }

  /** The situation at the start of a round, with no wounds yet in the tallies. */
  private arrange(key: number): void {
    this.challenge.begin();
    damage[0] = damage[1] = writtenOut[0] = writtenOut[1] = 0;
    this.match.situation.restore(key);
    this.challenge.rollCall();
  }

  /** By type, as far as it can matter. */
  private reach(): number[] {
    return this.worstWounds.map((worst, type) => Math.min(worst, aftermathReach(this.challenge.rules, 0, type)));
  }

  private lastingWounds(): number {
    const [physical, mental] = this.usualReach.map((reach) => Math.max(reach, -(2 ** 20)));
    return treatWithinReach(this.challenge, 0, physical, mental);
  }
}
