import type { Schema, Values } from "../options/option.js";
import type { Invocation } from "./invocation.js";

/** Every command's file is loaded for `--help`, so it imports anything heavy inside `run`, with `await import`. */
export interface Command<Declared extends Schema = Schema> {
  name: string;
  /** As the usage line shows them, which also sets how many there may be: "FILE", "[FILE]", "FILE..." or "[FILE...]". */
  operands?: string;
  summary: string;
  flags: Declared;
  /** What follows `potestas`, and what it is for. */
  examples: [words: string, purpose: string][];
  /** Gives an exit status, or nothing for success. Errors are thrown, and never printed here. */
  run(cli: Invocation<Values<Declared>>): Promise<number> | Promise<number | undefined> | Promise<void>;
}

export function defineCommand<Declared extends Schema>(command: Command<Declared>): Command {
  return command as unknown as Command;
}
