import { carryOut } from "../../../engine/carry-out.js";
import type { Task } from "../../../engine/task.js";

addEventListener("message", async ({ data: task }: MessageEvent<Task>) => postMessage(await carryOut(task)));
