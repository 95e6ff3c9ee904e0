// What is wrong with a matrix of fights. A claim is tested at the far ends of its cells' intervals, so noise is no finding.
import { IMPORTANCES, TIERS } from "../../rules/member.js";
import type { Needed } from "../../rules/setups.js";
import type { Interval } from "../../stats/result.js";
import { changeBounds, type Measured, roundBounds, winBounds } from "../grid/odds.js";
import { grain, ROUNDING } from "../odds.js";
import { type Fight, fightKey, type TemplateSide } from "../templates/sides.js";

export const THRESHOLDS = {
  /** A win rate at least this, or at most its complement. */
  foregone: 0.95,
  /** Mean rounds. */
  drag: 10,
  /** The fall in win rate from one step of the opponents. */
  cliff: 0.5,
  /** The rise in win rate from one step of the opponents. Less would not be felt at a table. */
  inversion: 0.01,
} as const;

export interface BalanceCell extends Fight, Needed, Measured {}

export type FindingKind = "inversion" | "cliff" | "foregone" | "drag";

export interface Claim {
  kind: FindingKind;
  /** Findings of one kind and pattern say the same thing: "heroic to paragon", "won". */
  pattern: string;
  /** One fight, or the fights before and after a step. */
  cells: BalanceCell[];
}

type Verdict = "holds" | "fails" | "unclear";

export interface Finding extends Claim {
  /** The change of win rate across a step, the win rate of a foregone conclusion, or the mean rounds of a drag. */
  size: number;
  /** The same fights with everyone following another policy. `unclear` is too near the threshold for the trials. */
  underPolicies: { policy: string; verdict: Verdict; size: number; method: Measured["method"]; trials: number }[];
  /** Whether it clearly fails under one of those. */
  flipsWithPolicy: boolean;
}

export function sizeOf({ kind }: Claim, [first, second]: readonly Measured[]): number {
  if (second) return second.winRate - first.winRate;
  return kind === "drag" ? first.meanRounds : first.winRate;
}

export function verdictOn({ kind, pattern }: Claim, [first, second]: readonly Measured[], z: number): Verdict {
  const atLeast = (threshold: number, { low, high }: Interval): Verdict => {
    if (low >= threshold - ROUNDING) return "holds";
    return high < threshold - ROUNDING ? "fails" : "unclear";
  };
  if (kind === "inversion") return atLeast(THRESHOLDS.inversion, changeBounds(first, second, z));
  if (kind === "cliff") return atLeast(THRESHOLDS.cliff, changeBounds(second, first, z));
  if (kind === "drag") return atLeast(THRESHOLDS.drag, roundBounds(first, z));
  const { low, high } = winBounds(first, z);
  return atLeast(THRESHOLDS.foregone, pattern === "won" ? { low, high } : { low: 1 - high, high: 1 - low });
}

/** One step up from this side, in each way that there is. */
function stepsUp(side: TemplateSide, heads: readonly number[]): { pattern: string; to: TemplateSide }[] {
  const ladders = { importance: IMPORTANCES, tier: TIERS, heads };
  return Object.entries(ladders).flatMap(([key, ladder]: [string, readonly (string | number)[]]) => {
    const from = side[key as keyof typeof ladders];
    const to = ladder[ladder.indexOf(from) + 1];
    const pattern = `${from} to ${to}${key === "heads" ? " opponents" : ""}`;
    return to === undefined ? [] : { pattern, to: { ...side, [key]: to } };
  });
}

/** The patterns of a side that gains one member unlike the rest. */
export const NEWCOMERS = { drop: "adding an opponent who lowers the count", minion: "adding a minor heroic opponent" };

/** Everything that might be a finding. `reinforced` are fights of `cells` again, with a newcomer among the opponents. */
export function claimsAbout(cells: BalanceCell[], reinforced: BalanceCell[], heads: readonly number[]): Claim[] {
  const byKey = new Map(cells.map((cell) => [fightKey(cell), cell]));
  const at = ({ party }: Fight, opponents: TemplateSide): BalanceCell =>
    byKey.get(fightKey({ party, opponents })) as BalanceCell;
  return [
    ...reinforced.map((cell): Claim => {
      const before = at(cell, { ...cell.opponents, joinedBy: undefined });
      const pattern = cell.successes < before.successes ? NEWCOMERS.drop : NEWCOMERS.minion;
      return { kind: "inversion", pattern, cells: [before, cell] };
    }),
    ...cells.flatMap((cell): Claim[] => [
      { kind: "foregone", pattern: cell.winRate > 0.5 ? "won" : "not won", cells: [cell] },
      { kind: "drag", pattern: "long", cells: [cell] },
      ...stepsUp(cell.opponents, heads).map(({ pattern, to }): Claim => {
        const after = at(cell, to);
        return { kind: after.winRate > cell.winRate ? "inversion" : "cliff", pattern, cells: [cell, after] };
      }),
    ]),
  ];
}

const KINDS: readonly FindingKind[] = ["inversion", "cliff", "foregone", "drag"];

/** A foregone conclusion is the worse the more the counts promise otherwise. Anything else, the larger it is. */
function severityOf({ kind, pattern, size, cells: [{ successes, failures }] }: Finding): number[] {
  if (kind !== "foregone") return [Math.abs(size), 0];
  const odds = Math.max(successes, 1) / Math.max(failures, 1);
  return pattern === "won" ? [odds, size] : [1 / odds, 1 - size];
}

/** By kind, the gravest first, and then by severity. */
export function ranked(findings: readonly Finding[]): Finding[] {
  return findings
    .map((finding) => ({ finding, kind: KINDS.indexOf(finding.kind), severity: severityOf(finding).map(grain) }))
    .sort((a, b) => a.kind - b.kind || b.severity[0] - a.severity[0] || b.severity[1] - a.severity[1])
    .map(({ finding }) => finding);
}

/** The findings of one kind and pattern, told once. */
export interface Highlight {
  kind: FindingKind;
  pattern: string;
  /** How many findings it stands for, out of how many fights or steps of that sort. */
  cases: number;
  outOf: number;
  /** How many of them flip with the policy, and the policies that flip any. */
  flips: number;
  flippedBy: string[];
  worst: Finding;
}

/** `findings` must be ranked. Within a kind, the most widespread pattern comes first. */
export function highlightsOf(findings: readonly Finding[], claims: readonly Claim[]): Highlight[] {
  const highlights = new Map<string, Highlight>();
  for (const finding of findings) {
    const { kind, pattern, cells } = finding;
    const key = `${kind} ${pattern}`;
    const isAlike = (claim: Claim): boolean => (cells.length > 1 ? claim.pattern === pattern : claim.kind === kind);
    const highlight: Highlight = highlights.get(key) ?? {
      kind,
      pattern,
      cases: 0,
      outOf: claims.filter(isAlike).length,
      flips: 0,
      flippedBy: [],
      worst: finding,
    };
    highlight.cases++;
    if (finding.flipsWithPolicy) highlight.flips++;
    const failing = finding.underPolicies.filter(({ verdict }) => verdict === "fails").map(({ policy }) => policy);
    highlight.flippedBy = [...new Set([...highlight.flippedBy, ...failing])];
    highlights.set(key, highlight);
  }
  return [...highlights.values()].sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.cases / b.outOf - a.cases / a.outOf,
  );
}
