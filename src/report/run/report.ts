import { groupedBy } from "../../analysis/groups.js";
import { idleRulesIn } from "../../analysis/idle-rules.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Result } from "../../stats/result.js";
import { type Block, command, paragraph, type Report, section } from "../document.js";
import { appliedBlocks, appliedData } from "../house-rules.js";
import { idleRulesWarning } from "../idle-rules.js";
import { plural } from "../numbers.js";
import { capitalised, listed } from "../text.js";
import { adventureParts } from "./adventure.js";
import { challengeParts } from "./challenge.js";
import { checkParts } from "./check.js";
import { hasNoTrials, headline } from "./headline.js";
import { intentBlocks } from "./intent.js";
import { outcomesChart, outcomesData, outcomesTable } from "./outcomes.js";
import type { KindParts } from "./parts.js";
import type { PolicyRange } from "./policy-range.js";
import { changedRulesNote, readingsSection } from "./readings.js";
import { stealthParts } from "./stealth.js";

export interface Run {
  scenario: Scenario;
  result: Result;
  /** The command that reproduces the run, from `shellCommand`. */
  command?: string;
  /** The command that narrates a trial of this run: the same file, seed and overrides. */
  traceCommand?: (trial: number) => string;
  /** The command that searches for this challenge's best play, with the same overrides. */
  exploitCommand?: string;
  policyRange?: PolicyRange;
}

const INTERVAL_NOTE =
  "The likely range, or 95% interval, is the room left for the luck of these trials: it holds the true chance 19 times in 20, and four times the trials make it half as wide.";

/** "1,000,000 trials, seed potestas", or "solved exactly". */
export function provenance({ method, trials, seed, partial }: Result): string {
  return method === "exact"
    ? "solved exactly"
    : `${plural(trials, "trial")}${partial ? " (partial)" : ""}, seed ${seed}`;
}

function partsOf({ scenario, result, policyRange }: Run): KindParts {
  if (result.kind === "challenge" && scenario.kind === "challenge")
    return challengeParts(scenario, result, policyRange);
  if (result.kind === "check" && scenario.kind === "check") return checkParts(scenario, result);
  if (result.kind === "stealth") return stealthParts(result);
  if (result.kind === "adventure" && scenario.kind === "adventure") return adventureParts(scenario, result);
  throw new TypeError(`The result of a ${result.kind} cannot be that of a ${scenario.kind}.`);
}

function warnings(result: Result): Block[] {
  return [
    result.partial && `Partial result: the run was interrupted after ${plural(result.trials, "trial")}.`,
    result.kind === "challenge" && result.timeoutReason && `Trials reach the round limit. ${result.timeoutReason}`,
  ].flatMap((text) => (text ? [paragraph(text, "warning")] : []));
}

function notableTrials({ result, traceCommand }: Run): Block[] {
  return groupedBy(result.notableTrials, ({ trial }) => String(trial)).map((reasons) => {
    const [{ trial }] = reasons;
    const summaries = [...new Set(reasons.map(({ summary }) => summary))].join("; ");
    const label = `${capitalised(listed(reasons.map(({ why }) => why)))}: trial ${trial}, ${summaries}.`;
    return traceCommand ? command(traceCommand(trial), label) : paragraph(label);
  });
}

/** The report of one scenario's run, of any kind: sampled, exact or partial. */
export function runReport(run: Run): Report {
  const { scenario, result } = run;
  const frame = {
    title: result.name,
    subtitle: `${capitalised(result.kind)}, ${provenance(result)}`,
    headline: headline(result),
    command: run.command,
    data: result,
  };
  if (hasNoTrials(result)) return { ...frame, opening: warnings(result), summary: [], sections: [], csv: [] };

  const parts = partsOf(run);
  const trials = notableTrials(run);
  const bestPlay =
    result.kind === "challenge" && run.exploitCommand
      ? [command(run.exploitCommand, "A min-maxer may do much better. To find the best play:")]
      : [];
  return {
    ...frame,
    opening: [
      ...warnings(result),
      { type: "figures", items: parts.figures },
      ...intentBlocks(scenario, result),
      ...idleRulesWarning(idleRulesIn(scenario, result)),
    ],
    summary: [
      outcomesTable(result),
      ...parts.summary,
      ...appliedBlocks(scenario, result, true),
      ...changedRulesNote(scenario),
      ...trials.slice(0, run.traceCommand ? 1 : 0),
      ...bestPlay,
    ],
    sections: [
      section(
        "Outcomes",
        !!scenario.description && paragraph(scenario.description),
        outcomesChart(result),
        outcomesTable(result),
        result.method === "sample" && paragraph(INTERVAL_NOTE, "muted"),
      ),
      ...parts.sections,
      section("House rules", ...appliedBlocks(scenario, result, false)),
      section("Best play", ...bestPlay),
      readingsSection(scenario),
      section("Trials worth reading", ...trials),
    ],
    csv: [outcomesData(result), ...parts.csv, ...appliedData(result)],
  };
}
