// Ctrl-C, for every command. A command that watches the signal gets a moment to print what it has found. One that does
// not is ended anyway, even in the middle of work that never lets an event through.
import { Worker } from "node:worker_threads";
import { EXIT } from "../cli/exit.js";

/** How long a command has after Ctrl-C to say what it found. */
const GRACE_MS = 700;
/** How long it has if it keeps this thread busy, which it may be doing to write that answer. */
const BUSY_GRACE_MS = 1500;

export const INTERRUPTED = "Interrupted.";

export interface WatchdogTerms {
  graceMs: number;
  /** What to print, and to exit with, if the process is still running that long after Ctrl-C. */
  message: string;
  status: number;
}

const interruption = new AbortController();

/** Aborts on Ctrl-C, once `watchForCtrlC` has been called. */
export const { signal } = interruption;

/** Resolves when Ctrl-C has been pressed and the command's time is up. */
export function watchForCtrlC(): Promise<void> {
  const interrupt = (): void => interruption.abort();
  // This listener serves until the watchdog has started, and takes the signal over.
  process.on("SIGINT", interrupt);
  const workerData: WatchdogTerms = { graceMs: BUSY_GRACE_MS, message: INTERRUPTED, status: EXIT.interrupted };
  new Worker(new URL("./watchdog.cjs", import.meta.url), { workerData, execArgv: [] })
    .on("message", interrupt)
    .on("error", () => process.removeListener("SIGINT", interrupt))
    .unref();
  return new Promise((timeIsUp) => signal.addEventListener("abort", () => setTimeout(timeIsUp, GRACE_MS)));
}
