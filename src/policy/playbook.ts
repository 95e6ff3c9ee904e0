import { sideOf } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Participant } from "../rules/challenge/participant.js";
import { Odds } from "../rules/dice.js";
import { CHANCE, NEEDS_OF_CODE, needsOf } from "./briefing.js";
import { RANDOM_ATTACK } from "./built-in.js";
import { compileCondition, type Test } from "./condition.js";
import { type CustomPolicy, customMove } from "./custom.js";
import { CHOICE } from "./luck.js";
import { moveOf, PASS } from "./moves.js";
import { cannotOverkill } from "./overkill.js";
import { Play } from "./play.js";
import { choicesRead, DECLARATIONS, type Reading } from "./reads.js";
import { habitOf, type Policy, type PolicyRule, type PolicyScript, targetSelectors, woundSelectors } from "./script.js";
import { Triage } from "./triage.js";

const EVERYTHING: Reading[] = [
  "round",
  "tallies",
  "counts",
  "wounds",
  "totals",
  "own declarations",
  "enemy declarations",
];

function readingsOfRule(rule: PolicyRule): Reading[] {
  return [...choicesRead(rule), ...(rule.when === undefined ? [] : compileCondition(rule.when).reads)];
}

export function readingsOf(policy: Policy): Reading[] {
  return "script" in policy ? policy.script.rules.flatMap(readingsOfRule) : EVERYTHING;
}

/** Only a member who `reacts` needs the order of declaring. One who `plans` hears its side's other planners. */
export type Manner = "plans" | "alone" | "reacts";

export function mannerOf(policy: Policy): Manner {
  if ("script" in policy && policy.script.plansWithSide) return "plans";
  return readingsOf(policy).some((reading) => DECLARATIONS.includes(reading)) ? "reacts" : "alone";
}

/** What a playbook is made for. */
export interface Commission {
  policy: Policy;
  custom: CustomPolicy | undefined;
  /** All on one side. */
  followers: Participant[];
  challenge: Challenge;
  /** All that are in play. */
  policies: readonly Policy[];
  /** Where the policy's `ruleRows` begin among the table's. */
  firstRow: number;
}

/** A policy made ready for those who follow it on one side. */
export class Playbook {
  readonly manner: Manner;
  readonly declaresEarly: boolean;
  /** In the order in which they are tried. */
  readonly plays: Play[];

  constructor(commission: Commission) {
    const { policy, custom, firstRow } = commission;
    this.manner = mannerOf(policy);
    if ("script" in policy) {
      this.declaresEarly = policy.script.declaresEarly ?? false;
      this.plays = playsOf(policy.script, commission);
    } else {
      if (!custom) throw new Error(`The custom policy "${policy.name}" is not loaded`);
      this.declaresEarly = custom.declaresEarly ?? false;
      this.plays = [new Play(customMove(policy.name, custom), firstRow, NEEDS_OF_CODE)];
    }
  }
}

function playsOf({ rules, mistakeChance, plansWithSide = false }: PolicyScript, commission: Commission): Play[] {
  const { followers, challenge, policies, firstRow } = commission;
  const side = sideOf(followers[0].id);
  const plays = [new Play(PASS, firstRow + rules.length + 1, 0)];
  for (const [index, rule] of [...rules.entries()].reverse()) {
    const condition = rule.when === undefined ? null : compileCondition(rule.when);
    const triage = rule.do === "treat" ? new Triage(woundSelectors(rule), followers, side, challenge) : null;
    const habit = habitOf(rule);
    const onlySpoilsTreatments = rule.do === "attack" && targetSelectors(rule).every(({ pick }) => pick === "treater");
    // Where there is a treatment to spoil, the whole order has been rolled anyway.
    const needsNoOrder =
      onlySpoilsTreatments || (habit === "no-overkill" && cannotOverkill(followers, challenge, policies));
    const reads = readingsOfRule(rule).filter((reading) => !(reading === "overkill" && needsNoOrder));
    const [move, needs] = [moveOf(rule, side, challenge, triage), needsOf(rule, reads, plansWithSide)];
    plays.unshift(
      new Play(move, firstRow + index, needs, plays[0], { ...condition, triage, habit, onlySpoilsTreatments }),
    );
  }
  if (mistakeChance) {
    const odds = new Odds(mistakeChance, 1);
    const ofMember: Test = (seat) => seat.happens(CHOICE.mistake, odds);
    const move = moveOf(RANDOM_ATTACK, side, challenge);
    plays.unshift(new Play(move, firstRow + rules.length, CHANCE, plays[0], { ofMember }));
  }
  return plays;
}
