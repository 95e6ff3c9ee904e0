import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Crew } from "../../src/studio/page/work/crew.js";

let hired: ScriptedWorker[];

/** Answers only when the test says so. */
class ScriptedWorker extends EventTarget {
  asked: unknown[] = [];
  isStopped = false;
  constructor() {
    super();
    hired.push(this);
  }
  postMessage(request: unknown) {
    this.asked.push(request);
  }
  terminate() {
    this.isStopped = true;
  }
  answer(data: unknown) {
    this.dispatchEvent(new MessageEvent("message", { data }));
  }
}

beforeEach(() => {
  hired = [];
  vi.useFakeTimers().stubGlobal("Worker", ScriptedWorker);
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

const wanted = new AbortController().signal;

it("stops a worker that is stuck on stale work, drops the rest of it, and goes on with a new one", async () => {
  const crew = new Crew("script", 1);
  const stale = new AbortController();
  const dropped = Promise.allSettled([crew.ask("heavy", stale.signal), crew.ask("queued", stale.signal)]);
  const fresh = crew.ask("fresh", wanted);
  stale.abort();
  vi.runAllTimers();
  hired[1].answer(7);
  expect(await fresh).toBe(7);
  expect((await dropped).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(hired).toMatchObject([
    { asked: ["heavy"], isStopped: true },
    { asked: ["fresh"], isStopped: false },
  ]);
});

it("keeps a worker that soon finishes its stale work", () => {
  const crew = new Crew("script", 1);
  const stale = new AbortController();
  crew.ask("light", stale.signal);
  crew.ask("fresh", wanted);
  stale.abort();
  hired[0].answer("done");
  vi.runAllTimers();
  expect(hired).toMatchObject([{ asked: ["light", "fresh"], isStopped: false }]);
});

it("gives a request one more try when its worker dies, and then says so", async () => {
  const crew = new Crew("script", 1);
  const [first, second] = [crew.ask("a", wanted), crew.ask("b", wanted)];
  hired[0].dispatchEvent(new Event("error"));
  hired[1].answer(7);
  expect(await first).toBe(7);
  hired[1].dispatchEvent(new Event("error"));
  hired[2].dispatchEvent(new Event("error"));
  await expect(second).rejects.toThrow("A background worker stopped");
});
