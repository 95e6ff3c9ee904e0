import type { ScenarioDiff, SuiteDiff } from "../../analysis/diff/diff.js";
import { type Odds, rateOf } from "../../analysis/odds.js";
import { type Kind, OUTCOMES, type Outcome } from "../../rules/setups.js";
import { sum } from "../../stats/endings.js";
import { barChart } from "../charts/bars.js";
import {
  type Block,
  type Cell,
  type DataTable,
  list,
  NO_FIGURE,
  paragraph,
  type Report,
  type Section,
  section,
} from "../document.js";
import { cappedTable, ROWS_IN_MARKDOWN, ROWS_ON_A_PAGE } from "../gate/tables.js";
import { labelOf } from "../gate/words.js";
import { idleRulesByFile } from "../idle-rules.js";
import { formatCount, plural } from "../numbers.js";
import { renderMarkdown } from "../render/markdown.js";
import { capitalised, listed } from "../text.js";
import { countsText, editText, leadingFigure, leadingRate, rateText, roundsFigure, whyUnexercised } from "./words.js";

const ROWS_ON_A_TERMINAL = 30;
const MOST_BARS = 20;

type Compared = ScenarioDiff & { before: Odds; after: Odds };

interface Names {
  scenario(scenario: ScenarioDiff): string;
  file(file: string): string;
}

const withStatus = ({ scenarios }: SuiteDiff, ...statuses: ScenarioDiff["status"][]): ScenarioDiff[] =>
  scenarios.filter(({ status }) => statuses.includes(status));

function headlineOf(diff: SuiteDiff): string {
  const moved = withStatus(diff, "moved") as Compared[];
  const compared = withStatus(diff, "moved", "steady", "same").length;
  const sentences = [`${formatCount(moved.length)} of ${plural(compared, "scenario")} moved.`];
  if (moved.length > 0) {
    const [{ name, before, after }, figure] = [moved[0], leadingFigure(moved[0])];
    sentences.push(
      `The largest move is the ${figure.name} of “${name}”, from ${figure.valueIn(before)} to ${figure.valueIn(after)}.`,
    );
  }
  for (const status of ["new", "gone", "unreadable"] as const) {
    const { length } = withStatus(diff, status);
    if (length > 0) sentences.push(`${plural(length, "scenario is", "scenarios are")} ${status}.`);
  }
  const unchecked = diff.unexercised.length;
  if (unchecked > 0) sentences.push(`${plural(unchecked, "change was", "changes were")} not checked by any scenario.`);
  if (diff.notes.length > 0) sentences.push("Some changes could not be compared.");
  return sentences.join(" ");
}

function subtitleOf({ base, seed, scenarios }: SuiteDiff): string {
  const sampled = scenarios.find(({ method }) => method === "sample");
  const how = sampled ? `; ${plural(sampled.trials ?? 0, "trial")} where not solved exactly, seed ${seed}` : "";
  return `Against ${base.name} (${base.commit.slice(0, 7)})${how}`;
}

/** Short names keep the tables narrow. Only those that would be ambiguous are given in full. */
function namesIn({ scenarios, unexercised, limits }: SuiteDiff): Names {
  const files = new Set(
    [...scenarios.flatMap(({ causes }) => causes), ...unexercised, ...limits].map(({ file }) => file),
  );
  const lastPart = (file: string): string => file.slice(file.lastIndexOf("/") + 1);
  return {
    scenario: (one) => (scenarios.some((other) => other !== one && other.name === one.name) ? labelOf(one) : one.name),
    file: (file) =>
      [...files].some((other) => other !== file && lastPart(other) === lastPart(file)) ? file : lastPart(file),
  };
}

function moveRow(scenario: Compared, names: Names): Cell[] {
  const { before, after, roundsChange } = scenario;
  const rate = leadingRate(scenario);
  const rounds = roundsChange && roundsFigure(roundsChange);
  return [
    names.scenario(scenario),
    capitalised(rate.outcome ?? ""),
    rate.valueIn(before),
    rate.valueIn(after),
    rate.change.withinNoise ? "not clear" : rate.shiftText(rate.change.difference),
    rounds ? `${rounds.valueIn(before)} → ${rounds.valueIn(after)}` : NO_FIGURE,
    countsText(scenario) || NO_FIGURE,
  ];
}

function causeRows(scenario: Compared, names: Names): Cell[][] {
  const { name, change, shareIn, shiftText } = leadingFigure(scenario);
  const causes = scenario.causes.toSorted((a, b) => Math.abs(shareIn(b.share)) - Math.abs(shareIn(a.share)));
  const rows = causes.map((cause) => [editText(cause), names.file(cause.file), shiftText(shareIn(cause.share))]);
  const rest = change.difference - sum(causes.map(({ share }) => shareIn(share)));
  if (Math.abs(rest) > 1e-9 && !shiftText(rest).startsWith("<"))
    rows.push(["Changes acting together", NO_FIGURE, shiftText(rest)]);
  return rows.map((row, place) => [place === 0 ? `${names.scenario(scenario)}: ${name}` : "", ...row]);
}

function otherLines(diff: SuiteDiff): string[] {
  const lines = diff.scenarios.flatMap((scenario) => {
    const { status, kind, after, notes } = scenario;
    const [first] = OUTCOMES[kind as Kind] ?? [];
    const news = {
      new: after && `New, with a ${first} rate of ${rateText(rateOf(after, first).rate)}.`,
      gone: "It has been removed.",
      unreadable: "It cannot be read.",
    }[status as string];
    return news || notes.length > 0 ? `${labelOf(scenario)}: ${[news ?? [], notes].flat().join(" ")}` : [];
  });
  const steady = withStatus(diff, "steady")
    .filter(({ counts }) => counts.length === 0)
    .map(({ file }) => file);
  return [
    ...diff.notes,
    ...lines,
    ...(steady.length > 0 ? [`Changed, with no clear effect: ${listed(steady, 10)}.`] : []),
  ];
}

function sectionsOf(diff: SuiteDiff, mostRows: number): Section[] {
  const moved = withStatus(diff, "moved") as Compared[];
  const recounted = withStatus(diff, "steady").filter(({ counts }) => counts.length > 0) as Compared[];
  const names = namesIn(diff);
  const others = otherLines(diff);
  const unshown =
    others.length > mostRows ? [`And ${formatCount(others.length - mostRows)} more, which the JSON has.`] : [];
  return [
    section(
      "What moved",
      ...cappedTable(
        ["Scenario", "Outcome", "Before", "After", "Change", "Mean rounds", "Counts"],
        [...moved, ...recounted].map((one) => moveRow(one, names)),
        mostRows,
      ),
    ),
    section(
      "How much each change accounts for",
      ...cappedTable(
        ["Scenario", "Change", "File", "Share"],
        moved.flatMap((one) => causeRows(one, names)),
        mostRows,
      ),
    ),
    section(
      "Changes that no scenario checks",
      ...cappedTable(
        ["Change", "File", "Why"],
        diff.unexercised.map((edit) => [editText(edit), names.file(edit.file), whyUnexercised(edit)]),
        mostRows,
      ),
      diff.unexercised.length > 0 && paragraph("To see what these do, add a scenario in which they matter."),
    ),
    section(
      "Changes to what a check allows",
      ...cappedTable(
        ["Change", "File"],
        diff.limits.map((edit) => [editText(edit), names.file(edit.file)]),
        mostRows,
      ),
    ),
    section("Other scenarios", others.length > 0 && list([...others.slice(0, mostRows), ...unshown])),
  ];
}

function chartsOf(moved: Compared[]): Block[] {
  const bars = moved.slice(0, MOST_BARS).map((scenario) => {
    const { outcome, valueIn } = leadingRate(scenario);
    const [before, after] = [scenario.before, scenario.after].map((odds) => rateOf(odds, outcome as Outcome));
    const label = `${capitalised(outcome ?? "")}: ${scenario.name}`;
    const text = `${valueIn(scenario.before)} → ${valueIn(scenario.after)}`;
    return { label, text, value: after.rate, low: after.low, high: after.high, marker: before.rate };
  });
  if (bars.length === 0) return [];
  const spec = barChart({ bars, axis: { format: "percent", domain: [0, 1] } });
  return [
    {
      type: "chart",
      id: "rates",
      title: "The largest moves",
      description: "The bar is now, and the notch is the base.",
      spec,
    },
  ];
}

function csvOf({ scenarios }: SuiteDiff): DataTable {
  const rows = scenarios.flatMap(({ file, name, status, kind, before, after }): DataTable["rows"] => {
    if (!kind || !after) return [[file, name, status, null, null, null]];
    const rates = OUTCOMES[kind].map((outcome) => [
      `${outcome}Rate`,
      before && rateOf(before, outcome).rate,
      rateOf(after, outcome).rate,
    ]);
    const rounds = after.rounds ? [["meanRounds", before?.rounds?.mean, after.rounds.mean]] : [];
    return [...rates, ...rounds].map((figures) => [file, name, status, ...figures]);
  });
  return { id: "figures", columns: ["file", "name", "status", "figure", "before", "after"], rows };
}

function reportOf(diff: SuiteDiff, sections: Section[]): Report {
  const summary = sectionsOf(diff, ROWS_ON_A_TERMINAL).flatMap(({ title, blocks }) =>
    blocks.length > 0 ? [paragraph(title), ...blocks] : [],
  );
  return {
    title: "Balance changes",
    subtitle: subtitleOf(diff),
    headline: headlineOf(diff),
    opening: idleRulesByFile(diff.scenarios),
    summary,
    sections,
    data: diff,
    csv: [csvOf(diff)],
  };
}

export function diffReport(diff: SuiteDiff): Report {
  const chart = section("Before and after", ...chartsOf(withStatus(diff, "moved") as Compared[]));
  return reportOf(diff, [chart, ...sectionsOf(diff, ROWS_ON_A_PAGE)]);
}

/** For a pull request or a job summary. */
export function diffMarkdown(diff: SuiteDiff): string {
  return renderMarkdown(reportOf(diff, sectionsOf(diff, ROWS_IN_MARKDOWN)));
}
