// The report of `compare` for several scenarios under one ruleset, or a few.

import type { Compared } from "../../../analysis/compare/compare.js";
import type { SuiteComparison } from "../../../analysis/compare/suite.js";
import { grain, rateOf } from "../../../analysis/odds.js";
import { type Change, changeIn, isReal } from "../../../analysis/paired/effects.js";
import type { Outcome } from "../../../rules/setups.js";
import {
  type Block,
  type Cell,
  type Chart,
  type DataTable,
  NO_FIGURE,
  paragraph,
  type Report,
  section,
} from "../../document.js";
import { cappedTable, ROWS_ON_A_PAGE } from "../../gate/tables.js";
import { idleRulesByFile } from "../../idle-rules.js";
import { formatCount, formatMean, formatRate, plural } from "../../numbers.js";
import { listed } from "../../text.js";
import { changeBars, changeCell, movement, pointsText } from "../paired.js";
import { type Attributed, leadingOutcome, leadingShareSentence, shareBlocks, shareChart, sharesCsv } from "./shares.js";

const ROWS_ON_A_TERMINAL = 25;
const MOST_BARS = 40;
const MOST_SHARE_CHARTS = 6;
const MOST_NAMES = 8;

/** One scenario under one ruleset, told by the outcome that moved most. */
interface Row {
  name: string;
  scenario: SuiteComparison["scenarios"][number];
  variant: Compared;
  outcome: Outcome;
  change: Change;
}

/** The largest change first. */
function rowsOf({ scenarios }: SuiteComparison, ruleset: number): Row[] {
  const namesakes = Map.groupBy(scenarios, ({ name }) => name);
  const rows = scenarios.map((scenario): Row => {
    const { name, file, kind, variants } = scenario;
    const variant = variants[ruleset];
    const outcome = leadingOutcome(kind, variant);
    const label = namesakes.get(name)?.length === 1 ? name : `${name} (${file})`;
    return { name: label, scenario, variant, outcome, change: changeIn(variant, outcome) };
  });
  const size = ({ change }: Row): number => grain(Number(isReal(change)) + Math.abs(change.difference));
  return rows.sort((a, b) => size(b) - size(a));
}

function changesOf({ variant: { outcomeChanges, roundsChange } }: Row): Change[] {
  return [...Object.values(outcomeChanges), ...(roundsChange ? [roundsChange] : [])];
}

const isUntouched = (row: Row): boolean => changesOf(row).every(({ difference }) => difference === 0);

const labelOf = ({ name, outcome }: Row): string => (outcome === "win" ? name : `${name}: ${outcome}`);

const attributed = (row: Row): Attributed => ({ name: labelOf(row), kind: row.scenario.kind, variant: row.variant });

function sentenceFor(ruleset: string, rows: readonly Row[]): string {
  const moved = rows.filter((row) => changesOf(row).some(isReal)).length;
  const isSampled = rows.some((row) => row.scenario.method === "sample" && !isUntouched(row));
  const lead = `“${ruleset}” ${isSampled ? "clearly " : ""}changes ${formatCount(moved)} of ${plural(rows.length, "scenario")}.`;
  const [{ name, scenario, variant, outcome, change }] = rows;
  if (!isReal(change)) return lead;
  const verb = change.difference > 0 ? "raises" : "lowers";
  return `${lead} It does most to “${name}”, where it ${verb} ${movement(scenario, variant, outcome)} (${pointsText(change)}).${leadingShareSentence(attributed(rows[0]))}`;
}

function cellsOf(row: Row): Cell[] {
  const { scenario, variant, outcome, change } = row;
  const both = [scenario.reference, variant];
  const [before, after] = both.map(({ rounds }) => (rounds?.mean ? formatMean(rounds) : NO_FIGURE));
  return [
    change.withinNoise ? { text: `${labelOf(row)} (noise)`, tone: "muted" } : labelOf(row),
    ...both.map((odds) => formatRate(rateOf(odds, outcome))),
    changeCell(change, outcome),
    before === after ? before : `${before} → ${after}`,
  ];
}

function tableBlocks(rows: readonly Row[], most: number): Block[] {
  const touched = rows.filter((row) => !isUntouched(row));
  const untouched = rows.filter(isUntouched).map(({ name }) => `“${name}”`);
  return [
    ...cappedTable(["Scenario", "Before", "After", "Change", "Mean rounds"], touched.map(cellsOf), most),
    ...(untouched.length > 0 ? [paragraph(`No change in ${listed(untouched, MOST_NAMES)}.`, "muted")] : []),
  ];
}

function keyFor(rows: readonly Row[]): Block[] {
  const touched = rows.filter((row) => !isUntouched(row));
  const sentences = [
    "Before and After are the win rate, unless another outcome is named. Change is in percentage points.",
    touched.some(({ scenario }) => scenario.kind === "check") && "A check's rounds are its attempts.",
    touched.some(({ change }) => change.withinNoise) && "A change marked as noise could be luck.",
  ];
  return touched.length > 0 ? [paragraph(sentences.filter(Boolean).join(" "), "muted")] : [];
}

function chartOf(rows: readonly Row[], place: number): Chart | undefined {
  const touched = rows.filter((row) => !isUntouched(row));
  if (touched.length === 0) return undefined;
  const lines = touched.some(({ change }) => change.low < change.high) ? " Each line is a 95% interval." : "";
  return {
    type: "chart",
    id: `change-${place + 1}`,
    title: touched.length > MOST_BARS ? `The ${MOST_BARS} largest changes` : "The change in each scenario",
    description: `In the win rate, unless another outcome is named.${lines}`,
    spec: changeBars(touched.slice(0, MOST_BARS).map((row) => ({ ...row, label: labelOf(row) }))),
  };
}

function subtitleOf({ scenarios, seed }: SuiteComparison): string {
  const sampled = scenarios.filter(({ method }) => method === "sample");
  if (sampled.length === 0) return `${plural(scenarios.length, "scenario")}, solved exactly`;
  const fewest = Math.min(...sampled.map(({ trials }) => trials));
  const trials = `${sampled.every((one) => one.trials === fewest) ? "" : "at least "}${plural(fewest, "trial")}`;
  const exact = scenarios.length - sampled.length;
  const how = exact > 0 ? `${formatCount(exact)} solved exactly and ${formatCount(sampled.length)} sampled with ` : "";
  return `${plural(scenarios.length, "scenario")}, ${how}${trials} each on the same luck, seed ${seed}`;
}

function csvOf({ scenarios }: SuiteComparison): DataTable {
  const rows = scenarios.flatMap(({ file, name, method, trials, reference, variants }) =>
    variants.flatMap((variant) => {
      const rates = Object.entries(variant.outcomeChanges).map(([outcome, change]) => ({
        figure: outcome,
        values: [reference, variant].map((odds) => rateOf(odds, outcome as Outcome).rate),
        change,
      }));
      const means = [reference, variant].map(({ rounds }) => rounds?.mean);
      const rounds = variant.roundsChange ? [{ figure: "rounds", values: means, change: variant.roundsChange }] : [];
      return [...rates, ...rounds].map(({ figure, values, change: { difference, low, high, withinNoise } }) => [
        ...[variant.label, file, name, method, trials, figure],
        ...[...values, difference, low, high, withinNoise],
      ]);
    }),
  );
  const figures = ["before", "after", "change", "changeLow", "changeHigh", "withinNoise"];
  return { id: "compare", columns: ["ruleset", "file", "name", "method", "trials", "figure", ...figures], rows };
}

export function suiteReport(result: SuiteComparison): Report {
  const { rulesets, scenarios } = result;
  const parts = rulesets.map((ruleset, place) => {
    const rows = rowsOf(result, place);
    return { ruleset, rows, touched: rows.filter((row) => !isUntouched(row)).map(attributed) };
  });
  return {
    title: "Rules compared",
    subtitle: subtitleOf(result),
    headline: parts.map(({ ruleset, rows }) => sentenceFor(ruleset, rows)).join(" "),
    opening: idleRulesByFile(scenarios),
    summary: parts.flatMap(({ ruleset, rows, touched }) => [
      ...(parts.length > 1 ? [paragraph(`Under ${ruleset}`)] : []),
      ...tableBlocks(rows, ROWS_ON_A_TERMINAL),
      ...keyFor(rows),
      ...shareBlocks(touched, "Scenario", ROWS_ON_A_TERMINAL),
    ]),
    sections: parts.flatMap(({ ruleset, rows, touched }, place) => [
      section(`Under ${ruleset}`, chartOf(rows, place), ...tableBlocks(rows, ROWS_ON_A_PAGE), ...keyFor(rows)),
      section(
        `The house rules of ${ruleset}`,
        ...touched
          .slice(0, MOST_SHARE_CHARTS)
          .map((one, row) => shareChart(one, `house-rules-${place + 1}-${row + 1}`)),
        ...shareBlocks(touched, "Scenario", ROWS_ON_A_PAGE),
      ),
    ]),
    data: result,
    csv: [csvOf(result), ...sharesCsv(scenarios)],
  };
}
