import type { Dice, Odds } from "../../rules/dice.js";
import { type Budget, Unsolvable } from "./budget.js";

/** About what playing one branch and filing its state costs, beside a step. */
const STEPS_PER_BRANCH = 150;

/** What is known so far of one slot's draw, as part of the range from 0 to 1. */
interface Known {
  round: number;
  slot: number;
  low: number;
  high: number;
}

/** Dice that fall every way in turn: they replay a piece of the game once for each path through its rolls. */
export class EveryWay implements Dice {
  private round = 0;
  private known: Known[] = [];
  private chance = 1;
  private depth = 0;
  private readonly forks: { taken: number; ways: number }[] = [];

  /** `size` is how many values the game's state has, which is what a branch's cost grows with. */
  constructor(
    private readonly budget: Budget,
    public size = 0,
  ) {}

  /** `play` must start from the same state each time. `visit` follows each path, with its chance. */
  explore(play: () => void, visit: (chance: number) => void): void {
    const { forks } = this;
    do {
      this.budget.spend(STEPS_PER_BRANCH + 10 * this.size);
      this.known = [];
      this.chance = 1;
      this.depth = 0;
      play();
      visit(this.chance);
      while (forks.length > 0 && ++forks[forks.length - 1].taken === forks[forks.length - 1].ways) forks.pop();
    } while (forks.length > 0);
  }

  turnTo(round: number): void {
    this.round = round;
  }

  draw(slot: number, odds: Odds): number {
    const known = this.knownOf(slot);
    const line = odds.ways / odds.of;
    if (line > known.low && line < known.high) {
      if (this.fork(2) === 0) this.narrow(known, known.low, line);
      else this.narrow(known, line, known.high);
    }
    return known.high <= line ? 0 : odds.cutoff;
  }

  pick(slot: number, choices: number): number {
    const known = this.knownOf(slot);
    const first = Math.floor(known.low * choices + 1e-9);
    const picked = first + this.fork(Math.ceil(known.high * choices - 1e-9) - first);
    this.narrow(known, Math.max(known.low, picked / choices), Math.min(known.high, (picked + 1) / choices));
    return picked;
  }

  drawFreely(): number {
    throw new Unsolvable("more members assist one ally than can count, so the order of declaring matters");
  }

  private knownOf(slot: number): Known {
    for (const known of this.known) if (known.slot === slot && known.round === this.round) return known;
    const unknown = { round: this.round, slot, low: 0, high: 1 };
    this.known.push(unknown);
    return unknown;
  }

  private fork(ways: number): number {
    if (ways === 1) return 0;
    if (this.depth === this.forks.length) this.forks.push({ taken: 0, ways });
    return this.forks[this.depth++].taken;
  }

  private narrow(known: Known, low: number, high: number): void {
    this.chance *= (high - low) / (known.high - known.low);
    known.low = low;
    known.high = high;
  }
}
