// Carries out the engine's tasks. Trials are played a slice at a time, so that stale ones can be dropped at once.
import { carryOut } from "../../../engine/carry-out.js";
import type { Answer, SampleTask, Task } from "../../../engine/task.js";
import { mergeTallies, type Tally } from "../../../stats/tally.js";

const SLICE_MS = 10;
const FIRST_SLICE = 16;
const GROWTH = 8;

let isStale = false;
let slice = { job: 0, size: FIRST_SLICE };

/** Lets waiting messages in. A timer would do so too, but idles for 4 ms. */
const pause = new MessageChannel();
const breathe = (): Promise<unknown> =>
  new Promise((resume) => {
    pause.port1.onmessage = resume;
    pause.port2.postMessage(null);
  });

async function inSlices(task: SampleTask): Promise<Answer> {
  if (slice.job !== task.job) slice = { job: task.job, size: FIRST_SLICE };
  let tallies: Tally[] = [];
  let ms = 0;
  for (let from = task.from; !isStale; await breathe()) {
    const [to, began] = [Math.min(from + slice.size, task.to), performance.now()];
    const answer = await carryOut({ ...task, from, to });
    if (!("tallies" in answer)) return answer;
    tallies = answer.tallies.map((tally, index) => (from === task.from ? tally : mergeTallies(tallies[index], tally)));
    ms += answer.ms;
    if (to === task.to) return { tallies, ms };
    // It never shrinks: where each slice has a cost of its own, smaller ones would only be slower.
    slice.size = Math.ceil(slice.size * Math.min(Math.max(SLICE_MS / (performance.now() - began), 1), GROWTH));
    from = to;
  }
  return { error: "The work was no longer wanted." };
}

addEventListener("message", async ({ data: task }: MessageEvent<Task | null>) => {
  isStale = task === null;
  if (task) postMessage(await (task.type === "sample" ? inSlices(task) : carryOut(task)));
});
