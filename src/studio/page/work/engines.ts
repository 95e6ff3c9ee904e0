// The workers that play trials. The page has one crew of them, and the worker that answers questions has another.
import type { Answer, Task, Workforce } from "../../../engine/task.js";
import { Crew } from "./crew.js";

const MOST_WORKERS = 8;

const engines = new Crew<Task, Answer>("engine-worker.js", Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS));

/** For work that is of no use once the signal aborts. */
export function workforceUntil(signal: AbortSignal): Workforce {
  return { size: engines.size, run: (task) => engines.ask(task, signal) };
}

let spare: Crew<Task, Answer> | undefined;

/** One more worker, for extras that neither the answer nor the charts should have to wait behind. */
export function spareWorkforceUntil(signal: AbortSignal): Workforce {
  spare ??= new Crew("engine-worker.js", 1);
  const crew = spare;
  return { size: crew.size, run: (task) => crew.ask(task, signal) };
}
