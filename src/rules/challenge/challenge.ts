import type { Dice } from "../dice.js";
import { dieOf } from "../die.js";
import type { Witness } from "../events.js";
import { houseRulesOf } from "../house/in-force.js";
import type { SideName, Wound } from "../member.js";
import { type ChallengeSetup, type Needed, neededIn, ONGOING } from "../setups.js";
import type { Counter, State } from "../state.js";
import { applyRulesAfterRound } from "./after-round.js";
import { resolveAssists } from "./assist.js";
import { resolveAttack } from "./attack.js";
import type { BlowResolver } from "./blow.js";
import { type Participant, type Seat, Side, type Tabletop } from "./cast.js";
import { PASS } from "./declarations.js";
import { Ending } from "./ending.js";
import { rollInsightUnderHouseRules } from "./order.js";
import { takeRollCall, tellComingsAndGoings } from "./presence.js";
import { resolveTreatment } from "./treat.js";
import { addWound } from "./wounds.js";

export type Seating = Record<SideName, readonly Seat[]>;

/** The players. They must `declare` an action for each of these members, who are present. */
export interface Declarer {
  declareFor(party: readonly Participant[], opponents: readonly Participant[], dice: Dice): void;
}

/**
 * A round is played in parts, with a roll call and a test of the ending after each. A part opens, and then each member
 * who is present has a step. A step must not change what has been declared.
 */
export interface Part {
  open(party: readonly Participant[], opponents: readonly Participant[], dice: Dice, declarer: Declarer): void;
  step(participant: Participant, dice: Dice): void;
}

/** A race to so many successes before so many failures. */
export class Challenge {
  readonly tabletop: Tabletop;
  readonly round: Counter;
  readonly needed: Needed;
  readonly ending: Ending;
  readonly party: Side;
  readonly opponents: Side;
  /** The party and then the opponents, in the order of their seats. */
  readonly everyone: readonly Participant[];
  readonly parts: readonly Part[];
  private readonly lastArrival: number;

  constructor(
    setup: ChallengeSetup,
    seating: Seating,
    readonly state: State,
    blows: BlowResolver,
    witness?: Witness,
  ) {
    const { rules } = setup;
    const [die, round, houseRules] = [dieOf(rules.checks.die), state.counter(), houseRulesOf(rules, state)];
    this.tabletop = Object.freeze({ rules, die, state, round, houseRules, weapons: [], witness });
    this.round = round;
    this.needed = neededIn(setup);
    this.ending = new Ending(this.needed, rules);
    this.party = new Side("party", this.needed.failures, seating.party, this.tabletop, () => this.opponents);
    this.opponents = new Side("opponents", this.needed.successes, seating.opponents, this.tabletop, () => this.party);
    this.everyone = [...this.party.members, ...this.opponents.members];
    this.lastArrival = Math.max(...this.everyone.map(({ member }) => member.joins));
    const hasRulesAfterRound = this.everyone.some((one) => one.houseRules?.afterRound.length);
    this.parts = hasRulesAfterRound
      ? [actionsWith(blows, this.tabletop), AFTER_ROUND]
      : [actionsWith(blows, this.tabletop)];
    Object.freeze(this);
  }

  /** Earlier wounds count from the start, even those of a member who joins later. */
  begin(earlierWoundsOf = ({ member }: Participant): readonly Wound[] => member.wounds): void {
    const { needed, party, opponents } = this;
    this.state.startTrial();
    for (const participant of this.everyone) {
      for (const wound of earlierWoundsOf(participant)) addWound(participant, wound);
    }
    this.takeStock();
    this.tabletop.witness?.({ type: "start", needed, successes: opponents.wounds.value, failures: party.wounds.value });
  }

  /** Plays from between two rounds to the end, and answers with the outcome. `afterPart` is for keeping figures. */
  playOut(dice: Dice, declarer: Declarer, afterPart?: () => void): number {
    const { parts } = this;
    let outcome = this.outcome(this.round.value);
    while (outcome === ONGOING) {
      this.startRound();
      const round = this.round.value;
      dice.turnTo(round);
      for (let part = 0; part < parts.length && outcome === ONGOING; part++) {
        this.playPart(parts[part], dice, declarer);
        afterPart?.();
        outcome = this.outcome(part === parts.length - 1 ? round : round - 1);
      }
    }
    return outcome;
  }

  /** Those who join in this round are present from its start. */
  startRound(): void {
    const isAnyoneDue = this.lastArrival > 1 && !this.round.isAtLeast(this.lastArrival);
    this.round.add(1);
    this.tabletop.witness?.({ type: "round", round: this.round.value });
    if (isAnyoneDue) this.takeStockAloud();
  }

  /** Forgets what was declared, and settles who is present. */
  takeStock(): void {
    this.state.startRound();
    takeRollCall(this.party, this.round);
    takeRollCall(this.opponents, this.round);
  }

  /** All act at once: whoever was present at the start has their step, whatever befalls them. */
  private playPart(part: Part, dice: Dice, declarer: Declarer): void {
    const [party, opponents] = [this.party.present.value, this.opponents.present.value];
    part.open(party, opponents, dice, declarer);
    for (const participant of party) part.step(participant, dice);
    for (const participant of opponents) part.step(participant, dice);
    this.takeStockAloud();
    this.tabletop.witness?.({
      type: "tally",
      successes: this.opponents.wounds.value,
      failures: this.party.wounds.value,
    });
  }

  private takeStockAloud(): void {
    const [party, opponents] = [this.party.present.value, this.opponents.present.value];
    this.takeStock();
    if (!this.tabletop.witness) return;
    tellComingsAndGoings(this.party, party);
    tellComingsAndGoings(this.opponents, opponents);
  }

  private outcome(roundsOver: number): number {
    const { party, opponents } = this;
    const [successes, failures] = [opponents.wounds.value, party.wounds.value];
    return this.ending.outcome(
      roundsOver,
      successes,
      failures,
      party.present.value.length,
      opponents.present.value.length,
    );
  }
}

const AFTER_ROUND: Part = { open() {}, step: applyRulesAfterRound };

/** Everyone declares an action, and then all are resolved. */
function actionsWith(blows: BlowResolver, { houseRules }: Tabletop): Part {
  return {
    open(party, opponents, dice, declarer) {
      if (houseRules.length > 0) rollInsightUnderHouseRules([...party, ...opponents], dice);
      declarer.declareFor(party, opponents, dice);
    },
    step(participant, dice) {
      const action = participant.action.value ?? PASS;
      const help = participant.helpers.value.length === 0 ? 0 : resolveAssists(participant, action, dice);
      if (action.kind === "attack") resolveAttack(action.weapon, action.targets, help, dice, blows);
      else if (action.kind === "treat") resolveTreatment(participant, action.wound, help, dice);
      else if (action.kind === "withdraw") participant.withdrawn.add(1);
      if (participant.houseRules !== null) participant.recollection.keep();
    },
  };
}
