// Where in a scene a house rule could apply, as far as can be told without playing.
import type { Policy, PolicyRule } from "../../policy/script.js";
import { helpersIn } from "../../rules/attempts.js";
import { type CheckKind, type HouseRule, isFor } from "../../rules/house/house-rule.js";
import { checksOf, skillsReadBy } from "../../rules/house/reading.js";
import { type Member, SIDES, type SideName } from "../../rules/member.js";
import type { ChallengeScenario, CheckScenario, Scene, StealthScenario } from "../scenario.js";

export interface Members {
  side: SideName;
  members: Member[];
}

/** Members who make one kind of check, or who are there after a round. */
export interface Opening extends Members {
  kind: CheckKind | "after";
  /** Whoever opposes or receives it. */
  others?: Members;
  /** Set where they Take 10 or 20, which gets only bonuses. */
  isTaken?: boolean;
  /** Set for treatment after the challenge, where rules apply without being counted. */
  isAftermath?: boolean;
}

export function openingsIn(scene: Scene): Opening[] {
  if (scene.kind === "challenge") return SIDES.flatMap((side) => inChallenge(scene, side));
  return scene.kind === "check" ? inCheck(scene) : inStealth(scene);
}

/** Each with only the members that the rule is for. */
export function openingsFor(rule: HouseRule, scene: Scene): Opening[] {
  const kinds: Opening["kind"][] = "check" in rule ? checksOf(rule) : ["after"];
  const hasBonus = "check" in rule && rule.bonus !== undefined;
  return openingsIn(scene)
    .filter(({ kind, isTaken }) => kinds.includes(kind) && (hasBonus || !isTaken))
    .map((opening) => ({ ...opening, members: opening.members.filter((one) => isFor(rule, one, opening.side)) }))
    .filter(({ members }) => members.length > 0);
}

/** Those that something in the scene could bring into play, in the order written. */
export function houseRulesIn(scene: Scene): [string, HouseRule][] {
  return Object.entries(scene.rules.house ?? {}).filter(([, rule]) => openingsFor(rule, scene).length > 0);
}

export function skillsOfHouseRules(scene: Scene): (Members & { skill: string })[] {
  return Object.values(scene.rules.house ?? {}).flatMap((rule) =>
    skillsReadBy(rule).flatMap(({ whose, skill }) =>
      openingsFor(rule, scene).flatMap((opening) => {
        const read = whose === "me" ? opening : opening.others;
        return read ? { skill, side: read.side, members: read.members } : [];
      }),
    ),
  );
}

function inChallenge(challenge: ChallengeScenario, side: SideName): Opening[] {
  const { whoRolls, aftermathAssist } = challenge.rules.challenge;
  const members = challenge[side];
  const other = side === "party" ? "opponents" : "party";
  const [allies, enemies] = [side, other].map((one) => ({ side: one, members: challenge[one as SideName] }) as Members);
  const armed = (all: Member[]): Member[] => all.filter(({ attacks }) => attacks.length > 0);
  const whoMight = (action: PolicyRule["do"]): Member[] => {
    const names = challenge.policies.filter((policy) => mightDeclare(policy, action)).map(({ name }) => name);
    return members.filter(({ policy }) => names.includes(policy));
  };
  const afterwards = { side, members, others: allies, isAftermath: true };
  const openings: Opening[] = [
    { kind: "order", side, members },
    { kind: "after", side, members },
    { kind: "activation", side, members: members.filter(({ attacks }) => attacks.some(({ ability }) => ability)) },
    { kind: "assist", side, members: members.length > 1 ? whoMight("assist") : [], others: allies },
    { kind: "treatment", side, members: whoMight("treat"), others: allies },
    { kind: "treatment", ...afterwards, isTaken: true },
    ...(aftermathAssist ? [{ kind: "assist" as const, ...afterwards }] : []),
  ];
  if (side === "party" || whoRolls === "attacker") {
    for (const kind of ["attack", "damage"] as const) {
      openings.push({ kind, side, members: armed(members), others: enemies });
    }
  }
  const threats = { ...enemies, members: armed(enemies.members) };
  if (side === "party" && whoRolls === "players" && threats.members.length > 0) {
    for (const kind of ["avoid", "resist"] as const) openings.push({ kind, side, members, others: threats });
  }
  return openings;
}

export function mightDeclare(policy: Policy, action: PolicyRule["do"]): boolean {
  return !("script" in policy) || policy.script.rules.some((rule) => rule.do === action);
}

function inCheck(check: CheckScenario): Opening[] {
  const actor: Members = { side: "party", members: check.party.slice(0, 1) };
  const opposing = typeof check.difficulty === "number" ? [] : check.opponents;
  return [
    { kind: "check", ...actor, others: { side: "opponents", members: opposing }, isTaken: check.take !== null },
    { kind: "assist", side: "party", members: helpersIn(check), others: actor },
  ];
}

function inStealth({ stages, party, opponents, active }: StealthScenario): Opening[] {
  const names = new Set(stages.flatMap(({ approaches }) => approaches.flatMap((way) => way.observers)));
  if (names.size === 0) return [];
  const sneakers: Members = { side: "party", members: party };
  const observers: Members = { side: "opponents", members: opponents.filter(({ name }) => names.has(name)) };
  const [rolling, others] = active === "observer" ? [observers, sneakers] : [sneakers, observers];
  return [{ kind: "stealth", ...rolling, others }];
}
