import {
  type AllyFilter,
  type AllyPick,
  allySelectors,
  furtherSelectors,
  type PolicyRule,
  type Selector,
  type TargetFilter,
  type TargetPick,
  targetSelectors,
  type WoundFilter,
  type WoundPick,
  woundSelectors,
} from "./script.js";

/**
 * What a policy can look at, beyond who is present, their odds, and how near each is to removal. The engine leaves out
 * whatever no policy in play reads, so a term or filter that lists too little gives wrong results.
 */
export type Reading =
  | "round"
  /** The successes and failures so far. */
  | "tallies"
  /** The successes and failures that end the challenge. */
  | "counts"
  /** How many wounds each member has. */
  | "wounds"
  /** Each wound's type and total. */
  | "totals"
  | "luck"
  | "own declarations"
  | "enemy declarations"
  /** Its own side's declarations, but only while an enemy who can be removed is present. */
  | "overkill"
  /** Both sides' declarations, but only in a round in which an enemy might treat. */
  | "enemy treatments";

export const DECLARATIONS: readonly Reading[] = [
  "own declarations",
  "enemy declarations",
  "overkill",
  "enemy treatments",
];

type Readings<Name extends string> = Partial<Record<Name, Reading[]>>;

const TARGET_READS: Readings<TargetPick | TargetFilter> = {
  "most-wounded": ["wounds"],
  random: ["luck"],
  treater: ["enemy treatments"],
  untargeted: ["own declarations"],
  "no-overkill": ["overkill"],
  wounded: ["wounds"],
};
const ALLY_READS: Readings<AllyPick | AllyFilter> = {
  "most-wounded": ["wounds"],
  random: ["luck"],
  treater: ["own declarations"],
  untargeted: ["enemy declarations"],
  "needs-help": ["own declarations"],
  attacking: ["own declarations"],
};
const WOUND_READS: Readings<WoundPick | WoundFilter> = {
  untargeted: ["enemy declarations"],
  "not-being-treated": ["own declarations"],
};

function choiceReads<Pick extends string, Filter extends string>(
  readings: Readings<Pick | Filter>,
  selectors: (Selector<Pick, Filter> & { pick: Pick })[],
): Reading[] {
  return selectors.flatMap(({ pick, only = [] }) => [pick, ...only].flatMap((word) => readings[word] ?? []));
}

/** What a rule's choices read. Its condition may read more. */
export function choicesRead(rule: PolicyRule): Reading[] {
  switch (rule.do) {
    case "attack":
      return [
        ...(rule.attack === "random" ? (["luck"] as const) : []),
        ...choiceReads(TARGET_READS, [...targetSelectors(rule), ...furtherSelectors(rule)]),
      ];
    case "assist":
      return choiceReads(ALLY_READS, allySelectors(rule));
    case "treat":
      return ["totals", ...choiceReads(WOUND_READS, woundSelectors(rule))];
    default:
      return [];
  }
}
