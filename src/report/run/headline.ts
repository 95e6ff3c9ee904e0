import type { Needed } from "../../rules/setups.js";
import type { AdventureResult, ChallengeResult, CheckResult, Rate, Result, StealthResult } from "../../stats/result.js";
import { formatNeeded, formatRate, formatShare, plural } from "../numbers.js";
import { giveawayName } from "./stealth.js";

const FOREGONE = 0.95;
/** Wins and losses this near each other feel even at the table. */
const EVEN_WITHIN = 0.1;
const NOTICEABLE = 0.05;
/** An interval wider than this supports no verdict. */
const TOO_VAGUE = 0.2;

const isVague = ({ low, high }: Rate): boolean => high - low > TOO_VAGUE;

function verdict({ win, loss, draw, timeout }: ChallengeResult["outcomes"]): {
  says: string;
  wants?: "harder" | "easier";
} {
  if (isVague(win)) return { says: "Too few trials to judge" };
  if (timeout.rate >= 0.5) return { says: "This challenge stalls" };
  if (draw.rate >= 0.5) return { says: "Both sides usually fall together" };
  if (win.rate >= FOREGONE) return { says: "A near-certain win", wants: "harder" };
  if (win.rate <= 1 - FOREGONE) return { says: "All but hopeless", wants: "easier" };
  if (Math.abs(win.rate - loss.rate) <= EVEN_WITHIN) return { says: "An even contest" };
  return win.rate > loss.rate
    ? { says: "A favourable contest", wants: "harder" }
    : { says: "An uphill contest", wants: "easier" };
}

function advice({ successes, failures }: Needed, wants: "harder" | "easier"): string {
  const [these, those] = [plural(successes, "success", "successes"), plural(failures, "failure")];
  const options =
    wants === "harder"
      ? [`more than ${these}`, failures > 1 && `fewer than ${those}`]
      : [successes > 1 && `fewer than ${these}`, `more than ${those}`];
  return `To make it ${wants}, try ${options.filter(Boolean).join(" or ")}.`;
}

function challengeHeadline({ outcomes, rounds, needed }: ChallengeResult): string {
  const { says, wants } = verdict(outcomes);
  const { p5, p95, p99 } = rounds.quantiles;
  const wins = `the party wins ${formatRate(outcomes.win)} of the time`;
  if (p99 === 0) return `Over before it starts: a side is already beaten before round 1, so ${wins}.`;
  // Advice on the counts would be beside the point while the round limit decides so much.
  if (outcomes.timeout.rate >= NOTICEABLE) {
    return `${says}: ${wins}, and ${formatRate(outcomes.timeout)} of trials reach the round limit undecided.`;
  }
  const length = `${p5 === p95 ? "" : `${p5} to `}${plural(p95, "round")}`;
  return `${says}: ${wins}, and it usually takes ${length}.${wants ? ` ${advice(needed, wants)}` : ""}`;
}

function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.filter((item) => measure(item) > 0).sort((a, b) => measure(b) - measure(a))[0];
}

function stealthHeadline({ outcomes, giveaways, trials }: StealthResult): string {
  const odds = `The party slips by unnoticed ${formatRate(outcomes.clean)} of the time, and is caught ${formatRate(outcomes.caught)} of the time.`;
  const worst = highest(giveaways, ({ caught }) => caught);
  if (!worst) return odds;
  return `${odds} The weak point is ${giveawayName(worst)}, which ends ${formatShare(worst.caught, trials)} of attempts.`;
}

function checkHeadline({ outcomes, needed, difficulty }: CheckResult): string {
  const { successes, failures } = needed;
  const task = successes === 1 && failures === 1 ? "the check is passed" : `the party gets ${formatNeeded(needed)}`;
  return `Against Difficulty ${difficulty}, ${task} ${formatRate(outcomes.win)} of the time.`;
}

function adventureHeadline({ outcomes, steps }: AdventureResult): string {
  const odds = `The party wins through ${formatRate(outcomes.win)} of the time.`;
  const worst = highest(steps, ({ lost }) => lost.rate);
  if (!worst) return odds;
  const isOnly = steps.every((step) => step === worst || step.lost.rate === 0);
  return `${odds} The adventure is lost ${isOnly ? "only" : "most often"} at “${worst.name}”: ${formatRate(worst.lost)} of all parties end there without a win.`;
}

export const hasNoTrials = ({ method, trials }: Result): boolean => method === "sample" && trials === 0;

/** A result's conclusion, in a sentence or two. */
export function headline(result: Result): string {
  if (hasNoTrials(result)) return "No trial finished, so there is nothing to conclude.";
  switch (result.kind) {
    case "challenge":
      return challengeHeadline(result);
    case "stealth":
      return stealthHeadline(result);
    case "check":
      return checkHeadline(result);
    case "adventure":
      return adventureHeadline(result);
  }
}
