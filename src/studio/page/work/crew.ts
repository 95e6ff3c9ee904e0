/** Stale work that is about to finish is left to, since a new worker starts cold. */
const GRACE_MS = 250;

/** Sent to a worker whose request is no longer wanted, if that request takes progress. */
export const STOP = "stop";

/** As the reason for an abort, it asks for the best answer so far, which is worth a long wait. */
export const WRAP_UP = "wrap up";
const WRAPPING_UP_MS = 20_000;

/** From a worker whose work can be refused. */
export type Reply<Done> = { done: Done } | { error: string };

export interface Progress {
  done: number;
  total: number;
}

interface Job<Request, Answer> {
  request: Request;
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
  isRetry?: boolean;
  resolve(reply: Answer): void;
  reject(reason: unknown): void;
}

/** Web Workers that each answer one request at a time, first come first served. */
export class Crew<Request, Answer> {
  private readonly broken = new WeakSet<Worker>();
  private readonly idle: Worker[];
  private readonly waiting: Job<Request, Answer>[] = [];

  constructor(
    private readonly script: string,
    readonly size: number,
    private readonly graceMs = GRACE_MS,
  ) {
    this.idle = Array.from({ length: size }, () => this.hire());
  }

  /**
   * If the signal aborts, the request is dropped, or its worker is stopped if it does not soon reply. If its worker
   * dies, a new one is given one more try. Before its reply, a worker may post `{ progress }` any number of times.
   */
  ask(request: Request, signal: AbortSignal, onProgress?: (progress: Progress) => void): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request, signal, onProgress, resolve, reject });
      this.assign();
    });
  }

  private hire(): Worker {
    const worker = new Worker(this.script, { type: "module" });
    worker.addEventListener("error", (event) => {
      // It is dealt with here, and would otherwise be raised again in whoever hired the worker.
      event.preventDefault();
      this.broken.add(worker);
    });
    return worker;
  }

  private assign(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) {
      const job = this.waiting.shift() as Job<Request, Answer>;
      if (job.signal.aborted) job.reject(job.signal.reason);
      else this.start(job, this.idle.pop() as Worker);
    }
  }

  private start(job: Job<Request, Answer>, hand: Worker): void {
    const { request, signal, onProgress, resolve, reject } = job;
    if (this.broken.has(hand)) hand.terminate();
    const worker = this.broken.has(hand) ? this.hire() : hand;
    const listening = new AbortController();
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const release = (free: Worker): void => {
      listening.abort();
      clearTimeout(deadline);
      this.idle.push(free);
      this.assign();
    };
    const replace = (): void => {
      worker.terminate();
      release(this.hire());
    };
    const heard = ({ data }: MessageEvent): void => {
      if (onProgress && data.progress) onProgress(data.progress);
      else {
        resolve(data);
        release(worker);
      }
    };
    const stale = (): void => {
      if (onProgress) worker.postMessage(STOP);
      const giveUp = (): void => {
        reject(signal.reason);
        replace();
      };
      deadline = setTimeout(giveUp, signal.reason === WRAP_UP ? WRAPPING_UP_MS : this.graceMs);
    };
    const failed = (): void => {
      if (job.isRetry) reject(new Error("A background worker stopped, and so did the next. Your edits are kept."));
      else this.waiting.unshift({ ...job, isRetry: true });
      replace();
    };
    worker.addEventListener("message", heard, { signal: listening.signal });
    worker.addEventListener("error", failed, { signal: listening.signal });
    signal.addEventListener("abort", stale, { signal: listening.signal });
    worker.postMessage(request);
  }
}
