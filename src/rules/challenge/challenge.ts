import type { Dice } from "../dice.js";
import { Die } from "../die.js";
import type { Witness } from "../events.js";
import { SIDES, type Wound } from "../member.js";
import { Roller } from "../roller.js";
import type { Ruleset } from "../ruleset.js";
import { type ChallengeSetup, type Needed, neededIn } from "../setups.js";
import { board, firstMember, type MemberId, OPPONENTS, PARTY, placeOf, type SideId, sideOf } from "./board.js";
import { castOf } from "./cast.js";
import { DOING } from "./declarations.js";
import { Ending } from "./ending.js";
import type { Participant } from "./participant.js";
import { isPresent, removeFallen, rollCall } from "./presence.js";
import type { Matchup } from "./strike-odds.js";
import { type Strike, Strikes, targetOf, weaponOf } from "./strikes.js";
import type { Weapon } from "./weapon.js";

const { headCount, count, damage, withdrawn, presentCount, anyRemovable, anyoneIs, totals } = board;

/** The challenge whose sheets are on the board. */
let holder: Challenge | null = null;

/** A skill challenge. What the members declare comes from outside, between `beginRound` and `resolveRound`. */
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
  /** Whether everyone is present at the start, whatever the trial. */
  private startsWhole: boolean;
  /** Those with earlier wounds or changing weapons, in file order. */
  private readonly withHistory: Participant[];
  /** Everyone's abilities and attacks with limited uses. */
  readonly changingWeapons: Weapon[];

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
    this.startsWhole = this.lastArrival === 1 && this.everyone.every((one) => one.earlierWounds.length === 0);
    this.withHistory = this.everyone.filter((one) => one.earlierWounds.length + one.changingWeapons.length > 0);
    this.changingWeapons = this.everyone.flatMap(({ changingWeapons }) => changingWeapons);
  }

  participant(member: MemberId): Participant {
    return this.sides[sideOf(member)][placeOf(member)];
  }

  /** From now on the member starts with whatever wounds this list holds at the time. */
  bringWounds(participant: Participant, carried: readonly Wound[]): void {
    participant.earlierWounds = carried;
    this.startsWhole = false;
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
    for (let side = PARTY; side <= OPPONENTS; side++) {
      if (this.startsWhole === false) rollCall(side, 1);
      else if (presentCount[side] !== headCount[side]) removeFallen(side);
    }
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

  /** Those with enough wounds leave, and so do those who withdrew. */
  endRound(): void {
    if (this.witness !== undefined || (anyoneIs[0] & DOING.withdrawing) !== 0) {
      this.rollCall();
    } else {
      if (anyRemovable[PARTY] > 0) removeFallen(PARTY);
      if (anyRemovable[OPPONENTS] > 0) removeFallen(OPPONENTS);
    }
    this.witness?.({ type: "tally", successes: damage[OPPONENTS], failures: damage[PARTY] });
  }

  /** Settles who is present. A witness is told who has joined or left. */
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

  private takeBoard(): void {
    holder?.collectTotals();
    if (holder?.rules.checks.die !== this.rules.checks.die) totals.set(this.roller.die.totals);
    holder = this;
    for (const side of [PARTY, OPPONENTS]) headCount[side] = this.sides[side].length;
    // Those who were present were another challenge's.
    presentCount[PARTY] = presentCount[OPPONENTS] = 0;
    count[PARTY] = this.needed.failures;
    count[OPPONENTS] = this.needed.successes;
    for (const participant of this.everyone) participant.putOnBoard();
    this.strikes.putOnBoard();
  }
}

function clear(side: SideId): void {
  const { wounds, withdrawn, takenBesides, standsUntil, removeAfter } = board;
  const end = firstMember(side) + headCount[side];
  for (let member = firstMember(side); member < end; member++) {
    takenBesides[member] += wounds[member];
    wounds[member] = withdrawn[member] = 0;
    standsUntil[member] = removeAfter[member];
  }
  damage[side] = 0;
}
