// Holds one scenario to its baseline and its intent, playing no more trials than the verdict takes.

import type { Kind } from "../../rules/setups.js";
import type { Expectations, Tolerance } from "../../scenario/scenario.js";
import type { Method } from "../../stats/result.js";
import { type Change, changesBetween } from "../changes.js";
import type { MayHaveIdleRules } from "../idle-rules.js";
import { isSame, outlineOf } from "../outline.js";
import type { Recorded } from "./baseline.js";
import type { Observed } from "./figures.js";
import {
  BASELINE_FINENESS,
  CAP_FINENESS,
  DEFAULT_TOLERANCE,
  FIRST_LOOK,
  MOST_TRIALS,
  roundsAllowance,
  type Standard,
  type Tolerances,
  tighterOf,
  toleranceOf,
  trialsFor,
  UNSEEN_FINENESS,
} from "./plan.js";
import { type GateOptions, type Playable, player, solved, WORTH_SOLVING } from "./record.js";
import type { SuiteEntry } from "./suite.js";
import { againstBaseline, againstIntent, type FigureCheck, worstOf } from "./verdicts.js";

/** A scenario that has failed plays this share of its cap: enough to say what moved and how far. */
const SHARE_AFTER_FAILING = 1 / 32;
/** About what an unchanged scenario plays, and so all that trying to solve a sampled one is worth. */
const USUAL_TRIALS = 50_000;

/** Worst first. `unchecked` has neither a baseline nor an `expect`. */
export const STATUSES = ["fail", "undecided", "unreadable", "gone", "new", "unchecked", "pass"] as const;
export type Status = (typeof STATUSES)[number];

export interface ScenarioCheck extends MayHaveIdleRules {
  file: string;
  name: string;
  status: Status;
  kind?: Kind;
  /** These two are absent if it was not played. */
  method?: Method;
  trials?: number;
  /** Set if `maxTrials` left it undecided. */
  cutShort?: true;
  /** What it was held to. Absent if it was not compared with a baseline. */
  tolerance?: Tolerances;
  /** A wider one that its file asks for, which counts only once the baseline has been recorded again. */
  unrecordedTolerance?: Tolerances;
  figures: FigureCheck[];
  /** Since the baseline. */
  changes: Change[];
  /** What the figures do not say: why it cannot be read, or is not compared. */
  notes: string[];
}

export interface Terms extends GateOptions {
  hasBaseline: boolean;
  standard: Standard;
  maxTrials: number;
}

function statesIntent({ outcomes, ...rounds }: Expectations): boolean {
  return Object.values({ ...outcomes, ...rounds }).some((range) => range && (range.min ?? range.max) !== null);
}

/** A loose tolerance does not lower it, because `expect` needs the trials too. */
function capOf(tolerance: Tolerances, { rounds, longest = 0 }: Observed): number {
  const finest = tighterOf(tolerance, DEFAULT_TOLERANCE);
  const toRuleOutLongTrials = rounds ? (UNSEEN_FINENESS * longest) / roundsAllowance(finest, rounds.mean) : 0;
  return Math.max(trialsFor(CAP_FINENESS, finest, rounds), toRuleOutLongTrials);
}

/** An edit can tighten a scenario's tolerance at once, but can widen it only through a new baseline. */
function tolerancesOf(
  { scenario }: Playable,
  was: Recorded | undefined,
  terms: Terms,
): { held: Tolerances; asked: Tolerances } {
  const asked = toleranceOf(terms.tolerance, scenario.tolerance);
  const recorded = was ? toleranceOf(terms.tolerance, was.fields.tolerance as Tolerance | undefined) : asked;
  return { held: tighterOf(asked, recorded), asked };
}

async function play(
  entry: Playable,
  was: Recorded | undefined,
  terms: Terms,
  lanes: number,
): Promise<
  Pick<ScenarioCheck, "method" | "trials" | "figures" | "notes" | "cutShort" | "tolerance" | "unrecordedTolerance">
> {
  const { expect } = entry.scenario;
  const { held: tolerance, asked } = tolerancesOf(entry, was, terms);
  const judge = (now: Observed): FigureCheck[] => [
    ...(was ? againstBaseline(was, now, tolerance, terms.standard) : []),
    ...(expect ? againstIntent(expect, now, terms.standard) : []),
  ];
  const worth =
    was?.method === "sample" ? USUAL_TRIALS : Math.max(WORTH_SOLVING, trialsFor(BASELINE_FINENESS, tolerance));
  const playTo = player(entry, "check", lanes, terms);
  let now = (await solved(entry, worth, terms)) ?? (await playTo(Math.min(FIRST_LOOK, terms.maxTrials)));
  let figures = judge(now);
  while (now.method === "sample") {
    const goal = capOf(tolerance, now) * { pass: 0, fail: SHARE_AFTER_FAILING, undecided: 1 }[worstOf(figures)];
    if (now.trials >= Math.min(goal, terms.maxTrials)) break;
    now = await playTo(Math.min(now.trials * 2, terms.maxTrials));
    figures = judge(now);
  }
  // Half, because the stored spread is rounded and a slightly coarse baseline explains nothing.
  const isCoarse = was?.method === "sample" && was.trials < trialsFor(BASELINE_FINENESS, tolerance, was.rounds) / 2;
  const notes =
    isCoarse && worstOf(figures) === "undecided"
      ? ["Its baseline was recorded for a wider tolerance, and is too coarse for this one."]
      : [];
  const isCutShort = worstOf(figures) === "undecided" && now.trials < Math.min(capOf(tolerance, now), MOST_TRIALS);
  const limits = was && { tolerance, ...(!isSame(asked, tolerance) && { unrecordedTolerance: asked }) };
  return { method: now.method, trials: now.trials, figures, notes, ...(isCutShort && { cutShort: true }), ...limits };
}

export function goneScenario({ file, name, kind }: Recorded): ScenarioCheck {
  const notes = ["It is in the baseline, but not among the scenarios that were checked."];
  return { file, name, status: "gone", kind, figures: [], changes: [], notes };
}

export async function judgeScenario(
  entry: SuiteEntry,
  recorded: Recorded | undefined,
  terms: Terms,
  lanes: number,
): Promise<ScenarioCheck> {
  const { file } = entry;
  if ("error" in entry) {
    const notes = entry.error.message.split("\n");
    return { file, name: recorded?.name ?? file, status: "unreadable", figures: [], changes: [], notes };
  }
  const { name, kind, expect } = entry.scenario;
  const was = recorded?.kind === kind ? recorded : undefined;
  const isHeld = was !== undefined || (expect !== undefined && statesIntent(expect));
  const played = isHeld ? await play(entry, was, terms, lanes) : { figures: [], notes: [] };
  const changes = was ? changesBetween(was, outlineOf(entry.scenario)) : [];
  const check: ScenarioCheck = { file, name, status: worstOf(played.figures), kind, ...played, changes };
  if (terms.hasBaseline && !was) {
    const note = recorded
      ? `Its kind was ${recorded.kind} in the baseline, and is now ${kind}.`
      : "It is not in the baseline.";
    return { ...check, status: check.status === "pass" ? "new" : check.status, notes: [note] };
  }
  return isHeld
    ? check
    : {
        ...check,
        status: "unchecked",
        notes: ['It has no "expect", and no baseline was given, so there is nothing to hold it to.'],
      };
}
