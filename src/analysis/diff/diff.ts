// What a change to a project's files did to its scenarios. Both versions are played afresh, so no baseline is involved.
import { DEFAULT_SEED } from "../../engine/seed.js";
import { forEachInParallel } from "../../engine/simulate.js";
import { type Kind, type Needed, neededIn } from "../../rules/setups.js";
import { realPathOf } from "../../scenario/output-file.js";
import { InputError } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Overrides } from "../../scenario/source.js";
import type { Method } from "../../stats/result.js";
import { EMPTY_SUITE } from "../gate/record.js";
import { openSuite } from "../gate/suite.js";
import { type MayHaveIdleRules, withUnreachableRules } from "../idle-rules.js";
import type { Odds } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import { isSame } from "../outline.js";
import { type Effect, isReal } from "../paired/effects.js";
import { isNothing, MOST_EDITS, type Played, playKeyOf, playVersions, type Share } from "./causes.js";
import { type DescribedEdit, describeEdit, isRewording } from "./describe.js";
import { blindSpotsOf, editsInPlay, type Pair, pairsUnder, sourceIn } from "./inventory.js";
import { Revision } from "./revision.js";
import { unappliedHouseRules } from "./unapplied.js";
import { shownPath, Versions } from "./versions.js";

const DIFF_TRIALS = 100_000;

/** In the order of a report. `steady` was played differently, with no clear effect. `same` did not need playing. */
export const DIFF_STATUSES = ["moved", "unreadable", "new", "gone", "steady", "same"] as const;

export interface ScenarioDiff extends Partial<Pick<Effect, "outcomeChanges" | "roundsChange">>, MayHaveIdleRules {
  file: string;
  name: string;
  status: (typeof DIFF_STATUSES)[number];
  kind?: Kind;
  method?: Method;
  trials?: number;
  before?: Odds;
  after?: Odds;
  /** The successes and failures that have changed. `step` names one of an adventure's. */
  counts: { step: string | null; before: Needed; after: Needed }[];
  /** The edits that the move comes from. */
  causes: (DescribedEdit & { share: Share })[];
  notes: string[];
}

/** The JSON of `diff --json`. */
export interface SuiteDiff {
  format: 1;
  base: { name: string; commit: string };
  seed: string;
  /** Largest move first. */
  scenarios: ScenarioDiff[];
  /** Changed rules, house rules, policies and members that no result depends on. `usedIn` are scenarios that have them. */
  unexercised: (DescribedEdit & {
    usedIn: string[];
    /** Set for a house rule that applies in none of those. */
    neverApplies?: true;
  })[];
  /** Edits to `expect` and `tolerance`, which change what a check allows. */
  limits: DescribedEdit[];
  /** What could not be compared. */
  notes: string[];
}

function countsBetween(before: Scenario, after: Scenario): ScenarioDiff["counts"] {
  const countsOf = (scenario: Scenario, step: string | null = null): [string | null, Needed][] => {
    if (scenario.kind === "adventure") return scenario.steps.flatMap(({ name, scene }) => countsOf(scene, name));
    if (scenario.kind === "challenge") return [[step, neededIn(scenario)]];
    return scenario.kind === "check" ? [[step, { successes: scenario.successes, failures: scenario.failures }]] : [];
  };
  const earlier = new Map(countsOf(before));
  return countsOf(after).flatMap(([step, now]) => {
    const was = earlier.get(step);
    return was && !isSame(was, now) ? { step, before: was, after: now } : [];
  });
}

async function diffScenario(
  pair: Pair,
  versions: Versions,
  options: AnalysisOptions,
): Promise<{ diff: ScenarioDiff; played?: Played; unapplied?: string[] }> {
  const file = shownPath(realPathOf(pair.path));
  const [was, now] = [sourceIn(pair.before), sourceIn(pair.after)];
  const { name = file, kind } = (now ?? was)?.scenario ?? {};
  const heading = { file, name, kind, counts: [], causes: [], notes: [], ...withUnreachableRules(now?.scenario) };
  if (pair.after instanceof InputError)
    return { diff: { ...heading, status: "unreadable", notes: pair.after.message.split("\n") } };
  if (!now) return { diff: { ...heading, status: "gone" } };
  const before = was?.scenario.kind === kind ? was : null;
  if (before && playKeyOf(before.scenario) === playKeyOf(now.scenario)) return { diff: { ...heading, status: "same" } };

  const played = await playVersions(before, now, versions, options).catch((error) => {
    throw error instanceof InputError ? new InputError(error.problems.map((one) => ({ file, ...one }))) : error;
  });
  const { method, trials, effect, shares } = played;
  const { outcomeChanges, roundsChange } = effect ?? {};
  const hasMoved = [...Object.values(outcomeChanges ?? {}), roundsChange].some((change) => change && isReal(change));
  const notes = [
    pair.before instanceof InputError && `Its earlier version cannot be read: ${pair.before.message.split("\n")[0]}`,
    was && !before && `Its kind was ${was.scenario.kind}, and is now ${kind}.`,
    !shares && `Over ${MOST_EDITS} edits reach it, so they were not tried one by one.`,
  ].filter((note) => typeof note === "string");
  const causes = [...(shares ?? [])].filter(([, share]) => !isNothing(share));
  const diff: ScenarioDiff = {
    ...heading,
    status: before ? (hasMoved ? "moved" : "steady") : "new",
    ...{ method, trials, before: played.before, after: played.after, outcomeChanges, roundsChange, notes },
    counts: before ? countsBetween(before.scenario, now.scenario) : [],
    causes: causes.map(([edit, share]) => ({ ...describeEdit(edit, versions), share })),
  };
  const hasIdleHouseRule = played.reaching.some(
    (edit) => !played.exercised.includes(edit) && describeEdit(edit, versions).subject === "house rule",
  );
  const sameWay = { ...options, method, trials: trials || undefined, onProgress: undefined };
  return { diff, played, unapplied: hasIdleHouseRule ? await unappliedHouseRules(now.scenario, sameWay) : [] };
}

/** A rate comes before the rounds, which only break ties. */
function bySizeOfMove(a: ScenarioDiff, b: ScenarioDiff): number {
  const rank = ({ status }: ScenarioDiff): number => DIFF_STATUSES.indexOf(status);
  const rate = ({ outcomeChanges = {} }: ScenarioDiff): number =>
    Math.max(
      0,
      ...Object.values(outcomeChanges)
        .filter(isReal)
        .map(({ difference }) => Math.abs(difference)),
    );
  const rounds = ({ roundsChange }: ScenarioDiff): number => Math.abs(roundsChange?.difference ?? 0);
  return rank(a) - rank(b) || rate(b) - rate(a) || rounds(b) - rounds(a);
}

/** Compares the working tree with the commit where it parted from `base`. */
export async function diffSuite(
  paths: readonly string[],
  overrides: Overrides,
  { base = "HEAD", onProgress, ...options }: AnalysisOptions & { base?: string },
): Promise<SuiteDiff> {
  // It refuses a missing path, and a --set that spoils a scenario or that none of them reads.
  openSuite(paths, overrides);
  if (paths.length === 0) throw new InputError(EMPTY_SUITE);
  const revision = new Revision(paths[0], base);
  const versions = new Versions(revision, overrides);
  const pairs = pairsUnder(paths, revision, versions);
  if (pairs.length === 0) throw new InputError(EMPTY_SUITE);

  const { seed = DEFAULT_SEED, trials = DIFF_TRIALS } = options;
  let done = 0;
  const results = await forEachInParallel(pairs, options, async (pair) => {
    const result = await diffScenario(pair, versions, { ...options, trials });
    onProgress?.({ done: ++done, total: pairs.length });
    return result;
  });

  const edits = editsInPlay(pairs, revision, versions);
  const exercised = new Set(results.flatMap(({ played }) => played?.exercised ?? []));
  const unexercised = edits.flatMap((edit) => {
    const described = describeEdit(edit, versions);
    const { subject, how } = described;
    const isLeftover = how === "removed" && (subject === "member" || subject === "policy");
    if (exercised.has(edit) || subject === "scenario" || isLeftover || isRewording(described)) return [];
    const users = results.filter(({ played }) => played?.reaching.includes(edit));
    const neverApplies =
      subject === "house rule" &&
      users.length > 0 &&
      users.every(({ unapplied }) => unapplied?.includes(described.name));
    return { ...described, usedIn: users.map(({ diff }) => diff.file), ...(neverApplies && { neverApplies }) };
  });
  return {
    format: 1,
    base: { name: base, commit: revision.commit },
    seed,
    scenarios: results.map(({ diff }) => diff).sort(bySizeOfMove),
    unexercised,
    limits: edits
      .filter(({ keys }) => /^(expect|tolerance)$/i.test(keys[0]))
      .map((edit) => describeEdit(edit, versions)),
    notes: blindSpotsOf(pairs, revision, versions),
  };
}
