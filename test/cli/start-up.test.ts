import { describe, expect, it, onTestFinished, vi } from "vitest";
import { keyOf } from "../../src/engine/seed.js";
import { thisThread } from "../../src/engine/this-thread.js";
import { Pool } from "../../src/engine/threads/pool.js";
import { load } from "../../src/library/load.js";
import { caseFile } from "./support.js";

const duel = caseFile("duel");

describe("threads", () => {
  const block = {
    type: "sample",
    job: 0,
    scenarios: [load(duel).scenario],
    grid: false,
    key: keyOf("1"),
    from: 0,
    to: 1,
  };

  it.each([
    ["wait for a short run", 2, 1e6, 0, 0, false],
    ["start at once for a long one", 2, 1e7, 0, 0, true],
    ["start sooner where there are more cores", 8, 1e6, 0, 0, true],
    ["start for a run that proves slow", 2, 1e6, 0.05, 300, true],
    ["stay out of a run that is well under way", 2, 1e6, 0.5, 300, false],
    ["never start for one worker", 1, 1e9, 0, 1e6, false],
  ])("%s", async (_, size, of, progress, busyMs, isStarted) => {
    const pool = new Pool({ workers: size, canJoinIn: true });
    onTestFinished(() => pool.close());
    const start = vi.spyOn(pool, "start").mockResolvedValue(null);
    thisThread.busyMs += busyMs;
    await pool.run({ ...block, of, progress });
    expect(start.mock.calls.length > 0).toBe(isStarted);
  });

  it.each([
    ["wait while an analysis has a second left", 2, 300, 1000, false],
    ["start when it has three seconds left", 2, 300, 3000, true],
    ["start for less where there are more cores", 8, 300, 1000, true],
    ["start for one that goes on and on, whatever it says is left", 2, 5000, 0, true],
    ["never start for an analysis on one worker", 1, 1e6, 1e6, false],
  ])("%s", async (_, workers, busyMs, msLeft, isStarted) => {
    const pool = new Pool({ workers });
    onTestFinished(() => pool.close());
    const start = vi.spyOn(pool, "start").mockResolvedValue(null);
    thisThread.busyMs += busyMs;
    pool.following()({ done: busyMs, total: busyMs + msLeft });
    await pool.run({ ...block, of: 1e7, progress: 0 });
    expect(start.mock.calls.length > 0).toBe(isStarted);
  });

  it.each([
    ["share a run with this one in a small pool", 2, true, 1],
    ["leave this one free in a large pool", 5, true, 0],
    ["leave this one free unless it offers", 2, false, 0],
  ])("%s", async (_, workers, canJoinIn, doneHere) => {
    const pool = new Pool({ workers, canJoinIn });
    onTestFinished(() => pool.close());
    await pool.start();
    const here = vi.spyOn(thisThread, "runNow");
    onTestFinished(() => here.mockRestore());
    const answers = await Promise.all(Array.from({ length: pool.lanes }, () => pool.run({ ...block, of: 1e9 })));
    expect(answers.map(({ tallies }) => tallies[0].trials)).toEqual(Array(pool.lanes).fill(1));
    expect(here).toHaveBeenCalledTimes(doneHere);
  });
});
