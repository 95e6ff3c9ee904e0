import type { ChallengeScenario } from "../../scenario/scenario.js";
import { sum } from "../../stats/endings.js";
import type { ChallengeResult } from "../../stats/result.js";
import { COLORS } from "../charts/theme.js";
import { type Chart, list, paragraph, section } from "../document.js";
import { formatCount, formatMean, formatShare } from "../numbers.js";
import { countSentence, countsSection } from "./counts.js";
import { distributionData, histogram } from "./histogram.js";
import { membersData, membersSection, mostWoundedSentence, removalSentence, woundsData } from "./members.js";
import { outcomeSeries, rateFigure } from "./outcomes.js";
import type { KindParts } from "./parts.js";
import { firingBlocks, firingData, policiesList, policiesSentence } from "./policies.js";
import { type PolicyRange, policyRangeCharts, policyRangeData, rangeSentences, rangeWithOwn } from "./policy-range.js";
import { decidedChart, lengthSentence, roundsChart, roundsData, roundsFigure } from "./rounds.js";

/** Wounds short of being beaten. */
const NARROW_MARGIN = 2;

function closenessSentence({ margins, trials }: ChallengeResult): string {
  const narrow = sum([margins.win, margins.loss].flatMap((shares) => shares.slice(0, NARROW_MARGIN + 1)));
  return `In ${formatShare(narrow, trials)} of trials the winners finish within ${NARROW_MARGIN} wounds of being beaten themselves.`;
}

/** Undefined where no trial had a winner. */
function marginsChart(result: ChallengeResult): Chart | undefined {
  const series = (["win", "loss"] as const).map((outcome) => ({
    ...outcomeSeries(outcome),
    shares: result.margins[outcome],
  }));
  if (!series.some(({ shares }) => shares.some(Boolean))) return undefined;
  return histogram({
    id: "margins",
    title: "How close it was",
    description: closenessSentence(result),
    across: "How many wounds the winners were from defeat",
    up: "Share of trials",
    series,
    trials: result.trials,
  });
}

function lastingSentence({ lastingInjuries, outcomes, method }: ChallengeResult): string | undefined {
  if (!lastingInjuries) return "Lasting injuries were too much work to solve exactly. A sampled run gives them.";
  const { meanPerWin: mean, low, high, shares } = lastingInjuries;
  if (mean === null || low === null || high === null) return undefined;
  if (mean === 0) return `No win ${method === "exact" ? "leaves" : "left"} the party with a lasting injury.`;
  const share = formatShare(sum(shares.slice(1)), outcomes.win.count ?? 0);
  return `Lasting injuries: ${formatMean({ mean, low, high })} per win. ${share} of wins leave the party with at least one.`;
}

/** Undefined where no win left an injury. */
function lastingInjuriesChart(result: ChallengeResult): Chart | undefined {
  if (!result.lastingInjuries?.meanPerWin) return undefined;
  return histogram({
    id: "lasting-injuries",
    title: "What a win costs",
    description: lastingSentence(result) ?? "",
    across: "Lasting injuries",
    up: "Share of wins",
    series: [{ label: "", color: COLORS.pink, shares: result.lastingInjuries.shares }],
    trials: result.outcomes.win.count ?? 0,
  });
}

export function challengeParts(scenario: ChallengeScenario, result: ChallengeResult, builtIn?: PolicyRange): KindParts {
  const { needed, outcomes, members, lastingInjuries, policyRules = [] } = result;
  const range = builtIn && rangeWithOwn(scenario, outcomes.win, builtIn);
  const lasting = lastingSentence(result);
  const facts = [
    lengthSentence(result),
    countSentence(scenario, "opponents"),
    countSentence(scenario, "party"),
    mostWoundedSentence(result),
    removalSentence(result),
    lasting,
    policiesSentence(scenario),
    ...rangeSentences(range ?? []),
  ];
  return {
    figures: [
      rateFigure("Win", outcomes.win),
      rateFigure("Loss", outcomes.loss),
      roundsFigure(result),
      {
        label: "Counts",
        value: `${formatCount(needed.successes)} / ${formatCount(needed.failures)}`,
        note: "successes / failures",
      },
    ],
    summary: [list(facts.filter((fact) => typeof fact === "string"))],
    sections: [
      section("Length", paragraph(lengthSentence(result)), roundsChart(result), decidedChart(result)),
      section("Endings", marginsChart(result), lastingInjuriesChart(result) ?? (!!lasting && paragraph(lasting))),
      membersSection(result),
      countsSection(scenario),
      section(
        "Policies",
        policiesList(scenario),
        ...firingBlocks(scenario, policyRules, result.trials),
        ...policyRangeCharts(range ?? []),
      ),
    ],
    csv: [
      roundsData(result),
      distributionData("margins", "woundsFromDefeat", result.margins),
      members && membersData(members),
      members && woundsData(members),
      lastingInjuries && distributionData("lasting-injuries", "injuries", { shareOfWins: lastingInjuries.shares }),
      policyRules.length > 0 && firingData(policyRules),
      range && policyRangeData(range),
    ].filter((data) => !!data),
  };
}
