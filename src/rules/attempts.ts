// A scene that is one check, repeated until so many successes or so many failures.
import { type Check, helpCheck, makeCheck, takeCheck } from "./check.js";
import { type Dice, firstSlotOf, SLOT } from "./dice.js";
import { dieOf } from "./die.js";
import type { Witness } from "./events.js";
import { type Member, score, sumOf } from "./member.js";
import { type CheckSetup, LOSS, ONGOING, WIN } from "./setups.js";
import { State } from "./state.js";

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

export function outcomeOfAttempts(setup: CheckSetup, successes: number, failures: number): number {
  if (successes >= setup.successes) return WIN;
  return failures >= setup.failures ? LOSS : ONGOING;
}

export class Attempts {
  readonly state = new State();
  readonly round = this.state.counter();
  readonly successes = this.state.counter();
  readonly failures = this.state.counter();
  readonly helpers: { check: Check; slot: number }[];
  /** Without help. */
  private readonly check: Check;
  private readonly taken: number | null;

  constructor(
    private readonly setup: CheckSetup,
    private readonly witness?: Witness,
  ) {
    const { party, skill, rules } = setup;
    const [member] = party;
    const die = dieOf(rules.checks.die);
    this.check = {
      who: { member },
      skill,
      score: score(member, skill),
      bonus: 0,
      difficulty: difficultyOf(setup),
      die,
    };
    this.taken = takenIn(setup)?.roll ?? null;
    this.helpers = helpersIn(setup).map((helper) => ({
      check: helpCheck({ member: helper }, skill, rules.checks, die),
      slot: firstSlotOf("party", party.indexOf(helper)),
    }));
    Object.freeze(this);
  }

  /** Answers with the outcome. */
  play(dice: Dice): number {
    const { setup, round, successes, failures } = this;
    const needed = { successes: setup.successes, failures: setup.failures };
    this.state.startTrial();
    this.witness?.({ type: "start", needed, successes: 0, failures: 0 });
    let outcome = ONGOING;
    while (outcome === ONGOING) {
      round.add(1);
      dice.turnTo(round.value);
      this.witness?.({ type: "round", round: round.value });
      this.attempt(dice);
      this.witness?.({ type: "tally", successes: successes.value, failures: failures.value });
      outcome = outcomeOfAttempts(setup, successes.value, failures.value);
    }
    return outcome;
  }

  attempt(dice: Dice): void {
    const { setup, taken } = this;
    const check = { ...this.check, bonus: this.help(dice) };
    const result = taken === null ? makeCheck(check, dice, SLOT.action) : takeCheck(check, taken);
    this.witness?.({ type: "attempt", roll: result.describe(), take: setup.take, time: timePerAttempt(setup) });
    (result.passed ? this.successes : this.failures).add(1);
  }

  // RULING: helpers roll afresh for each attempt, and roll even when the actor Takes 10 or 20.
  private help(dice: Dice): number {
    let bonus = 0;
    for (const { check, slot } of this.helpers) {
      const result = makeCheck(check, dice, slot);
      if (result.passed) bonus += this.setup.rules.checks.helpers.bonus;
      const ally = this.check.who.member.name;
      this.witness?.({ type: "assist", who: check.who.member.name, ally, roll: result.describe() });
    }
    return bonus;
  }
}
