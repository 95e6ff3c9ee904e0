import type { Scenario } from "../scenario/scenario.js";
import { sum } from "../stats/endings.js";
import { emptyTally, mergeTallies, type Tally } from "../stats/tally.js";
import { customModulesOf } from "./custom-policies.js";
import { DEFAULT_SEED, keyOf } from "./seed.js";
import { haveDone, type SampleTask, type Workforce } from "./task.js";
import { thisThread } from "./this-thread.js";

/** Long enough that handing a block over costs next to nothing, and short enough to stop or report promptly. */
const BLOCK_MS = 100;
/** Nothing is known of a scenario's speed at first, so the first block is sized for the worst, and the rest grow. */
const FIRST_TURNS_PER_MS = 5000;
const GROWTH = 16;

export interface SamplerOptions {
  seed?: string;
  workforce?: Workforce;
  /** How many of the workforce's lanes to use. All, by default. */
  lanes?: number;
  /** The number of the first trial, for a shard. */
  from?: number;
  grid?: boolean;
  /** How long a block should take. Shorter gives more frequent progress. */
  blockMs?: number;
  signal?: AbortSignal;
  /** Called whenever `tallies` has grown. */
  onBlock?(): void;
}

/** A turn is one member's part in one round. One of custom code may be far slower. */
function mostTurnsIn(scenario: Scenario): number {
  if (scenario.kind === "adventure") return sum(scenario.steps.map(({ scene }) => mostTurnsIn(scene)));
  const heads = scenario.party.length + scenario.opponents.length;
  const isCustom = customModulesOf(scenario).length > 0;
  if (scenario.kind === "challenge") return heads * scenario.rules.challenge.roundLimit * (isCustom ? 1000 : 1);
  return heads * (scenario.kind === "check" ? scenario.successes + scenario.failures : scenario.stages.length) * 10;
}

let jobs = 0;

/** Plays scenarios on the same luck, for as many trials as it is asked. Tallies do not depend on how blocks fall. */
export class Sampler {
  /** For each scenario, over an unbroken run of trials from the first. */
  tallies: Tally[];
  private readonly job: Omit<SampleTask, "from" | "to" | "of" | "progress">;
  private readonly workforce: Workforce;
  private readonly first: number;
  private blockSize: number;

  constructor(
    scenarios: Scenario[],
    private readonly options: SamplerOptions = {},
  ) {
    const { seed = DEFAULT_SEED, workforce = thisThread, from = 0, grid = false, blockMs = BLOCK_MS } = options;
    this.tallies = scenarios.map(emptyTally);
    this.job = { type: "sample", job: ++jobs, scenarios, grid, key: keyOf(seed) };
    this.workforce = workforce;
    this.first = from;
    this.blockSize = Math.ceil((FIRST_TURNS_PER_MS * blockMs) / sum(scenarios.map(mostTurnsIn)));
  }

  get trials(): number {
    return this.tallies[0].trials;
  }

  /** Plays on until it has this many trials in all. If the signal aborts, it returns at once with those it has. */
  async extendTo(trials: number): Promise<void> {
    const { signal, lanes = this.workforce.lanes ?? this.workforce.size, blockMs = BLOCK_MS } = this.options;
    const end = this.first + trials;
    const early = new Map<number, Tally[]>();
    const start = this.first + this.trials;
    let next = start;
    let stopped = false;

    const lane = async (): Promise<void> => {
      while (next < end && !stopped && !signal?.aborted) {
        // Towards the end the blocks shrink, so that the lanes finish together.
        const fairShare = Math.max(Math.ceil((end - next) / lanes), Math.ceil(this.blockSize / 8));
        const from = next;
        const to = Math.min(from + Math.min(this.blockSize, fairShare), end);
        next = to;
        const { tallies, ms } = await haveDone(this.workforce, {
          ...this.job,
          from,
          to,
          of: trials * this.tallies.length,
          progress: (from - start) / (end - start),
        });
        if (stopped) return;
        const fitting = ((to - from) * blockMs) / Math.max(ms, 0.01);
        this.blockSize = Math.ceil(Math.min(fitting, Math.max((to - from) * GROWTH, this.blockSize)));
        early.set(from, tallies);
        this.absorb(early);
      }
    };

    const listening = new AbortController();
    const aborted = new Promise((resolve) => signal?.addEventListener("abort", resolve, { signal: listening.signal }));
    try {
      await Promise.race([Promise.all(Array.from({ length: lanes }, lane)), aborted]);
    } finally {
      stopped = true;
      listening.abort();
    }
  }

  /** Takes in the blocks that carry on from those it has. */
  private absorb(blocks: Map<number, Tally[]>): void {
    for (let from = this.first + this.trials; blocks.has(from); from = this.first + this.trials) {
      const block = blocks.get(from) as Tally[];
      blocks.delete(from);
      this.tallies = this.tallies.map((tally, index) => mergeTallies(tally, block[index]));
      this.options.onBlock?.();
    }
  }
}
