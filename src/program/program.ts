// The `potestas` program: the command line, and the one command that starts the studio.
import { COMMANDS } from "../cli/commands.js";
import { EXIT, reportFailure } from "../cli/exit.js";
import { parse } from "../cli/parse.js";
import { expandPatterns } from "../cli/patterns.js";
import { flush, print, printError } from "../cli/streams.js";
import { INTERRUPTED, signal, watchForCtrlC } from "./interruption.js";
import { studio } from "./studio.js";

/** Carries out one command line, and gives its exit status. */
async function execute(words: string[]): Promise<number> {
  try {
    const asked = parse(words, [...COMMANDS, studio], signal);
    if (typeof asked === "string") return await print(asked).then(() => EXIT.done);
    const { command, cli } = asked;
    if (command.operands?.includes("...")) cli.operands = expandPatterns(cli.operands);
    // `validate` must start quickly and has nothing to say when stopped, so Ctrl-C is left to end it on the spot.
    const outOfTime = command.name === "validate" ? [] : [watchForCtrlC()];
    return (await Promise.race([command.run(cli), ...outOfTime])) ?? EXIT.done;
  } catch (error) {
    return signal.aborted ? EXIT.interrupted : reportFailure(error);
  }
}

async function finish(status: number): Promise<never> {
  if (signal.aborted) printError(INTERRUPTED);
  await flush();
  process.exit(signal.aborted ? EXIT.interrupted : status);
}

/** Carries out this process's command line, and ends the process. */
export async function main(): Promise<never> {
  // Whoever writes hears of a failure. Without a listener, the stream would also throw it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  process.on("uncaughtException", (error) => finish(reportFailure(error)));
  return finish(await execute(process.argv.slice(2)));
}
