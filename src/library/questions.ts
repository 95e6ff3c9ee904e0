// The library's function for each question. Everything that this file exports is public.

import type { CompareResult } from "../analysis/compare/compare.js";
import type { SuiteComparison } from "../analysis/compare/suite.js";
import type { RateResult } from "../analysis/rate/rate.js";
import type { SolveResult } from "../analysis/tune/solve.js";
import type { TuneResult } from "../analysis/tune/tune.js";
import { required } from "../options/option.js";
import { balance as balanceQuestion } from "../questions/balance.js";
import { compare as compareQuestion } from "../questions/compare.js";
import { exploit as exploitQuestion } from "../questions/exploit.js";
import { rate as rateQuestion } from "../questions/rate.js";
import { readings as readingsQuestion } from "../questions/readings.js";
import { sweep as sweepQuestion } from "../questions/sweep.js";
import { table as tableQuestion } from "../questions/table.js";
import { tune as tuneQuestion } from "../questions/tune.js";
import { weights as weightsQuestion } from "../questions/weights.js";
import { functionFor, type Inputs, type OptionsOf } from "./ask.js";
import type { ScenarioInput } from "./load.js";

const solveQuestion = {
  ...tuneQuestion,
  name: "solveFor",
  options: { ...tuneQuestion.options, solve: required(tuneQuestion.options.solve) },
};

export type TuneOptions = Omit<OptionsOf<typeof tuneQuestion>, "solve">;
/** The success and failure counts that meet a target, best first, and the whole grid. */
export const tune = functionFor(tuneQuestion) as (input: ScenarioInput, options?: TuneOptions) => Promise<TuneResult>;

export type SolveOptions = Omit<OptionsOf<typeof solveQuestion>, "max">;
/** The values of one numeric path that meet a target, best first. */
export const solveFor = functionFor(solveQuestion) as (
  input: ScenarioInput,
  options: SolveOptions,
) => Promise<SolveResult>;

export type SweepOptions = OptionsOf<typeof sweepQuestion>;
/** The result at every value of one or two paths. */
export const sweep = functionFor(sweepQuestion);

export type BalanceOptions = OptionsOf<typeof balanceQuestion>;
/** Importance, tier and head count crossed: against a scenario's party, or with null, against templates. */
export const balance = functionFor(balanceQuestion);

export type TableOptions = OptionsOf<typeof tableQuestion>;
/** Tables of counts fitted to a target, and to the `expect` of any scenarios given. */
export const table = functionFor(tableQuestion);

export type RateOptions = OptionsOf<typeof rateQuestion>;
/** Fair head counts, strengths and outliers for a roster of creatures, and the worth of each hero in `party`. */
export const rate = functionFor(rateQuestion) as (bestiary: string | URL, options: RateOptions) => Promise<RateResult>;

export type CompareOptions = OptionsOf<typeof compareQuestion>;
/** Several scenarios, or one and the variants that the options name, side by side on the same luck. */
export const compare = functionFor(compareQuestion) as (
  input: Inputs,
  options?: CompareOptions,
) => Promise<CompareResult>;

const compareRulesQuestion: typeof compareQuestion = {
  ...compareQuestion,
  name: "compareRules",
  async answer(subject, options) {
    return (await import("../analysis/compare/suite.js")).compareRules(subject.scenarios({ isVaried: true }), options);
  },
};

export type CompareRulesOptions = Omit<CompareOptions, "vs" | "policies" | "cross" | "reference">;
/** What the rulesets under `with` do to each of some scenarios, or of those in a folder. */
export const compareRules = functionFor(compareRulesQuestion) as (
  input: Inputs,
  options: CompareRulesOptions,
) => Promise<SuiteComparison>;

export type WeightsOptions = OptionsOf<typeof weightsQuestion>;
/** What +1 in each member's each skill does to the result, largest first. */
export const weights = functionFor(weightsQuestion);

export type ReadingsOptions = OptionsOf<typeof readingsQuestion>;
/** How far each other reading of an assumed rule moves the result, largest first. */
export const readings = functionFor(readingsQuestion);

export type ExploitOptions = OptionsOf<typeof exploitQuestion>;
/** The best play of one challenge, or with `points` the best builds for one scenario or several. */
export const exploit = functionFor(exploitQuestion);
