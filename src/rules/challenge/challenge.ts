import type { Dice } from "../dice.js";
import { Die } from "../die.js";
import type { Witness } from "../events.js";
import { Roller } from "../roller.js";
import type { Ruleset } from "../ruleset.js";
import { type ChallengeSetup, DRAW, LOSS, neededIn, ONGOING, TIMEOUT, WIN } from "../setups.js";
import type { Action, Plan } from "./action.js";
import { arm } from "./arm.js";
import { resolveAssists } from "./assist.js";
import { resolveAttack } from "./attack.js";
import type { Participant } from "./participant.js";
import { Side } from "./side.js";
import { resolveTreatment } from "./treat.js";

/** By default not a win, since the successes did not come before the failures. */
export function outcomeIfBothBeaten({ challenge }: Ruleset): number {
  return { draw: DRAW, party: WIN, opponents: LOSS }[challenge.simultaneous];
}

/** A skill challenge. What the members declare comes from outside, as a plan for each round. */
export class Challenge {
  round = 0;
  readonly rules: Ruleset;
  readonly roller: Roller;
  readonly party: Side;
  readonly opponents: Side;
  /** In file order. */
  readonly everyone: Participant[];
  /** The round in which the last member joins. */
  readonly lastArrival: number;
  private readonly outcomeIfBothBeaten: number;
  private readonly roundLimit: number;

  constructor(
    setup: ChallengeSetup,
    readonly dice: Dice,
    readonly witness?: Witness,
  ) {
    const { rules } = setup;
    const needed = neededIn(setup);
    this.rules = rules;
    this.roller = new Roller(new Die(rules.checks.die), dice);
    this.party = new Side(0, setup.party, needed.failures, rules);
    this.opponents = new Side(1, setup.opponents, needed.successes, rules);
    this.everyone = [...this.party.members, ...this.opponents.members];
    this.lastArrival = Math.max(...this.everyone.map((participant) => participant.joins));
    this.outcomeIfBothBeaten = outcomeIfBothBeaten(rules);
    this.roundLimit = rules.challenge.roundLimit;
    arm(this.party, this.opponents, rules, this.roller.die);
    arm(this.opponents, this.party, rules, this.roller.die);
  }

  enemyOf(side: Side): Side {
    return side === this.party ? this.opponents : this.party;
  }

  begin(): void {
    const { party, opponents } = this;
    this.round = 0;
    party.begin();
    opponents.begin();
    this.witness?.({
      type: "start",
      needed: { successes: opponents.count, failures: party.count },
      successes: opponents.damage,
      failures: party.damage,
    });
  }

  /** RULING: a side with nobody present is beaten even if others were yet to join it. */
  outcome(): number {
    if (this.opponents.isBeaten) return this.party.isBeaten ? this.outcomeIfBothBeaten : WIN;
    if (this.party.isBeaten) return LOSS;
    return this.round >= this.roundLimit ? TIMEOUT : ONGOING;
  }

  beginRound(): void {
    const round = ++this.round;
    this.dice.turnTo(round);
    this.witness?.({ type: "round", round });
    if (round > 1 && round <= this.lastArrival) this.rollCall();
  }

  /** All at once: whoever was present at the start of the round acts, whatever befalls them. */
  resolve(plan: Plan): void {
    const { actions, size, hasSupport } = plan;
    if (hasSupport === true) this.announce(plan);
    for (let i = 0; i < size; i++) this.act(plan, actions[i]);
    if (hasSupport === true) {
      this.party.discardTreatedWounds();
      this.opponents.discardTreatedWounds();
    }
  }

  /** Treating and assisting turn on everything that was declared, whatever the order. */
  announce({ actions, size }: Plan): void {
    this.forgetAnnouncements();
    for (let i = 0; i < size; i++) actions[i].announce();
  }

  act(plan: Plan, action: Action): void {
    const { actor, kind } = action;
    const help = plan.hasSupport === true && actor.helpers > 0 ? resolveAssists(this, plan, action) : 0;
    if (kind === "attack") resolveAttack(this, action, help);
    else if (kind === "treat") resolveTreatment(this, action, help);
    else if (kind === "withdraw") actor.withdrawn = actor.side.rollCallDue = true;
  }

  endRound(): void {
    const { party, opponents, round, witness } = this;
    if (party.rollCallDue === true) party.rollCall(round, witness);
    if (opponents.rollCallDue === true) opponents.rollCall(round, witness);
    witness?.({ type: "tally", successes: opponents.damage, failures: party.damage });
  }

  rollCall(): void {
    const round = Math.max(this.round, 1);
    this.party.rollCall(round, this.witness);
    this.opponents.rollCall(round, this.witness);
  }

  forgetAnnouncements(): void {
    this.party.forgetAnnouncements();
    this.opponents.forgetAnnouncements();
  }
}
