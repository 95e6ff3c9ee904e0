import type { Shortlist } from "../../../analysis/tune/search.js";
import type { SolveCell, SolveResult } from "../../../analysis/tune/solve.js";
import type { Verdict } from "../../../analysis/tune/target.js";
import { distance, type TuneCell, type TuneResult } from "../../../analysis/tune/tune.js";
import { type Needed, OUTCOMES } from "../../../rules/setups.js";
import { splitSign } from "../../../scenario/readers.js";
import { NO_FIGURE, paragraph, type Report, section } from "../../document.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatNeeded, plural } from "../../numbers.js";
import { capitalised } from "../../text.js";
import { areExact, howMeasured, oddsCsv, pathName } from "../grid.js";
import { figureName } from "../words.js";
import { solveCharts, tuneCharts } from "./charts.js";
import { bestOf, oddsText, rankFinder, rankingOf, reachOf, targetText, warningsOf } from "./shortlist.js";

/** Nobody should change a number for being told only that another is nearer the aim. */
function alsoMeets({ meetsTarget }: Verdict, { recommendations }: Shortlist<unknown>): string {
  return meetsTarget ? `, which ${recommendations.length > 0 ? "also " : ""}meets the target` : "";
}

const whoPlays = ({ policy }: TuneResult | SolveResult): string =>
  policy === "best" ? "The party plays the best plan throughout. " : "";

function tuneHeadline(result: TuneResult): string {
  const { kind, max, target, formula, current, recommendations } = result;
  const best = bestOf(result);
  const wanted = targetText(target, kind);
  const answer =
    recommendations.length > 0
      ? `For ${wanted}, use ${formatNeeded(best)}: the party wins ${oddsText(best, kind)}.`
      : `No counts up to ${max} give ${wanted}. ${reachOf(result)} The nearest, which does not meet the target, is ${formatNeeded(best)}: ${oddsText(best, kind)}.`;
  const [whose, usual] = formula
    ? [result.countsByRulebook ? "The rulebook's formula" : "The ruleset in force", formula]
    : ["The file", current];
  if (distance(best, usual) === 0) return `${answer} ${whose} gives just those counts.`;
  return `${answer} ${whose} gives ${usual.successes} before ${usual.failures}: ${oddsText(usual, kind)}${alsoMeets(usual, result)}.`;
}

export function tuneReport(result: TuneResult): Report {
  const { name, kind, max, grid, formula, current, recommendations } = result;
  const references: [string, TuneCell][] = formula ? [[result.countsByRulebook ? "Formula" : "Ruleset", formula]] : [];
  if (!formula || distance(formula, current) > 0) references.push(["File", current]);
  const counts = ({ successes, failures }: Needed): number[] => [successes, failures];
  const ranking = rankingOf(result, "Counts", (cell) => counts(cell).join(" before "), references);
  const best = bestOf(result);
  const atEdge =
    recommendations.length === 0 && counts(best).includes(max)
      ? [paragraph("The nearest is at the edge of the grid, so a larger grid may find better.", "warning")]
      : [];
  const rankOf = rankFinder(result, (cell) => counts(cell).join());
  const columns = ["successes", "failures", "meetsTarget", "certain", "rank"];
  return {
    title: `Tuning: ${name}`,
    subtitle: `${capitalised(kind)}, ${max} × ${max} counts, ${howMeasured(result, [...grid, current])}`,
    headline: whoPlays(result) + tuneHeadline(result),
    opening: [...warningsOf(result), ...atEdge, ...idleRulesWarning(result.idleRules)],
    summary: ranking,
    sections: [
      section(recommendations.length > 0 ? "Recommended counts" : "What comes nearest", ...ranking),
      section("Every pair of counts", ...tuneCharts(result)),
    ],
    data: result,
    csv: [
      oddsCsv("grid", kind, grid, columns, (cell) => [...counts(cell), cell.meetsTarget, cell.certain, rankOf(cell)]),
    ],
  };
}

/** "set successes to 7", "add 2 to failures". */
function settingText(typed: string, value: number): string {
  const { path, sign } = splitSign(typed);
  if (sign === 0) return `set ${path} to ${value}`;
  return sign * value >= 0 ? `add ${Math.abs(value)} to ${path}` : `take ${Math.abs(value)} from ${path}`;
}

function solveHeadline(result: SolveResult): string {
  const { kind, path, target, grid, trend, current, recommendations } = result;
  const best = bestOf(result);
  const [wanted, figure] = [targetText(target, kind), figureName(OUTCOMES[kind][0])];
  const span = `from ${grid[0].value} to ${grid[grid.length - 1].value}`;
  const answer =
    recommendations.length > 0
      ? `For ${wanted}, ${settingText(path, best.value)}: that gives ${oddsText(best, kind)}.`
      : `No value of ${splitSign(path).sign === 0 ? path : pathName(path)} ${span} gives ${wanted}. ${reachOf(result)} The nearest, which does not meet the target, is ${best.value}: ${oddsText(best, kind)}.`;
  const now = `As it stands${current.value === null ? "" : `, at ${current.value},`} it gives ${oddsText(current, kind)}${alsoMeets(current, result)}.`;
  const shape = {
    flat: grid.length > 1 && `This value makes no ${areExact(grid) ? "" : "clear "}difference to the ${figure}.`,
    mixed: `The ${figure} does not move one way only as the value rises.`,
    rises: false,
    falls: false,
  }[trend];
  return [answer, best.value === current.value ? "That is its present value." : now, shape].filter(Boolean).join(" ");
}

export function solveReport(result: SolveResult): Report {
  const { name, kind, path, grid, current, recommendations } = result;
  const ranking = rankingOf(result, "Value", ({ value }) => String(value ?? NO_FIGURE), [["File", current]]);
  const rankOf = rankFinder(result, ({ value }: SolveCell) => String(value));
  const columns = [path, "meetsTarget", "certain", "rank"];
  return {
    title: `Solving: ${name}`,
    subtitle: `${capitalised(kind)}, ${plural(grid.length, "value")}, ${howMeasured(result, [...grid, current], "value")}`,
    headline: whoPlays(result) + solveHeadline(result),
    opening: [...warningsOf(result), ...idleRulesWarning(result.idleRules)],
    summary: ranking,
    sections: [
      section(recommendations.length > 0 ? "Recommended values" : "What comes nearest", ...ranking),
      section("Every value tried", ...solveCharts(result)),
    ],
    data: result,
    csv: [oddsCsv("values", kind, grid, columns, (cell) => [cell.value, cell.meetsTarget, cell.certain, rankOf(cell)])],
  };
}
