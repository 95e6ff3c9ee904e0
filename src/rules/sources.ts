import { DEFAULT_RULESET, READINGS, type Ruleset } from "./ruleset.js";

/** On one of the two rulebook pages, on another page of the author's, or our own reading. */
export type Source = "stated" | "companion" | "assumed";

export interface RuleOption {
  /** Under `rules`. */
  path: string;
  source: Source;
  meaning: string;
  /** Every reading worth trying, default first, where the choices can be listed. */
  readings?: readonly unknown[];
}

export interface RuleInForce extends RuleOption {
  value: unknown;
  changed: boolean;
}

const option = (path: string, source: Source, meaning: string, readings?: readonly unknown[]): RuleOption => ({
  path,
  source,
  meaning,
  ...(readings && { readings }),
});

export const RULE_OPTIONS: readonly RuleOption[] = [
  option("checks.die", "stated", "The dice of a check"),
  option("checks.opposedBase", "stated", "Added to an opposing score to make a Difficulty"),
  option("checks.ladder", "companion", "Named Difficulties"),
  option("checks.circumstances", "stated", "How far a circumstance moves a Difficulty"),
  option("checks.take10", "stated", "The roll that Take 10 gives, and its time"),
  option("checks.take20", "stated", "The roll that Take 20 gives, and its time"),
  option("checks.helpers", "stated", "How many may help, their Difficulty, and the bonus from each"),
  option("counts.importance", "assumed", "What each importance adds to a count"),
  option("counts.tier", "assumed", "What each tier multiplies it by"),
  option("counts.places", "assumed", "Which places in a side's ranking count", READINGS.places),
  option("counts.tierAppliesTo", "assumed", "Whose tier multiplies", READINGS.tierAppliesTo),
  option("counts.rankBy", "assumed", "What a side is ranked by", READINGS.rankBy),
  option("counts.successes", "assumed", "A table of what each opponent adds to the successes needed"),
  option("counts.failures", "assumed", "A table of what each party member adds to the failures allowed"),
  option("challenge.whoRolls", "assumed", "Who rolls when an opponent attacks", READINGS.whoRolls),
  option("challenge.simultaneous", "assumed", "Who wins when both sides are beaten at once", READINGS.simultaneous),
  option("challenge.overkill", "assumed", "Wounds past those that remove a member", READINGS.overkill),
  option("challenge.minorsCannotResist", "assumed", "Whose minors cannot resist damage", READINGS.minorsCannotResist),
  option("challenge.aftermathAssist", "assumed", "Whether allies help with treatment afterwards", [false, true]),
  option("challenge.roundLimit", "assumed", "Rounds before a challenge is called a timeout"),
  option("challenge.targets", "stated", "Targets of one attack, by tier"),
  option("challenge.ability", "companion", "The Difficulty of activating an ability"),
  option("challenge.skills.order", "stated", "The skill that sets the order of declaring"),
  option("challenge.skills.avoid", "companion", "The skills that avoid attacks"),
  option("challenge.skills.resist", "stated", "The skills that resist damage"),
  option("challenge.skills.treat", "stated", "The skills that treat wounds"),
  option("stealth.die", "companion", "The dice of a Resolution Roll"),
  option("stealth.base", "assumed", "Added to the resisting score in a Resolution Roll"),
  option("stealth.ladder", "assumed", "Named Difficulty modifiers"),
  option("stealth.riskyMargin", "assumed", "How narrow a miss is a Risky Success"),
  option("stealth.skills", "stated", "The skills that hide and notice"),
];

/** A count table is the designer's own to write, so it has no other readings, and by default it is empty. */
export function isCountTable({ path }: Pick<RuleOption, "path">): boolean {
  return path === "counts.successes" || path === "counts.failures";
}

function valueAt(rules: Ruleset, path: string): unknown {
  return path.split(".").reduce<unknown>((part, key) => (part as Record<string, unknown>)[key], rules);
}

/** Values are plain data: two are alike when their entries are, in any order. */
function isAlike(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const others = new Map(Object.entries(b));
  const entries = Object.entries(a);
  return entries.length === others.size && entries.every(([key, value]) => isAlike(value, others.get(key)));
}

export function rulesInForce(rules: Ruleset): RuleInForce[] {
  return RULE_OPTIONS.map((rule) => {
    const value = valueAt(rules, rule.path);
    return { ...rule, value, changed: !isAlike(value, valueAt(DEFAULT_RULESET, rule.path)) };
  });
}
