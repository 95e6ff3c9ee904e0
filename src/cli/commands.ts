import { QUESTIONS } from "../questions/all.js";
import { commandFor } from "./ask.js";
import type { Command } from "./command.js";
import { baseline } from "./commands/baseline.js";
import { check } from "./commands/check.js";
import { diff } from "./commands/diff.js";
import { explain } from "./commands/explain.js";
import { init } from "./commands/init.js";
import { merge } from "./commands/merge.js";
import { policies } from "./commands/policies.js";
import { run } from "./commands/run.js";
import { schema } from "./commands/schema.js";
import { trace } from "./commands/trace.js";
import { validate } from "./commands/validate.js";

/** In the order of `--help`. */
// biome-ignore format: one command a line
export const COMMANDS: readonly Command[] = [
  init,
  run,
  explain,
  trace,
  validate,
  ...QUESTIONS.map(commandFor),
  baseline,
  check,
  diff,
  merge,
  policies,
  schema,
];
