import type { Command } from "./command.js";
import { schema } from "./commands/schema.js";
import { validate } from "./commands/validate.js";

/** In the order of `--help`. */
// biome-ignore format: one command a line
export const COMMANDS: readonly Command[] = [
  validate,
  schema,
];
