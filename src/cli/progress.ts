import { formatCount } from "../report/numbers.js";
import { showStatus } from "./streams.js";

/** A job that ends sooner shows nothing. */
const QUIET_MS = 700;
const EVERY_MS = 200;

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${formatCount(Math.round(seconds / 3600))} h`;
}

export function progressLine(done: number, total: number, unit: string, seconds: number): string {
  const left = duration((seconds * (total - done)) / done);
  return `${Math.floor((100 * done) / total)}%, about ${left} left (${formatCount(done)} of ${formatCount(total)} ${unit})`;
}

/** Starts the clock, and gives a function to call as often as there is news. `unit` is a plural: "trials". */
export function progressMeter(unit: string): (progress: { done: number; total: number }) => void {
  const started = performance.now();
  let due = started + QUIET_MS;
  return ({ done, total }) => {
    const now = performance.now();
    if (now < due || done === 0) return;
    due = now + EVERY_MS;
    showStatus(progressLine(done, total, unit, (now - started) / 1000));
  };
}
