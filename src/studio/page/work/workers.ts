import type { Answer, Task, Workforce } from "../../../engine/task.js";
import { Crew } from "./crew.js";
import type { Errands, Reply, Request } from "./report-worker.js";

const MOST_WORKERS = 8;
/** The worker that draws has Vega to load, so it is worth a longer wait. */
const DRAWING_GRACE_MS = 2000;

const engines = new Crew<Task, Answer>("engine-worker.js", Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS));
const reporter = new Crew<Request, Reply>("report-worker.js", 1, DRAWING_GRACE_MS);

/** The page's workers, for work that is of no use once the signal aborts. */
export function workforceUntil(signal: AbortSignal): Workforce {
  return { size: engines.size, run: (task) => engines.ask(task, signal) };
}

/** Has something drawn or written up, off the page's own thread. */
export async function errand<Name extends keyof Errands>(
  signal: AbortSignal,
  name: Name,
  ...inputs: Parameters<Errands[Name]>
): Promise<Awaited<ReturnType<Errands[Name]>>> {
  const reply = await reporter.ask({ name, inputs }, signal);
  if ("error" in reply) throw new Error(reply.error);
  return reply.done as Awaited<ReturnType<Errands[Name]>>;
}
