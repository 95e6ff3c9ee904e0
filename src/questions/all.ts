import { balance } from "./balance.js";
import { compare } from "./compare.js";
import { exploit } from "./exploit.js";
import type { AnyQuestion } from "./question.js";
import { rate } from "./rate.js";
import { readings } from "./readings.js";
import { sweep } from "./sweep.js";
import { table } from "./table.js";
import { tune } from "./tune.js";
import { weights } from "./weights.js";

/** Each is a command. In the order of `--help`. */
// biome-ignore format: one question a line
export const QUESTIONS: readonly AnyQuestion[] = [
  tune,
  sweep,
  balance,
  table,
  rate,
  compare,
  weights,
  readings,
  exploit,
];
