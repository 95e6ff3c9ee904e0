import { Budget } from "../../engine/exact/budget.js";
import { EveryWay } from "../../engine/exact/every-way.js";
import type { Policy } from "../../policy/script.js";
import { Challenge } from "../../rules/challenge/challenge.js";
import type { Participant } from "../../rules/challenge/participant.js";
import { cannotResist } from "../../rules/challenge/strike-odds.js";
import { deriveCount } from "../../rules/counts.js";
import type { DamageType, Member, SideName } from "../../rules/member.js";
import { type Needed, neededIn } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { firstOfEach, groupsOf } from "../groups.js";

export interface CountExplanation {
  /** What the rules give. `needed` differs where the scenario sets its own count. */
  derived: number;
  /** In ranking order. */
  shares: (Pick<Member, "name" | "importance" | "tier"> & { place: number; adds: number; isFromTable: boolean })[];
}

/** One attack on one target, unassisted. Members of a group who fare alike share a row, under the group's name. */
export interface AttackOdds {
  side: SideName;
  attacker: string;
  attack: string;
  type: DamageType;
  /** How many targets one action names. */
  targets: number;
  target: string;
  /** At the first try. Null for an attack that is not an ability. */
  activation: number | null;
  hit: number;
  /** Given a hit. */
  damage: number;
  cannotResist: boolean;
  /** Activation x hit x damage. */
  wound: number;
}

export interface ChallengeExplanation {
  kind: "challenge";
  needed: Needed;
  counts: Record<keyof Needed, CountExplanation>;
  attacks: AttackOdds[];
  /** With the groups that follow each. */
  policies: (Policy & { members: string[] })[];
}

export function explainChallenge(scenario: ChallengeScenario): ChallengeExplanation {
  const { party, opponents, rules } = scenario;
  const challenge = new Challenge(scenario, new EveryWay(new Budget(Number.POSITIVE_INFINITY)));
  const countOf = (members: Member[], side: SideName): CountExplanation => {
    const { total, shares } = deriveCount(members, side, rules.counts);
    const named = shares.map(({ member: { name, importance, tier }, ...share }) => ({
      name,
      importance,
      tier,
      ...share,
    }));
    return { derived: total, shares: named };
  };
  const groups = groupsOf([...party, ...opponents]);
  return {
    kind: "challenge",
    needed: neededIn(scenario),
    counts: { successes: countOf(opponents, "opponents"), failures: countOf(party, "party") },
    attacks: challenge.sides.flatMap((side, index) =>
      firstOfEach(side, ({ member }) => member.group).flatMap((one) =>
        oddsOf(one, [opponents, party][index], challenge),
      ),
    ),
    policies: scenario.policies.map((policy) => ({
      ...policy,
      members: groups.filter((member) => member.policy === policy.name).map(({ group }) => group),
    })),
  };
}

function oddsOf({ id, member, targets, weapons }: Participant, enemies: Member[], challenge: Challenge): AttackOdds[] {
  const { die } = challenge.roller;
  return weapons.flatMap(({ attack, strikes, score, difficulty }) => {
    const activation = difficulty === null ? null : die.chanceOfPassing(score, difficulty);
    // Once one of a group is singled out, the group's name would no longer be true of the rest.
    const singledOut = enemies.filter(({ name }) => attack.modifiersAgainst.some(({ target }) => target === name));
    const splitGroups = new Set(singledOut.map(({ group }) => group));
    const rows = Array.from(strikes, (strike): AttackOdds => {
      const matchup = challenge.matchupOf(id, strike, 0);
      const odds = challenge.strikes.oddsOf(strike);
      const { name, group } = matchup.target;
      return {
        side: matchup.side,
        attacker: member.group,
        attack: attack.name,
        type: attack.type,
        targets,
        target: splitGroups.has(group) ? name : group,
        activation,
        hit: odds.hitWays / die.ways,
        damage: odds.woundWays / die.ways,
        cannotResist: cannotResist(matchup),
        wound: ((activation ?? 1) * odds.ways) / odds.of,
      };
    });
    return firstOfEach(rows, ({ target }) => target);
  });
}
