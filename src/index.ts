// The library. An analysis is offered through `analyse` in library/analyse.ts, and exported here.

export type { Compared, CompareResult } from "./analysis/compare.js";
export type { Change, Effect } from "./analysis/paired-effects.js";
export type { ReadingEffect, ReadingsResult } from "./analysis/readings.js";
export type { Weight, WeightsResult } from "./analysis/weights.js";
export { type LoadOptions, load, type ScenarioInput } from "./library/analyse.js";
export {
  type CompareOptions,
  compare,
  type ReadingsOptions,
  readings,
  type WeightsOptions,
  weights,
} from "./library/compare.js";
export { InputError, type Problem } from "./scenario/problems.js";
