// Template members and their rules as they are asked for, checked and with the defaults filled in.
import type { Values } from "../../options/option.js";
import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import { IMPORTANCES, TIERS, type Tier } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { formatCount } from "../../scenario/counting.js";
import { LIMITS } from "../../scenario/limits.js";
import { InputError, quote, refuse, suggest } from "../../scenario/problems.js";
import { readNumber, readWord } from "../../scenario/readers.js";
import type { ChallengeScenario, Scenario } from "../../scenario/scenario.js";
import {
  type Files,
  type Overrides,
  refuseUnread,
  type ScenarioSource,
  scenarioFromObject,
} from "../../scenario/source.js";
import { parseVariation } from "../grid/variation.js";
import { settingTexts } from "../varied.js";
import type { TEMPLATE_OPTIONS } from "./options.js";
import { Arena, MINION, type Template } from "./sides.js";

/** The rulebook gives no typical scores. These are examples. */
export const DEFAULT_SKILL: Record<Tier, number> = { heroic: 8, paragon: 10, epic: 12 };

export function templateOf({ skill = {}, removeAfter = {} }: Values<typeof TEMPLATE_OPTIONS>): Template {
  const scores = byRank(skill, TIERS, (text) => wholeWithin(text, -LIMITS.score, LIMITS.score), {
    what: "a skill for each tier",
    remedy: `Use whole numbers within ${formatCount(LIMITS.score)} of 0: one for all (10), one each (8,10,12), or by name (epic=15)`,
  });
  const wounds = byRank(
    removeAfter,
    IMPORTANCES,
    (text) => (readWord(text, ["never", "null"]) ? null : wholeWithin(text, 1, LIMITS.count)),
    {
      what: "a number of wounds for each importance",
      remedy:
        "Give --remove-after whole numbers from 1, or never: one for all (3), one each (1,3,never), or by name (minor=1)",
    },
  );
  return {
    skill: { ...DEFAULT_SKILL, ...scores },
    removeAfter: { minor: null, typical: null, major: null, ...wounds },
  };
}

function wholeWithin(text: string, min: number, max: number): number | undefined {
  const number = readNumber(text) ?? Number.NaN;
  return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
}

/** One value for every rank, one for each in order, or some by name. `read` gives undefined for a bad one. */
function byRank<Rank extends string, Value>(
  given: string | number | object,
  ranks: readonly Rank[],
  read: (text: string) => Value | undefined,
  { what, remedy }: { what: string; remedy: string },
): Partial<Record<Rank, Value>> {
  const typed =
    typeof given === "object"
      ? Object.entries(given).map(([rank, value]) => `${rank}=${value}`)
      : String(given).split(",");
  const isNamed = typed.every((item) => item.includes("="));
  const items = isNamed ? typed : ranks.map((rank, index) => `${rank}=${typed[typed.length === 1 ? 0 : index]}`);
  const entries = items.map((item) => {
    const [name, text] = item.split(/=(.*)/s);
    const [rank, value] = [readWord(name, ranks), read(text)];
    const isSound = rank !== undefined && value !== undefined && (isNamed || typed.length <= ranks.length);
    return isSound ? [rank, value] : refuse(typed.join(","), what, remedy);
  });
  return Object.fromEntries(entries);
}

export function policyIn(given: string | undefined): string | undefined {
  const policies = [...BUILT_IN_POLICIES.keys()];
  const policy = given && readWord(given, policies);
  if (given === undefined || policy) return policy;
  throw new InputError({
    message: `There is no built-in policy called ${quote(given)}`,
    remedy: suggest(given, policies),
  });
}

export function headsIn(flag: string, given: readonly number[] | string | number, most: number): number[] {
  const heads = typeof given === "object" ? given : parseVariation(`heads=${given}`).values;
  const isCount = (count: unknown): count is number =>
    Number.isInteger(count) && Number(count) >= 1 && Number(count) <= most;
  if (heads.length > 0 && heads.every(isCount)) return [...new Set(heads as number[])].sort((a, b) => a - b);
  return refuse(
    String(given),
    "a list of head counts",
    `Give ${flag} whole numbers from 1 to ${most}, such as 1..6 or 1,2,4,8`,
  );
}

export const isOfRules = (setting: string): boolean => readWord(setting.split(/[.=]/)[0], ["rules"]) !== undefined;

/** The ruleset that `--rules` and `--set` make where there is no scenario to lay them over. */
export function templateRuleset({ rules, set = [] }: Overrides, files: Files): Ruleset {
  const stray = settingTexts(set).find((setting) => !isOfRules(setting));
  if (stray !== undefined) {
    throw new InputError({
      message: `Without a file only the rules can be set, and ${quote(stray.split("=")[0])} is not under \`rules\``,
      remedy: "Shape the template members with --skill, --remove-after, --heads and --policy",
    });
  }
  const [party, opponents] = [[{ name: "Party" }], [{ name: "Opponents" }]];
  const blank = { party, opponents, successes: 1, failures: 1 };
  const source = scenarioFromObject(blank, { path: "templates", files, rules, set });
  refuseUnreadByTemplates(source);
  return source.scenario.rules;
}

/** Templates take the place of a file's opponents and counts, so a setting of those would change nothing. */
export function refuseUnreadByTemplates(source: ScenarioSource): void {
  refuseUnread([source], (scenario) => {
    const arena = new Arena(scenario.rules, templateOf({}), challengeIn(scenario));
    return [{ ...arena.scenarioOf({ party: null, opponents: { ...MINION, heads: 1 } }), name: scenario.name }];
  });
}

export function challengeIn(scenario: Scenario): ChallengeScenario {
  if (scenario.kind === "challenge") return scenario;
  throw new InputError({
    message: `Importance and tier count only in a challenge, and ${quote(scenario.name)} is of the kind ${scenario.kind}`,
    remedy: "Name a challenge that this party is in",
  });
}
