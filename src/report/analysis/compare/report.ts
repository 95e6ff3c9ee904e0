import type { Compared, CompareResult } from "../../../analysis/compare/compare.js";
import { keyOutcomes, type Odds, rateOf } from "../../../analysis/odds.js";
import { changeIn, isReal, mostMoved, ranked } from "../../../analysis/paired/effects.js";
import { OUTCOMES, type Outcome } from "../../../rules/setups.js";
import { stackedBars } from "../../charts/bars.js";
import { OUTCOME_COLORS } from "../../charts/theme.js";
import { type Block, type Chart, list, NO_FIGURE, type Report, section, type Table, table } from "../../document.js";
import { ROWS_ON_A_PAGE } from "../../gate/tables.js";
import { idleRulesWarning } from "../../idle-rules.js";
import { formatDifferenceRange, formatMean, formatRate, plural } from "../../numbers.js";
import { capitalised, listed } from "../../text.js";
import {
  alterationText,
  changeCharts,
  changeText,
  effectCells,
  effectColumns,
  effectsCsv,
  marked,
  movement,
  pointsText,
  subtitleOf,
  tableKey,
} from "../paired.js";
import { figureName, roundsName } from "../words.js";
import { crossReport } from "./cross.js";
import { leadingShareSentence, shareBlocks, shareChart, sharesCsv } from "./shares.js";

const MOST_CHANGES_SHOWN = { terminal: 4, page: 12 };
const MOST_BARS = 40;
/** A smaller change in the mean is not worth a sentence. */
const NOTABLE_ROUNDS = 0.05;

function roundsSentence({ kind, reference }: CompareResult, { rounds, roundsChange }: Compared): string {
  if (!reference.rounds || !rounds || !roundsChange) return "";
  if (!isReal(roundsChange) || Math.abs(roundsChange.difference) < NOTABLE_ROUNDS) return "";
  return ` It takes ${formatMean(rounds)} ${roundsName(kind)} on average, against ${formatMean(reference.rounds)}.`;
}

function headlineOf(result: CompareResult): string {
  const { kind, method, reference, variants } = result;
  const [top] = ranked(kind, variants);
  const outcome = mostMoved(kind, top);
  const isAlone = variants.length === 1;
  if (!outcome) {
    const [first] = keyOutcomes(kind);
    const standing = `the ${figureName(first)} of ${formatRate(rateOf(reference, first))}`;
    const subject = isAlone ? `“${top.label}” does not move` : "No variant moves";
    const doubt = method === "exact" ? "" : ` by more than luck could${isAlone ? ` (${pointsText(top.change)})` : ""}`;
    return `${subject} ${standing}${doubt}.${isAlone ? roundsSentence(result, top) : ""}`;
  }
  const change = changeIn(top, outcome);
  const verb = change.difference > 0 ? "raises" : "lowers";
  const effect = `${verb} ${movement(result, top, outcome)} (${pointsText(change)}).${roundsSentence(result, top)}${leadingShareSentence({ name: top.label, kind, variant: top })}`;
  if (isAlone) return `“${top.label}” ${effect}`;
  const idle = variants.filter((variant) => !mostMoved(kind, variant)).map(({ label }) => `“${label}”`);
  const none = method === "exact" ? "no difference" : "no clear difference";
  const rest = idle.length > 0 ? ` ${listed(idle, 3)} ${idle.length > 1 ? "make" : "makes"} ${none} to it.` : "";
  return `“${top.label}” makes the most difference: it ${effect}${rest}`;
}

function tableOf(result: CompareResult): Table {
  const { kind, reference, variants } = result;
  const columns = effectColumns(result);
  const base = columns.map((title) => {
    const outcome = keyOutcomes(kind).find((one) => capitalised(one) === title);
    return outcome ? formatRate(rateOf(reference, outcome)) : NO_FIGURE;
  });
  const rows = variants.map((variant) => [marked(result, variant.label, variant), ...effectCells(result, variant)]);
  return table(["", ...columns], [[reference.label, ...base], ...rows]);
}

function whatDiffers({ variants }: CompareResult, most: number): Block {
  const items = variants.map(({ label, changes }) => {
    const shown = changes.slice(0, most).map(alterationText);
    if (changes.length > most) shown.push(plural(changes.length - most, "more difference"));
    return `“${label}”: ${shown.join("; ") || "no rule, policy, count or member differs"}.`;
  });
  return list(items);
}

function outcomesChart({ kind, reference, variants }: CompareResult): Chart {
  const outcomes: readonly Outcome[] = OUTCOMES[kind];
  const entries: (Odds & { label: string })[] = [reference, ...variants];
  const stacks = entries.slice(0, MOST_BARS).map((entry) => ({
    label: entry.label,
    text: formatRate(rateOf(entry, outcomes[0])),
    values: outcomes.map((outcome) => rateOf(entry, outcome).rate),
  }));
  const series = outcomes.map((outcome) => ({ label: capitalised(outcome), color: OUTCOME_COLORS[outcome] }));
  const rows = entries.map((entry) => [entry.label, ...outcomes.map((outcome) => formatRate(rateOf(entry, outcome)))]);
  return {
    type: "chart",
    id: "outcomes",
    title: entries.length > MOST_BARS ? `Outcomes, first ${MOST_BARS}` : "Outcomes",
    description: `How each one ends. The figure is the ${figureName(outcomes[0])}.`,
    spec: stackedBars({ stacks, series, axis: { title: "Share of all outcomes", format: "percent", domain: [0, 1] } }),
    table: table(["", ...outcomes.map(capitalised)], rows),
  };
}

function roundsTable({ kind, method, reference, variants }: CompareResult): Table | undefined {
  if (!reference.rounds) return undefined;
  const rows = variants.flatMap(({ label, rounds, roundsChange }) =>
    rounds && roundsChange
      ? [[label, formatMean(rounds), changeText(roundsChange, 1), formatDifferenceRange(roundsChange)]]
      : [],
  );
  const all = [
    ["", `Mean ${roundsName(kind)}`, "Change", "95% interval"],
    [reference.label, formatMean(reference.rounds), NO_FIGURE, NO_FIGURE],
    ...rows,
  ].map((row) => (method === "exact" ? row.slice(0, -1) : row));
  return table(all[0], all.slice(1));
}

export function compareReport(result: CompareResult): Report {
  const { kind, reference, variants } = result;
  const csv = effectsCsv(
    result,
    ["label", "changes"],
    [reference.label, null],
    variants.map((variant) => [[variant.label, variant.changes.map(alterationText).join("; ")], variant]),
  );
  const common = {
    subtitle: subtitleOf(result),
    opening: idleRulesWarning(result.idleRules),
    data: result,
    csv: [csv, ...sharesCsv([result])],
  };
  if (variants[0].policies) return { ...common, ...crossReport(result) };
  const figures = [tableOf(result), tableKey(result, variants)];
  const attributed = variants.map((variant) => ({ name: variant.label, kind, variant }));
  const isCut = variants.length > MOST_BARS;
  const charted = isCut ? ranked(kind, variants).slice(0, MOST_BARS) : variants;
  const title = isCut ? `The ${MOST_BARS} largest differences` : "The difference";
  return {
    ...common,
    title: `Comparison: ${result.name}`,
    headline: headlineOf(result),
    summary: [
      ...figures,
      ...shareBlocks(attributed, "Ruleset", MOST_BARS),
      whatDiffers(result, MOST_CHANGES_SHOWN.terminal),
    ],
    sections: [
      section(
        "Side by side",
        ...changeCharts(result, charted, { id: "difference", title }),
        outcomesChart(result),
        ...figures,
      ),
      section(
        "House rules",
        ...shareBlocks(attributed, "Ruleset", ROWS_ON_A_PAGE),
        ...attributed.map((one, place) => shareChart(one, `house-rules-${place + 1}`)),
      ),
      section("How long it takes", roundsTable(result)),
      section(`What differs from “${reference.label}”`, whatDiffers(result, MOST_CHANGES_SHOWN.page)),
    ],
  };
}
