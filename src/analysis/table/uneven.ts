// How a table fares away from the even matches that it was fitted to: against other opponents, and under other play.
import { WAYS_TO_PLAY } from "../../policy/built-in.js";
import { SIDES, type SideName, TIERS, type Tier } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { type Needed, neededIn } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import type { Measured } from "../grid/odds.js";
import type { Surveyor } from "../grid/survey.js";
import { playsBuiltIn } from "../policy-range.js";
import { underBuiltIn } from "../scenes.js";
import { type Arena, MINION, type TemplateSide } from "../templates/sides.js";

/** The same fight with its counts from the fitted table, and from the rulebook's formula. */
export type BothWays<Cell = Needed & Measured> = Record<"table" | "formula", Cell>;

export const CHANGES = [
  "even",
  "one fewer",
  "one more",
  "tier up",
  "minion",
  "minion who leaves",
  "boss",
  "boss whose minions leave",
] as const;
export type Change = (typeof CHANGES)[number];

export interface UnevenFight extends BothWays {
  change: Change;
  party: TemplateSide;
  opponents: TemplateSide;
  /** For `minion`: the fight if the minion added as much as a typical opponent, which is the most that a table allows. */
  atMost?: Needed & Measured;
}

export interface PlayedOtherwise extends BothWays {
  change: Change;
  party: TemplateSide;
  /** Everyone on this side follows the policy. */
  side: SideName;
  policy: string;
}

interface Setting {
  arena: Arena;
  policy: string | undefined;
  counts: BothWays<Ruleset["counts"]>;
  heads: number;
  surveyor: Surveyor;
  trials: number;
}

function opponentsFor(party: TemplateSide, change: Change): TemplateSide | undefined {
  const { heads, tier } = party;
  const higher: Tier | undefined = TIERS[TIERS.indexOf(tier) + 1];
  const boss: TemplateSide = { heads: 1, importance: "major", tier: higher ?? tier };
  const minions = { ...MINION, tier, heads };
  const sides: Record<Change, TemplateSide | undefined> = {
    even: party,
    "one fewer": heads > 1 ? { ...party, heads: heads - 1 } : undefined,
    "one more": { ...party, heads: heads + 1 },
    "tier up": higher && { ...party, tier: higher },
    minion: { ...party, joinedBy: MINION },
    "minion who leaves": { ...party, joinedBy: { ...MINION, removeAfter: 1 } },
    boss: { ...boss, joinedBy: minions },
    "boss whose minions leave": { ...boss, joinedBy: { ...minions, removeAfter: 1 } },
  };
  return sides[change];
}

const countsUnder = (scenario: ChallengeScenario, counts: Ruleset["counts"]): Needed =>
  neededIn({ ...scenario, rules: { ...scenario.rules, counts } });

async function play(
  fights: readonly [ChallengeScenario, Needed][],
  { surveyor, trials }: Setting,
): Promise<(Needed & Measured)[]> {
  // A policy that treats may not be solvable, and that is no reason to refuse an exact table.
  const method = surveyor.options.method === "sample" ? "sample" : "auto";
  const odds = await surveyor.survey(fights, ([scenario, needed]) => ({ ...scenario, ...needed }), trials, method);
  return odds.map((cell, index) => ({ ...fights[index][1], ...cell }));
}

async function playBothWays(scenarios: readonly ChallengeScenario[], setting: Setting): Promise<BothWays[]> {
  const { table, formula } = setting.counts;
  const fights = scenarios.flatMap((scenario) =>
    [table, formula].map((counts): [ChallengeScenario, Needed] => [scenario, countsUnder(scenario, counts)]),
  );
  const cells = await play(fights, setting);
  return scenarios.map((_, index) => ({ table: cells[2 * index], formula: cells[2 * index + 1] }));
}

/** A typical party of each tier, against each change to its equals. */
export async function unevenFights(setting: Setting): Promise<UnevenFight[]> {
  const { arena, policy, heads } = setting;
  const changes = CHANGES.filter((change) => arena.template.removeAfter.minor !== 1 || !change.includes("leave"));
  const fights = TIERS.flatMap((tier) => {
    const party: TemplateSide = { heads, importance: "typical", tier };
    return changes.flatMap((change) => {
      const opponents = opponentsFor(party, change);
      return opponents ? { change, party, opponents } : [];
    });
  });
  const played = await playBothWays(
    fights.map((fight) => arena.scenarioOf(fight, policy)),
    setting,
  );
  const all: UnevenFight[] = fights.map((fight, index) => ({ ...fight, ...played[index] }));

  const [minions, oneMore] = (["minion", "one more"] as const).map((kind) =>
    all.filter(({ change }) => change === kind),
  );
  const generous = minions.map((fight, tier): [ChallengeScenario, Needed] => {
    const { successes, failures } = oneMore[tier].table;
    return [arena.scenarioOf(fight, policy), { successes, failures }];
  });
  for (const [tier, cell] of (await play(generous, setting)).entries()) minions[tier].atMost = cell;
  return all;
}

/** Each side in turn under each other way of playing: in the even matches, and against the lowest tier's boss. */
export async function playedOtherwise(uneven: readonly UnevenFight[], setting: Setting): Promise<PlayedOtherwise[]> {
  const boss = uneven.findLast(({ change, party }) => change.startsWith("boss") && party.tier === TIERS[0]);
  const ways = uneven
    .filter((fight) => fight.change === "even" || fight === boss)
    .flatMap((fight) => {
      const usual = setting.arena.scenarioOf(fight, setting.policy);
      return SIDES.flatMap((side) =>
        WAYS_TO_PLAY.filter((policy) => !playsBuiltIn(usual, side, policy)).map((policy) => ({
          row: { change: fight.change, party: fight.party, side, policy },
          scenario: underBuiltIn(usual, side, policy),
        })),
      );
    });
  const played = await playBothWays(
    ways.map(({ scenario }) => scenario),
    setting,
  );
  return ways.map(({ row }, index) => ({ ...row, ...played[index] }));
}
