// Carries the chance of each way of being wounded through an adventure's steps.
import { lasts } from "../../rules/challenge/aftermath.js";
import type { Participant } from "../../rules/challenge/cast.js";
import { DAMAGE_TYPES, type DamageType, SIDES, type Wound } from "../../rules/member.js";
import { LOSS, OUTCOMES, WIN } from "../../rules/setups.js";
import { Counter } from "../../rules/state.js";
import type { AdventureScenario, ChallengeScenario, CheckScenario, StealthScenario } from "../../scenario/scenario.js";
import { ENDINGS, endingIndex, entriesFor, OUTCOME_SLOTS, sum } from "../../stats/endings.js";
import { Counts, type Figures } from "../../stats/tally.js";
import type { Match } from "../challenge/match.js";
import { solvableMatch, Transitions } from "../challenge/transitions.js";
import { checkKind } from "../check.js";
import type { Budget } from "../exact/budget.js";
import { type Standing, solveRace } from "../exact/race.js";
import { drainHouseRules } from "../statistics.js";
import { stealthKind } from "../stealth/kind.js";
import { type Baggage, Grades } from "./baggage.js";
import { feelsWounds, poolHouseRules, withWounds } from "./house-rules.js";
import { destinationsOf, stepsInOrder } from "./routes.js";

const STEPS_PER_GRADE = 15;
/** Rarer lengths of fight are dropped. All the steps allowed could lose under 1e-10 in all. */
const NEGLIGIBLE = 1e-19;

/** Parties that carry the same wounds. `rounds[n]` is the chance of that, with n rounds of challenges behind them. */
interface Journey {
  baggage: Baggage;
  rounds: number[];
}

/** Journeys, with those that are alike merged. */
class Journeys {
  readonly byBaggage = new Map<string, Journey>();

  /** Adds the chance of these rounds followed by those. */
  add(baggage: Baggage, these: readonly number[], those: readonly number[] = [1]): void {
    const key = baggage.join();
    const journey = this.byBaggage.get(key) ?? { baggage, rounds: [] };
    this.byBaggage.set(key, journey);
    for (let first = 0; first < these.length; first++) {
      for (let second = 0; second < those.length; second++) {
        const chance = these[first] * those[second];
        if (!(chance > NEGLIGIBLE)) continue;
        while (journey.rounds.length <= first + second) journey.rounds.push(0);
        journey.rounds[first + second] += chance;
      }
    }
  }

  get all(): Journey[] {
    return [...this.byBaggage.values()];
  }
}

/** Thrown when an aftermath has a reach that the wounds were not graded by. */
const NEW_REACH = Symbol("new reach");

export function solveAdventure(scenario: AdventureScenario, budget: Budget): Figures {
  const matches = scenario.steps.map(({ scene }) => (scene.kind === "challenge" ? solvableMatch(scene) : null));
  const reaches = new Map<string, { type: DamageType; reach: number }[]>();
  for (;;) {
    try {
      return new AdventureSolver(scenario, matches, reaches, budget).solve();
    } catch (error) {
      if (error !== NEW_REACH) throw error;
    }
  }
}

class AdventureSolver {
  private readonly grades: Grades;
  /** By step, how often each of its house rules applies. */
  private readonly houseRules: number[][];

  constructor(
    private readonly scenario: AdventureScenario,
    private readonly matches: (Match | null)[],
    private readonly reaches: Map<string, { type: DamageType; reach: number }[]>,
    private readonly budget: Budget,
  ) {
    for (const match of matches) {
      match?.drainInto({ counts: {}, firsts: {} });
      match?.challenge.begin();
      for (const patient of match?.challenge.everyone ?? []) this.noteReaches(match as Match, patient);
    }
    this.grades = new Grades(scenario, reaches);
    this.houseRules = scenario.steps.map(() => []);
  }

  solve(): Figures {
    const { scenario, grades } = this;
    const arriving = scenario.steps.map(() => new Journeys());
    const lists = Object.fromEntries(
      [ENDINGS, "stepOutcomes", "woundsBefore", "woundsAfter", "injuries", "memberInjuries"].map((name) => [
        name,
        new Counts(),
      ]),
    );
    const carried = ({ baggage }: Journey, name?: string): number => grades.woundsIn(baggage, "party", name).length;
    const atStart = grades.all.map(() => 0);
    for (const side of SIDES) {
      for (const { name, wounds } of scenario[side])
        for (const wound of wounds) atStart[grades.indexOf(side, name, wound)]++;
    }
    arriving[0].add(atStart, [1]);

    for (const step of stepsInOrder(scenario.steps)) {
      const { scene } = scenario.steps[step];
      const journeys = arriving[step].all;
      for (const journey of journeys) lists.woundsBefore.add(step, carried(journey) * sum(journey.rounds));
      const leaving =
        scene.kind === "challenge"
          ? this.fight(scene, this.matches[step] as Match, journeys)
          : this.attempt(step, scene, journeys);
      for (const [outcome, to] of destinationsOf(scenario.steps[step]).entries()) {
        for (const journey of leaving[outcome].all) {
          const chance = sum(journey.rounds);
          this.budget.spend(STEPS_PER_GRADE * grades.all.length * (2 + scenario.party.length));
          lists.stepOutcomes.add(step * OUTCOME_SLOTS + outcome, chance);
          lists.woundsAfter.add(step, carried(journey) * chance);
          if (to >= 0) {
            arriving[to].add(journey.baggage, journey.rounds);
            continue;
          }
          for (const [rounds, share] of journey.rounds.entries())
            lists[ENDINGS].add(endingIndex(-1 - to, rounds), share);
          lists.injuries.add(carried(journey), chance);
          for (const [place, { name }] of scenario.party.entries())
            lists.memberInjuries.add(place, carried(journey, name) * chance);
        }
      }
    }
    const counts = Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.drain()]));
    const applied = this.matches.map((match, step) =>
      match ? drainHouseRules(match.challenge.tabletop) : this.houseRules[step],
    );
    return {
      counts: {
        ...counts,
        houseRules: poolHouseRules(scenario, applied),
        rules: this.matches.flatMap((match) => match?.drainRules() ?? []),
      },
      firsts: {},
    };
  }

  /** By outcome. */
  private attempt(step: number, scene: CheckScenario | StealthScenario, journeys: Journey[]): Journeys[] {
    const leaving = OUTCOMES[scene.kind].map(() => new Journeys());
    const woundsMatter = feelsWounds(scene);
    const sceneFor = ({ baggage }: Journey): typeof scene =>
      withWounds(scene, (side, name) =>
        this.scenario[side].some((one) => one.name === name) ? this.grades.woundsIn(baggage, side, name) : undefined,
      );
    const keyOf = ({ party, opponents }: typeof scene): string =>
      String([...party, ...opponents].map(({ wounds }) => wounds.length));
    for (const alike of Map.groupBy(journeys, (journey) => (woundsMatter ? keyOf(sceneFor(journey)) : "")).values()) {
      const wounded = sceneFor(alike[0]);
      const { counts } =
        wounded.kind === "check"
          ? checkKind.solve(wounded, this.budget, "none")
          : stealthKind.solve(wounded, this.budget, "none");
      const chance = sum(alike.flatMap(({ rounds }) => rounds));
      const applied = this.houseRules[step];
      for (const [rule, times] of counts.houseRules.entries()) applied[rule] = (applied[rule] ?? 0) + times * chance;
      for (const { baggage, rounds } of alike) {
        for (const [outcome, after] of leaving.entries())
          after.add(baggage, rounds, [sum(entriesFor(outcome, counts[ENDINGS]))]);
      }
    }
    return leaving;
  }

  /** By outcome. Journeys that the challenge cannot tell apart share one pass, which finds the wounds that it adds. */
  private fight(scene: ChallengeScenario, match: Match, journeys: Journey[]): Journeys[] {
    const { grades, budget } = this;
    const { challenge } = match;
    const travels = ({ side, member }: Participant): boolean =>
      this.scenario[side.name].some(({ name }) => name === member.name);
    const counters = grades.all.map(() => new Counter(challenge.state, "trial"));
    const grading = {
      counters,
      sides: [challenge.party, challenge.opponents].filter(({ members }) => members.some(travels)),
      countersFor: (patient: Participant, wound: Wound): Counter[] =>
        travels(patient) ? [counters[grades.indexOf(patient.side.name, patient.member.name, wound)]] : [],
    };
    const graph = new Transitions(match, budget, { kept: counters, grading });
    return graph.explore(() => {
      const starts = new Map<string, { start: Standing; alike: Journey[] }>();
      for (const journey of journeys) {
        const start = graph.start((one) =>
          travels(one) ? grades.woundsIn(journey.baggage, one.side.name, one.member.name) : one.member.wounds,
        );
        for (const counter of counters) counter.stored = 0;
        start.arrangement = graph.arrangements.current().number;
        const key = JSON.stringify(start);
        budget.spend(STEPS_PER_GRADE * grades.all.length * challenge.everyone.length);
        starts.set(key, { start, alike: [...(starts.get(key)?.alike ?? []), journey] });
      }
      const leaving = OUTCOMES[scene.kind].map(() => new Journeys());
      for (const { start, alike } of starts.values()) {
        const chance = sum(alike.flatMap(({ rounds }) => rounds));
        for (const { outcome, keeps, added } of this.endsFrom(graph, start, chance, counters)) {
          const before = new Journeys();
          for (const { baggage, rounds } of alike)
            before.add(
              baggage.map((count, grade) => count * keeps[grade]),
              rounds,
            );
          for (const earlier of before.all) {
            for (const later of added.all) {
              budget.spend(STEPS_PER_GRADE * counters.length + earlier.rounds.length * later.rounds.length);
              leaving[outcome].add(
                earlier.baggage.map((count, grade) => count + later.baggage[grade]),
                earlier.rounds,
                later.rounds,
              );
            }
          }
        }
      }
      graph.settleUp();
      return leaving;
    });
  }

  /** For each outcome and aftermath: which grades it `keeps` (1 or 0), and the new wounds that are kept, given this start. */
  private endsFrom(
    graph: Transitions,
    start: Standing,
    chance: number,
    counters: Counter[],
  ): { outcome: number; keeps: number[]; added: Journeys }[] {
    const ends = new Map<number, { standing: Standing; outcome: number; rounds: number[] }>();
    let numbers = 0;
    const numberOf = graph.remembering(() => numbers++);
    const end = (standing: Standing, outcome: number, share: number): void => {
      const key = numberOf(standing) * OUTCOME_SLOTS + outcome;
      const known = ends.get(key) ?? { standing: { ...standing }, outcome, rounds: [] };
      while (known.rounds.length <= standing.round) known.rounds.push(0);
      known.rounds[standing.round] += share / chance;
      ends.set(key, known);
    };
    if (chance > 0) solveRace(graph, start, this.budget, { end }, chance);
    const merged = new Map<string, { outcome: number; keeps: number[]; added: Journeys }>();
    for (const { standing, outcome, rounds } of ends.values()) {
      const keeps = graph.lookAt(standing, () => this.keptAfter(graph.match, outcome));
      const alike = merged.get(`${outcome} ${keeps}`) ?? { outcome, keeps, added: new Journeys() };
      alike.added.add(
        counters.map(({ stored }, grade) => stored * keeps[grade]),
        rounds,
      );
      merged.set(`${outcome} ${keeps}`, alike);
      this.budget.spend(STEPS_PER_GRADE * counters.length);
    }
    return [...merged.values()];
  }

  /** The winners keep only their lasting injuries. */
  private keptAfter(match: Match, outcome: number): number[] {
    const winners = outcome === WIN ? match.challenge.party : outcome === LOSS ? match.challenge.opponents : null;
    if (winners?.members.filter((patient) => this.noteReaches(match, patient)).length) throw NEW_REACH;
    return this.grades.all.map(({ side, name, wound }) => {
      const patient = side === winners?.name && winners.members.find(({ member }) => member.name === name);
      return !patient || lasts(wound.result, match.reachOf(patient, wound.type)) ? 1 : 0;
    });
  }

  /** Answers with whether any was new. */
  private noteReaches(match: Match, patient: Participant): boolean {
    const { side, member } = patient;
    if (!this.scenario[side.name].some(({ name }) => name === member.name)) return false;
    const known = this.reaches.get(`${side.name} ${member.name}`) ?? [];
    const found = DAMAGE_TYPES.flatMap((type) => {
      const reach = match.reachOf(patient, type);
      return reach === null || known.some((one) => one.type === type && one.reach === reach) ? [] : [{ type, reach }];
    });
    this.reaches.set(`${side.name} ${member.name}`, [...known, ...found]);
    return found.length > 0;
  }
}
