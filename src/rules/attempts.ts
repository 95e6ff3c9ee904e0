// A scene that is one check, repeated until so many successes or so many failures.
import { type Check, helpCheck, makeCheck, takeCheck } from "./check.js";
import { type Dice, firstSlotOf, SLOT } from "./dice.js";
import { dieOf } from "./die.js";
import type { Witness } from "./events.js";
import { type Actor, actorOf, houseRulesOf, type RuleInForce } from "./house/in-force.js";
import type { Facts, SideFacts } from "./house/terms.js";
import { type Member, type SideName, score, sumOf } from "./member.js";
import { type CheckSetup, LOSS, ONGOING, WIN } from "./setups.js";
import { type Counter, State } from "./state.js";

/** Of several opponents, the best opposes. Null for a check against a number. */
function opponentIn({ difficulty, opponents }: CheckSetup): Member | null {
  if (typeof difficulty === "number") return null;
  return opponents.reduce((best, other) =>
    score(other, difficulty.against) > score(best, difficulty.against) ? other : best,
  );
}

/** After circumstances. */
export function difficultyOf(setup: CheckSetup): number {
  const { difficulty, modifiers, rules } = setup;
  const base =
    typeof difficulty === "number"
      ? difficulty
      : rules.checks.opposedBase + score(opponentIn(setup) as Member, difficulty.against);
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
  readonly houseRules: RuleInForce[];
  readonly helpers: { check: Check; slot: number }[];
  /** Without help. */
  private readonly check: Check;
  private readonly taken: number | null;

  constructor(
    private readonly setup: CheckSetup,
    private readonly witness?: Witness,
  ) {
    const { party, skill, rules } = setup;
    const die = dieOf(rules.checks.die);
    this.houseRules = houseRulesOf(rules, this.state);
    const actorFor = (member: Member, side: SideName): Actor =>
      actorOf(this.houseRules, member, side, this.state, this.factsFor(member, side));
    const [who, opponent] = [actorFor(party[0], "party"), opponentIn(setup)];
    const purpose = { kind: "check" as const, other: opponent && actorFor(opponent, "opponents") };
    this.check = { who, skill, score: score(party[0], skill), bonus: 0, difficulty: difficultyOf(setup), die, purpose };
    this.taken = takenIn(setup)?.roll ?? null;
    this.helpers = helpersIn(setup).map((helper) => ({
      check: helpCheck(actorFor(helper, "party"), skill, rules.checks, die, { other: who }),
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
    (result.passed ? this.successes : this.failures).add(1 + Math.max(result.extra, 0));
  }

  /** To a house rule, failures are the party's wounds, and successes are the wounds of whatever it is up against. */
  private factsFor(member: Member, side: SideName): Partial<Facts> {
    const { setup } = this;
    const sideWith = (tally: Counter, count: number, present: number): SideFacts => ({
      wounds: () => tally.value,
      count: () => count,
      present: () => present,
      declared: () => 0,
    });
    const sides = [
      sideWith(this.failures, setup.failures, setup.party.length),
      sideWith(this.successes, setup.successes, setup.opponents.length),
    ];
    const [own, enemy] = side === "party" ? sides : sides.toReversed();
    const helpers = member === setup.party[0] ? helpersIn(setup).length : 0;
    return { round: () => this.round.value, side: own, enemy, helpers: () => helpers };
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
