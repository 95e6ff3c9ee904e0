// What is wrong with a matrix of fights. A claim is tested at the far ends of its cells' intervals, so noise is no finding.

import type { Needed } from "../../rules/setups.js";
import type { Interval } from "../../stats/result.js";
import { changeBounds, type Measured, roundBounds, winBounds } from "../grid/odds.js";
import { grain, ROUNDING } from "../odds.js";
import { type Fight, fightKey, type TemplateSide } from "../templates/sides.js";
import type { Targets } from "../templates/targets.js";

export interface Thresholds {
  /** A win rate at least this, or at most its complement. */
  foregone: number;
  /** Mean rounds. */
  drag: number;
  /** The fall in win rate from one step of the opponents. */
  cliff: number;
  /** The rise in win rate from one step of the opponents. Less would not be felt at a table. */
  inversion: number;
}

export const THRESHOLDS: Thresholds = { foregone: 0.95, drag: 10, cliff: 0.5, inversion: 0.01 };
/** A fight drags once it is this many times as long as any that is wanted. */
const DRAGS_AFTER = 1.25;

/** What fights are judged by. */
export interface Standards {
  targets: Targets;
  thresholds: Thresholds;
}

/** Nothing that the target asks for is a fault. */
export function standardsFor(targets: Targets): Standards {
  const { min, max } = targets.typical.winRate;
  const longest = Object.values(targets).map(
    ({ rounds }) => rounds?.max ?? Math.max(THRESHOLDS.drag, 2 * (rounds?.min ?? 0)),
  );
  const drag = Number((DRAGS_AFTER * Math.max(...longest)).toFixed(1));
  return { targets, thresholds: { ...THRESHOLDS, drag, foregone: Math.max(THRESHOLDS.foregone, max, 1 - min) } };
}

export interface BalanceCell extends Fight, Needed, Measured {
  /** In both win rate and rounds, for a conflict of the opponents' importance. */
  meetsTarget: boolean;
  /** Whether the opponents are as many as the party, and of its standing. */
  isEven: boolean;
  /** Whether a game master would really run it. */
  isLikely: boolean;
}

export type FindingKind = "off-target" | "inversion" | "cliff" | "foregone" | "drag";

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

export function sizeOf({ kind, pattern }: Claim, [first, second]: readonly Measured[]): number {
  if (second) return second.winRate - first.winRate;
  return isOfLength({ kind, pattern }) ? first.meanRounds : first.winRate;
}

export function isOfLength({ kind, pattern }: Pick<Claim, "kind" | "pattern">): boolean {
  return kind === "drag" || pattern === "too long" || pattern === "too short";
}

export const isLikely = ({ cells }: Claim): boolean => cells.every((cell) => cell.isLikely);

/** How far past the target an even match lies, in the direction of the pattern. */
function overshoot({ pattern, cells }: Claim, odds: Measured, targets: Targets, z: number): Interval {
  const { winRate, rounds } = targets[cells[0].opponents.importance];
  const [range, { low, high }] = isOfLength({ kind: "off-target", pattern })
    ? [rounds, roundBounds(odds, z)]
    : [winRate, winBounds(odds, z)];
  const [min, max] = [range?.min ?? -Infinity, range?.max ?? Infinity];
  return pattern === "too easy" || pattern === "too long"
    ? { low: low - max, high: high - max }
    : { low: min - high, high: min - low };
}

export function verdictOn(
  claim: Claim,
  [first, second]: readonly Measured[],
  { targets, thresholds }: Standards,
  z: number,
): Verdict {
  const { kind, pattern } = claim;
  const atLeast = (threshold: number, { low, high }: Interval): Verdict => {
    if (low >= threshold - ROUNDING) return "holds";
    return high < threshold - ROUNDING ? "fails" : "unclear";
  };
  if (kind === "off-target") return atLeast(2 * ROUNDING, overshoot(claim, first, targets, z));
  if (kind === "inversion") return atLeast(thresholds.inversion, changeBounds(first, second, z));
  if (kind === "cliff") return atLeast(thresholds.cliff, changeBounds(second, first, z));
  if (kind === "drag") return atLeast(thresholds.drag, roundBounds(first, z));
  const { low, high } = winBounds(first, z);
  return atLeast(thresholds.foregone, pattern === "won" ? { low, high } : { low: 1 - high, high: 1 - low });
}

/** The importances, tiers and head counts that the opponents were tried at. */
export type Ladders = { [Key in "importance" | "tier" | "heads"]: readonly TemplateSide[Key][] };

/** One step up from this side, in each way that there is. */
function stepsUp(side: TemplateSide, ladders: Ladders): { pattern: string; to: TemplateSide }[] {
  return Object.entries(ladders).flatMap(([key, ladder]: [string, readonly (string | number)[]]) => {
    const from = side[key as keyof typeof ladders];
    const to = ladder[ladder.indexOf(from) + 1];
    const pattern = `${from} to ${to}${key === "heads" ? " opponents" : ""}`;
    return to === undefined ? [] : { pattern, to: { ...side, [key]: to } };
  });
}

const OFF_TARGET = ["too hard", "too easy", "too short", "too long"];

/** The patterns of a side that gains one member unlike the rest. */
export const NEWCOMERS = { drop: "adding an opponent who lowers the count", minion: "adding a minor opponent" };

/** Everything that might be a finding. `reinforced` are fights of `cells` again, with a newcomer among the opponents. */
export function claimsAbout(cells: BalanceCell[], reinforced: BalanceCell[], ladders: Ladders): Claim[] {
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
      ...(cell.isEven ? OFF_TARGET : []).map((pattern): Claim => ({ kind: "off-target", pattern, cells: [cell] })),
      { kind: "foregone", pattern: cell.winRate > 0.5 ? "won" : "not won", cells: [cell] },
      { kind: "drag", pattern: "long", cells: [cell] },
      ...stepsUp(cell.opponents, ladders).map(({ pattern, to }): Claim => {
        const after = at(cell, to);
        return { kind: after.winRate > cell.winRate ? "inversion" : "cliff", pattern, cells: [cell, after] };
      }),
    ]),
  ];
}

const KINDS: readonly FindingKind[] = ["off-target", "inversion", "cliff", "foregone", "drag"];

/** A foregone conclusion is the worse the more the counts promise otherwise. Anything else, the larger it is. */
function severityOf({ kind, pattern, size, cells: [{ successes, failures }] }: Finding): number[] {
  if (kind === "off-target") return [pattern === "too easy" || pattern === "too long" ? size : -size, 0];
  if (kind !== "foregone") return [Math.abs(size), 0];
  const odds = Math.max(successes, 1) / Math.max(failures, 1);
  return pattern === "won" ? [odds, size] : [1 / odds, 1 - size];
}

/** Likely fights first; then by kind, the gravest first; and then by severity. */
export function ranked(findings: readonly Finding[]): Finding[] {
  return findings
    .map((finding) => ({ finding, kind: KINDS.indexOf(finding.kind), severity: severityOf(finding).map(grain) }))
    .sort(
      (a, b) =>
        Number(isLikely(b.finding)) - Number(isLikely(a.finding)) ||
        a.kind - b.kind ||
        b.severity[0] - a.severity[0] ||
        b.severity[1] - a.severity[1],
    )
    .map(({ finding }) => finding);
}

/** The findings of one kind and pattern, told once. */
export interface Highlight {
  kind: FindingKind;
  pattern: string;
  /** How many findings it stands for, out of how many fights or steps of that sort. */
  cases: number;
  outOf: number;
  /** The same, among the fights that a game master would really run. */
  likely: { cases: number; outOf: number };
  /** How many of them flip with the policy, and the policies that flip any. */
  flips: number;
  flippedBy: string[];
  /** Of a likely fight, if any is. */
  worst: Finding;
}

/** `findings` must be ranked. Patterns that are met in likely fights come first, and within a kind, the most widespread. */
export function highlightsOf(findings: readonly Finding[], claims: readonly Claim[]): Highlight[] {
  const highlights = new Map<string, Highlight>();
  for (const finding of findings) {
    const { kind, pattern, cells } = finding;
    const key = `${kind} ${pattern}`;
    const isAlike = (claim: Claim): boolean =>
      cells.length > 1 || kind === "off-target" ? claim.pattern === pattern : claim.kind === kind;
    const highlight: Highlight = highlights.get(key) ?? {
      kind,
      pattern,
      cases: 0,
      outOf: claims.filter(isAlike).length,
      likely: { cases: 0, outOf: claims.filter(isAlike).filter(isLikely).length },
      flips: 0,
      flippedBy: [],
      worst: finding,
    };
    highlight.cases++;
    if (isLikely(finding)) highlight.likely.cases++;
    if (finding.flipsWithPolicy) highlight.flips++;
    const failing = finding.underPolicies.filter(({ verdict }) => verdict === "fails").map(({ policy }) => policy);
    highlight.flippedBy = [...new Set([...highlight.flippedBy, ...failing])];
    highlights.set(key, highlight);
  }
  const likelyShare = ({ likely }: Highlight): number => likely.cases / (likely.outOf || 1);
  return [...highlights.values()].sort(
    (a, b) =>
      Math.sign(b.likely.cases) - Math.sign(a.likely.cases) ||
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      likelyShare(b) - likelyShare(a) ||
      b.cases / b.outOf - a.cases / a.outOf,
  );
}
