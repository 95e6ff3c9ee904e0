import { carryOut } from "./carry-out.js";
import type { Workforce } from "./task.js";

const PAUSE_EVERY_MS = 80;
let nextPause = PAUSE_EVERY_MS;

/** Carries out tasks here and now, and lets other events through between them. */
export const thisThread: Workforce & { busyMs: number; runNow: Workforce["run"] } = {
  size: 1,
  busyMs: 0,
  async run(task) {
    if (thisThread.busyMs > nextPause) {
      nextPause = thisThread.busyMs + PAUSE_EVERY_MS;
      await new Promise((resume) => setTimeout(resume));
    }
    return thisThread.runNow(task);
  },
  async runNow(task) {
    const began = performance.now();
    const answer = await carryOut(task);
    thisThread.busyMs += performance.now() - began;
    return answer;
  },
};
