// Whether a run meets the scenario's `expect`. The gate judges it, with the standard of the intervals that a run shows.
import { observedIn } from "../../analysis/gate/figures.js";
import { againstIntent, type FigureCheck, type Verdict } from "../../analysis/gate/verdicts.js";
import type { Scenario } from "../../scenario/scenario.js";
import { Z95 } from "../../stats/intervals.js";
import type { Result } from "../../stats/result.js";
import { type Block, paragraph, type Tone } from "../document.js";
import { allowedText, figureWords, isRate, valueText } from "../gate/words.js";
import { formatDifferenceInFull, formatRate } from "../numbers.js";

/** "by 13.2 points". */
function missText(check: FigureCheck): string {
  if (check.against !== "expect") return "";
  const { figure, after, expected } = check;
  const miss = Math.max((expected.min ?? -Infinity) - after.value, after.value - (expected.max ?? Infinity));
  const size = formatDifferenceInFull(miss, after, isRate(figure) ? 100 : 1).replace("+", "");
  return Number(size) === 0 ? "" : ` by ${size}${isRate(figure) ? " points" : ""}`;
}

export function findingText(check: FigureCheck): string {
  const { figure, after, verdict } = check;
  const isPlainRate = verdict === "pass" && isRate(figure);
  const value = isPlainRate ? formatRate({ ...after, rate: after.value }) : valueText(figure, after);
  return `${figureWords(figure)} ${value}, expected ${allowedText(check)}`;
}

export function intentBlocks({ expect }: Scenario, result: Result): Block[] {
  if (!expect) return [];
  const checks = againstIntent(expect, observedIn(result), { pass: Z95, fail: Z95 });
  const withVerdict = (verdict: Verdict): FigureCheck[] => checks.filter((check) => check.verdict === verdict);
  const together = (verdict: Verdict, lead: string, tone: Tone): Block[] => {
    const findings = withVerdict(verdict).map(findingText);
    return findings.length > 0 ? [paragraph(`${lead}: ${findings.join("; ")}.`, tone)] : [];
  };
  return [
    ...withVerdict("fail").map((check) =>
      paragraph(`Expectation missed${missText(check)}: ${findingText(check)}.`, "bad"),
    ),
    ...together("undecided", "Expectations too close to call with these trials", "warning"),
    ...together("pass", "Expectations met", "good"),
  ];
}
