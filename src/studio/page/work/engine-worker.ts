import { carryOut, type Task } from "../../../engine/task.js";

addEventListener("message", async ({ data }: MessageEvent<Task>) => postMessage(await carryOut(data)));
