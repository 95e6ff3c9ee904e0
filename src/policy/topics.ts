import { allySelectors, furtherSelectors, type PolicyRule, targetSelectors, woundSelectors } from "./script.js";

/** What a word of the policy language asks about, where that matters before any play. No trial's result depends on these. */
export type Topic =
  /** The successes and failures that end the challenge. */
  | "counts"
  /** The types and totals of wounds. */
  | "totals"
  | "own declarations"
  | "enemy declarations";

type TopicsOfWords = Partial<Record<string, Topic>>;

const OF_TARGETS: TopicsOfWords = {
  treater: "enemy declarations",
  untargeted: "own declarations",
  "no-overkill": "own declarations",
};
const OF_ALLIES: TopicsOfWords = {
  treater: "own declarations",
  untargeted: "enemy declarations",
  "needs-help": "own declarations",
  attacking: "own declarations",
  "worth-helping": "own declarations",
};
const OF_WOUNDS: TopicsOfWords = { untargeted: "enemy declarations", "not-being-treated": "own declarations" };

/** A rule's condition may ask about more. */
export function topicsOfChoices(rule: PolicyRule): Topic[] {
  const topicsIn = (topics: TopicsOfWords, selectors: { pick: string; only?: string[] }[]): Topic[] =>
    selectors.flatMap(({ pick, only = [] }) => [pick, ...only].flatMap((word) => topics[word] ?? []));
  switch (rule.do) {
    case "attack":
      return topicsIn(OF_TARGETS, [...targetSelectors(rule), ...furtherSelectors(rule)]);
    case "assist":
      return topicsIn(OF_ALLIES, allySelectors(rule));
    case "treat":
      return ["totals", ...topicsIn(OF_WOUNDS, woundSelectors(rule))];
    default:
      return [];
  }
}
