// Every position that some plan can reach. Rounds that no rule tells apart share their positions.
import { ONGOING, OUTCOMES } from "../../../rules/setups.js";
import type { Budget } from "../../exact/budget.js";
import { clockAfter, type Standing } from "../../exact/race.js";
import type { Transitions } from "../transitions.js";
import { type Menu, Menus } from "./menus.js";

/** These also bound the memory that is kept. */
const STEPS_PER_POSITION = 1_000;
const STEPS_PER_LINK = 20;

/** Each outcome has its own number, and positions are numbered after them. */
export const FIRST_POSITION = OUTCOMES.challenge.length;

export interface Position {
  number: number;
  /** Where it is first reached. */
  standing: Standing;
  menu: Menu;
  /** For each move of the menu's sequels in turn, the number of the position or outcome that it leads to, and its chance. */
  leadsTo: Int32Array;
  chances: Float64Array;
  /** Where each sequel's moves end in those. */
  ends: Int32Array;
}

export interface Positions {
  /** In the order in which they are first reached. */
  all: Position[];
  /** The number that each start has. */
  starts: number[];
  parts: number;
  roundLimit: number;
  /** From this many rounds on, all are alike. */
  roundsToldApart: number;
}

/** Within one try of the graph's `explore`. */
export function positionsFrom(starts: readonly Standing[], graph: Transitions, budget: Budget): Positions {
  const { needed, parts, arrangements, match } = graph;
  const roundsToldApart = arrangements.limitOf(match.challenge.round);
  const menus = new Menus(graph, budget);
  const waiting: Standing[] = [];
  /** By the clock, then by the arrangement, then by the tallies. */
  const numbers: number[][][] = [];
  const numberAt = (arrangement: number, scored: number, suffered: number, round: number, part: number): number => {
    const [successes, failures] = [Math.min(scored, needed.successes), Math.min(suffered, needed.failures)];
    const clock = Math.min(round, roundsToldApart) * parts + part;
    numbers[clock] ??= [];
    numbers[clock][arrangement] ??= [];
    const known = numbers[clock][arrangement];
    const tallies = successes * (needed.failures + 1) + failures;
    if (known[tallies] === undefined) {
      const standing = { arrangement, successes, failures, round, part };
      const outcome = graph.outcomeAt(standing);
      known[tallies] = outcome === ONGOING ? FIRST_POSITION + waiting.push(standing) - 1 : outcome;
    }
    return known[tallies];
  };

  const firsts = starts.map(({ arrangement, successes, failures }) => numberAt(arrangement, successes, failures, 0, 0));
  const layouts = new Map<Menu, Pick<Position, "chances" | "ends">>();
  const all: Position[] = [];
  for (const standing of waiting) {
    const menu = menus.at(standing);
    const layout = layouts.get(menu) ?? layoutOf(menu);
    layouts.set(menu, layout);
    budget.spend(STEPS_PER_POSITION + STEPS_PER_LINK * layout.chances.length);
    const { round, part } = clockAfter(standing, parts);
    const leadsTo = new Int32Array(layout.chances.length);
    let at = 0;
    for (const moves of menu.sequels) {
      for (const { arrangement, successes, failures } of moves)
        leadsTo[at++] = numberAt(
          arrangement,
          standing.successes + successes,
          standing.failures + failures,
          round,
          part,
        );
    }
    all.push({ number: FIRST_POSITION + all.length, standing, menu, leadsTo, ...layout });
  }
  return { all, starts: firsts, parts, roundLimit: match.scenario.rules.challenge.roundLimit, roundsToldApart };
}

function layoutOf({ sequels }: Menu): Pick<Position, "chances" | "ends"> {
  let end = 0;
  return {
    chances: Float64Array.from(sequels.flat(), ({ chance }) => chance),
    ends: Int32Array.from(sequels, ({ length }) => {
      end += length;
      return end;
    }),
  };
}
