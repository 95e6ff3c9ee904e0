import { WAYS_TO_PLAY } from "../../policy/built-in.js";
import { type Importance, SIDES, score, type Tier } from "../../rules/member.js";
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
  fightKey,
  type Standing,
  sideName,
  type Template,
  type TemplateSide,
} from "../templates/sides.js";
import { missOf } from "../tune/target.js";
import {
  type BalanceCell,
  type Claim,
  claimsAbout,
  type Finding,
  type Highlight,
  highlightsOf,
  ranked,
  type Standards,
  standardsFor,
  verdictOn,
} from "./findings.js";
import { isLikelyMatch, likelyParties, sideLike, usualParties } from "./likely.js";
import { type BalanceOptions, type Plan, planOf } from "./plan.js";
import { withPolicies } from "./policies.js";
import { usualOpponents } from "./usual.js";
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

export interface BalanceResult extends GridHeading<"balance">, Template, Standards {
  /** The members of the scenario's party, or null for templates. */
  party: string[] | null;
  policies: { party: string[]; opponents: string; crossed: string[] };
  rules: Ruleset;
  partyHeads: number[];
  heads: number[];
  tiers: Tier[];
  importances: Importance[];
  /** What a report leads with. A scenario's party is given as the templates that it is most like. */
  usual: { party: TemplateSide; fights: (BalanceCell & { name: string })[] }[];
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
  const { given, rules, template, targets, tiers, importances, standings, partyHeads, heads, policy } = plan;
  const arena = new Arena(rules, template, given);
  const surveyor = new Surveyor(options);
  const standards = standardsFor(targets);
  const parties = given ? [null] : everySide(partyHeads, standings);
  const likely = given ? [sideLike(given.party)] : likelyParties(everySide(partyHeads, standings));
  const sides = everySide(heads, standings);
  const countDrops = countDropsAmong(sides, standings, arena);
  const matrix = everyFight(parties, sides);
  // Mixed sides are where the count can fall, or a soft target appear. Only the largest and the likely parties meet them.
  const mixed = [...countDrops.map(({ side }) => side), ...withMinions(sides, standings[0])];
  const isLikelyParty = (party: TemplateSide | null): boolean =>
    !party || likely.some((one) => sideName(one) === sideName(party));
  const meetsMixed = parties.filter((party) => party?.heads === partyHeads.at(-1) || isLikelyParty(party));
  const reinforced = everyFight(meetsMixed, mixed);
  const usual = usualParties(likely).map((party) => ({
    party,
    fights: usualOpponents(party, standings, options.heads === undefined ? undefined : heads).map((fight) => ({
      ...fight,
      party: given ? null : party,
    })),
  }));
  const everyOne: Fight[] = [...matrix, ...reinforced, ...usual.flatMap(({ fights }) => fights)];
  const fights = [...Map.groupBy(everyOne, fightKey).values()].map(([{ party, opponents }]) => ({ party, opponents }));

  const trials = trialsPerCell(matrix.length, options);
  const odds = await surveyor.survey(fights, (fight) => arena.scenarioOf(fight, policy), trials);
  const played = fights.map((fight, index): BalanceCell => {
    const needed = {
      successes: arena.countOf(fight.opponents, "opponents"),
      failures: arena.countOf(fight.party, "party"),
    };
    const party = fight.party ?? likely[0];
    return {
      ...fight,
      ...needed,
      ...odds[index],
      meetsTarget: missOf(odds[index], targets[fight.opponents.importance]) === 0,
      isEven: sideName(party) === sideName(fight.opponents),
      isLikely: isLikelyParty(fight.party) && isLikelyMatch(party, fight.opponents),
    };
  });
  const heading = headingOf("balance", given?.name ?? "Importance and tier", played, surveyor);
  const byKey = new Map(played.map((cell) => [fightKey(cell), cell]));
  const cellOf = (fight: Fight): BalanceCell => byKey.get(fightKey(fight)) as BalanceCell;
  const cells = matrix.map(cellOf);
  const claims = claimsAbout(cells, reinforced.map(cellOf), { importance: importances, tier: tiers, heads });
  const z = zForTests(played.length);
  const claimsThat = (verdict: "holds" | "unclear"): Claim[] =>
    claims.filter((claim) => verdictOn(claim, claim.cells, standards, z) === verdict);

  const first = arena.scenarioOf(fights[0], policy);
  const inPlay = {
    party: policiesOn(first, "party").map(({ label }) => label),
    opponents: policiesOn(first, "opponents")[0].label,
  };
  const crossed = WAYS_TO_PLAY.filter((other) => !SIDES.every((side) => playsBuiltIn(first, side, other)));
  const findings = ranked(
    await withPolicies(claimsThat("holds"), { arena, surveyor, policy, crossed, standards, trials, z }),
  );
  return {
    ...heading,
    party: given?.party.map(({ name }) => name) ?? null,
    policies: { ...inPlay, crossed },
    rules,
    ...template,
    partyHeads,
    heads,
    tiers,
    importances,
    usual: usual.map(({ party, fights }) => ({ party, fights: fights.map((one) => ({ ...one, ...cellOf(one) })) })),
    ...standards,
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

/** Each side of another standing, joined by one of the lowest, if that is a minor. */
function withMinions(sides: readonly TemplateSide[], lowest: Standing): TemplateSide[] {
  if (lowest.importance !== "minor") return [];
  return sides
    .filter(({ importance, tier }) => importance !== lowest.importance || tier !== lowest.tier)
    .map((side) => ({ ...side, joinedBy: lowest }));
}

function countDropsAmong(sides: TemplateSide[], newcomers: Standing[], arena: Arena): CountDrop[] {
  const drops = sides.flatMap((side) => {
    const before = arena.countOf(side, "opponents");
    const joined = newcomers.map((joinedBy) => ({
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
  { given, template, policy, standings, tiers }: Plan,
  arena: Arena,
  surveyor: Surveyor,
): Promise<BalanceResult["worth"]> {
  const party = given ? null : { ...USUAL_PARTY, tier: tiers[0] };
  const heads = Math.min(given?.party.length ?? USUAL_PARTY.heads, MOST_HEADS_FOR_WORTH);
  const attackScores = given?.party.flatMap((member) => member.attacks.map((attack) => score(member, attack.skill)));
  const evens = await breakEvens(
    standings,
    attackScores?.length ? Math.max(...attackScores) : template.skill[tiers[0]],
    (probes) =>
      surveyor.survey(
        probes,
        (probe) => arena.scenarioOf({ party, opponents: { ...probe, heads } }, policy),
        surveyor.options.trials ?? WORTH_TRIALS,
      ),
  );
  return { party, heads, breakEvens: evens, steps: stepsAmong(evens) };
}
