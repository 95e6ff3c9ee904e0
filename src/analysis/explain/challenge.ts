import { setOut } from "../../engine/challenge/match.js";
import { type Forecaster, tidy } from "../../policy/forecaster.js";
import { prospectsOf } from "../../policy/outlook.js";
import type { Policy } from "../../policy/script.js";
import { activationCheck } from "../../rules/challenge/ability.js";
import { attackCheck, cannotResist, damageCheck, favoursAttacker } from "../../rules/challenge/blow.js";
import type { Participant, Side } from "../../rules/challenge/cast.js";
import { type Check, makeCheck } from "../../rules/check.js";
import { deriveCount } from "../../rules/counts.js";
import type { DamageType, Member, SideName } from "../../rules/member.js";
import { type Needed, neededIn } from "../../rules/setups.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { firstOfEach, groupsOf } from "../groups.js";
import { labelsIn } from "../house-rules.js";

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
  /** How many targets one action names, or one blow at each enemy. */
  targets: number | "all";
  target: string;
  /** At the first try. Null for an attack that is not an ability. */
  activation: number | null;
  hit: number;
  /** Given a hit. */
  damage: number;
  cannotResist: boolean;
  /** Activation x hit x damage. */
  wound: number;
  /** From one blow, on average. More than `wound` where a house rule adds some. */
  wounds: number;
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
  const { challenge, blows } = setOut(scenario);
  challenge.begin();
  challenge.startRound();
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
  const rowOf = labelsIn(scenario);
  const groups = groupsOf([...party, ...opponents]);
  return {
    kind: "challenge",
    needed: neededIn(scenario),
    counts: { successes: countOf(opponents, "opponents"), failures: countOf(party, "party") },
    attacks: [challenge.party, challenge.opponents].flatMap((side) =>
      firstOfEach(inFileOrder(side), ({ member }) => rowOf(member)).flatMap((one) => oddsOf(one, blows, rowOf)),
    ),
    policies: scenario.policies.map((policy) => ({
      ...policy,
      members: groups.filter((member) => member.policy === policy.name).map(({ group }) => group),
    })),
  };
}

function inFileOrder({ members }: Side): Participant[] {
  return members.toSorted((a, b) => a.seat.placeInFile - b.seat.placeInFile);
}

function oddsOf(
  { member, side, weapons }: Participant,
  forecaster: Forecaster,
  rowOf: (member: Member) => string,
): AttackOdds[] {
  const enemies = inFileOrder(side.enemy);
  return member.attacks.flatMap((attack) => {
    const [weapon] = weapons.filter((one) => one.attack === attack);
    const { ability } = attack;
    const activation =
      ability && forecaster.chanceThat((dice) => makeCheck(activationCheck(weapon, ability, 0), dice, 0).passed);
    // Once one of a group is singled out, the group's name would no longer be true of the rest.
    const singledOut = enemies.filter((enemy) =>
      attack.modifiersAgainst.some(({ target }) => target === enemy.member.name),
    );
    const splitGroups = new Set(singledOut.map((enemy) => enemy.member.group));
    const labelOf = ({ member: foe }: Participant): string => (splitGroups.has(foe.group) ? foe.name : rowOf(foe));
    return prospectsOf(weapon, firstOfEach(enemies, labelOf), forecaster).map(
      ({ target, chance, wounds }): AttackOdds => {
        const blow = { weapon, target, help: 0 };
        const chanceOf = (check: Check): number =>
          forecaster.chanceThat((dice) => favoursAttacker(blow, makeCheck(check, dice, 0)));
        const hit = chanceOf(attackCheck(blow));
        // A house rule can tie the two checks together, as when they share a reroll.
        const damage =
          weapon.owner.tabletop.rules.house && hit > 0
            ? tidy(forecaster.oddsOf(blow).chance / hit)
            : cannotResist(blow)
              ? 1
              : chanceOf(damageCheck(blow));
        return {
          side: side.name,
          attacker: rowOf(member),
          attack: attack.name,
          type: attack.type,
          targets: weapon.targets,
          target: labelOf(target),
          activation,
          hit,
          damage,
          cannotResist: cannotResist(blow),
          wound: chance,
          wounds,
        };
      },
    );
  });
}
