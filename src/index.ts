// The library. A question becomes a function in library/questions.ts, and is exported here.

export type { BalanceResult, CountDrop } from "./analysis/balance/balance.js";
export type { BalanceCell, Finding, Highlight } from "./analysis/balance/findings.js";
export type { Compared, CompareResult } from "./analysis/compare/compare.js";
export type { SuiteComparison } from "./analysis/compare/suite.js";
export type { ScenarioDiff, SuiteDiff } from "./analysis/diff/diff.js";
export type { Explanation } from "./analysis/explain.js";
export type { BuildsResult } from "./analysis/exploit/builds/best-builds.js";
export type { BestPlayResult } from "./analysis/exploit/play/best-play.js";
export type { SuiteCheck } from "./analysis/gate/check.js";
export type { ScenarioCheck } from "./analysis/gate/judge.js";
export type { BaselineUpdate } from "./analysis/gate/update.js";
export type { FigureCheck } from "./analysis/gate/verdicts.js";
export type { Change, Effect } from "./analysis/paired/effects.js";
export type { RatedCreature, RatedFight } from "./analysis/rate/creatures.js";
export type { RatedHero } from "./analysis/rate/heroes.js";
export type { RateResult } from "./analysis/rate/rate.js";
export type { ReadingEffect, ReadingsResult } from "./analysis/readings/readings.js";
export type { SweepCell, SweepResult } from "./analysis/sweep/sweep.js";
export type { EvenMatch, FittedScenario, TableResult } from "./analysis/table/table.js";
export type { SolveCell, SolveResult } from "./analysis/tune/solve.js";
export type { TuneCell, TuneResult } from "./analysis/tune/tune.js";
export type { Weight, WeightsResult } from "./analysis/weights/weights.js";
export type { Progress } from "./engine/simulate.js";
export {
  type BaselineOptions,
  baseline,
  type CheckOptions,
  check,
  type DiffOptions,
  diff,
  merge,
} from "./library/gate.js";
export type { ScenarioInput } from "./library/load.js";
export type { LoadOptions } from "./library/options.js";
export * from "./library/questions.js";
export {
  checkedLoad as load,
  explain,
  type ReportOptions,
  type RunOptions,
  report,
  run,
  type TraceOptions,
  trace,
} from "./library/run.js";
export type { CustomPolicy, MemberView, PlayerView, SideView } from "./policy/custom.js";
export { type NarrationLine, narrate } from "./report/narrate.js";
export type { Declaration, GameEvent, Trace } from "./rules/events.js";
export type { Attack, Member, Wound } from "./rules/member.js";
export type { Ruleset } from "./rules/ruleset.js";
export { InputError, type Problem } from "./scenario/problems.js";
export type { Scenario } from "./scenario/scenario.js";
export type { ScenarioSource } from "./scenario/source.js";
export type {
  AdventureResult,
  ChallengeResult,
  CheckResult,
  Mean,
  Rate,
  Result,
  StealthResult,
} from "./stats/result.js";
