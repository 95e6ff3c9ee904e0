import { prospectsOf } from "../../policy/outlook.js";
import { type Policy, ruleRows } from "../../policy/script.js";
import { LOSS, neededIn, TIMEOUT, WIN } from "../../rules/setups.js";
import { plural } from "../../scenario/counting.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { describeEnding, entriesFor, notableTrial, sum } from "../../stats/endings.js";
import type { Estimator } from "../../stats/intervals.js";
import type { ChallengeResult, NotableTrial, RuleFigures } from "../../stats/result.js";
import { type Figures, withoutTrailingZeros } from "../../stats/tally.js";
import type { KindOfScenario } from "../game.js";
import { setOut } from "./match.js";
import { memberFigures } from "./member-figures.js";

/** Fewer timeouts than this change no conclusion. */
const TIMEOUTS_WORTH_EXPLAINING = 0.001;

export const summariseChallenge: KindOfScenario<ChallengeScenario>["summarise"] = (
  scenario,
  figures,
  endings,
  estimator,
) => {
  const { margins, timeoutTallies = [0, 0] } = figures.counts;
  const timeouts = endings.count(TIMEOUT);
  const shares = (outcome: number): number[] =>
    withoutTrailingZeros(entriesFor(outcome, margins).map((count) => estimator.share(count)));
  return {
    needed: neededIn(scenario),
    rounds: endings.rounds(),
    margins: { win: shares(WIN), loss: shares(LOSS) },
    ...(estimator.share(timeouts) >= TIMEOUTS_WORTH_EXPLAINING && {
      timeoutReason: timeoutReason(scenario, timeoutTallies[0] / timeouts, timeoutTallies[1] / timeouts),
    }),
    members: memberFigures(scenario, figures, estimator),
    ...((figures.counts.lasting || !estimator.isExact) && { lastingInjuries: lastingInjuries(figures, estimator) }),
    policyRules: ruleFigures(scenario.policies, figures.counts.rules ?? []),
    notableTrials: [...endings.typical(describeEnding), ...closest(figures), ...endings.longest(describeEnding)],
  };
};

function lastingInjuries({ counts }: Figures, estimator: Estimator): ChallengeResult["lastingInjuries"] {
  const lasting = withoutTrailingZeros(entriesFor(WIN, counts.lasting));
  const wins = sum(lasting);
  const { mean, low, high } = estimator.mean(lasting);
  return {
    ...(wins > 0 ? { meanPerWin: mean, low, high } : { meanPerWin: null, low: null, high: null }),
    shares: lasting.map((count) => estimator.share(count, wins)),
  };
}

/** `fired` is by row, for these policies in this order. */
export function ruleFigures(policies: readonly Policy[], fired: readonly number[]): RuleFigures[] {
  let next = 0;
  return policies.flatMap((policy) => {
    const rows = ruleRows(policy).map((row) => ({ ...row, count: fired[next++] ?? 0 }));
    const declarations = sum(rows.map((row) => row.count));
    return rows
      .filter((row) => !row.implicit || row.count > 0)
      .map((row) => ({ ...row, share: declarations === 0 ? 0 : row.count / declarations }));
  });
}

function closest({ firsts }: Figures): NotableTrial[] {
  const narrowest = (outcome: string, margins: (number | null)[]): NotableTrial[] => {
    const margin = margins.findIndex((trial) => trial !== null);
    const reverse = outcome === "win" ? "defeat" : "victory";
    return notableTrial("closest", margins[margin], `a ${outcome}, ${plural(margin, "wound")} from ${reverse}`);
  };
  return [
    ...narrowest("win", entriesFor(WIN, firsts.margins)),
    ...narrowest("loss", entriesFor(LOSS, firsts.margins)),
  ].slice(0, 1);
}

function timeoutReason(scenario: ChallengeScenario, successes: number, failures: number): string {
  const { challenge, blows } = setOut(scenario);
  const { needed, party, opponents } = challenge;
  const [ours, theirs] = [party, opponents].map(({ members, enemy }) =>
    members.some(({ weapons }) =>
      weapons.some((weapon) => prospectsOf(weapon, enemy.members, blows).some(({ chance }) => chance > 0)),
    ),
  );
  if (!ours && !theirs) return "Nobody can hurt anybody: no attack can pass all of its checks unaided.";

  const limit = plural(scenario.rules.challenge.roundLimit, "round");
  const progress =
    `At the limit of ${limit}, the unfinished challenges stood on average at ${successes.toFixed(1)} of ` +
    `${needed.successes} successes and ${failures.toFixed(1)} of ${needed.failures} failures.`;
  if (!ours) return `The party cannot hurt any opponent. ${progress}`;
  if (!theirs) return `The opponents cannot hurt the party. ${progress}`;
  return `${progress} Lower the counts, or raise rules.challenge.roundLimit.`;
}
