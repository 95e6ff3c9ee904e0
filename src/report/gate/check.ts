import type { SuiteCheck } from "../../analysis/gate/check.js";
import { type ScenarioCheck, STATUSES } from "../../analysis/gate/judge.js";
import { tolerancesMoved } from "../../analysis/gate/verdicts.js";
import { groupedBy } from "../../analysis/groups.js";
import { type OutputKind, signedOutput } from "../../scenario/output-file.js";
import {
  type Block,
  type Cell,
  command,
  type DataTable,
  list,
  NO_FIGURE,
  paragraph,
  type Report,
  section,
} from "../document.js";
import { idleRulesByFile } from "../idle-rules.js";
import { formatCount, plural } from "../numbers.js";
import { renderMarkdown } from "../render/markdown.js";
import { capitalised, listed } from "../text.js";
import { beforeAndAfter } from "./charts.js";
import { cappedTable, ROWS_IN_MARKDOWN, ROWS_ON_A_PAGE } from "./tables.js";
import {
  allowedText,
  effortText,
  fieldText,
  figureWords,
  findingLines,
  hasMoved,
  hasWideTolerance,
  isUnexplained,
  labelOf,
  limitLines,
  STATUS_WORDS,
  shiftText,
  toleranceText,
  troubledFigures,
  UNEXPLAINED,
  valueText,
} from "./words.js";

const CHANGES_ON_A_TERMINAL = 12;

function largestMove(scenarios: readonly ScenarioCheck[]): string {
  const moves = scenarios.flatMap(({ name, figures }) =>
    figures.flatMap((check) => (check.against === "baseline" && check.verdict === "fail" ? { name, check } : [])),
  );
  if (moves.length === 0) return "";
  const { name, check } = moves.reduce((a, b) => (tolerancesMoved(b.check) > tolerancesMoved(a.check) ? b : a));
  const [before, after] = [check.before, check.after].map((value) => valueText(check.figure, value));
  return ` The largest move is the ${figureWords(check.figure)} of “${name}”, from ${before} to ${after}.`;
}

function headlineOf({ passed, counts, scenarios, shard }: SuiteCheck): string {
  const all = scenarios.length;
  if (all === 0) return `Nothing to do: there are more shards (${shard?.count}) than scenarios.`;
  if (passed) {
    const wide = scenarios.filter(hasWideTolerance).length;
    if (all === 1) return `Passed: the scenario is within its limits${wide > 0 ? ", but they are wide" : ""}.`;
    const caveat = wide > 0 ? `, but ${formatCount(wide)} of them ${wide === 1 ? "has" : "have"} a wide tolerance` : "";
    return `Passed: all ${formatCount(all)} scenarios are within their limits${caveat}.`;
  }
  const parts = STATUSES.filter((status) => counts[status] > 0).map(
    (status) => `${formatCount(counts[status])} ${STATUS_WORDS[status].text}`,
  );
  return `Did not pass. Of ${plural(all, "scenario")}: ${listed(parts)}.${largestMove(scenarios)}`;
}

function subtitleOf({ tolerance, seed, shard }: SuiteCheck): string {
  const terms = tolerance
    ? `Against the baseline, within ${toleranceText(tolerance)} unless a scenario says otherwise`
    : "Against each scenario's design intent, with no baseline";
  return `${terms}; seed ${seed}${shard ? `; shard ${shard.index}/${shard.count} only` : ""}`;
}

function figureRows(scenarios: readonly ScenarioCheck[], against: "baseline" | "expect"): Cell[][] {
  return scenarios.flatMap((scenario) =>
    troubledFigures(scenario)
      .filter((check) => check.against === against)
      .map((check, row) => {
        const { figure } = check;
        const after = valueText(figure, check.after);
        const values =
          check.against === "baseline"
            ? [valueText(figure, check.before), after, shiftText(figure, check.change)]
            : [after];
        return [
          row === 0 ? labelOf(scenario) : "",
          capitalised(figureWords(figure)),
          ...values,
          allowedText(check),
          STATUS_WORDS[check.verdict],
        ];
      }),
  );
}

/** A rule or a roster that many scenarios share is told once. */
function changeRows(scenarios: readonly ScenarioCheck[]): Cell[][] {
  const all = scenarios.flatMap(({ file, changes }) => changes.map((change) => ({ file, change })));
  return groupedBy(all, ({ change }) => JSON.stringify(change)).map((alike) => {
    const { path, before, after } = alike[0].change;
    const files = alike.map(({ file }) => file);
    return [path, fieldText(before), fieldText(after), listed(files, 4)];
  });
}

/** Each way out that applies to some undecided scenario. */
function stepsForUndecided(scenarios: readonly ScenarioCheck[]): string[] {
  const undecided = scenarios.filter(({ status }) => status === "undecided");
  const tooClose = undecided.filter(({ cutShort }) => !cutShort).flatMap(troubledFigures);
  return [
    undecided.some(({ cutShort }) => cutShort) &&
      "The check was stopped early by --max-trials. Raise that number, or leave the flag out.",
    tooClose.some(({ against }) => against === "baseline") &&
      "A figure has moved by about as much as its tolerance. If that is fine, record the baseline again. If not, undo the change.",
    tooClose.some(({ against }) => against === "expect") &&
      "A figure is right at the end of its `expect` range. Widen the range a little, or change the scenario to bring the figure further inside.",
    undecided.some(({ method }) => method === "sample") &&
      "For a scenario that can be solved, --method exact settles it.",
  ].filter((step) => typeof step === "string");
}

function advice({ scenarios, counts, accept }: SuiteCheck): Block[] {
  const missesIntent = scenarios.some((one) => troubledFigures(one).some(({ against }) => against === "expect"));
  const isAcceptable =
    counts.new + counts.gone > 0 || scenarios.some((one) => hasMoved(one) || one.unrecordedTolerance);
  return [
    counts.undecided > 0 &&
      paragraph("Undecided means that the trials played could not show which side of a limit a figure is on."),
    counts.undecided > 0 && list(stepsForUndecided(scenarios)),
    missesIntent &&
      paragraph(
        "A new baseline does not excuse a scenario from its design intent: change the scenario, or what it expects.",
      ),
    counts.gone > 0 &&
      paragraph(
        `Accepting drops ${plural(counts.gone, "gone scenario")} from the baseline. If you named only part of the suite, check the whole of it.`,
      ),
    isAcceptable && !!accept && command(accept, "If the changes are intended, accept them and commit the baseline:"),
  ].filter((block) => !!block);
}

function csvOf(scenarios: readonly ScenarioCheck[]): DataTable {
  return {
    id: "figures",
    columns: ["file", "name", "status", "figure", "against", "verdict", "before", "after", "low", "high"],
    rows: scenarios.flatMap(({ file, name, status, figures }) =>
      figures.length === 0
        ? [[file, name, status, ...Array(7).fill(null)]]
        : figures.map((check) => {
            const { figure, against, verdict, after } = check;
            const before = check.against === "baseline" ? check.before.value : null;
            return [file, name, status, figure, against, verdict, before, after.value, after.low, after.high];
          }),
    ),
  };
}

function reportOf(check: SuiteCheck, charts: Block[], mostRows: number): Report {
  const scenarios = check.scenarios.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
  const troubled = scenarios.filter(({ status }) => status !== "pass");
  const rowsOf = (columns: string[], rows: Cell[][]): Block[] => cappedTable(columns, rows, mostRows);
  const unexplained = troubled.filter(isUnexplained).map(({ file }) => file);
  const noted = troubled.flatMap((one) => one.notes.map((note) => [labelOf(one), STATUS_WORDS[one.status], note]));
  const limits = scenarios.flatMap((one) => limitLines(one).map((line) => [labelOf(one), line]));
  const everyOne = scenarios.map((one) => [
    labelOf(one),
    one.kind ?? NO_FIGURE,
    effortText(one),
    STATUS_WORDS[one.status],
  ]);
  return {
    title: "Balance check",
    subtitle: subtitleOf(check),
    headline: headlineOf(check),
    opening: idleRulesByFile(check.scenarios),
    summary: [
      ...troubled.flatMap((one) => {
        const { text, tone } = STATUS_WORDS[one.status];
        const heading = `${text.toUpperCase()} ${labelOf(one)}${one.method ? `, ${effortText(one)}` : ""}`;
        return [paragraph(heading, tone), list(findingLines(one, CHANGES_ON_A_TERMINAL))];
      }),
      ...(limits.length > 0
        ? [paragraph("Limits to look at", "warning"), list(limits.map((row) => row.join(": ")))]
        : []),
      ...advice(check),
    ],
    sections: [
      section(
        "What was changed since the baseline",
        ...rowsOf(["Rule or field", "Before", "After", "In"], changeRows(scenarios)),
        unexplained.length > 0 && paragraph(`${listed(unexplained, 4)}: ${UNEXPLAINED}`),
      ),
      section("Before and after", ...charts),
      section(
        "What moved",
        ...rowsOf(
          ["Scenario", "Figure", "Before", "After", "Change", "Allowed", "Verdict"],
          figureRows(troubled, "baseline"),
        ),
      ),
      section(
        "Where the design intent is not met",
        ...rowsOf(["Scenario", "Figure", "Now", "Expected", "Verdict"], figureRows(troubled, "expect")),
      ),
      section("What could not be compared", ...rowsOf(["Scenario", "Status", "Why"], noted)),
      section("Limits to look at", ...rowsOf(["Scenario", "Note"], limits)),
      section("What to do", ...advice(check)),
      section("Every scenario", ...rowsOf(["Scenario", "Kind", "Played", "Status"], everyOne)),
    ],
    data: check,
    csv: [csvOf(check.scenarios)],
  };
}

export function checkReport(check: SuiteCheck): Report {
  return reportOf(check, beforeAndAfter(check.scenarios), ROWS_ON_A_PAGE);
}

const SIGNED_MARKDOWN = signedOutput("Markdown summary", "markup");

export const MARKDOWN_OUTPUT: OutputKind = {
  ...SIGNED_MARKDOWN,
  // A summary from 0.1.0 is not signed, and is known by its title and subtitle.
  isOwn: (text) =>
    text.includes("<!-- potestas ") ? SIGNED_MARKDOWN.isOwn(text) : /^# Balance check\s+Against .*; seed /.test(text),
};

/** For a pull request or a job summary. */
export function checkMarkdown(check: SuiteCheck): string {
  return renderMarkdown(reportOf(check, [], ROWS_IN_MARKDOWN));
}
