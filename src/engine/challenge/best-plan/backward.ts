// The best choice in every position, found round by round from the round limit back to the start.
import { TIMEOUT, WIN } from "../../../rules/setups.js";
import type { Budget } from "../../exact/budget.js";
import type { Choice, OptionalKind } from "./joint-actions.js";
import { FIRST_POSITION, type Position, type Positions } from "./positions.js";

/** Rounds are skipped once all of them together could not move a figure by this much. */
const SETTLED = 1e-11;
/** Choices this close are equal but for rounding. */
const ROUNDING = 1e-14;
/** A choice stays in contention while it trails by less than this many times the last round's drift. */
const DRIFTS_IN_HAND = 3;
/** Multiplying and adding is quicker than one of the solver's steps. */
const STEPS_PER_TERM = 0.5;

/** Something to add up along the best plan, beside its chance of a win. */
export interface Measure {
  /** Ending in this outcome adds 1. */
  outcome?: number;
  ofChoice?(choice: Choice, part: number): number;
}

/** Each list is by the number of a position or an outcome, and holds for the start of the challenge. */
export interface Prospects {
  win: Float64Array;
  /** The mean of each measure. */
  means: Float64Array[];
  choiceAt(number: number): Choice | undefined;
}

/**
 * The choice in one position. With another round in hand, no choice can gain on another by more than the gap between
 * the greatest and least changes in its results' worth. That is the drift, and those that trail by more are set aside.
 */
class Decision {
  best: Choice;
  private contenders: readonly Choice[];
  /** How much more drift there can be before a choice that was set aside might be the best. */
  private safeFor = Number.POSITIVE_INFINITY;
  /** Of each result, when last weighed. */
  private readonly worths: Float64Array;

  constructor(
    readonly position: Position,
    private readonly choices: readonly Choice[],
  ) {
    this.contenders = choices;
    [this.best] = choices;
    this.worths = new Float64Array(position.ends.length);
  }

  /** Chooses afresh, and answers with the chance of a win. `scores` is only somewhere to work. */
  decide(wins: Float64Array, scores: Float64Array, budget: Budget): number {
    const drift = this.weighResults(wins);
    this.safeFor -= drift;
    if (this.safeFor < 0) [this.contenders, this.safeFor] = [this.choices, Number.POSITIVE_INFINITY];
    else if (drift <= ROUNDING || this.contenders.length === 1) return scoreOf(this.best, this.worths);

    const { contenders, worths } = this;
    // The choice that was best with fewer rounds in hand keeps its place on a tie, so a plan does not dawdle.
    let top = scoreOf(this.best, worths);
    let terms = 0;
    for (let at = 0; at < contenders.length; at++) {
      scores[at] = scoreOf(contenders[at], worths);
      terms += 4 + contenders[at].results.length;
      if (scores[at] <= top + ROUNDING) continue;
      top = scores[at];
      this.best = contenders[at];
    }
    budget.spend(terms * STEPS_PER_TERM);
    const kept: Choice[] = [];
    for (let at = 0; at < contenders.length; at++) {
      const gap = top - scores[at];
      if (gap <= drift * DRIFTS_IN_HAND) kept.push(contenders[at]);
      else if (gap < this.safeFor) this.safeFor = gap;
    }
    if (kept.length < contenders.length) this.contenders = kept;
    return top;
  }

  /** The mean of some other figure, after the best choice. */
  follow(figures: Float64Array): number {
    const { leadsTo, chances, ends } = this.position;
    const { best } = this;
    let mean = 0;
    for (let way = 0; way < best.results.length; way++) {
      const result = best.results[way];
      for (let at = result === 0 ? 0 : ends[result - 1]; at < ends[result]; at++)
        mean += best.chances[way] * chances[at] * figures[leadsTo[at]];
    }
    return mean;
  }

  private weighResults(wins: Float64Array): number {
    const { leadsTo, chances, ends } = this.position;
    const { worths } = this;
    let least = Number.POSITIVE_INFINITY;
    let most = Number.NEGATIVE_INFINITY;
    for (let result = 0, at = 0; result < ends.length; result++) {
      let worth = 0;
      for (const end = ends[result]; at < end; at++) worth += chances[at] * wins[leadsTo[at]];
      const change = worth - worths[result];
      if (change < least) least = change;
      if (change > most) most = change;
      worths[result] = worth;
    }
    return most - least;
  }
}

function scoreOf({ results, chances }: Choice, worths: Float64Array): number {
  let score = 0;
  for (let way = 0; way < results.length; way++) score += chances[way] * worths[results[way]];
  return score;
}

export function solveBackward(
  positions: Positions,
  budget: Budget,
  { without, measures = [] }: { without?: OptionalKind; measures?: readonly Measure[] },
): Prospects {
  const { all, parts, roundLimit, roundsToldApart } = positions;
  const decisions = decisionsIn(positions, without);
  const clockOf = (round: number, part: number): number => Math.min(round, roundsToldApart) * parts + part;
  const layers = Map.groupBy(decisions, ({ position: { standing } }) => clockOf(standing.round, standing.part));

  const size = FIRST_POSITION + all.length;
  // At the round limit, every position is a timeout.
  const [win, ...means] = [WIN, ...measures.map(({ outcome }) => outcome)].map((outcome) =>
    Float64Array.from({ length: size }, (_, number) =>
      Number((number < FIRST_POSITION ? number : TIMEOUT) === outcome),
    ),
  );
  const fresh = new Float64Array(size);
  const scores = new Float64Array(all.reduce((most, { menu }) => Math.max(most, menu.choices.length), 0));

  /** Answers with the most that any figure changed. */
  const stepBack = (round: number, part: number): number => {
    const layer = (layers.get(clockOf(round, part)) ?? []).filter(({ position }) => position.standing.round <= round);
    let change = 0;
    const replace = (figures: Float64Array, workOut: (decision: Decision) => number): void => {
      for (let at = 0; at < layer.length; at++) fresh[at] = workOut(layer[at]);
      for (let at = 0; at < layer.length; at++) {
        const { number } = layer[at].position;
        change = Math.max(change, Math.abs(fresh[at] - figures[number]));
        figures[number] = fresh[at];
      }
    };
    budget.spend(
      layer.reduce((terms, { position }) => terms + 50 * (1 + means.length) + position.leadsTo.length, 0) *
        STEPS_PER_TERM,
    );
    replace(win, (decision) => decision.decide(win, scores, budget));
    for (const [at, { ofChoice }] of measures.entries())
      replace(means[at], (decision) => decision.follow(means[at]) + (ofChoice?.(decision.best, part) ?? 0));
    return change;
  };

  for (let round = roundLimit - 1; round >= 0; round--) {
    for (let part = parts - 1; part > 0; part--) stepBack(round + 1, part);
    const change = stepBack(round, 0);
    // Among rounds that are alike, the change from one to the next can only shrink.
    if (change * round < SETTLED) round = Math.min(round, roundsToldApart);
  }
  return { win, means, choiceAt: (number) => decisions.find(({ position }) => position.number === number)?.best };
}

/** For the positions that can be reached without the action. */
function decisionsIn({ all, starts }: Positions, without?: OptionalKind): Decision[] {
  if (without === undefined) return all.map((position) => new Decision(position, position.menu.choices));
  const allowed = new Map<readonly Choice[], { choices: Choice[]; results: Set<number> }>();
  const decisions: Decision[] = [];
  const reached = new Set(starts);
  for (const number of reached) {
    if (number < FIRST_POSITION) continue;
    const position = all[number - FIRST_POSITION];
    const { menu, leadsTo, ends } = position;
    let open = allowed.get(menu.choices);
    if (open === undefined) {
      const choices = menu.choices.filter(({ needs }) => !needs.includes(without));
      open = { choices, results: new Set(choices.flatMap(({ results }) => results)) };
      allowed.set(menu.choices, open);
    }
    for (const result of open.results)
      for (let at = result === 0 ? 0 : ends[result - 1]; at < ends[result]; at++) reached.add(leadsTo[at]);
    decisions.push(new Decision(position, open.choices));
  }
  return decisions;
}
