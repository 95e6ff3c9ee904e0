import { type Dice, slotFor } from "./dice.js";
import { Die } from "./die.js";
import type { Witness } from "./events.js";
import { type Member, score, sumOf } from "./member.js";
import { describeRoll, helpDifficulty, Roller } from "./roller.js";
import { type CheckSetup, LOSS, ONGOING, WIN } from "./setups.js";

/** After circumstances. Of several opponents, the best opposes. */
export function difficultyOf({ difficulty, modifiers, opponents, rules }: CheckSetup): number {
  const base =
    typeof difficulty === "number"
      ? difficulty
      : rules.checks.opposedBase + Math.max(...opponents.map((opponent) => score(opponent, difficulty.against)));
  return base + sumOf(modifiers);
}

function takenIn({ take, rules }: CheckSetup): { roll: number; time: number } | null {
  return take === null ? null : rules.checks[`take${take}`];
}

/** In units of one ordinary attempt. */
export function timePerAttempt(setup: CheckSetup): number {
  return takenIn(setup)?.time ?? 1;
}

/** Those named past the most that can help do nothing. */
export function helpersIn({ helpers, party, rules }: CheckSetup): Member[] {
  return helpers.slice(0, rules.checks.helpers.max).flatMap((name) => party.filter((member) => member.name === name));
}

interface Hand {
  member: Member;
  score: number;
  slot: number;
}

/** One member tries a skill until so many successes or so many failures. */
export class Check {
  round = 0;
  successes = 0;
  failures = 0;
  private readonly roller: Roller;
  private readonly actor: Hand;
  private readonly helpers: Hand[];
  private readonly difficulty: number;
  private readonly helpDifficulty: number;
  private readonly takenRoll: number | null;

  constructor(
    private readonly setup: CheckSetup,
    private readonly dice: Dice,
    private readonly witness?: Witness,
  ) {
    const handOf = (member: Member): Hand => ({
      member,
      score: score(member, setup.skill),
      slot: slotFor("action", 0, setup.party.indexOf(member)),
    });
    this.roller = new Roller(new Die(setup.rules.checks.die), dice);
    this.actor = handOf(setup.party[0]);
    this.helpers = helpersIn(setup).map(handOf);
    this.difficulty = difficultyOf(setup);
    this.helpDifficulty = helpDifficulty(setup.rules.checks);
    this.takenRoll = takenIn(setup)?.roll ?? null;
  }

  begin(): void {
    this.round = this.successes = this.failures = 0;
    const { successes, failures } = this.setup;
    this.witness?.({ type: "start", needed: { successes, failures }, successes: 0, failures: 0 });
  }

  outcome(): number {
    if (this.successes >= this.setup.successes) return WIN;
    return this.failures >= this.setup.failures ? LOSS : ONGOING;
  }

  attempt(): void {
    this.dice.turnTo(++this.round);
    this.witness?.({ type: "round", round: this.round });
    if (this.passesWith(this.help())) this.successes++;
    else this.failures++;
    this.witness?.({ type: "tally", successes: this.successes, failures: this.failures });
  }

  // RULING: helpers roll afresh for each attempt, and roll even when the actor Takes 10 or 20.
  private help(): number {
    const { roller, setup } = this;
    let bonus = 0;
    for (const helper of this.helpers) {
      if (roller.passes(helper.slot, helper.score, this.helpDifficulty)) bonus += setup.rules.checks.helpers.bonus;
      this.witness?.({
        type: "assist",
        who: helper.member.name,
        ally: this.actor.member.name,
        roll: roller.describeLast(helper.member, setup.skill, 0, this.helpDifficulty),
      });
    }
    return bonus;
  }

  private passesWith(bonus: number): boolean {
    const { actor, difficulty, takenRoll, setup } = this;
    const passed =
      takenRoll === null
        ? this.roller.passes(actor.slot, actor.score + bonus, difficulty)
        : takenRoll + actor.score + bonus >= difficulty;
    this.witness?.({
      type: "attempt",
      roll:
        takenRoll === null
          ? this.roller.describeLast(actor.member, setup.skill, bonus, difficulty)
          : describeRoll(actor.member, setup.skill, takenRoll, bonus, difficulty),
      take: setup.take,
      time: timePerAttempt(setup),
    });
    return passed;
  }
}
