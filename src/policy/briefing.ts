// What one side's policies might do and need to know in a round. Most rounds need far less than a policy can ask for.
import { board, type SideId } from "../rules/challenge/board.js";
import { compileCondition, type Test } from "./condition.js";
import { choicesRead, type Reading } from "./reads.js";
import { type Policy, type PolicyRule, targetSelectors } from "./script.js";
import type { Seat } from "./seat.js";

const { removableCount } = board;

/** As bits. A plan that has any of these needs cannot be made again from the situation alone. */
export const NEEDS = { chance: 1, ownOrder: 2, wholeOrder: 4 } as const;
const { chance: CHANCE, ownOrder: OWN_ORDER, wholeOrder: WHOLE_ORDER } = NEEDS;
// These two turn into the needs above, or into nothing, once the enemy is known.
const OVERKILL = 8;
const TREATERS = 16;
/** Not a need, but it travels with them. */
const MIGHT_TREAT = 32;

const NEEDS_OF: Partial<Record<Reading, number>> = {
  luck: CHANCE,
  totals: CHANCE,
  "own declarations": OWN_ORDER,
  "enemy declarations": WHOLE_ORDER,
  overkill: OVERKILL,
  "enemy treatments": TREATERS,
};

/** Whether one rule can apply to anyone on the side this round. */
export class Gate {
  isOpen = true;

  constructor(
    readonly test: Test | null,
    readonly needs: number,
  ) {}
}

export class Briefing {
  /** By policy, then rule. */
  private readonly gates = new Map<Policy, Gate[]>();
  private readonly tested: Gate[] = [];
  private alwaysNeeds = 0;
  private needs = 0;

  gatesOf(policy: Policy): Gate[] {
    const gates = this.gates.get(policy) ?? this.add(policy);
    this.gates.set(policy, gates);
    return gates;
  }

  get needsNothing(): boolean {
    return this.alwaysNeeds === 0 && this.tested.every((gate) => gate.needs === 0);
  }

  /** `seat` is anyone's on the side. */
  openGates(seat: Seat): void {
    const { tested } = this;
    let needs = this.alwaysNeeds;
    for (let i = 0; i < tested.length; i++) {
      const gate = tested[i];
      const isOpen = (gate.test as Test)(seat) === true;
      gate.isOpen = isOpen;
      if (isOpen) needs |= gate.needs;
    }
    this.needs = needs;
  }

  /** After both sides have opened their gates. */
  needsAgainst(enemy: SideId, theirs: Briefing): number {
    let { needs } = this;
    if ((needs & OVERKILL) !== 0 && removableCount[enemy] > 0) needs |= OWN_ORDER;
    if ((needs & TREATERS) !== 0 && (theirs.needs & MIGHT_TREAT) !== 0) needs |= WHOLE_ORDER;
    return needs & (CHANCE | OWN_ORDER | WHOLE_ORDER);
  }

  private add(policy: Policy): Gate[] {
    if (!("script" in policy)) {
      this.alwaysNeeds |= CHANCE | WHOLE_ORDER | MIGHT_TREAT;
      return [];
    }
    const { rules, mistakeChance, plansWithSide } = policy.script;
    if (mistakeChance) this.alwaysNeeds |= CHANCE;
    return rules.map((rule) => {
      // A planner hears its side's plan, which is made in file order.
      const gate = gateOf(rule, plansWithSide ? CHANCE | MIGHT_TREAT : -1);
      if (gate.test === null) this.alwaysNeeds |= gate.needs;
      else this.tested.push(gate);
      return gate;
    });
  }
}

function gateOf(rule: PolicyRule, possible: number): Gate {
  const condition = rule.when === undefined ? null : compileCondition(rule.when);
  const reads = [...choicesRead(rule), ...(condition?.reads ?? [])];
  const needs = reads.reduce((all, reading) => all | (NEEDS_OF[reading] ?? 0), rule.do === "treat" ? MIGHT_TREAT : 0);
  return new Gate(condition?.ofRound ?? null, needs & possible);
}

export function onlySpoilsTreatments(rule: PolicyRule): boolean {
  return rule.do === "attack" && targetSelectors(rule).every(({ pick }) => pick === "treater");
}
