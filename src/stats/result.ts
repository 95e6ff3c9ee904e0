// What a run reports. This is the JSON of `run --json`, so a field that changes its meaning needs a new format.
import type { SideName } from "../rules/member.js";
import type { Kind, Needed, Outcome } from "../rules/setups.js";

export const RESULT_FORMAT = 1;

export type Method = "sample" | "exact";

/** A 95% interval. In an exact result both ends equal the figure. */
export interface Interval {
  low: number;
  high: number;
}

export interface Rate extends Interval {
  /** Absent from an exact result. */
  count?: number;
  rate: number;
}

export interface Mean extends Interval {
  mean: number;
}

export interface Rounds extends Mean {
  standardDeviation: number;
  /** The fewest rounds within which that share of trials was over. */
  quantiles: { p5: number; p25: number; p50: number; p75: number; p95: number; p99: number };
  /** `shares[n]` is the share of all trials that ended that way after n rounds. `mean` is null if none did. */
  byOutcome: Partial<Record<Outcome, { mean: number | null; shares: number[] }>>;
}

/** Means per trial. Members whom only their names tell apart share theirs equally. */
export interface MemberFigures {
  name: string;
  group: string;
  side: SideName;
  dealt: number;
  taken: number;
  /** Wounds that this member removed, from anyone. */
  treated: number;
  /** The chance of being removed by wounds. Absent only where `wounds` is. */
  removed?: number;
  /** `wounds[n]` is the share of trials that it ends with n. An exact result lacks it if it was too much work. */
  wounds?: number[];
}

export interface RuleFigures {
  policy: string;
  rule: string;
  /** Set on the rows for mistakes and for turns on which no rule applied, which are not rules of the script. */
  implicit?: true;
  /** Times in the whole run. In an exact result, the mean for one trial. */
  count: number;
  /** Of this policy's declarations. */
  share: number;
}

export function neverFired({ count, implicit }: RuleFigures): boolean {
  return count === 0 && !implicit;
}

export interface HouseRuleFigures {
  name: string;
  /** Times that it applied in the whole run. In an exact result, the mean for one trial. */
  count: number;
  perTrial: number;
}

export interface NotableTrial {
  why: "typical" | "closest" | "longest" | "worst";
  /** For `trace --trial`. */
  trial: number;
  /** "a win in 5 rounds". */
  summary: string;
}

interface ResultOf<K extends Kind> {
  format: typeof RESULT_FORMAT;
  kind: K;
  name: string;
  method: Method;
  seed: string;
  /** 0 in an exact result. */
  trials: number;
  /** Set if the run was interrupted: `trials` is how many had finished. */
  partial?: true;
  outcomes: Record<Outcome<K>, Rate>;
  /** Absent where the rules have none. */
  houseRules?: HouseRuleFigures[];
  /** Empty in an exact result. */
  notableTrials: NotableTrial[];
  /** The only part that differs between two runs of the same input, seed and trial count. */
  timing: { simulateSeconds: number; workers: number };
}

export interface ChallengeResult extends ResultOf<"challenge"> {
  needed: Needed;
  rounds: Rounds;
  /** `win[n]` is the share of all trials won with the party n wounds short of being beaten; `loss[n]` likewise. */
  margins: { win: number[]; loss: number[] };
  /** Why trials timed out, as a sentence, where enough did to matter. */
  timeoutReason?: string;
  members?: MemberFigures[];
  /** The party's. `shares[n]` is the share of wins that left n. `meanPerWin` and its interval are null with no win.
   * An exact result lacks this if it was too much work. */
  lastingInjuries?: { meanPerWin: number | null; low: number | null; high: number | null; shares: number[] };
  policyRules?: RuleFigures[];
}

export interface StageFigures {
  name: string;
  /** Shares of all attempts: those not yet caught on coming to this stage, and those caught in it. */
  reached: Rate;
  caught: Rate;
  /** The share of all attempts that took each approach. */
  approaches: { name: string; share: number }[];
}

/** One thing to conceal, or (with `what` null) arriving already noticed at a stage that offers no cover. */
export interface GiveawayFigures {
  stage: string;
  approach: string;
  what: string | null;
  cover: boolean;
  /** Times per attempt that failing it got somebody noticed. */
  noticed: number;
  /** The share of all attempts that it ended. */
  caught: number;
}

export interface StealthResult extends ResultOf<"stealth"> {
  stages: StageFigures[];
  giveaways: GiveawayFigures[];
}

export interface CheckResult extends ResultOf<"check"> {
  needed: Needed;
  /** After circumstances. */
  difficulty: number;
  /** A round is one attempt. */
  rounds: Rounds;
  /** In units of one ordinary attempt: Take 20 costs twenty. */
  time: Mean;
}

export interface StepFigures {
  name: string;
  kind: Kind;
  /** Shares of all adventures. */
  reached: Rate;
  passed: Rate;
  /** Those that end here, in anything but a win. */
  lost: Rate;
  /** Of the adventures that reached it; null if none did. */
  passedIfReached: Rate | null;
  outcomes: Partial<Record<Outcome, Rate>> | null;
  /** The party's mean wounds on entering and leaving it; null if none did. */
  woundsBefore: number | null;
  woundsAfter: number | null;
}

export interface AdventureResult extends ResultOf<"adventure"> {
  /** Of all its challenges together. */
  rounds: Rounds;
  steps: StepFigures[];
  /** The wounds that the party carries at the end: `shares[n]` of all adventures end with n. */
  injuries: Mean & { shares: number[]; byMember: { name: string; mean: number }[] };
  policyRules: RuleFigures[];
}

export type Result = ChallengeResult | StealthResult | CheckResult | AdventureResult;
