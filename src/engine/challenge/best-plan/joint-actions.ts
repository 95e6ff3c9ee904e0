// Everything that a party which plans together can declare in one round.
import type { Action, Participant } from "../../../rules/challenge/cast.js";
import { type LegalAction, legalActions, waysToDeclare } from "../../../rules/challenge/legal-actions.js";
import { formatCount } from "../../../scenario/counting.js";
import { sum } from "../../../stats/endings.js";
import { Unsolvable } from "../../exact/budget.js";

/** Of equally good plans the first is kept, so the plainest actions come first. */
const KINDS = ["attack", "pass", "assist", "withdraw"] as const;
const MOST_JOINT_ACTIONS = 400_000;

/** A plan can also be found without either of these. */
export const OPTIONAL_KINDS = ["assist", "withdraw"] as const;
export type OptionalKind = (typeof OPTIONAL_KINDS)[number];

/** An action for each member who is present, in the order of their seats. */
export type JointAction = readonly Action[];

/** One thing that the party can do. Joint actions that have the same results are one choice. */
export interface Choice {
  /** The first joint action that was found to do it. */
  actions: JointAction;
  /** The kinds of action that it cannot be done without. */
  needs: OptionalKind[];
  /** The numbers of the results that it can have, and their chances. */
  results: number[];
  chances: number[];
}

export function choiceOf(actions: JointAction, results: number[], chances: number[]): Choice {
  return { actions: [...actions], needs: OPTIONAL_KINDS.filter(usedIn(actions)), results, chances };
}

/** Notes that these actions also make the choice. */
export function addWayTo(choice: Choice, actions: JointAction): void {
  if (choice.needs.length > 0) choice.needs = choice.needs.filter(usedIn(actions));
}

const usedIn = (actions: JointAction) => (kind: OptionalKind) => actions.some((action) => action.kind === kind);

/** What each of them may declare. Refuses at once if that makes too many joint actions. */
export function actionsOpenTo(party: readonly Participant[]): Action[][] {
  const legal = party.map((member) => KINDS.flatMap((kind): LegalAction[] => legalActions(member, kind)));
  // A house rule with few uses is spent on the first blow that it suits, so the order of an attack's targets matters.
  const inAnyOrder = party[0].tabletop.houseRules.some(({ uses, written }) => uses !== null && "check" in written);
  const joint = legal.reduce((ways, own) => ways * sum(own.map((action) => countWays(action, inAnyOrder))), 1);
  if (joint > MOST_JOINT_ACTIONS) {
    throw new Unsolvable(`the party has over ${formatCount(MOST_JOINT_ACTIONS)} ways to declare one round`);
  }
  return legal.map((own) => own.flatMap(inAnyOrder ? waysInAnyOrder : waysToDeclare));
}

function waysInAnyOrder(action: LegalAction): Action[] {
  if (action.kind !== "attack" || action.count === "all") return waysToDeclare(action);
  let lists: Participant[][] = [[]];
  for (let named = 0; named < action.count; named++)
    lists = lists.flatMap((list) => action.among.map((target) => [...list, target]));
  return lists.map((targets) => ({ kind: "attack", weapon: action.weapon, targets }));
}

function countWays(action: LegalAction, inAnyOrder: boolean): number {
  if (action.kind !== "attack" || action.count === "all") return 1;
  if (inAnyOrder) return action.among.length ** action.count;
  let ways = 1;
  for (let named = 1; named <= action.count; named++) ways *= (action.among.length + named - 1) / named;
  return ways;
}

/**
 * Visits each joint action. `declaring` is given a member and its own actions, and calls `next` for each in turn.
 * An ally never gets more helpers than can count, since the Insight rolls would then choose among them.
 */
export function forEachJointAction(
  party: readonly Participant[],
  open: readonly Action[][],
  visit: (actions: JointAction) => void,
  declaring: (member: Participant, own: Action[], next: (action: Action) => void) => void = (_, own, next) =>
    own.forEach(next),
): void {
  const { max } = party[0].tabletop.rules.checks.helpers;
  const actions: Action[] = [];
  const hasRoomFor = (action: Action): boolean =>
    action.kind !== "assist" ||
    actions.length < max ||
    actions.filter((other) => other.kind === "assist" && other.ally === action.ally).length < max;
  const goOn = (): void => {
    const at = actions.length;
    if (at === party.length) visit(actions);
    else
      declaring(party[at], open[at].filter(hasRoomFor), (action) => {
        actions.push(action);
        goOn();
        actions.pop();
      });
  };
  goOn();
}
