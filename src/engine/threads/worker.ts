import { type Answer, carryOut, type Task } from "../task.js";

/** A call without a task only shows that the thread has loaded. */
export default function work(task: Task | null): Promise<Answer> | null {
  return task && carryOut(task);
}
