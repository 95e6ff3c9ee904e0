import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { customModulesOf } from "../custom-policies.js";
import { type Answer, type Task, thisThread, type Workforce } from "../task.js";

/** Starting threads takes longer than a small job does, so they are started only once a job has run this long... */
const PATIENCE_MS = 40;
/** ...or straight away for this many trials. */
const MANY_TRIALS = 500_000;
/** A thread that dies has its block run again, this often in all. */
const ATTEMPTS = 3;

/** Worker threads, started when there is enough work. Until they are ready, this thread does the work itself. */
export class Pool implements Workforce {
  private starting: Promise<Piscina> | null = null;
  private threads: Piscina | null = null;
  private failure: Error | null = null;
  private busyMs = 0;
  private turn: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly size: number = availableParallelism(),
    private readonly workerFile: string = createRequire(import.meta.url).resolve("#worker"),
  ) {}

  async run(task: Task): Promise<Answer> {
    // Custom code might never return, and only a thread can then be stopped.
    if (task.scenarios.some((scenario) => customModulesOf(scenario).length > 0)) await this.start();
    if (this.threads) return this.runOn(this.threads, task);
    const answer = this.turn.then(() => this.runHereUnlessReady(task));
    this.turn = answer.catch(() => null);
    return (await answer) ?? this.run(task);
  }

  /** Starts the threads now, and waits until they are ready. */
  start(): Promise<Piscina> {
    this.starting ??= this.startThreads();
    return this.starting;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await (await this.starting?.catch(() => null))?.destroy();
  }

  private async runHereUnlessReady(task: Task): Promise<Answer | null> {
    const isLarge = this.busyMs > PATIENCE_MS || (task.type === "sample" && task.of >= MANY_TRIALS);
    if (this.size > 1 && isLarge && !this.isClosed) {
      this.start().catch((error: Error) => {
        this.failure = error;
      });
      // Let word of the threads through.
      await new Promise(setImmediate);
    }
    if (this.failure) throw this.failure;
    if (this.threads) return null;
    const began = performance.now();
    const answer = await thisThread.run(task);
    this.busyMs += performance.now() - began;
    return answer;
  }

  private async startThreads(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    // With fewer than the most threads kept alive, one that fails to load would hang its task.
    const threads = new Piscina({ filename: this.workerFile, minThreads: this.size, maxThreads: this.size });
    // A thread that dies while idle is replaced, and nothing is lost.
    threads.on("error", () => {});
    try {
      await threads.run(null);
    } catch (cause) {
      await threads.destroy();
      throw new Error(`The worker threads cannot start: ${(cause as Error).message}`, { cause });
    }
    this.threads = threads;
    return threads;
  }

  private async runOn(threads: Piscina, task: Task): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await threads.run(task);
      } catch (cause) {
        if (attempt < ATTEMPTS && !this.isClosed) continue;
        throw new Error(`A worker thread died ${ATTEMPTS} times on the same work: ${(cause as Error).message}`, {
          cause,
        });
      }
    }
  }
}

/** Lends a pool to some work, and closes it afterwards. One thread per core by default. */
export async function withPool<Done>(workers: number | undefined, work: (pool: Pool) => Promise<Done>): Promise<Done> {
  const pool = new Pool(workers);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
