import { aftermathReach, resolveAftermath, treatWithinReach } from "../../rules/challenge/aftermath.js";
import { board, OPPONENTS, PARTY } from "../../rules/challenge/board.js";
import { LOSS, ONGOING, WIN } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { endingIndex } from "../../stats/endings.js";
import { type Figures, Histogram } from "../../stats/tally.js";
import type { Game, Surroundings } from "../game.js";
import { Finishes } from "./finishes.js";
import { Match } from "./match.js";
import { Shortcut } from "./shortcut/shortcut.js";

const { damage, headCount, presentCount } = board;

const MOST_EXCESS_DETOURS = 2000;

export class ChallengeGame implements Game {
  rounds = 0;
  private readonly match: Match;
  private shortcut: Shortcut | null;
  /** The trials that left the shortcut, less those that have kept to it since. */
  private excessDetours = 0;
  private readonly finishes: Finishes;
  /** Laid out as the endings are, with the party's lasting injuries in place of the rounds. Only wins have any. */
  private readonly lasting = new Histogram();
  /** The usual entry of `lasting`, which is quicker to count here. */
  private uninjuredWins = 0;
  /** By type: what the party can treat afterwards if nobody has left it. */
  private wholeReach: number[] | null = null;

  constructor(scenario: ChallengeScenario, surroundings: Surroundings) {
    this.match = new Match(scenario, surroundings);
    this.shortcut = Shortcut.suits(this.match) ? new Shortcut(scenario, surroundings) : null;
    this.finishes = new Finishes(this.match.challenge.needed);
  }

  play(trial: number): number {
    const { shortcut } = this;
    if (shortcut === null) return this.playInFull(trial);
    const outcome = shortcut.play();
    if (outcome === ONGOING) return this.detour(trial, shortcut);
    this.excessDetours--;
    this.rounds = shortcut.rounds;
    this.record(trial, outcome, shortcut.successes, shortcut.failures, shortcut.lasting);
    return outcome;
  }

  drainInto(figures: Figures): void {
    const { challenge, fired } = this.match;
    challenge.collectTotals();
    this.shortcut?.atlas.settleUp(challenge, fired);
    for (const figure of ["dealt", "taken", "treated"] as const) {
      figures.counts[figure] = challenge.everyone.map(({ totals }) => totals[figure]);
      for (const { totals } of challenge.everyone) totals[figure] = 0;
    }
    figures.counts.rules = this.match.drainRules();
    this.finishes.drainInto(figures);
    this.lasting.drainInto(figures, "lasting");
    figures.counts.lasting[endingIndex(WIN, 0)] = this.uninjuredWins;
    this.uninjuredWins = 0;
  }

  /** Where most trials leave the shortcut, it only slows them down. */
  private detour(trial: number, { atlas }: Shortcut): number {
    this.excessDetours = Math.max(this.excessDetours, 0) + 1;
    if (this.excessDetours === MOST_EXCESS_DETOURS) {
      atlas.settleUp(this.match.challenge, this.match.fired);
      this.shortcut = null;
    }
    return this.playInFull(trial);
  }

  private playInFull(trial: number): number {
    const { challenge } = this.match;
    const outcome = this.match.play();
    this.rounds = challenge.round;
    this.record(trial, outcome, damage[OPPONENTS], damage[PARTY], outcome === WIN ? this.lastingInjuries() : 0);
    // No figure is kept of the opponents' injuries, so only a witness needs them.
    if (challenge.witness !== undefined && outcome === LOSS) resolveAftermath(challenge, OPPONENTS);
    return outcome;
  }

  private lastingInjuries(): number {
    const { challenge } = this.match;
    if (presentCount[PARTY] < headCount[PARTY]) return resolveAftermath(challenge, PARTY);
    this.wholeReach ??= [aftermathReach(challenge.rules, PARTY, 0), aftermathReach(challenge.rules, PARTY, 1)];
    return treatWithinReach(challenge, PARTY, this.wholeReach[0], this.wholeReach[1]);
  }

  private record(trial: number, outcome: number, successes: number, failures: number, lasting: number): void {
    this.finishes.record(outcome, successes, failures, trial, 1);
    const won = +(outcome === WIN);
    if (Math.imul(lasting, won) !== 0) this.lasting.add(endingIndex(WIN, lasting), trial, 1);
    else this.uninjuredWins += won;
  }
}
