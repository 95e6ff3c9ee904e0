// A `balance` as it is asked for, checked and with its defaults filled in.
import type { Values } from "../../options/option.js";
import { BUILT_IN_POLICIES } from "../../policy/built-in.js";
import { TIERS, type Tier } from "../../rules/member.js";
import { DEFAULT_RULESET, type Ruleset } from "../../rules/ruleset.js";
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
import { holdToCellLimit } from "../grid/survey.js";
import { parseVariation } from "../grid/variation.js";
import type { AnalysisOptions } from "../options.js";
import type { BALANCE_OPTIONS } from "./options.js";
import { Arena, MINION, STANDINGS } from "./sides.js";

/** The rulebook gives no typical scores. These are examples. */
export const DEFAULT_SKILL: Record<Tier, number> = { heroic: 8, paragon: 10, epic: 12 };
const PARTY_HEADS = [1, 2, 4];
const OPPONENT_HEADS = [1, 2, 3, 4];
/** With one party there is room to go further. */
const HEADS_AGAINST_A_FILE = [1, 2, 3, 4, 5, 6, 7, 8];
const MOST_HEADS = 64;

export interface BalanceOptions extends AnalysisOptions, Values<typeof BALANCE_OPTIONS> {
  /** Its party meets template opponents, under its rules. Without one, the party is made of templates too. */
  scenario?: Scenario;
  /** In place of the scenario's rules, or of the defaults. */
  ruleset?: Ruleset;
}

export interface Plan {
  given: ChallengeScenario | null;
  rules: Ruleset;
  skill: Record<Tier, number>;
  /** Empty with a scenario's party. */
  partyHeads: number[];
  heads: number[];
  policy: string | undefined;
}

export function planOf(options: BalanceOptions): Plan {
  const given = options.scenario ? challengeIn(options.scenario) : null;
  if (given && options.partyHeads !== undefined) {
    throw new InputError({ message: "The file's party has its own head count", remedy: "Leave out --party-heads" });
  }
  const heads = headsIn("--heads", options.heads ?? (given ? HEADS_AGAINST_A_FILE : OPPONENT_HEADS));
  const partyHeads = given ? [] : headsIn("--party-heads", options.partyHeads ?? PARTY_HEADS);
  holdToCellLimit(
    (partyHeads.length * STANDINGS.length || 1) * heads.length * STANDINGS.length,
    "Use fewer head counts",
  );
  const policies = [...BUILT_IN_POLICIES.keys()];
  const policy = options.policy && readWord(options.policy, policies);
  if (options.policy !== undefined && !policy) {
    const message = `There is no built-in policy called ${quote(options.policy)}`;
    throw new InputError({ message, remedy: suggest(options.policy, policies) });
  }
  const rules = options.ruleset ?? given?.rules ?? DEFAULT_RULESET;
  return { given, rules, skill: skillIn(options.skill ?? {}), partyHeads, heads, policy };
}

/** The ruleset that `--rules` and `--set` make where there is no scenario to lay them over. */
export function templateRuleset({ rules, set = [] }: Overrides, files: Files): Ruleset {
  const paths = Array.isArray(set) ? set.map((setting: string) => setting.split("=")[0]) : Object.keys(set);
  const stray = paths.find((path) => !readWord(path.split(".")[0], ["rules"]));
  if (stray !== undefined) {
    throw new InputError({
      message: `Without a file only the rules can be set, and ${quote(stray)} is not under \`rules\``,
      remedy: "Shape the template members with --skill, --heads and --policy",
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
    const arena = new Arena(scenario.rules, DEFAULT_SKILL, challengeIn(scenario));
    return [{ ...arena.scenarioOf({ party: null, opponents: { ...MINION, heads: 1 } }), name: scenario.name }];
  });
}

function challengeIn(scenario: Scenario): ChallengeScenario {
  if (scenario.kind === "challenge") return scenario;
  throw new InputError({
    message: `Importance and tier count only in a challenge, and ${quote(scenario.name)} is of the kind ${scenario.kind}`,
    remedy: "Name a challenge that this party is in",
  });
}

function headsIn(flag: string, given: readonly number[] | string | number): number[] {
  const heads = typeof given === "object" ? given : parseVariation(`heads=${given}`).values;
  const isCount = (count: unknown): count is number =>
    Number.isInteger(count) && Number(count) >= 1 && Number(count) <= MOST_HEADS;
  if (heads.length > 0 && heads.every(isCount)) return [...new Set(heads as number[])].sort((a, b) => a - b);
  return refuse(
    String(given),
    "a list of head counts",
    `Give ${flag} whole numbers from 1 to ${MOST_HEADS}, such as 1..6 or 1,2,4,8`,
  );
}

function skillIn(given: NonNullable<BalanceOptions["skill"]>): Record<Tier, number> {
  const typed =
    typeof given === "object" ? Object.entries(given).map((entry) => entry.join("=")) : String(given).split(",");
  const isNamed = typed.every((item) => item.includes("="));
  const items = isNamed ? typed : TIERS.map((tier, index) => `${tier}=${typed[typed.length === 1 ? 0 : index]}`);
  const skill = { ...DEFAULT_SKILL };
  for (const item of items) {
    const [name, text] = item.split(/=(.*)/s);
    const [tier, score = Number.NaN] = [readWord(name, TIERS), readNumber(text)];
    if (
      !tier ||
      !Number.isInteger(score) ||
      Math.abs(score) > LIMITS.score ||
      (!isNamed && typed.length > TIERS.length)
    ) {
      const remedy = `Use whole numbers within ${formatCount(LIMITS.score)} of 0: one for all (10), one each (8,10,12), or by name (epic=15)`;
      refuse(typed.join(","), "a skill for each tier", remedy);
    }
    skill[tier] = score;
  }
  return skill;
}
