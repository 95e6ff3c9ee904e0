// What the page has done off its own thread.
import { Crew, type Progress, type Reply } from "./crew.js";
import type { Answered, Asking } from "./question-worker.js";
import type { Errands, Request } from "./report-worker.js";

/** The worker that draws has Vega to load, so it is worth a longer wait. */
const DRAWING_GRACE_MS = 2000;
/** So is the one that answers questions, which has a crew of its own to hire. */
const ANSWERING_GRACE_MS = 1000;

const reporter = new Crew<Request, Reply<unknown>>("report-worker.js", 1, DRAWING_GRACE_MS);
/** Started by the first question, since it brings a crew of its own. */
let analyst: Crew<Asking, Reply<Answered>> | undefined;

function doneIn<Done>(reply: Reply<Done>): Done {
  if ("error" in reply) throw new Error(reply.error);
  return reply.done;
}

/** Has something drawn or written up. */
export async function errand<Name extends keyof Errands>(
  signal: AbortSignal,
  name: Name,
  ...inputs: Parameters<Errands[Name]>
): Promise<Awaited<ReturnType<Errands[Name]>>> {
  return doneIn(await reporter.ask({ name, inputs }, signal)) as Awaited<ReturnType<Errands[Name]>>;
}

export async function ask(
  asking: Asking,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Answered> {
  analyst ??= new Crew("question-worker.js", 1, ANSWERING_GRACE_MS);
  return doneIn(await analyst.ask(asking, signal, onProgress));
}
