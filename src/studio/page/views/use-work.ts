import { useEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../store/cause.js";
import { remembered } from "../store/remembered.js";
import type { Progress } from "../work/crew.js";

export interface Work<Done> {
  /** The latest to have finished, which is out of date while `isBusy`. */
  done?: Done;
  failure?: string;
  /** The user stopped it. If there is something `done`, that is as far as it got. */
  isStopped?: boolean;
  isBusy: boolean;
  /** If the work tells. */
  progress?: Progress;
  stop(reason?: unknown): void;
  again(): void;
}

type Job<Done> = (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Done>;
type Outcome<Done> = Pick<Work<Done>, "done" | "failure" | "isStopped"> & { key?: string };

/**
 * Does the job once `key`, which stands for all its inputs, has been still for a while, and drops it if that changes.
 * What it made is remembered under `name`, so that coming back to a view does not start it again.
 */
export function useWork<Done>(name: string, key: string, stillForMs: number, job: Job<Done>): Work<Done> {
  const latest = remembered<Outcome<Done>>(`work ${name}`, {});
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController | undefined>(undefined);
  const isBusy = latest.value.key !== key;

  useEffect(() => {
    if (!isBusy) return;
    const own = new AbortController();
    const { signal } = own;
    let isDropped = false;
    running.current = own;
    setProgress(undefined);
    const start = async (): Promise<void> => {
      const outcome = await job(signal, (now) => isDropped || setProgress(now)).then(
        (done) => ({ done }),
        (error) => (signal.aborted ? {} : { failure: causeOf(error) }),
      );
      if (!isDropped) latest.value = { key, ...outcome, isStopped: signal.aborted };
    };
    const timer = setTimeout(start, latest.peek().key === undefined ? 0 : stillForMs);
    return () => {
      isDropped = true;
      clearTimeout(timer);
      own.abort();
    };
  }, [key, isBusy]);

  return {
    ...latest.value,
    isBusy,
    progress,
    stop: (reason) => running.current?.abort(reason),
    again: () => {
      latest.value = {};
    },
  };
}
