import { useEffect, useState } from "preact/hooks";
import { causeOf } from "../store/notice.js";

export interface Work<Done> {
  /** The latest to have finished, which is out of date while `isBusy`. */
  done?: Done;
  failure?: string;
  isBusy: boolean;
  /** From 0 to 1, if the work tells. */
  progress?: number;
}

type Job<Done> = (signal: AbortSignal, onProgress: (at: { done: number; total: number }) => void) => Promise<Done>;

/** Does the job once `key`, which stands for all its inputs, has been still for a while, and stops it if that changes. */
export function useWork<Done>(key: string, stillForMs: number, job: Job<Done>): Work<Done> {
  const [latest, setLatest] = useState<{ key?: string; done?: Done; failure?: string }>({});
  const [progress, setProgress] = useState<number>();
  useEffect(() => {
    const stale = new AbortController();
    const { signal } = stale;
    setProgress(undefined);
    const start = async (): Promise<void> => {
      const outcome = await job(signal, ({ done, total }) => setProgress(Math.round((done / total) * 50) / 50)).then(
        (done) => ({ done }),
        (error) => ({ failure: causeOf(error) }),
      );
      if (!signal.aborted) setLatest({ key, ...outcome });
    };
    const timer = setTimeout(start, latest.key === undefined ? 0 : stillForMs);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [key]);
  return { done: latest.done, failure: latest.failure, isBusy: latest.key !== key, progress };
}
