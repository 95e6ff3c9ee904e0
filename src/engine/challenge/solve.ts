import type { Participant } from "../../rules/challenge/cast.js";
import { WIN } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { ENDINGS, endingIndex } from "../../stats/endings.js";
import { Counts, type Figures, Histogram } from "../../stats/tally.js";
import { Budget, Unsolvable } from "../exact/budget.js";
import { type RaceWatcher, type Standing, solveRace } from "../exact/race.js";
import type { Detail } from "../game.js";
import { Finishes } from "./finishes.js";
import { LastingWounds, type Reaches } from "./lasting.js";
import type { Match } from "./match.js";
import { solvableMatch, Transitions } from "./transitions.js";

export function solveChallenge(scenario: ChallengeScenario, budget: Budget, detail: Detail): Figures {
  const match = solvableMatch(scenario);
  const graph = new Transitions(match, budget, { reseatsTwins: true });
  const figures: Figures = { counts: {}, firsts: {} };
  graph.explore(() => {
    const [endings, finishes] = [new Histogram(), new Finishes(graph.needed)];
    solveRace(graph, graph.start(), budget, {
      end({ round, successes, failures }, outcome, chance) {
        endings.add(endingIndex(outcome, round), 0, chance);
        finishes.record(outcome, successes, failures, 0, chance);
      },
    });
    endings.drainInto(figures, ENDINGS);
    finishes.drainInto(figures);
    graph.settleUp();
  });
  match.drainInto(figures);
  if (detail !== "none") addWoundFigures(graph, figures, budget, detail);
  return figures;
}

/** These need more in each state than the outcome does, so each has a pass of its own. */
function addWoundFigures(graph: Transitions, { counts }: Figures, spent: Budget, detail: Detail): void {
  const { match } = graph;
  const budget = detail === "all" ? spent : new Budget();
  const ifAffordable = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (detail === "all" || !(error instanceof Unsolvable)) throw error;
    }
  };

  // Those whose wounds are in the key already, or are never added to, can share a pass.
  const isFree = (member: Participant, index: number): boolean =>
    graph.arrangements.isKeyed(member.wounds) || counts.taken[index] === 0;
  const memberWounds = new Counts();
  const passes = [
    match.inFileOrder.filter(isFree),
    ...match.inFileOrder.filter((...one) => !isFree(one[0], one[1])).map((one) => [one]),
  ];
  ifAffordable(() => addWoundsOf(passes[0], match, budget, memberWounds));
  ifAffordable(() => {
    counts.lasting = lastingInjuries(match, budget);
  });
  for (const members of passes.slice(1)) ifAffordable(() => addWoundsOf(members, match, budget, memberWounds));
  counts.memberWounds = memberWounds.drain();
}

/** The chance of ending in each arrangement, or of whatever else `keyOf` tells apart. Null leaves an ending out. */
function endsOf<Key>(
  graph: Transitions,
  budget: Budget,
  keyOf: (standing: Standing, outcome: number) => Key | null,
): Map<Key, number> {
  const ends = new Map<Key, number>();
  const watcher: RaceWatcher = {
    end(standing, outcome, chance) {
      const key = keyOf(standing, outcome);
      if (key !== null) ends.set(key, (ends.get(key) ?? 0) + chance);
    },
  };
  solveRace(graph, graph.start(), budget, watcher);
  return ends;
}

/** By the wounds that a member ends with, then by member. */
function addWoundsOf(members: Participant[], match: Match, budget: Budget, into: Counts): void {
  if (members.length === 0) return;
  const graph = new Transitions(match, budget, { kept: members.map(({ wounds }) => wounds), reseatsTwins: true });
  const places = members.map((member) => match.inFileOrder.indexOf(member));
  for (const [number, chance] of graph.explore(() => endsOf(graph, budget, ({ arrangement }) => arrangement))) {
    graph.arrangements.setCounters(graph.arrangements.all[number]);
    for (const [index, { wounds }] of members.entries())
      into.add(wounds.stored * match.inFileOrder.length + places[index], chance);
  }
}

/** Laid out as the endings are. Which wounds last depends on who is left, so there is a pass for each reach that a win has. */
function lastingInjuries(match: Match, budget: Budget): number[] {
  const { challenge } = match;
  const lasting = new Counts();
  challenge.begin();
  const found = new Map<string, Reaches>();
  const note = (reaches: Reaches): string => {
    if (!found.has(String(reaches))) found.set(String(reaches), reaches);
    return String(reaches);
  };
  note(match.reachesOf(challenge.party));
  for (const [name, reaches] of found) {
    const grading = new LastingWounds(match, [reaches]);
    const graph = new Transitions(match, budget, { kept: grading.counters, grading });
    const ends = graph.explore(() => {
      const injuriesAt = graph.remembering((standing) =>
        graph.lookAt(standing, () =>
          note(match.reachesOf(challenge.party)) === name ? grading.counters[0].stored : null,
        ),
      );
      return endsOf(graph, budget, (standing, outcome) => (outcome === WIN ? injuriesAt(standing) : null));
    });
    for (const [injuries, chance] of ends) lasting.add(endingIndex(WIN, injuries), chance);
  }
  return lasting.drain();
}
