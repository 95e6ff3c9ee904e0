import type { Dice } from "../dice.js";
import { Die } from "../die.js";
import type { Declaration, Witness } from "../events.js";
import { SIDES, type Wound } from "../member.js";
import { Roller } from "../roller.js";
import type { Ruleset } from "../ruleset.js";
import { type ChallengeSetup, type Needed, neededIn } from "../setups.js";
import { resolveAssists } from "./assist.js";
import { readyAttack, strikeAll, strikeAlone, weaponInUse } from "./attack.js";
import { board, firstMember, type MemberId, placeOf, type SideId, sideOf } from "./board.js";
import { castOf } from "./cast.js";
import { blowsOf, DOING, doingOf, strikesOf, subjectOf } from "./declarations.js";
import { Ending } from "./ending.js";
import type { Participant } from "./participant.js";
import { endOfPresent, isPresent, rollCall } from "./presence.js";
import type { Matchup } from "./strike-odds.js";
import { type Strike, Strikes, targetOf, weaponOf } from "./strikes.js";
import { resolveTreatment } from "./treat.js";
import { describeWound, discardTreatedWounds, patientOf } from "./wounds.js";

const {
  headCount,
  count,
  damage,
  writtenOut,
  wounds,
  withdrawn,
  present,
  presentCount,
  removableCount,
  anyoneIs,
  helpers,
} = board;
const { blows: BLOWS, readying: READYING, treating: TREATING, assisting: ASSISTING, withdrawing: WITHDRAWING } = DOING;
const PARTY = 0;
const OPPONENTS = 1;

/** The challenge whose sheets are on the board. */
let holder: Challenge | null = null;

/** A skill challenge. What the members declare comes from outside, between `beginRound` and `resolve`. */
export class Challenge {
  round = 0;
  readonly rules: Ruleset;
  readonly needed: Needed;
  readonly ending: Ending;
  readonly roller: Roller;
  readonly strikes = new Strikes();
  /** By side, then place. */
  readonly sides: Participant[][];
  /** In file order. */
  readonly everyone: Participant[];
  /** The round in which the last member joins. */
  readonly lastArrival: number;
  private readonly withHistory: Participant[];
  private readonly helpedStrikes = new Map<number, Strike>();

  constructor(
    setup: ChallengeSetup,
    readonly dice: Dice,
    readonly witness?: Witness,
  ) {
    const { rules } = setup;
    this.rules = rules;
    this.needed = neededIn(setup);
    this.ending = new Ending(this.needed, rules);
    this.roller = new Roller(new Die(rules.checks.die), dice);
    this.sides = [PARTY, OPPONENTS].map((side) => castOf(setup, side, this.roller.die, this.strikes));
    this.everyone = this.sides.flat();
    this.lastArrival = Math.max(...this.everyone.map(({ member }) => member.joins));
    this.withHistory = this.everyone.filter((one) => one.earlierWounds.length + one.changingWeapons.length > 0);
  }

  participant(member: MemberId): Participant {
    return this.sides[sideOf(member)][placeOf(member)];
  }

  /** From now on the member starts with whatever wounds this list holds at the time. */
  bringWounds(participant: Participant, carried: readonly Wound[]): void {
    participant.earlierWounds = carried;
    if (!this.withHistory.includes(participant)) this.withHistory.push(participant);
    this.withHistory.sort((a, b) => a.id - b.id);
  }

  begin(): void {
    const { withHistory } = this;
    if (holder !== this) this.takeBoard();
    this.round = 0;
    clear(PARTY);
    clear(OPPONENTS);
    for (let i = 0; i < withHistory.length; i++) withHistory[i].takeUpHistory();
    rollCall(PARTY, 1);
    rollCall(OPPONENTS, 1);
    this.witness?.({ type: "start", needed: this.needed, successes: damage[OPPONENTS], failures: damage[PARTY] });
  }

  outcome(): number {
    return this.ending.outcomeAt(
      this.round,
      damage[OPPONENTS],
      damage[PARTY],
      presentCount[PARTY],
      presentCount[OPPONENTS],
    );
  }

  beginRound(): void {
    const round = ++this.round;
    this.dice.turnTo(round);
    this.witness?.({ type: "round", round });
    if (round > 1 && round <= this.lastArrival) this.rollCall();
  }

  /** All at once: whoever was present at the start of the round acts, whatever befalls them. */
  resolve(): void {
    if (this.witness !== undefined) {
      for (const { id } of this.everyone) if (isPresent(id)) this.resolveAlone(id);
    } else {
      // This comes to the same as one at a time, since no blow falls on anyone whose treatment goes ahead.
      if ((anyoneIs[0] & ~BLOWS) !== 0) this.readyAll();
      strikeAll(this.dice, PARTY);
      strikeAll(this.dice, OPPONENTS);
    }
    if ((anyoneIs[0] & TREATING) !== 0) {
      discardTreatedWounds(PARTY, this.strikes);
      discardTreatedWounds(OPPONENTS, this.strikes);
    }
  }

  resolveAlone(member: MemberId): void {
    strikeAlone(this, member, this.ready(member));
  }

  /** Those with enough wounds leave, and so do those who withdrew. */
  endRound(): void {
    if (this.witness !== undefined || (anyoneIs[0] & WITHDRAWING) !== 0) {
      this.rollCall();
    } else {
      if (removableCount[PARTY] > 0) rollCall(PARTY, this.round);
      if (removableCount[OPPONENTS] > 0) rollCall(OPPONENTS, this.round);
    }
    this.witness?.({ type: "tally", successes: damage[OPPONENTS], failures: damage[PARTY] });
  }

  rollCall(): void {
    const { everyone, witness } = this;
    const before = witness && everyone.map(({ id }) => isPresent(id));
    rollCall(PARTY, Math.max(this.round, 1));
    rollCall(OPPONENTS, Math.max(this.round, 1));
    before?.forEach((wasPresent, index) => {
      const { id, member } = everyone[index];
      if (wasPresent === isPresent(id)) return;
      const why = withdrawn[id] ? "withdrew" : "removed";
      witness?.(wasPresent ? { type: "leave", who: member.name, why } : { type: "join", who: member.name });
    });
  }

  /** Brings every participant's `totals` up to date. */
  collectTotals(): void {
    if (holder === this) for (const participant of this.everyone) participant.collectTotals();
  }

  matchupOf(attacker: MemberId, strike: Strike, help: number): Matchup {
    const { member } = this.participant(attacker);
    const [attack, target] = [member.attacks[weaponOf(strike)], this.participant(targetOf(strike)).member];
    return {
      rules: this.rules,
      die: this.roller.die,
      side: SIDES[sideOf(attacker)],
      attacker: member,
      attack,
      target,
      help,
    };
  }

  /** The same strike, with this bonus to its attack check. */
  helped(attacker: MemberId, strike: Strike, help: number): Strike {
    const key = (help * 2048 + attacker) * 2 ** 16 + (strike & 0xffff);
    let helped = this.helpedStrikes.get(key);
    if (helped === undefined) {
      helped = this.strikes.strikeFor(this.matchupOf(attacker, strike, help), weaponOf(strike), targetOf(strike));
      this.helpedStrikes.set(key, helped);
      this.strikes.putOnBoard();
    }
    return helped;
  }

  declarationOf(member: MemberId): Declaration {
    const nameOf = (id: MemberId): string => this.participant(id).member.name;
    const subject = subjectOf(member);
    if (blowsOf(member) > 0) {
      const targets = strikesOf(member).map((strike) => nameOf(targetOf(strike)));
      return { action: "attack", attack: weaponInUse(this, member).attack.name, targets };
    }
    const doing = doingOf(member);
    if (doing === TREATING)
      return { action: "treat", patient: nameOf(patientOf(subject)), wound: describeWound(subject) };
    if (doing === ASSISTING) return { action: "assist", ally: nameOf(subject) };
    return { action: doing === WITHDRAWING ? "withdraw" : "pass" };
  }

  private takeBoard(): void {
    holder?.collectTotals();
    holder = this;
    for (const side of [PARTY, OPPONENTS]) headCount[side] = this.sides[side].length;
    count[PARTY] = this.needed.failures;
    count[OPPONENTS] = this.needed.successes;
    for (const participant of this.everyone) participant.putOnBoard();
    this.strikes.putOnBoard();
  }

  private readyAll(): void {
    const { withHistory } = this;
    if ((anyoneIs[0] & ~BLOWS) === READYING) {
      for (let i = 0; i < withHistory.length; i++) {
        const { id } = withHistory[i];
        if (isPresent(id) && (doingOf(id) & READYING) !== 0) readyAttack(this, id, 0);
      }
      return;
    }
    const anyoneAssists = (anyoneIs[0] & ASSISTING) !== 0;
    for (let side = PARTY; side <= OPPONENTS; side++) {
      for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) {
        if (anyoneAssists || (doingOf(present[i]) & ~BLOWS) !== 0) this.ready(present[i]);
      }
    }
  }

  /** All of an action but its blows. Answers with the bonus that they get from helpers. */
  private ready(member: MemberId): number {
    const doing = doingOf(member);
    const help = (anyoneIs[0] & ASSISTING) !== 0 && helpers[member] > 0 ? resolveAssists(this, member) : 0;
    if (doing === TREATING) resolveTreatment(this, member, help);
    else if (doing === WITHDRAWING) withdrawn[member] = 1;
    return (doing & BLOWS) === 0 ? 0 : readyAttack(this, member, help);
  }
}

function clear(side: SideId): void {
  const end = firstMember(side) + headCount[side];
  for (let member = firstMember(side); member < end; member++) wounds[member] = withdrawn[member] = 0;
  damage[side] = writtenOut[side] = 0;
}
