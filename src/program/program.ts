// The `potestas` program: the command line, and the one command that starts the studio.
import { once } from "node:events";
import { COMMANDS } from "../cli/commands.js";
import { EXIT, reportFailure } from "../cli/exit.js";
import { parse } from "../cli/parse.js";
import { flush, print, printError } from "../cli/streams.js";
import { studio } from "./studio.js";

/** How long a command has after Ctrl-C to say what it found. */
const GRACE_MS = 700;

const interruption = new AbortController();
const { signal } = interruption;

/** Carries out one command line, and gives its exit status. */
export async function execute(words: string[]): Promise<number> {
  try {
    const asked = parse(words, [...COMMANDS, studio], signal);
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

/** Carries out this process's command line, and ends the process. */
export async function main(): Promise<never> {
  // Whoever writes hears of a failure. Without a listener, the stream would also throw it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  // The listener is used up, so a second Ctrl-C ends the process even while this thread is busy.
  process.once("SIGINT", () => interruption.abort());
  process.on("uncaughtException", (error) => finish(reportFailure(error)));

  const outOfGrace = once(signal, "abort").then(
    () => new Promise<number>((end) => setTimeout(end, GRACE_MS, EXIT.interrupted)),
  );
  return finish(await Promise.race([execute(process.argv.slice(2)), outOfGrace]));
}
