import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Trace } from "../../rules/events.js";
import type { Scenario } from "../../scenario/scenario.js";
import { customModulesOf } from "../custom-policies.js";
import { type Answer, type Task, thisThread, type Workforce } from "../task.js";
import { trace } from "../trace.js";

// Each thread has to start, compile the engine and fill its own tables, which takes longer than a small job does.
/** So threads are started only once the spare cores, between them, have been idle for this long... */
const PATIENCE_MS = 200;
/** ...or straight away for this many trials, divided by the number of spare cores... */
const MANY_TRIALS = 2_000_000;
/** ...and never for a run that has got this far without them, since it would be over before they were of use. */
const WELL_UNDER_WAY = 0.25;
/** A thread that dies has its block run again, this often in all. */
const ATTEMPTS = 3;

/** Custom code might never return, and only a thread can then be stopped. */
const hasCustomCode = (scenario: Scenario): boolean => customModulesOf(scenario).length > 0;

/** Worker threads, started when there is enough work. Until they are ready, this thread does the work itself. */
export class Pool implements Workforce {
  private starting: Promise<Piscina> | null = null;
  private launched: Piscina | null = null;
  private isReady = false;
  private failure: Error | null = null;
  private readonly busyMsBefore = thisThread.busyMs;
  private turn: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly size: number = availableParallelism(),
    private readonly workerFile: string = createRequire(import.meta.url).resolve("#worker"),
  ) {}

  /** Whether the work has moved to the threads, which leaves this one free. */
  get isThreaded(): boolean {
    return this.isReady;
  }

  async run(task: Task): Promise<Answer> {
    if (this.isReady || task.scenarios.some(hasCustomCode)) return this.onThread("default", task);
    const answer = this.turn.then(() => this.runHereIfBetter(task));
    this.turn = answer.catch(() => null);
    return (await answer) ?? this.onThread("default", task);
  }

  async trace(scenario: Scenario, trial: number, seed?: string): Promise<Trace> {
    if (!hasCustomCode(scenario)) return trace(scenario, trial, seed);
    const replay = await this.onThread<Trace | { error: string }>("replay", [scenario, trial, seed]);
    if ("error" in replay) throw new Error(replay.error);
    return replay;
  }

  /** Sets the threads starting if a run of this many trials will need them, without waiting until they are ready. */
  async expect(trials: number): Promise<void> {
    const spare = this.size - 1;
    if (trials * spare < MANY_TRIALS && (thisThread.busyMs - this.busyMsBefore) * spare < PATIENCE_MS) return;
    this.start().catch((error: Error) => {
      this.failure = error;
    });
    await import("piscina");
    // Let word of the threads through.
    await new Promise(setImmediate);
  }

  /** Starts the threads now, and waits until they are ready. */
  start(): Promise<Piscina> {
    this.starting ??= this.startThreads();
    return this.starting;
  }

  /** Stops the threads, whatever they are doing. Work that is not done is rejected. */
  async close(): Promise<void> {
    this.isClosed = true;
    const { launched } = this;
    this.launched = null;
    await launched?.destroy();
  }

  private async runHereIfBetter(task: Task): Promise<Answer | null> {
    const { of, progress } = task.type === "sample" ? task : { of: 0, progress: 0 };
    if (this.starting || progress < WELL_UNDER_WAY) await this.expect(of);
    this.throwIfClosed();
    if (this.failure) throw this.failure;
    return this.isReady ? null : thisThread.run(task);
  }

  private async startThreads(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    this.throwIfClosed();
    const threads = new Piscina({
      filename: this.workerFile,
      // With fewer than the most threads kept alive, one that fails to load would hang its task.
      minThreads: this.size,
      maxThreads: this.size,
      // A thread would inherit this flag of `node --eval`, and refuse to start.
      execArgv: process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined,
    });
    this.launched = threads;
    // A thread that dies while idle is replaced, and nothing is lost.
    threads.on("error", () => {});
    try {
      await threads.run(null);
    } catch (cause) {
      throw new Error(`The worker threads cannot start: ${messageOf(cause)}`, { cause });
    }
    this.isReady = true;
    return threads;
  }

  /** `name` is an export of worker.ts. */
  private async onThread<Done>(name: "default" | "replay", work: unknown): Promise<Done> {
    const threads = await this.start();
    for (let attempt = 1; ; attempt++) {
      this.throwIfClosed();
      try {
        return await threads.run(work, { name });
      } catch (cause) {
        if (attempt < ATTEMPTS) continue;
        const suspects = "A custom policy that ends the process, or a lack of memory, can cause this.";
        const message = `A worker thread died ${ATTEMPTS} times on the same work (${messageOf(cause)}). ${suspects}`;
        throw new Error(message, { cause });
      }
    }
  }

  private throwIfClosed(): void {
    if (this.isClosed) throw new Error("The worker threads have been stopped");
  }
}

const messageOf = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/**
 * Lends a pool to some work, and closes it afterwards. One thread per core by default. Once the signal aborts, work
 * that waits on a thread fails with the signal's reason.
 */
export async function withPool<Done>(
  workers: number | undefined,
  work: (pool: Pool) => Promise<Done>,
  signal?: AbortSignal,
): Promise<Done> {
  const pool = new Pool(workers);
  // A turn later, so that work which heeds the signal itself can first return what it has.
  const stop = (): unknown => setImmediate(() => pool.close());
  signal?.addEventListener("abort", stop);
  try {
    return await work(pool);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    await pool.close();
  }
}
