// A check's findings as text, the same in every output.
import type { Change } from "../../analysis/changes.js";
import type { ScenarioCheck, Status } from "../../analysis/gate/judge.js";
import { NEVER, type Tolerances } from "../../analysis/gate/plan.js";
import type { FigureCheck, FigureName, Value } from "../../analysis/gate/verdicts.js";
import type { Range } from "../../scenario/scenario.js";
import { WIDEST_USUAL_TOLERANCE } from "../../scenario/tolerance.js";
import type { Tone } from "../document.js";
import {
  formatCount,
  formatDifferenceInFull,
  formatMean,
  formatRateInFull,
  formatTyped,
  formatTypedShare,
  plural,
} from "../numbers.js";
import { capitalised } from "../text.js";

const LONGEST_VALUE = 100;

export const STATUS_WORDS: Record<Status, { text: string; tone: Tone }> = {
  fail: { text: "failed", tone: "bad" },
  undecided: { text: "undecided", tone: "warning" },
  unreadable: { text: "unreadable", tone: "bad" },
  gone: { text: "gone", tone: "bad" },
  new: { text: "new", tone: "bad" },
  unchecked: { text: "unchecked", tone: "bad" },
  pass: { text: "passed", tone: "good" },
};

export const isRate = (figure: FigureName): boolean => figure.endsWith("Rate");

/** "win rate", "mean rounds". */
export const figureWords = (figure: FigureName): string => figure.replace(/R/, " r");

export function valueText(figure: FigureName, { value, low, high }: Value): string {
  if (figure === "medianRounds") return String(value);
  return isRate(figure) ? formatRateInFull({ rate: value, low, high }) : formatMean({ mean: value, low, high });
}

export function shiftText(figure: FigureName, change: Value): string {
  return isRate(figure)
    ? `${formatDifferenceInFull(change.value, change, 100)} points`
    : formatDifferenceInFull(change.value, change);
}

export const pointsText = (rate: number): string => `${formatTyped(rate * 100)} ${rate === 0.01 ? "point" : "points"}`;

function rangeText(figure: FigureName, { min, max }: Range): string {
  const end = isRate(figure) ? formatTypedShare : formatTyped;
  if (isRate(figure) && max === 0) return `never (under 1 in ${formatCount(1 / NEVER)})`;
  if (isRate(figure) && min === 1) return `always (but for 1 in ${formatCount(1 / NEVER)})`;
  if (min === null) return max === null ? "anything" : `at most ${end(max)}`;
  if (max === null) return `at least ${end(min)}`;
  return min === max ? end(min) : `${end(min)} to ${end(max)}`;
}

export function allowedText(check: FigureCheck): string {
  if (check.against === "expect") return rangeText(check.figure, check.expected);
  return `±${isRate(check.figure) ? pointsText(check.tolerance) : formatTyped(check.tolerance, 2)}`;
}

/** "Win rate: 80.9% → 71.2% (-9.7 points; allowed ±1 point)". */
function figureLine(check: FigureCheck): string {
  const { figure, verdict, after } = check;
  const [now, allowed] = [valueText(figure, after), allowedText(check)];
  const finding =
    check.against === "expect"
      ? `${now} (expected ${allowed})`
      : `${valueText(figure, check.before)} → ${now} (${shiftText(figure, check.change)}; allowed ${allowed})`;
  return `${capitalised(figureWords(figure))}: ${finding}${verdict === "undecided" ? ", too close to call" : ""}`;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value ?? "none");
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${inline(inner)}`)
    .join(", ")} }`;
}

/** A field's value, much as YAML would have it. The JSON has a long one whole. */
export function fieldText(value: unknown): string {
  const letters = [...inline(value)];
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE - 1).join("")}…` : letters.join("");
}

const changeLine = ({ path, before, after }: Change): string => `${path}: ${fieldText(before)} → ${fieldText(after)}`;

export const labelOf = ({ file, name }: { file: string; name: string }): string =>
  name === file ? file : `${name} (${file})`;

export function effortText({ method, trials = 0 }: Pick<ScenarioCheck, "method" | "trials">): string {
  if (method === undefined) return "not played";
  return method === "exact" ? "exact" : plural(trials, "trial");
}

export const troubledFigures = ({ figures }: ScenarioCheck): FigureCheck[] =>
  figures.filter(({ verdict }) => verdict !== "pass");

export const hasMoved = (scenario: ScenarioCheck): boolean =>
  troubledFigures(scenario).some(({ against }) => against === "baseline");

/** "1 point and 2% of the mean rounds". */
export const toleranceText = ({ rate, rounds }: Tolerances): string =>
  `${pointsText(rate)} and ${formatTypedShare(rounds)} of the mean rounds`;

export const hasWideTolerance = ({ tolerance }: ScenarioCheck): boolean =>
  tolerance !== undefined && Math.max(tolerance.rate, tolerance.rounds) > WIDEST_USUAL_TOLERANCE;

/** What a reviewer should know about a scenario's limits, even if it passed. */
export function limitLines(scenario: ScenarioCheck): string[] {
  const { tolerance, unrecordedTolerance, changes } = scenario;
  if (!tolerance) return [];
  return [
    hasWideTolerance(scenario) && `Its tolerance is wide: it may move by ${toleranceText(tolerance)}.`,
    unrecordedTolerance &&
      `Its file now allows ${toleranceText(unrecordedTolerance)}, but it is held to ${toleranceText(tolerance)} until the baseline is recorded again.`,
    changes.some(({ path }) => /^expect\b/.test(path)) && "Its `expect` has changed since the baseline was recorded.",
  ].filter((line) => typeof line === "string");
}

export const UNEXPLAINED =
  "No rule value or scenario field changed: look to the version of potestas-sim, or a custom policy's code.";

export const isUnexplained = (scenario: ScenarioCheck): boolean =>
  hasMoved(scenario) && scenario.changes.length === 0 && scenario.notes.length === 0;

/** All that there is to say of a scenario that did not pass, with up to `mostChanges` of its changes. */
export function findingLines(scenario: ScenarioCheck, mostChanges: number): string[] {
  const { changes, notes } = scenario;
  const unshown = changes.length - mostChanges;
  return [
    ...troubledFigures(scenario).map(figureLine),
    ...notes,
    ...changes.slice(0, mostChanges).map((change) => `Changed ${changeLine(change)}`),
    ...(unshown > 0 ? [`And ${plural(unshown, "more change")}, which --json lists.`] : []),
    ...(isUnexplained(scenario) ? [UNEXPLAINED] : []),
  ];
}
