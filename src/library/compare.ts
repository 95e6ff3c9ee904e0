import * as comparing from "../analysis/compare/compare.js";
import type { PairedOptions } from "../analysis/paired/paired.js";
import * as reading from "../analysis/readings/readings.js";
import * as weighing from "../analysis/weights/weights.js";
import { analyse, type LibraryOptions, SHARED_KEYS, withWorkforce } from "./analyse.js";
import { load, type ScenarioInput } from "./load.js";
import { refuseUnknown } from "./options.js";

export type CompareOptions = LibraryOptions<comparing.CompareOptions>;
export type WeightsOptions = LibraryOptions<PairedOptions>;
export type ReadingsOptions = LibraryOptions<PairedOptions>;

const PAIRED_KEYS = ["trials", "precision"];

/** Several scenarios, or one and the variants that the options name, side by side on the same luck. */
export async function compare(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: CompareOptions = {},
): Promise<comparing.CompareResult> {
  refuseUnknown(options, [...SHARED_KEYS, ...PAIRED_KEYS, "with", "vs", "policies", "cross", "reference"]);
  return withWorkforce(options, (ready) => {
    const sources = [inputs].flat().map((input) => load(input, ready));
    return comparing.compare(sources, ready);
  });
}

/** What +1 in each member's each skill does to the result, largest first. */
export function weights(input: ScenarioInput, options: WeightsOptions = {}): Promise<weighing.WeightsResult> {
  return analyse(input, options, PAIRED_KEYS, weighing.weights);
}

/** How far each other reading of an assumed rule moves the result, largest first. */
export function readings(input: ScenarioInput, options: ReadingsOptions = {}): Promise<reading.ReadingsResult> {
  return analyse(input, options, PAIRED_KEYS, reading.readings);
}
