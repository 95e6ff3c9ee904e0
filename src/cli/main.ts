#!/usr/bin/env node
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { COMMANDS } from "./commands.js";
import { EXIT, reportFailure } from "./exit.js";
import { parse } from "./parse.js";
import { flush, print, printError } from "./streams.js";

/** How long a command has after Ctrl-C to say what it found. */
const GRACE_MS = 700;

const interruption = new AbortController();
const { signal } = interruption;

async function execute(): Promise<number> {
  try {
    const asked = parse(process.argv.slice(2), COMMANDS, signal);
    return (await (typeof asked === "string" ? print(asked) : asked.command.run(asked.cli))) ?? EXIT.done;
  } catch (error) {
    return signal.aborted ? EXIT.interrupted : reportFailure(error);
  }
}

async function finish(status: number): Promise<never> {
  if (signal.aborted) printError("Interrupted.");
  await flush();
  process.exit(signal.aborted ? EXIT.interrupted : status);
}

// Whoever writes hears of a failure. Without a listener, the stream would also throw it.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
// The listener is used up, so a second Ctrl-C ends the process even while this thread is busy.
process.once("SIGINT", () => interruption.abort());
process.on("uncaughtException", (error) => finish(reportFailure(error)));

const outOfGrace = once(signal, "abort").then(() => setTimeout(GRACE_MS, EXIT.interrupted));
await finish(await Promise.race([execute(), outOfGrace]));
