// Most attempts take one of a few paths through the dice. Each path is played once, and after that only looked up.
import type { Dice, Throw } from "../../rules/dice.js";
import type { Die } from "../../rules/die.js";
import { ONGOING } from "../../rules/setups.js";
import type { Figures } from "../../stats/tally.js";
import { cutoffsOf, DRAW_RANGE } from "../draw-table.js";
import type { Game } from "../game.js";
import { drawAt, offsetOf, originOfRound, type TrialDice } from "../trial-dice.js";

/** For a whole scenario, to bound the memory. An attempt that takes any other path is played in full. */
export const MOST_FORKS = 4096;

/** A draw with a way on for each side of its cutoff, or the end of what is known. */
class Fork {
  round = 0;
  slot = 0;
  cutoff = 0;
  ways: Fork[] | null = null;
  // Where a path ends.
  outcome = ONGOING;
  counts: { list: string; index: number; count: number }[] = [];
  times = 0;
}

/** Rolls the trial's own dice, and lays down a fork for each question that has none yet. */
class Pathfinder implements Dice {
  fork = new Fork();
  forks = 0;
  private round = 0;

  constructor(private readonly dice: TrialDice) {}

  turnTo(round: number): void {
    this.round = round;
    this.dice.turnTo(round);
  }

  roll(die: Die, slot: number): Throw {
    const cutoffs = cutoffsOf(die);
    const ask = <Answer>(question: (natural: number) => Answer): Answer => {
      const answers = die.totals.map(question);
      // It forks only where the answer changes.
      const row = answers.findIndex(
        (answer, at) => at === answers.length - 1 || (answer !== answers[at + 1] && this.isBelow(cutoffs[at], slot)),
      );
      return answers[row];
    };
    return {
      ask,
      reaches: (needed) => ask((natural) => natural >= needed),
      get natural() {
        return ask((natural) => natural);
      },
    };
  }

  happens(chance: number, slot: number): boolean {
    return this.isBelow(Math.ceil(chance * DRAW_RANGE), slot);
  }

  pick(choices: number, slot: number): number {
    let picked = 0;
    while (picked < choices - 1 && !this.isBelow(Math.ceil(((picked + 1) * DRAW_RANGE) / choices), slot)) picked++;
    return picked;
  }

  fraction(): number {
    throw new Error("A path cannot fork on every bit of a draw");
  }

  private isBelow(cutoff: number, slot: number): boolean {
    const isBelow = this.dice.draw(slot) < cutoff;
    const { fork, round } = this;
    if (fork.ways === null) {
      Object.assign(fork, { round, slot, cutoff: cutoff | 0 });
      this.forks++;
    }
    fork.ways ??= [new Fork(), new Fork()];
    this.fork = fork.ways[+isBelow];
    return isBelow;
  }
}

/** For a game with no rounds, whose figures are all counts. */
export class BeatenPaths implements Game {
  readonly rounds = 0;
  private readonly start = new Fork();
  private readonly ends: Fork[] = [];
  private readonly pathfinder: Pathfinder;
  private readonly onNewPath: Game;
  private readonly inFull: Game;

  constructor(
    private readonly dice: TrialDice,
    gameWith: (dice: Dice) => Game,
    private readonly sharedAmong: number,
  ) {
    this.pathfinder = new Pathfinder(dice);
    this.onNewPath = gameWith(this.pathfinder);
    this.inFull = gameWith(dice);
  }

  play(trial: number): number {
    const { origin, salt } = this.dice;
    let fork = this.start;
    while (fork.ways !== null) {
      fork = fork.ways[+(drawAt(originOfRound(origin, salt, fork.round), salt, offsetOf(fork.slot)) < fork.cutoff)];
    }
    if (fork.outcome === ONGOING) {
      if (this.pathfinder.forks * this.sharedAmong > MOST_FORKS) return this.inFull.play(trial);
      fork = this.beatPath(trial);
    }
    fork.times++;
    return fork.outcome;
  }

  drainInto(figures: Figures): void {
    this.inFull.drainInto(figures);
    for (const end of this.ends) {
      for (const { list, index, count } of end.counts) figures.counts[list][index] += end.times * count;
      end.times = 0;
    }
  }

  private beatPath(trial: number): Fork {
    const { pathfinder, onNewPath } = this;
    const figures: Figures = { counts: {}, firsts: {} };
    pathfinder.fork = this.start;
    const outcome = onNewPath.play(trial);
    onNewPath.drainInto(figures);
    const end = pathfinder.fork;
    end.outcome = outcome;
    for (const [list, counts] of Object.entries(figures.counts)) {
      for (const [index, count] of counts.entries()) if (count > 0) end.counts.push({ list, index, count });
    }
    this.ends.push(end);
    return end;
  }
}
