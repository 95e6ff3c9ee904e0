import type { Command } from "./command.js";
import { balance } from "./commands/balance.js";
import { baseline } from "./commands/baseline.js";
import { check } from "./commands/check.js";
import { compare } from "./commands/compare.js";
import { explain } from "./commands/explain.js";
import { init } from "./commands/init.js";
import { merge } from "./commands/merge.js";
import { policies } from "./commands/policies.js";
import { readings } from "./commands/readings.js";
import { run } from "./commands/run.js";
import { schema } from "./commands/schema.js";
import { studio } from "./commands/studio.js";
import { sweep } from "./commands/sweep.js";
import { trace } from "./commands/trace.js";
import { tune } from "./commands/tune.js";
import { validate } from "./commands/validate.js";
import { weights } from "./commands/weights.js";

/** In the order of `--help`. */
// biome-ignore format: one command a line
export const COMMANDS: readonly Command[] = [
  init,
  run,
  explain,
  trace,
  validate,
  tune,
  sweep,
  balance,
  compare,
  weights,
  readings,
  baseline,
  check,
  merge,
  studio,
  policies,
  schema,
];
