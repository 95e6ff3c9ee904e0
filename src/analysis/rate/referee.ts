// Plays some of one creature against each party of a size.
import { max, mean, sum } from "simple-statistics";
import { estimatorFor } from "../../engine/kinds.js";
import { Sampler } from "../../engine/sampler.js";
import { solveTogether } from "../../engine/simulate.js";
import type { Member } from "../../rules/member.js";
import { neededIn } from "../../rules/setups.js";
import { InputError, quote } from "../../scenario/problems.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { Endings } from "../../stats/endings.js";
import { wilson } from "../../stats/intervals.js";
import type { Interval, Method } from "../../stats/result.js";
import type { Tally } from "../../stats/tally.js";
import { RuleWatch } from "../idle-rules.js";
import { watchTally } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import { underBuiltIn } from "../scenes.js";
import type { Parties, Party } from "./parties.js";

export const HEAD_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

/** Shared among the parties, these put their mean within a point, 19 times in 20, or a rough one within two. */
const TRIALS_IN_ALL = { fine: 10_000, rough: 2_500 };
/** Below this win rate, a rough mean is as close as a fine one is elsewhere. */
const LONG_SHOT = 0.05;
/** After a head count with a win rate this low, the next may be hopeless... */
const LOSING = 0.2;
/** ...which it is if even the best party wins less often than this. */
const HOPELESS = 0.0005;

export interface Matchup {
  creature: Member;
  count: number;
  parties: Parties;
  /** A built-in policy that the creatures follow, in place of their own. */
  policy?: string;
  /** If it has to be sampled, a rough mean will do. */
  isRough?: boolean;
  /** It only tries another way of playing, which may not be solvable, so even `exact` samples it unless that is cheap. */
  isAside?: boolean;
}

/** The interval is that of the mean over the parties that were played. */
export interface Played extends Interval {
  winRate: number;
  meanRounds: number;
  /** Each party's win rate. */
  byParty: number[];
  /** A hopeless fight is an `estimate` from that of the best party. */
  method: Method | "estimate";
  /** For each party; 0 unless sampled. */
  trials: number;
}

export class Referee {
  readonly rules = new RuleWatch();

  constructor(
    readonly everyone: ChallengeScenario,
    private readonly options: AnalysisOptions,
  ) {
    this.rules.meet(everyone);
  }

  /** In the order of HEAD_COUNTS. Many of a bestiary's fights are hopeless, and one party is enough to show that. */
  async playEveryCount(creature: Member, parties: Parties): Promise<Played[]> {
    const { method = "auto", trials } = this.options;
    const mayEstimate = method === "auto" && trials === undefined && parties.played.length > 1;
    const fights: Played[] = [];
    for (const count of HEAD_COUNTS) {
      const fewer = fights.at(-1);
      const matchup = { creature, count, parties, isRough: fewer && fewer.winRate < LONG_SHOT };
      const isLosing = fewer && fewer.method !== "sample" && fewer.winRate < LOSING;
      const estimate = mayEstimate && isLosing && (await this.ifHopeless(matchup, fewer));
      fights.push(estimate || (await this.play(matchup)));
    }
    return fights;
  }

  async play(matchup: Matchup): Promise<Played> {
    const { played } = matchup.parties;
    const inAll = TRIALS_IN_ALL[matchup.isRough ? "rough" : "fine"];
    const { trials = Math.ceil(inAll / played.length / 100) * 100 } = this.options;
    const fights = this.fightsOf(matchup, played);
    const solved = await this.solve(fights, matchup);
    const tallies = solved ?? (await this.sample(fights, played, trials));
    const method = solved ? "exact" : "sample";
    const endings = tallies.map((tally, index) => {
      if (!matchup.policy && this.rules.idle.length > 0) watchTally(this.rules, fights[index], method, tally);
      return endingsOf(method, tally);
    });
    const wins = endings.map((ending) => ending.count(0));
    const byParty = wins.map((won) => (solved ? Math.min(won, 1) : won / trials));
    const winRate = mean(byParty);
    return {
      winRate,
      ...(solved ? { low: winRate, high: winRate } : wilson(sum(wins), trials * played.length)),
      meanRounds: mean(endings.map((ending) => ending.meanRounds().mean)),
      byParty,
      method,
      trials: solved ? 0 : trials,
    };
  }

  /** Solves for the party that did best against one creature fewer. The others are taken to fall off in proportion. */
  private async ifHopeless(matchup: Matchup, fewer: Played): Promise<Played | null> {
    const best = max(fewer.byParty);
    const party = matchup.parties.played[fewer.byParty.indexOf(best)];
    const solved = await this.solve(this.fightsOf(matchup, [party]), matchup);
    const endings = solved && endingsOf("exact", solved[0]);
    if (!endings || endings.count(0) >= HOPELESS) return null;
    const byParty = fewer.byParty.map((before) => endings.count(0) * (best > 0 ? before / best : 1));
    const meanRounds = endings.meanRounds().mean;
    return { winRate: mean(byParty), low: 0, high: HOPELESS, meanRounds, byParty, method: "estimate", trials: 0 };
  }

  /** An exact figure is worth as much work as sampling a lone party would be. */
  private solve(fights: ChallengeScenario[], { isAside }: Matchup): Promise<Tally[] | null> {
    const { method = "auto", trials = 0, workforce, signal } = this.options;
    signal?.throwIfAborted();
    return solveTogether(fights, {
      method: isAside && method === "exact" ? "auto" : method,
      trials: Math.max(trials, TRIALS_IN_ALL[isAside ? "rough" : "fine"]),
      workforce,
    });
  }

  private fightsOf({ creature, count, policy }: Matchup, parties: Party[]): ChallengeScenario[] {
    const opponents = copiesOf(creature, count);
    return parties.map((party) => this.fightOf(party, opponents, policy));
  }

  private async sample(fights: ChallengeScenario[], parties: Party[], trials: number): Promise<Tally[]> {
    const { workforce, signal } = this.options;
    const tallies: Tally[] = [];
    for (const [index, fight] of fights.entries()) {
      const sampler = new Sampler([fight], { seed: parties[index].seed, workforce, signal, lanes: 1 });
      await sampler.extendTo(trials);
      signal?.throwIfAborted();
      tallies.push(sampler.tallies[0]);
    }
    return tallies;
  }

  /** The scenario that a file with only these members would give. */
  private fightOf({ heroes: party }: Party, opponents: Member[], policy?: string): ChallengeScenario {
    const followed = new Set([...party, ...opponents].map((member) => member.policy));
    const policies = [...followed].flatMap((name) => this.everyone.policies.filter((one) => one.name === name));
    const fight = { ...this.everyone, party, opponents, policies };
    if (Object.values(neededIn(fight)).includes(0)) {
      const [heroes, creatures] = [party.map(({ name }) => name).join(", "), opponents[0].group];
      throw new InputError({
        message: `A count comes to 0 in the fight of ${quote(heroes)} against ${opponents.length} of ${quote(creatures)}`,
        remedy: "Change `rules.counts`, so that every side has a count of at least 1",
      });
    }
    return policy ? underBuiltIn(fight, "opponents", policy) : fight;
  }
}

const endingsOf = (method: Method, tally: Tally): Endings<"challenge"> =>
  new Endings("challenge", tally, estimatorFor(method, tally));

function copiesOf(creature: Member, count: number): Member[] {
  if (count === 1) return [creature];
  return Array.from({ length: count }, (_, index) => ({ ...creature, name: `${creature.group} ${index + 1}` }));
}

/** The fight whose win rate is nearest the aim. Where they are all won, that is the last, and where all lost, the first. */
export function nearestTo<Fight extends Played>(aim: number, byHeadCount: readonly Fight[]): Fight {
  return byHeadCount.reduce((best, next) => {
    const closer = Math.abs(best.winRate - aim) - Math.abs(next.winRate - aim);
    return closer > 0 || (closer === 0 && next.winRate > aim) ? next : best;
  });
}
