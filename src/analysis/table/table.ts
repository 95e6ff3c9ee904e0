// Fits the two count tables to even matches of templates and to the designer's own fights, and says how good they are.
import type { Values } from "../../options/option.js";
import { DEFAULT_POLICY } from "../../policy/built-in.js";
import { DEFAULT_RULESET, type Ruleset } from "../../rules/ruleset.js";
import { type Needed, neededIn } from "../../rules/setups.js";
import { InputError, quote } from "../../scenario/problems.js";
import type { ChallengeScenario, Scenario } from "../../scenario/scenario.js";
import type { FigureCheck } from "../gate/verdicts.js";
import { type GridHeading, headingOf, type Measured } from "../grid/odds.js";
import { Surveyor } from "../grid/survey.js";
import type { AnalysisOptions } from "../options.js";
import { headsIn, policyIn, templateOf } from "../templates/plan.js";
import { Arena, everySide, sideName, type Template, type TemplateSide } from "../templates/sides.js";
import { type Targets, targetsOf } from "../templates/targets.js";
import { type Cast, type CastOrder, measureCasts, playMissing } from "./casts.js";
import { fitSheets } from "./fit.js";
import { Goal, type Wanted, WEIGHTS, type Weight } from "./goals.js";
import type { TABLE_OPTIONS } from "./options.js";
import { confirm, type OwnFight, wantedBy, whyPassedOver } from "./own-fights.js";
import { type WhyMissed, whyMissed } from "./reasons.js";
import { writtenRuleset } from "./ruleset.js";
import { MOST_HEADS, tableOf } from "./sheet.js";
import { type BothWays, type PlayedOtherwise, playedOtherwise, type UnevenFight, unevenFights } from "./uneven.js";

const USUAL_HEADS = [1, 2, 3, 4, 5, 6];
/** The commonest sizes of party, which come first where not everything can be met. */
const COMMON_HEADS = [3, 4, 5];
const USUAL_PARTY = 4;
/** Sides up to this size are always fitted, to show what each further member should add. */
const FEWEST_HEADS = 3;
const TRIALS = { template: 4_000, own: 20_000, uneven: 2_000 };
const ROUNDS = { most: 30, ifNoneWanted: 12 };
const MOST_OWN_FIGHTS = 200;

export interface TableOptions extends AnalysisOptions, Values<typeof TABLE_OPTIONS> {
  /** The designer's own fights. Those that a table cannot affect are passed over. */
  scenarios?: readonly Scenario[];
  /** What the templates play by. */
  ruleset?: Ruleset;
}

export interface FittedCell extends Needed, Measured {
  meetsTarget: boolean;
}

interface Fitted extends BothWays<FittedCell> {
  whyMissed?: WhyMissed;
}

export interface EvenMatch extends TemplateSide, Fitted {}

export interface FittedScenario extends Fitted {
  name: string;
  /** Each of its expectations, from an ordinary run under the table. */
  expectations: FigureCheck[];
}

export interface TableResult extends GridHeading<"table">, Template {
  targets: Targets;
  heads: number[];
  policy: string;
  /** As they are written under `rules.counts`. */
  counts: Pick<Ruleset["counts"], keyof Needed>;
  /** What `--save` writes: the tables, and every other changed rule that they were fitted under. */
  ruleset: object;
  /** By head count, tier and importance. */
  matches: EvenMatch[];
  scenarios: FittedScenario[];
  passedOver: { name: string; reason: string }[];
  uneven: UnevenFight[];
  playedOtherwise: PlayedOtherwise[];
}

export async function table(options: TableOptions = {}): Promise<TableResult> {
  const { scenarios = [], ruleset: rules = DEFAULT_RULESET } = options;
  const [targets, template, policy] = [targetsOf(options), templateOf(options), policyIn(options.policy)];
  const heads = headsIn("--heads", options.heads ?? USUAL_HEADS, MOST_HEADS);
  const { own, passedOver } = sorted(scenarios);
  const arena = new Arena(rules, template, null);
  const surveyor = new Surveyor(options);
  const trialsFor = (use: keyof typeof TRIALS): number => options.trials ?? TRIALS[use];

  const largest = Math.max(...heads, FEWEST_HEADS);
  const sides = everySide(Array.from({ length: largest }, (_, place) => place + 1));
  const wantedOf = ({ importance }: TemplateSide): Wanted => {
    const { winRate, rounds } = targets[importance];
    return { rates: { win: { min: winRate.min, max: winRate.max } }, rounds };
  };
  const templateOrders = sides.map((side) =>
    orderFor(arena.scenarioOf({ party: side, opponents: side }, policy), wantedOf(side)),
  );
  const ownOrders = own.map((fight) => orderFor(fight, wantedBy(fight.expect)));
  const templateGoals = (await measureCasts(templateOrders, surveyor, trialsFor("template"))).map(
    (cast, index) =>
      new Goal(
        `an even match of ${sideName(sides[index])}`,
        cast,
        wantedOf(sides[index]),
        weightOf(sides[index], heads),
      ),
  );
  const ownGoals = (await measureCasts(ownOrders, surveyor, trialsFor("own"))).map(
    (cast, index) => new Goal(`“${own[index].name}”`, cast, wantedBy(own[index].expect), WEIGHTS.own),
  );

  const sheets = await fitSheets([...ownGoals, ...templateGoals], largest + 1, rules, surveyor, trialsFor("template"));
  const counts = { successes: tableOf(sheets.successes), failures: tableOf(sheets.failures) };
  const asked = sides.flatMap((side, index) =>
    heads.includes(side.heads) ? { side, goal: templateGoals[index] } : [],
  );
  const goals = [...ownGoals, ...asked.map(({ goal }) => goal)];
  await playMissing(
    goals.map(({ cast }): [Cast, Needed] => [cast, byFormula(cast.scenario)]),
    surveyor,
    trialsFor("template"),
  );
  const cellOf = (goal: Goal, needed: Needed): FittedCell => {
    const cell = goal.cast.measuredAt(needed) as Needed & Measured;
    return { ...cell, meetsTarget: goal.isMetBy(cell) };
  };
  const met = goals
    .filter((goal) => cellOf(goal, goal.countsUnder(sheets)).meetsTarget)
    .sort((a, b) => b.weight.met - a.weight.met);
  const fitted = (goal: Goal): Fitted => ({
    table: cellOf(goal, goal.countsUnder(sheets)),
    formula: cellOf(goal, byFormula(goal.cast.scenario)),
    ...(!met.includes(goal) && { whyMissed: whyMissed(goal, met) }),
  });
  const matches = asked.map(({ side, goal }) => ({ ...side, ...fitted(goal) }));
  const fights: FittedScenario[] = [];
  for (const [index, fight] of own.entries()) {
    fights.push({ name: fight.name, ...fitted(ownGoals[index]), expectations: await confirm(fight, counts, surveyor) });
  }
  const heading = headingOf(
    "table",
    "Count tables",
    [...matches, ...fights].map((one) => one.table),
    surveyor,
  );

  const setting = {
    arena,
    policy,
    counts: { table: { ...rules.counts, ...counts }, formula: DEFAULT_RULESET.counts },
    heads: heads.reduce((a, b) => (Math.abs(b - USUAL_PARTY) <= Math.abs(a - USUAL_PARTY) ? b : a)),
    surveyor,
    trials: trialsFor("uneven"),
  };
  const uneven = await unevenFights(setting);
  return {
    ...heading,
    targets,
    heads,
    ...template,
    policy: policy ?? DEFAULT_POLICY,
    counts,
    ruleset: writtenRuleset({ ...rules, counts: setting.counts.table }),
    matches,
    scenarios: fights,
    passedOver,
    uneven,
    playedOtherwise: await playedOtherwise(uneven, setting),
  };
}

function sorted(scenarios: readonly Scenario[]): { own: OwnFight[]; passedOver: TableResult["passedOver"] } {
  const own = scenarios.filter((scenario): scenario is OwnFight => !whyPassedOver(scenario));
  const passedOver = scenarios.flatMap((scenario) => {
    const reason = whyPassedOver(scenario);
    return reason ? { name: scenario.name, reason } : [];
  });
  if (own.length === 0 && passedOver.length > 0) {
    throw new InputError({
      message: `A table cannot be fitted to ${quote(passedOver[0].name)}, because ${passedOver[0].reason}${passedOver.length > 1 ? ", or to any of the others" : ""}`,
      remedy: "Name a challenge that has derived counts and an `expect`, or name no file",
    });
  }
  if (own.length > MOST_OWN_FIGHTS) {
    throw new InputError({
      message: `${own.length} scenarios are over the limit of ${MOST_OWN_FIGHTS} for one table`,
      remedy: "Name fewer",
    });
  }
  return { own, passedOver };
}

function byFormula(scenario: ChallengeScenario): Needed {
  return neededIn({ ...scenario, rules: { ...scenario.rules, counts: DEFAULT_RULESET.counts } });
}

function orderFor(scenario: ChallengeScenario, { rates, rounds }: Wanted): CastOrder {
  const { min = null, max = null } = rounds ?? {};
  if ((min ?? 0) > ROUNDS.most) {
    throw new InputError({
      message: `A table is fitted to fights of up to ${ROUNDS.most} rounds, and ${min} are wanted`,
      remedy: "Aim for shorter fights",
    });
  }
  return {
    scenario,
    rounds: Math.min(max ?? Math.max(1.5 * (min ?? 0), ROUNDS.ifNoneWanted), ROUNDS.most),
    winRate: ((rates.win?.min ?? 0) + (rates.win?.max ?? 1)) / 2,
    atLeast: byFormula(scenario),
  };
}

function weightOf({ importance, heads }: TemplateSide, asked: readonly number[]): Weight {
  const isCommon = COMMON_HEADS.includes(heads);
  if (!asked.includes(heads)) return WEIGHTS.unasked;
  if (importance === "typical") return isCommon ? WEIGHTS.commonTypical : WEIGHTS.typical;
  return isCommon ? WEIGHTS.common : WEIGHTS.other;
}
