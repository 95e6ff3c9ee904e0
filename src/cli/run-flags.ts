import { LOAD_OPTIONS, workers } from "../library/options.js";
import { optional } from "../options/option.js";
import { anyText } from "../options/readers.js";
import { RUN_OPTIONS } from "../options/shared.js";
import { REPORT_FLAGS } from "./flags.js";
import { saveShard } from "./shard-file.js";

export const RUN_FLAGS = {
  ...RUN_OPTIONS,
  workers,
  shard: optional(anyText, { label: "Shard", help: "Play only part I of N, for merge to join: 2/4" }),
  save: saveShard,
  ...LOAD_OPTIONS,
  ...REPORT_FLAGS,
};
