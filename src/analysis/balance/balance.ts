import { WAYS_TO_PLAY } from "../../policy/built-in.js";
import { SIDES, score } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { type GridHeading, headingOf } from "../grid/odds.js";
import { Surveyor, trialsPerCell } from "../grid/survey.js";
import { zForTests } from "../odds.js";
import { policiesOn } from "../policy-labels.js";
import { playsBuiltIn } from "../policy-range.js";
import {
  Arena,
  everySide,
  type Fight,
  MINION,
  STANDINGS,
  type Template,
  type TemplateSide,
} from "../templates/sides.js";
import {
  type BalanceCell,
  type Claim,
  claimsAbout,
  type Finding,
  type Highlight,
  highlightsOf,
  ranked,
  THRESHOLDS,
  verdictOn,
} from "./findings.js";
import { type BalanceOptions, type Plan, planOf } from "./plan.js";
import { withPolicies } from "./policies.js";
import { type BreakEven, breakEvens, type StepWorth, stepsAmong } from "./worth.js";

const WORTH_TRIALS = 10_000;
const USUAL_PARTY: TemplateSide = { heads: 4, importance: "typical", tier: "heroic" };
const MOST_HEADS_FOR_WORTH = 8;

/** A side whose count falls when one more member joins it. */
export interface CountDrop {
  /** With the newcomer that lowers it most. */
  side: TemplateSide;
  before: number;
  after: number;
}

export interface BalanceResult extends GridHeading<"balance">, Template {
  /** The members of the scenario's party, or null for templates. */
  party: string[] | null;
  policies: { party: string[]; opponents: string; crossed: string[] };
  rules: Ruleset;
  partyHeads: number[];
  heads: number[];
  thresholds: typeof THRESHOLDS;
  /** The findings, one for each kind and pattern, the gravest first. */
  highlights: Highlight[];
  /** The largest first. */
  countDrops: CountDrop[];
  /** Against `party` (null for the scenario's), by that many opponents. */
  worth: { party: TemplateSide | null; heads: number; breakEvens: BreakEven[]; steps: StepWorth[] };
  /** Every one, ranked. */
  findings: Finding[];
  /** How many more there might be, too near a threshold for the trials to tell. */
  undecided: number;
  /** By party, then opponents; each by head count, tier and importance. */
  cells: BalanceCell[];
}

/** Checks the system of importance and tier itself, by crossing them and head count on both sides. */
export async function balance(options: BalanceOptions = {}): Promise<BalanceResult> {
  const plan = planOf(options);
  const { given, rules, template, partyHeads, heads, policy } = plan;
  const arena = new Arena(rules, template, given);
  const surveyor = new Surveyor(options);
  const parties = given ? [null] : everySide(partyHeads);
  const sides = everySide(heads);
  const countDrops = countDropsAmong(sides, arena);
  const matrix = everyFight(parties, sides);
  // Mixed sides are where the count can fall, or a soft target appear. Only the largest parties meet them.
  const withMinions = sides.filter((side) => side.importance !== MINION.importance || side.tier !== MINION.tier);
  const mixed = [...countDrops.map(({ side }) => side), ...withMinions.map((side) => ({ ...side, joinedBy: MINION }))];
  const fights = [...matrix, ...everyFight(parties.slice(-STANDINGS.length), mixed)];

  const trials = trialsPerCell(matrix.length, options);
  const odds = await surveyor.survey(fights, (fight) => arena.scenarioOf(fight, policy), trials);
  const played = fights.map((fight, index): BalanceCell => {
    const needed = {
      successes: arena.countOf(fight.opponents, "opponents"),
      failures: arena.countOf(fight.party, "party"),
    };
    return { ...fight, ...needed, ...odds[index] };
  });
  const heading = headingOf("balance", given?.name ?? "Importance and tier", played, surveyor);
  const cells = played.slice(0, matrix.length);
  const claims = claimsAbout(cells, played.slice(matrix.length), heads);
  const z = zForTests(played.length);
  const claimsThat = (verdict: "holds" | "unclear"): Claim[] =>
    claims.filter((claim) => verdictOn(claim, claim.cells, z) === verdict);

  const first = arena.scenarioOf(fights[0], policy);
  const inPlay = {
    party: policiesOn(first, "party").map(({ label }) => label),
    opponents: policiesOn(first, "opponents")[0].label,
  };
  const crossed = WAYS_TO_PLAY.filter((other) => !SIDES.every((side) => playsBuiltIn(first, side, other)));
  const findings = ranked(await withPolicies(claimsThat("holds"), { arena, surveyor, policy, crossed, trials, z }));
  return {
    ...heading,
    party: given?.party.map(({ name }) => name) ?? null,
    policies: { ...inPlay, crossed },
    rules,
    ...template,
    partyHeads,
    heads,
    thresholds: THRESHOLDS,
    highlights: highlightsOf(findings, claims),
    countDrops,
    worth: await worthOf(plan, arena, surveyor),
    findings,
    undecided: claimsThat("unclear").length,
    cells,
  };
}

function everyFight(parties: (TemplateSide | null)[], sides: TemplateSide[]): Fight[] {
  return parties.flatMap((party) => sides.map((opponents) => ({ party, opponents })));
}

function countDropsAmong(sides: TemplateSide[], arena: Arena): CountDrop[] {
  const drops = sides.flatMap((side) => {
    const before = arena.countOf(side, "opponents");
    const joined = STANDINGS.map((joinedBy) => ({
      side: { ...side, joinedBy },
      before,
      after: arena.countOf({ ...side, joinedBy }, "opponents"),
    }));
    const lowest = joined.reduce((least, drop) => (drop.after < least.after ? drop : least));
    return lowest.after < before ? [lowest] : [];
  });
  return drops.sort((a, b) => a.after / a.before - b.after / b.before);
}

async function worthOf(
  { given, template, policy }: Plan,
  arena: Arena,
  surveyor: Surveyor,
): Promise<BalanceResult["worth"]> {
  const party = given ? null : USUAL_PARTY;
  const heads = Math.min(given?.party.length ?? USUAL_PARTY.heads, MOST_HEADS_FOR_WORTH);
  const attackScores = given?.party.flatMap((member) => member.attacks.map((attack) => score(member, attack.skill)));
  const evens = await breakEvens(attackScores?.length ? Math.max(...attackScores) : template.skill.heroic, (probes) =>
    surveyor.survey(
      probes,
      (probe) => arena.scenarioOf({ party, opponents: { ...probe, heads } }, policy),
      surveyor.options.trials ?? WORTH_TRIALS,
    ),
  );
  return { party, heads, breakEvens: evens, steps: stepsAmong(evens) };
}
