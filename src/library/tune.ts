import * as balancing from "../analysis/balance/balance.js";
import { type BalanceOptions as OwnBalanceOptions, templateRuleset } from "../analysis/balance/plan.js";
import * as sweeping from "../analysis/sweep/sweep.js";
import * as solving from "../analysis/tune/solve.js";
import * as tuning from "../analysis/tune/tune.js";
import { diskFiles } from "../scenario/disk.js";
import { analyse, type LibraryOptions, SHARED_KEYS, withWorkforce } from "./analyse.js";
import { load, type ScenarioInput } from "./load.js";
import { refuseUnknown } from "./options.js";

export type TuneOptions = LibraryOptions<tuning.TuneOptions>;
export type SolveOptions = LibraryOptions<solving.SolveOptions>;
export type SweepOptions = LibraryOptions<sweeping.SweepOptions>;
export type BalanceOptions = LibraryOptions<Omit<OwnBalanceOptions, "scenario" | "ruleset">>;

const TUNING_KEYS = ["trials", "winRate", "tolerance", "rounds"];

/** The success and failure counts that meet a target, best first, and the whole grid. */
export function tune(input: ScenarioInput, options: TuneOptions = {}): Promise<tuning.TuneResult> {
  return analyse(input, options, [...TUNING_KEYS, "max"], ({ scenario }, ready) => tuning.tune(scenario, ready));
}

/** The values of one numeric path that meet a target, best first. */
export function solveFor(input: ScenarioInput, options: SolveOptions): Promise<solving.SolveResult> {
  return analyse(input, options, [...TUNING_KEYS, "solve"], solving.solveFor);
}

/** The result at every value of one or two paths. */
export function sweep(input: ScenarioInput, options: SweepOptions): Promise<sweeping.SweepResult> {
  return analyse(input, options, ["trials", "vary"], sweeping.sweep);
}

/** Importance, tier and head count crossed: against a scenario's party, or with null, against templates. */
export async function balance(
  input: ScenarioInput | null = null,
  options: BalanceOptions = {},
): Promise<balancing.BalanceResult> {
  refuseUnknown(options, [...SHARED_KEYS, "trials", "skill", "heads", "partyHeads", "policy"]);
  return withWorkforce(options, (ready) => {
    const cast =
      input === null ? { ruleset: templateRuleset(ready, diskFiles) } : { scenario: load(input, ready).scenario };
    return balancing.balance({ ...ready, ...cast });
  });
}
