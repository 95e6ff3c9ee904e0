import type { Piscina } from "piscina";
import { messageOf } from "../../policy/thrown.js";

/** A thread that dies has its work done again, this often in all. */
const ATTEMPTS = 3;

/** So many worker threads, started when first needed. */
export class Threads {
  isReady = false;
  private starting: Promise<Piscina> | null = null;
  private launched: Piscina | null = null;
  private isClosed = false;

  constructor(
    private readonly workerFile: string,
    private readonly count: number,
    private readonly tasksInHand = 1,
  ) {}

  get isStarted(): boolean {
    return this.starting !== null;
  }

  /** Starts them now, and waits until they are ready. */
  start(): Promise<Piscina> {
    this.starting ??= this.launch();
    return this.starting;
  }

  /** `name` is an export of worker.ts. */
  async run<Done>(name: "default" | "replay", work: unknown): Promise<Done> {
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

  /** Stops them, whatever they are doing. Work that is not done is rejected. */
  async close(): Promise<void> {
    this.isClosed = true;
    const { launched } = this;
    this.launched = null;
    await launched?.destroy();
  }

  throwIfClosed(): void {
    if (this.isClosed) throw new Error("The worker threads have been stopped");
  }

  private async launch(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    this.throwIfClosed();
    const threads = new Piscina({
      filename: this.workerFile,
      // With fewer than the most threads kept alive, one that fails to load would hang its task.
      minThreads: this.count,
      maxThreads: this.count,
      concurrentTasksPerWorker: this.tasksInHand,
      // Otherwise a thread with two tasks in hand answers neither until it has done both.
      atomics: this.tasksInHand > 1 ? "disabled" : "sync",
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
}
