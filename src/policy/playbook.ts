import { board } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { DOING } from "../rules/challenge/declarations.js";
import type { Participant } from "../rules/challenge/participant.js";
import { Odds } from "../rules/dice.js";
import { Gate, onlySpoilsTreatments } from "./briefing.js";
import { RANDOM_ATTACK } from "./built-in.js";
import { compileCondition, type Test } from "./condition.js";
import { type CustomPolicy, customMove } from "./custom.js";
import { type Move, moveOf, PASS } from "./moves.js";
import { Outlooks } from "./outlook.js";
import { choicesRead, DECLARATIONS, type Reading } from "./reads.js";
import type { Policy, PolicyScript } from "./script.js";
import { CHOICE, type Seat } from "./seat.js";

const { anyoneIs } = board;
const { treating: TREATING } = DOING;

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
  return readingsOf(policy).some((reading) => DECLARATIONS.includes(reading)) ? "reacts" : "alone";
}

/** A rule made ready, and a link to the one after it. */
class Play {
  readonly next: Play;

  constructor(
    readonly move: Move,
    /** Which of the table's rule rows it is. */
    readonly row: number,
    next: Play | null = null,
    readonly when: Test | null = null,
    readonly gate: Gate = new Gate(null, 0),
    /** There is no need to try such a rule while nobody treats. */
    readonly onlySpoilsTreatments: boolean = false,
  ) {
    this.next = next ?? this;
  }
}

/** What a playbook is made for. */
export interface Commission {
  policy: Policy;
  custom: CustomPolicy | undefined;
  /** One of the group. */
  owner: Participant;
  challenge: Challenge;
  gates: Gate[];
  /** Where the policy's `ruleRows` begin among the table's. */
  firstRow: number;
}

/** A policy made ready for one group of members. */
export class Playbook {
  readonly manner: Manner;
  readonly declaresEarly: boolean;
  readonly outlooks: Outlooks;
  /** The last always applies. */
  private readonly first: Play;

  constructor(commission: Commission) {
    const { policy, custom, firstRow } = commission;
    this.manner = mannerOf(policy);
    this.outlooks = new Outlooks(commission.challenge);
    if ("script" in policy) {
      this.declaresEarly = policy.script.declaresEarly ?? false;
      this.first = playsOf(policy.script, commission);
    } else {
      if (!custom) throw new Error(`The custom policy "${policy.name}" is not loaded`);
      this.declaresEarly = custom.declaresEarly ?? false;
      this.first = new Play(customMove(policy.name, custom), firstRow);
    }
  }

  /** Declares for the seat, and answers with the row of the rule behind it. */
  decide(seat: Seat): number {
    for (let play = this.first; ; play = play.next) {
      if (play.gate.isOpen === false || (play.onlySpoilsTreatments === true && (anyoneIs[0] & TREATING) === 0))
        continue;
      const { when } = play;
      if ((when === null || when(seat) === true) && play.move(seat) === true) return play.row;
    }
  }
}

function playsOf({ rules, mistakeChance }: PolicyScript, { owner, challenge, gates, firstRow }: Commission): Play {
  const first = rules.reduceRight(
    (next, rule, index) => {
      const when = rule.when === undefined ? null : compileCondition(rule.when).ofMember;
      return new Play(
        moveOf(rule, owner, challenge),
        firstRow + index,
        next,
        when,
        gates[index],
        onlySpoilsTreatments(rule),
      );
    },
    new Play(PASS, firstRow + rules.length + 1),
  );
  if (!mistakeChance) return first;
  const odds = new Odds(mistakeChance, 1);
  const slips: Test = (seat) => seat.happens(CHOICE.mistake, odds);
  return new Play(moveOf(RANDOM_ATTACK, owner, challenge), firstRow + rules.length, first, slips);
}
