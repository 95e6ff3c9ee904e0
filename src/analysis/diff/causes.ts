// Plays one scenario before and after, and with each edit by itself, to see which edits its results depend on.
import { OUTCOMES, type Outcome } from "../../rules/setups.js";
import { attempt, InputError } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { ScenarioSource } from "../../scenario/source.js";
import { sum } from "../../stats/endings.js";
import type { Method } from "../../stats/result.js";
import { type Odds, ROUNDING, rateOf } from "../odds.js";
import type { AnalysisOptions } from "../options.js";
import type { Effect } from "../paired/effects.js";
import { measurePaired } from "../paired/paired.js";
import type { Choice, Edit } from "./edits.js";
import type { Versions } from "./versions.js";

/** Each edit costs two more versions to play. Past this many, only the whole change is played. */
export const MOST_EDITS = 40;

/** How much an edit adds to each outcome's rate, and to the mean rounds. */
export interface Share {
  outcomes: Partial<Record<Outcome, number>>;
  rounds: number;
}

export interface Played {
  method: Method;
  trials: number;
  /** Absent for a new scenario. */
  before?: Odds;
  after: Odds;
  /** From before to after. */
  effect?: Effect;
  /** Null if there are too many edits to try one by one. */
  shares: Map<Edit, Share> | null;
  /** The edits that reach the scenario, and those of them that its results depend on. */
  reaching: Edit[];
  exercised: Edit[];
}

/** The same for two scenarios that are played alike. */
export function playKeyOf({ name: _name, expect: _expect, tolerance: _tolerance, ...played }: Scenario): string {
  return JSON.stringify({ ...played, description: null });
}

/** The edits that fail a test. A group that passes is never looked into, so a long list costs few tests. */
function failing(edits: Edit[], passes: (group: Edit[]) => boolean): Edit[] {
  if (edits.length === 0 || passes(edits)) return [];
  if (edits.length === 1) return edits;
  const half = Math.ceil(edits.length / 2);
  return [...failing(edits.slice(0, half), passes), ...failing(edits.slice(half), passes)];
}

function shareBetween({ kind }: Scenario, steps: [from: Odds, to: Odds][]): Share {
  const mean = (figure: (odds: Odds) => number): number => {
    const gap = sum(steps.map(([from, to]) => figure(to) - figure(from))) / steps.length;
    return Math.abs(gap) < ROUNDING ? 0 : gap;
  };
  const outcomes = OUTCOMES[kind].map((outcome) => [outcome, mean((odds) => rateOf(odds, outcome).rate)]);
  return { outcomes: Object.fromEntries(outcomes), rounds: mean(({ rounds }) => rounds?.mean ?? 0) };
}

export const isNothing = ({ outcomes, rounds }: Share): boolean =>
  [...Object.values(outcomes), rounds].every((gap) => gap === 0);

/**
 * An edit's share is the mean of what it does when made first and when made last. The shares of two edits then add up to
 * the whole change, whichever way they affect each other.
 */
export async function playVersions(
  before: ScenarioSource | null,
  after: ScenarioSource,
  versions: Versions,
  options: AnalysisOptions,
): Promise<Played> {
  const { path, scenario } = after;
  const files = new Set(
    [...after.files, ...(before?.files ?? []), ...versions.plugins].map((file) => versions.changedFile(file)),
  );
  // A new scenario has no earlier text to go back to, though the files that it reads may have.
  if (!before) files.delete(versions.changedFile(path));
  const edits = [...files].flatMap((file) => file?.edits ?? []);
  const candidates = new Set(edits);
  /** Null if it does not load, as when a member is used but not yet defined. */
  const versionWith = (isMade: Choice): Scenario | null => {
    const source = attempt(() => versions.open(path, (edit) => !candidates.has(edit) || isMade(edit)));
    return source instanceof InputError || source?.scenario.kind !== scenario.kind ? null : source.scenario;
  };
  const isAlike = (one: Scenario | null, other: Scenario): boolean => !!one && playKeyOf(one) === playKeyOf(other);

  // Edits that do nothing by themselves, such as defining a policy, are groundwork for those that make use of them.
  const groundwork = new Set<Edit>();
  const madeFirst = (group: Edit[]): Scenario | null =>
    versionWith((edit) => groundwork.has(edit) || group.includes(edit));
  const leftOut = (group: Edit[]): Scenario | null => versionWith((edit) => !group.includes(edit));
  const causes = !before
    ? []
    : failing(edits, (group) => {
        if (!isAlike(madeFirst(group), before.scenario)) return false;
        for (const edit of group) groundwork.add(edit);
        return true;
      });
  const needed = failing(edits, (group) => isAlike(leftOut(group), scenario));
  const reaching = [...new Set([...causes, ...needed])];
  const tried = reaching.length > MOST_EDITS ? [] : reaching;
  const trials = tried.map((edit) => ({
    edit,
    first: causes.includes(edit) ? madeFirst([edit]) : null,
    without: leftOut([edit]),
  }));

  const all = [before?.scenario, scenario, ...trials.flatMap(({ first, without }) => [first, without])].filter(
    (one) => !!one,
  );
  const distinct = [...new Map(all.map((one) => [playKeyOf(one), one]))];
  const [reference, ...variants] = distinct.map(([, one]) => ({ label: scenario.name, scenario: one }));
  const { result, effects } = await measurePaired("diff", reference, variants, options);
  const { label: _label, ...referenceOdds } = result.reference;
  const oddsByKey = new Map(distinct.map(([key], place) => [key, [referenceOdds, ...effects][place]]));
  const oddsOf = (one: Scenario): Odds => oddsByKey.get(playKeyOf(one)) as Odds;

  const shares = new Map<Edit, Share>();
  const idle = new Set<Edit>();
  for (const { edit, first, without } of trials) {
    const steps: [Odds, Odds][] = [];
    if (first && before) steps.push([referenceOdds, oddsOf(first)]);
    if (without) steps.push([oddsOf(without), oddsOf(scenario)]);
    if (steps.length > 0 && causes.includes(edit)) shares.set(edit, shareBetween(scenario, steps));
    if (without && steps.every((step) => isNothing(shareBetween(scenario, [step])))) idle.add(edit);
  }
  const { outcomes, rounds } = oddsOf(scenario);
  return {
    method: result.method,
    trials: result.trials,
    ...(before && { before: referenceOdds, effect: effects[0] }),
    after: { outcomes, rounds },
    shares: tried === reaching ? shares : null,
    reaching,
    exercised: reaching.filter((edit) => !idle.has(edit)),
  };
}
