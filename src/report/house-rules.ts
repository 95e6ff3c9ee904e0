// House rules in words, and how often they applied.
import { type HouseRuleInForce, houseRulesInForce } from "../analysis/house-rules.js";
import type { Amount, Effect, HouseRule, RuleAfterRound, RuleOnCheck } from "../rules/house/house-rule.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Result } from "../stats/result.js";
import { type Block, type Cell, type DataTable, paragraph, table } from "./document.js";
import { formatAverage, formatCount } from "./numbers.js";
import { listed } from "./text.js";

const EFFECTS: Record<Effect, string> = {
  withdraw: "withdraw",
  recover: "recover from a wound",
  wound: "take a wound",
};

const adding = (amount: Amount): string =>
  /^-[\w.]+$/.test(`${amount}`) ? `subtract ${`${amount}`.slice(1)}` : `add ${amount}`;

function effectsOnCheck({ die, bonus, reroll, result, extra }: RuleOnCheck): unknown[] {
  return [
    die && `roll ${die}`,
    bonus !== undefined && adding(bonus),
    reroll && "roll again",
    result,
    extra !== undefined && `count ${extra} extra`,
  ];
}

function effectsAfterRound({ roll, difficulty, pass, fail, do: always }: RuleAfterRound): unknown[] {
  return [
    roll && `roll ${roll} against ${difficulty}`,
    pass && `on a pass ${EFFECTS[pass]}`,
    fail && `on a failure ${EFFECTS[fail]}`,
    always && EFFECTS[always],
  ];
}

/** "On attack, for party, when not passed: roll again. Uses in a scene: 2." */
export function houseRuleText(rule: HouseRule): string {
  const checks = "check" in rule && listed(rule.check.map((kind) => (kind === "any" ? "any check" : kind)));
  const occasion = [
    checks ? `On ${checks}` : "After each round",
    rule.for && `for ${listed(rule.for, 6)}`,
    rule.when && `when ${rule.when}`,
  ];
  const effects = "check" in rule ? effectsOnCheck(rule) : effectsAfterRound(rule);
  const uses = rule.uses === undefined ? "" : ` Uses in a scene: ${rule.uses}.`;
  return `${occasion.filter(Boolean).join(", ")}: ${listed(effects.filter(Boolean) as string[])}.${uses}`;
}

function idleNote(rules: readonly HouseRuleInForce[]): Block[] {
  const reasons = Map.groupBy(
    rules.filter(({ idle }) => idle),
    ({ idle }) => idle,
  );
  const parts = [...reasons].map(([why, alike]) => `${listed(alike.map(({ name }) => `“${name}”`))} (${why})`);
  return parts.length > 0 ? [paragraph(`House rules that play no part here: ${parts.join("; ")}.`, "muted")] : [];
}

export function houseRulesBlocks(rules: readonly HouseRuleInForce[] = []): Block[] {
  const rows = rules.filter(({ idle }) => !idle).map(({ name, rule }) => [name, houseRuleText(rule)]);
  const caption = "House rules, in the order in which they apply";
  return [...(rows.length > 0 ? [table(["Rule", "What it does"], rows, caption)] : []), ...idleNote(rules)];
}

/** How often each applied. `isBrief` leaves out what they do. */
export function appliedBlocks(scenario: Scenario, { houseRules = [], trials }: Result, isBrief: boolean): Block[] {
  const rules = houseRulesInForce(scenario);
  const rows = rules.flatMap(({ name, rule, idle, isInAftermath }): Cell[][] => {
    const figures = houseRules.find((one) => one.name === name);
    if (idle || !figures) return [];
    const { count, perTrial } = figures;
    const often =
      count === 0 && !isInAftermath ? { text: "0", tone: "warning" as const } : formatAverage(perTrial, trials);
    const details = [...(trials > 0 ? [formatCount(count)] : []), houseRuleText(rule)];
    return [[name, often, ...(isBrief ? [] : details)]];
  });
  const details = [...(trials > 0 ? ["Times in all"] : []), "What it does"];
  const columns = ["House rule", "Times a trial", ...(isBrief ? [] : details)];
  const uncounted = rules.filter(({ isInAftermath }) => isInAftermath).map(({ name }) => `“${name}”`);
  const note = `${listed(uncounted)} can also apply in the aftermath, which is not counted.`;
  return [
    ...(rows.length > 0 ? [table(columns, rows, "How often each house rule applied")] : []),
    ...(uncounted.length > 0 ? [paragraph(note, "muted")] : []),
    ...idleNote(rules),
  ];
}

export function appliedData({ houseRules }: Result): DataTable[] {
  if (!houseRules) return [];
  const rows = houseRules.map(({ name, count, perTrial }) => [name, count, perTrial]);
  return [{ id: "house-rules", columns: ["rule", "count", "perTrial"], rows }];
}
