import type { Participant } from "../rules/challenge/participant.js";
import type { Side } from "../rules/challenge/side.js";
import { Odds } from "../rules/dice.js";
import { RANDOM_ATTACK } from "./built-in.js";
import { compileCondition } from "./condition.js";
import { CustomMove, type CustomPolicy } from "./custom.js";
import { type Move, moveOf, PASS } from "./moves.js";
import { Outlooks } from "./outlook.js";
import { choicesRead, type Reading } from "./reads.js";
import type { Policy, PolicyScript } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

const EVERYTHING: Reading[] = [
  "round",
  "tallies",
  "counts",
  "wounds",
  "totals",
  "own declarations",
  "enemy declarations",
];

export function readingsOf(policy: Policy): Reading[] {
  if (!("script" in policy)) return EVERYTHING;
  return policy.script.rules.flatMap((rule) => [
    ...choicesRead(rule),
    ...(rule.when === undefined ? [] : compileCondition(rule.when).reads),
  ]);
}

/** Only a member who `reacts` needs the order of declaring. One who `plans` hears its side's other planners. */
export type Manner = "plans" | "alone" | "reacts";

export function mannerOf(policy: Policy): Manner {
  if ("script" in policy && policy.script.plansWithSide) return "plans";
  return readingsOf(policy).some((reading) => reading.endsWith("declarations")) ? "reacts" : "alone";
}

interface Play {
  when: ((seat: Seat) => boolean) | null;
  move: Move;
  /** Which of the table's rule rows it is. */
  row: number;
}

/** A policy made ready for one group of members. */
export class Playbook {
  readonly manner: Manner;
  readonly declaresEarly: boolean;
  readonly outlooks = new Outlooks();
  /** The last always applies. */
  private readonly plays: Play[];

  /** `firstRow` is where the policy's `ruleRows` begin among the table's. */
  constructor(policy: Policy, custom: CustomPolicy | undefined, owner: Participant, enemy: Side, firstRow: number) {
    this.manner = mannerOf(policy);
    if ("script" in policy) {
      this.declaresEarly = policy.script.declaresEarly ?? false;
      this.plays = playsOf(policy.script, owner, enemy, firstRow);
    } else {
      if (!custom) throw new Error(`The custom policy "${policy.name}" is not loaded`);
      this.declaresEarly = custom.declaresEarly ?? false;
      this.plays = [{ when: null, move: new CustomMove(policy.name, custom), row: firstRow }];
    }
  }

  /** Fills in the seat's action, and answers with the row of the rule behind it. */
  decide(seat: Seat): number {
    const { plays } = this;
    for (let i = 0; ; i++) {
      const { when, move, row } = plays[i];
      if ((when === null || when(seat) === true) && move.attempt(seat) === true) return row;
    }
  }
}

function playsOf({ rules, mistakeChance }: PolicyScript, owner: Participant, enemy: Side, firstRow: number): Play[] {
  const plays: Play[] = rules.map((rule, index) => ({
    when: rule.when === undefined ? null : compileCondition(rule.when).holds,
    move: moveOf(rule, owner, enemy),
    row: firstRow + index,
  }));
  if (mistakeChance) {
    const odds = new Odds(mistakeChance, 1);
    const when = (seat: Seat): boolean => seat.happens(CHOICE.mistake, odds);
    plays.unshift({ when, move: moveOf(RANDOM_ATTACK, owner, enemy), row: firstRow + rules.length });
  }
  plays.push({ when: null, move: PASS, row: firstRow + rules.length + 1 });
  return plays;
}
