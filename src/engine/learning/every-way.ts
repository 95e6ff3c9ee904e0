import type { Dice, Throw } from "../../rules/dice.js";
import type { Die } from "../../rules/die.js";
import type { Weighted } from "../draw-table.js";
import type { Budget } from "../exact/budget.js";
import { Unfollowable } from "./unfollowable.js";

/** About what playing one path and filing its state costs, beside a step. */
const STEPS_PER_PATH = 150;

/** One draw on the path being played, and the rows that it could still have given. */
export interface Draw {
  round: number;
  slot: number;
  of: Weighted;
  rows: readonly number[];
}

/** A question put to a draw, with a way on for each answer. */
interface Fork {
  taken: number;
  ways: { answer: unknown; rows: number[]; chance: number }[];
}

const ALL_ROWS = new WeakMap<Weighted, number[]>();

/**
 * Dice that fall every way in turn: they replay a piece of the game once for each path through its rolls. A roll is
 * settled only as far as the rules ask about it, so a check that is merely passed or failed has two paths.
 */
export class EveryWay implements Dice {
  /** On the path being played. */
  draws: Draw[] = [];
  private round = 0;
  private chance = 1;
  private depth = 0;
  private readonly forks: Fork[] = [];
  private readonly evenChances = new Map<number, Weighted>();

  /** `size` is how many values the game's state has, which is what a path's cost grows with. */
  constructor(
    private readonly budget?: Budget,
    public size = 0,
  ) {}

  /** Which way was taken at each fork of the path being played. */
  get path(): number[] {
    return this.forks.map(({ taken }) => taken);
  }

  /** Whether luck has had no say on the path being played. */
  get isCertain(): boolean {
    return this.forks.every(({ ways }) => ways.length === 1);
  }

  /** `play` must start from the same state each time. `visit` follows each path, with its chance. */
  explore<Result>(play: () => Result, visit: (chance: number, result: Result) => void): void {
    const { forks } = this;
    forks.length = 0;
    do {
      this.budget?.spend(STEPS_PER_PATH + 10 * this.size);
      this.draws = [];
      this.chance = 1;
      this.depth = 0;
      const result = play();
      visit(this.chance, result);
      while (forks.length > 0 && ++forks[forks.length - 1].taken === forks[forks.length - 1].ways.length) forks.pop();
    } while (forks.length > 0);
  }

  turnTo(round: number): void {
    this.round = round;
  }

  roll(die: Die, slot: number): Throw {
    return new OpenThrow(this, this.drawOf(die, slot), die.totals);
  }

  happens(chance: number, slot: number): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const odds = this.weightedFor(chance, () => [chance, 1 - chance]);
    return this.ask(this.drawOf(odds, slot), (row) => row === 0);
  }

  pick(choices: number, slot: number): number {
    const odds = this.weightedFor(choices, () => Array.from({ length: choices }, () => 1 / choices));
    return this.ask(this.drawOf(odds, slot), (row) => row);
  }

  fraction(): number {
    throw new Unfollowable("order");
  }

  drawOf(of: Weighted, slot: number): Draw {
    const { round } = this;
    for (const draw of this.draws) if (draw.slot === slot && draw.round === round && draw.of === of) return draw;
    if (!ALL_ROWS.has(of)) ALL_ROWS.set(of, [...of.chances.keys()]);
    const draw = { round, slot, of, rows: ALL_ROWS.get(of) as number[] };
    this.draws.push(draw);
    return draw;
  }

  /** Narrows the draw to the rows that give one answer. The other answers have their turns on later paths. */
  ask<Answer>(draw: Draw, question: (row: number) => Answer): Answer {
    if (draw.rows.length === 1) return question(draw.rows[0]);
    if (this.depth === this.forks.length) this.forks.push(this.forkOn(draw, question));
    const fork = this.forks[this.depth++];
    const way = fork.ways[fork.taken];
    draw.rows = way.rows;
    this.chance *= way.chance;
    return way.answer as Answer;
  }

  /** Which way to take first at a fork that is new. */
  protected firstWay(_ways: Fork["ways"], _depth: number): number {
    return 0;
  }

  private forkOn({ rows, of }: Draw, question: (row: number) => unknown): Fork {
    const ways: Fork["ways"] = [];
    const byAnswer = new Map<unknown, Fork["ways"][number]>();
    let total = 0;
    for (let at = 0; at < rows.length; at++) {
      const answer = question(rows[at]);
      let way = byAnswer.get(answer);
      if (way === undefined) {
        way = { answer, rows: [], chance: 0 };
        byAnswer.set(answer, way);
        ways.push(way);
      }
      way.rows.push(rows[at]);
      way.chance += of.chances[rows[at]];
      total += of.chances[rows[at]];
    }
    for (let at = 0; at < ways.length; at++) ways[at].chance /= total;
    return { taken: this.firstWay(ways, this.depth), ways };
  }

  private weightedFor(key: number, chancesOf: () => number[]): Weighted {
    const weighted = this.evenChances.get(key) ?? { chances: chancesOf() };
    this.evenChances.set(key, weighted);
    return weighted;
  }
}

class OpenThrow implements Throw {
  constructor(
    private readonly dice: EveryWay,
    private readonly draw: Draw,
    private readonly totals: readonly number[],
  ) {}

  get natural(): number {
    return this.ask((natural) => natural);
  }

  ask<Answer>(question: (natural: number) => Answer): Answer {
    return this.dice.ask(this.draw, (row) => question(this.totals[row]));
  }

  reaches(needed: number): boolean {
    return this.dice.ask(this.draw, (row) => this.totals[row] >= needed);
  }
}

/** Dice that take one known path, and then settle by luck whatever that path left open. */
export class OneWay extends EveryWay {
  constructor(
    private readonly known: readonly number[],
    /** From 0 up to 1, for each fork. */
    private readonly luckAt: (depth: number) => number,
  ) {
    super();
  }

  protected override firstWay(ways: Fork["ways"], depth: number): number {
    if (depth < this.known.length) return this.known[depth];
    let left = this.luckAt(depth);
    const index = ways.findIndex(({ chance }) => {
      left -= chance;
      return left < 0;
    });
    return index < 0 ? ways.length - 1 : index;
  }
}
