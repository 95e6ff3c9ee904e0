import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Trace } from "../../rules/events.js";
import type { Scenario } from "../../scenario/scenario.js";
import { customModulesOf } from "../custom-policies.js";
import type { Answer, Task, Workforce } from "../task.js";
import { thisThread } from "../this-thread.js";
import { trace } from "../trace.js";
import { Threads } from "./threads.js";

// Each thread has to start, compile the engine and fill its own tables, which takes longer than a small job does.
/** Where this thread goes on working, helpers cost it little. They start once the spare cores have idled this long... */
const PATIENCE_MS = 200;
/** ...or straight away for this many trials, divided by the number of spare cores... */
const MANY_TRIALS = 2_000_000;
/** ...and never for a run that has got this far without them, since it would be over before they were of use. */
const WELL_UNDER_WAY = 0.25;
/** Otherwise cold threads take over from a warm one, which loses about this long, and more the fewer cores are spare. */
const HANDOVER_MS = { always: 300, amongSpareCores: 700 };
/** The first blocks run before the engine is compiled, so they say little of how long the rest will take. */
const WARM_UP_MS = 250;
/** A job's own account of what is left can be too low, so any job that lasts this many handovers gets its threads. */
const MOST_HANDOVERS_WAITED = 4;
/** Beyond this size, the main thread would keep too many others waiting if it played trials itself. */
const SMALL_POOL = 4;
/** While this thread works it hands out nothing, so each of the others holds a task in reserve. */
const TASKS_IN_HAND = 2;

/** Custom code might never return, and only a worker thread can then be stopped. */
const hasCustomCode = (scenario: Scenario): boolean => customModulesOf(scenario).length > 0;

export interface PoolOptions {
  /** One per core by default. */
  workers?: number;
  /** This thread has nothing else to do, so it can be one of the workers. */
  canJoinIn?: boolean;
}

/** Shares work between this thread and others, which are started when there is enough of it. */
export class Pool implements Workforce {
  readonly size: number;
  readonly lanes: number;
  /** Whether this thread goes on working once its helpers are ready. */
  private readonly joinsIn: boolean;
  private readonly offersToJoin: boolean;
  private readonly helpers: Threads;
  private failure: Error | null = null;
  private readonly busyMsBefore = thisThread.busyMs;
  private turn: Promise<unknown> = Promise.resolve();
  /** The tasks that this thread is doing, or that wait for it. */
  private tasksHere = 0;
  /** How long this thread would take over the rest of the present run, and of the whole job, as far as is known. */
  private readonly msLeft = { run: 0, job: 0 };

  constructor(
    { workers: size = availableParallelism(), canJoinIn = false }: PoolOptions,
    workerFile: string = createRequire(import.meta.url).resolve("#worker"),
  ) {
    this.size = size;
    this.offersToJoin = canJoinIn;
    this.joinsIn = canJoinIn && size > 1 && size <= SMALL_POOL;
    this.helpers = this.joinsIn ? new Threads(workerFile, size - 1, TASKS_IN_HAND) : new Threads(workerFile, size);
    this.lanes = this.joinsIn ? 1 + (size - 1) * TASKS_IN_HAND : size;
  }

  /** Whether any worker threads are running. */
  get isThreaded(): boolean {
    return this.helpers.isReady;
  }

  async run(task: Task): Promise<Answer> {
    if (this.handsOver(this.tasksHere) || task.scenarios.some(hasCustomCode)) return this.helpers.run("default", task);
    this.tasksHere++;
    const answer = this.turn.then(() => this.runHereIfBetter(task)).finally(() => this.tasksHere--);
    this.turn = answer.catch(() => null);
    return (await answer) ?? this.helpers.run("default", task);
  }

  async trace(scenario: Scenario, trial: number, seed?: string): Promise<Trace> {
    if (!hasCustomCode(scenario)) return trace(scenario, trial, seed);
    const replay = await this.helpers.run<Trace | { error: string }>("replay", [scenario, trial, seed]);
    if ("error" in replay) throw new Error(replay.error);
    return replay;
  }

  /** Sets the helpers starting if a run of this many trials will need them, without waiting until they are ready. */
  async expect(trials: number): Promise<void> {
    if (!this.wantsHelpers(trials)) return;
    this.start().catch((error: Error) => {
      this.failure = error;
    });
    await import("piscina");
    await letEventsThrough();
  }

  /** Wraps a job's listener for progress, so that the pool can tell whether enough is left to repay its threads. */
  following<Progress extends { done: number; total: number }>(
    listener?: (progress: Progress) => void,
  ): (progress: Progress) => void {
    let since = { done: 0, busyMs: 0 };
    return (progress) => {
      const { done, total } = progress;
      const { busyMs } = this;
      if (busyMs < WARM_UP_MS || done < since.done) since = { done, busyMs };
      else if (done > since.done && busyMs - since.busyMs > WARM_UP_MS / 2) {
        this.msLeft.job = ((busyMs - since.busyMs) * (total - done)) / (done - since.done);
      }
      listener?.(progress);
    };
  }

  /** Starts the helpers now, and waits until they are ready. */
  async start(): Promise<void> {
    await this.helpers.start();
  }

  /** Stops the threads, whatever they are doing. Work that is not done is rejected. */
  async close(): Promise<void> {
    await this.helpers.close();
  }

  /** Spent by this thread on this pool's tasks. */
  private get busyMs(): number {
    return thisThread.busyMs - this.busyMsBefore;
  }

  private wantsHelpers(trials: number): boolean {
    const spare = this.size - 1;
    if (this.offersToJoin) return trials * spare >= MANY_TRIALS || this.busyMs * spare >= PATIENCE_MS;
    const handoverMs = HANDOVER_MS.always + HANDOVER_MS.amongSpareCores / spare;
    const savedMs = (Math.max(this.msLeft.run, this.msLeft.job) * spare) / this.size;
    return savedMs > handoverMs || this.busyMs > MOST_HANDOVERS_WAITED * handoverMs;
  }

  /** Whether a task should go to the helpers, when this thread has so many others to do. */
  private handsOver(others: number): boolean {
    return this.helpers.isReady && (!this.joinsIn || others > 0);
  }

  private async runHereIfBetter(task: Task): Promise<Answer | null> {
    const { of, progress } = task.type === "sample" ? task : { of: 0, progress: 0 };
    if (!this.helpers.isStarted && !(this.offersToJoin && progress >= WELL_UNDER_WAY)) await this.expect(of);
    await letEventsThrough();
    this.helpers.throwIfClosed();
    if (this.failure) throw this.failure;
    if (this.handsOver(this.tasksHere - 1)) return null;
    const isWarm = this.busyMs >= WARM_UP_MS;
    const answer = await thisThread.runNow(task);
    if (isWarm && task.type === "sample" && "ms" in answer) {
      const played = (task.to - task.from) * task.scenarios.length;
      this.msLeft.run = answer.ms > WARM_UP_MS / 10 ? (answer.ms * (of * (1 - progress) - played)) / played : 0;
    }
    return answer;
  }
}

/** Such as answers from the threads, and Ctrl-C. A timer would idle for a millisecond each time. */
const letEventsThrough = (): Promise<unknown> => new Promise(setImmediate);

/**
 * Lends a pool to some work, and closes it afterwards. Once the signal aborts, work that waits on a thread fails with
 * the signal's reason.
 */
export async function withPool<Done>(
  { signal, ...options }: PoolOptions & { signal?: AbortSignal },
  work: (pool: Pool) => Promise<Done>,
): Promise<Done> {
  const pool = new Pool(options);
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
