/** Stale work that is about to finish is left to, since a new worker starts cold. */
const GRACE_MS = 250;

interface Job<Request, Reply> {
  request: Request;
  signal: AbortSignal;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

/** Web Workers that each answer one request at a time, first come first served. */
export class Crew<Request, Reply> {
  private readonly broken = new WeakSet<Worker>();
  private readonly idle: Worker[];
  private readonly waiting: Job<Request, Reply>[] = [];

  constructor(
    private readonly script: string,
    readonly size: number,
    private readonly graceMs = GRACE_MS,
  ) {
    this.idle = Array.from({ length: size }, () => this.hire());
  }

  /** If the signal aborts, the request is dropped, or its worker is stopped if it does not soon reply. */
  ask(request: Request, signal: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request, signal, resolve, reject });
      this.assign();
    });
  }

  private hire(): Worker {
    const worker = new Worker(this.script, { type: "module" });
    worker.addEventListener("error", () => this.broken.add(worker));
    return worker;
  }

  private assign(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) {
      const job = this.waiting.shift() as Job<Request, Reply>;
      if (job.signal.aborted) job.reject(job.signal.reason);
      else this.start(job, this.idle.pop() as Worker);
    }
  }

  private start({ request, signal, resolve, reject }: Job<Request, Reply>, hand: Worker): void {
    const worker = this.broken.has(hand) ? this.hire() : hand;
    const listening = new AbortController();
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const release = (free: Worker): void => {
      listening.abort();
      clearTimeout(deadline);
      this.idle.push(free);
      this.assign();
    };
    const dismiss = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
      release(this.hire());
    };
    const answered = ({ data }: MessageEvent<Reply>): void => {
      resolve(data);
      release(worker);
    };
    const stale = (): void => {
      deadline = setTimeout(() => dismiss(signal.reason), this.graceMs);
    };
    const failed = (): void => dismiss(new Error("A background worker stopped. Reload the page: your edits are kept."));
    worker.addEventListener("message", answered, { signal: listening.signal });
    worker.addEventListener("error", failed, { signal: listening.signal });
    signal.addEventListener("abort", stale, { signal: listening.signal });
    worker.postMessage(request);
  }
}
