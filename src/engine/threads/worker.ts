import type { Trace } from "../../rules/events.js";
import { carryOut } from "../carry-out.js";
import type { Answer, Task } from "../task.js";
import type { trace } from "../trace.js";

// What a custom policy prints must not end up inside the JSON on standard output.
process.stdout.write = process.stderr.write.bind(process.stderr);

/** A call without a task only shows that the thread has loaded. */
export default function work(task: Task | null): Promise<Answer> | null {
  return task && carryOut(task);
}

/** An error is returned, since the pool takes one that is thrown for the death of the thread. */
export async function replay(trial: Parameters<typeof trace>): Promise<Trace | { error: string }> {
  // Late, because it is many files, and few threads ever need it.
  const tracing = await import("../trace.js");
  return tracing.trace(...trial).catch((error: Error) => ({ error: error.message }));
}
