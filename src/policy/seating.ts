// Puts members and attacks in an order that comes from their sheets, so that no odds depend on how a file lists or names them.
import type { Seat } from "../rules/challenge/cast.js";
import type { Seating } from "../rules/challenge/challenge.js";
import { isFor } from "../rules/house/house-rule.js";
import {
  type Attack,
  answersTo,
  DAMAGE_TYPES,
  type Member,
  SIDES,
  type SideName,
  score,
  sumOf,
} from "../rules/member.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Cast } from "../rules/setups.js";
import { compareKeys, type Link, orderOfNodes, type SortKey } from "./canonical-order.js";
import type { Policy, PolicyScript } from "./script.js";

/** A place where a sheet or a policy names a member or a group. */
interface Mention {
  where: string;
  name: string;
}

/** Members whom nothing but their own names tells apart. */
interface Twins {
  side: SideName;
  members: Member[];
  key: SortKey;
  mentions: Mention[];
}

/** `early` names the policies that declare early. */
export function seatingOf(cast: Cast & { policies: readonly Policy[] }, early: readonly string[] = []): Seating {
  const scripts = new Map(cast.policies.map((policy) => [policy.name, readOnce(policy)]));
  const scriptOf = (member: Member): ReadScript => scripts.get(member.policy) as ReadScript;
  const mentionsBy = (member: Member): Mention[] => [
    ...scriptOf(member).members,
    ...member.attacks.flatMap((attack) =>
      attack.modifiersAgainst.map(({ target, modifiers }) => ({
        where: `${keyOfAttack(attack, member, scriptOf(member))} ${sumOf(modifiers)}`,
        name: target,
      })),
    ),
  ];
  const mentioned = new Set([...cast.party, ...cast.opponents].flatMap(mentionsBy).map(({ name }) => name));

  const all = SIDES.flatMap((side): Twins[] => {
    const alike = Map.groupBy(cast[side], (member) => {
      const names = [member.name, member.group].filter((name) => mentioned.has(name));
      const mentions = mentionsBy(member).map(({ where, name }) => `${where} ${name}`);
      const { text } = keyOnce(member, side, scriptOf(member), cast.rules);
      return names.length + mentions.length === 0 ? text : text + JSON.stringify([names, mentions.sort()]);
    });
    return Array.from(alike.values(), (members) => ({
      side,
      members,
      key: [side, ...keyOnce(members[0], side, scriptOf(members[0]), cast.rules).key, members.length],
      mentions: mentionsBy(members[0]),
    }));
  });
  const answering = new Map(
    Array.from(mentioned, (name) => [name, [...all.keys()].filter((at) => answersTo(all[at].members[0], name))]),
  );
  const links = all.flatMap(({ mentions }, from) =>
    mentions.flatMap(({ where, name }) => (answering.get(name) ?? []).map((to): Link => ({ from, to, label: where }))),
  );
  const order = orderOfNodes(
    all.map(({ key }) => key),
    links,
  );

  const attacksInOrder = (member: Member): Attack[] => {
    const keyOf = (attack: Attack): SortKey => [
      ...keyOfAttack(attack, member, scriptOf(member)),
      ...attack.modifiersAgainst
        .flatMap(
          ({ target, modifiers }) =>
            answering.get(target)?.map((at) => `${order.indexOf(at)} ${sumOf(modifiers)}`) ?? [],
        )
        .sort(),
    ];
    return member.attacks.length < 2
      ? member.attacks
      : member.attacks.toSorted((a, b) => compareKeys(keyOf(a), keyOf(b)));
  };
  const seatsOn = (side: SideName): Seat[] => {
    const places = new Map(cast[side].map((member, place) => [member, place]));
    const inOrder = order.map((at) => all[at]).filter((twins) => twins.side === side);
    return inOrder.flatMap(({ members }, likeness) =>
      members.map((member) => ({
        member,
        placeInFile: places.get(member) as number,
        attacks: attacksInOrder(member),
        declaresEarly: early.includes(member.policy),
        likeness,
      })),
    );
  };
  return { party: seatsOn("party"), opponents: seatsOn("opponents") };
}

interface KnownKey {
  side: SideName;
  script: ReadScript;
  rules: Ruleset;
  key: SortKey;
  /** The key and the policy's name. */
  text: string;
}

// An analysis seats the same members, under the same policies, in thousands of fights.
const scriptsRead = new WeakMap<Policy, ReadScript>();
const knownKeys = new WeakMap<Member, KnownKey>();

function readOnce(policy: Policy): ReadScript {
  if (!scriptsRead.has(policy)) scriptsRead.set(policy, readScript(policy));
  return scriptsRead.get(policy) as ReadScript;
}

function keyOnce(member: Member, side: SideName, script: ReadScript, rules: Ruleset): KnownKey {
  const known = knownKeys.get(member);
  if (known?.side === side && known.script === script && known.rules === rules) return known;
  const key = keyOfMember(member, side, script, rules);
  const found = { side, script, rules, key, text: JSON.stringify([key, member.policy]) };
  knownKeys.set(member, found);
  return found;
}

/** Planners sit together, the strongest first. The rest of the sheet is only there to settle ties. */
function keyOfMember(member: Member, side: SideName, script: ReadScript, { challenge, house = {} }: Ruleset): SortKey {
  const { name: _name, group: _group, policy: _policy, attacks, skills, ...rest } = member;
  const { order, avoid, resist, treat } = challenge.skills;
  const strengths = attacks.map(
    (attack) => score(member, attack.skill) + score(member, attack.damage) + attack.damageBonus,
  );
  return [
    script.plans ? 0 : 1,
    -challenge.targets[member.tier],
    -Math.max(...strengths),
    ...[avoid, resist, treat].flatMap(({ physical, mental }) => [-score(member, physical), -score(member, mental)]),
    -score(member, order),
    JSON.stringify(rest),
    String(attacks.map((attack) => keyOfAttack(attack, member, script)).sort(compareKeys)),
    script.text,
    String(Object.values(house).map((rule) => isFor(rule, member, side))),
    String(
      Object.entries(skills)
        .filter(([, points]) => points !== 0)
        .sort(),
    ),
  ];
}

/** Those that spend nothing come first, then abilities, then those with the most uses. */
function keyOfAttack(attack: Attack, member: Member, script: ReadScript): SortKey {
  const { name, modifiers, modifiersAgainst: _against, ability, ...rest } = attack;
  return [
    attack.uses === null ? Number.NEGATIVE_INFINITY : -attack.uses,
    ability === null ? 0 : 1,
    -score(member, attack.damage) - attack.damageBonus,
    -score(member, attack.skill) + sumOf(modifiers),
    DAMAGE_TYPES.indexOf(attack.type),
    JSON.stringify([rest, ability?.effect, ability && sumOf(ability.modifiers)]),
    String(script.attacks.filter((mention) => mention.name === name).map(({ where }) => where)),
  ];
}

/** A policy with its names taken out, and where they were. */
interface ReadScript {
  plans: boolean;
  text: string;
  members: Mention[];
  attacks: Mention[];
}

function readScript(policy: Policy): ReadScript {
  if (!("script" in policy)) return { plans: false, text: policy.module, members: [], attacks: [] };
  const read: ReadScript = { plans: policy.script.plansWithSide ?? false, text: "", members: [], attacks: [] };
  const withoutNames = (part: unknown, where: string): unknown => {
    if (typeof part !== "object" || part === null) return part;
    const entries = Object.entries(part as PolicyScript).filter(([key]) => key !== "name" && key !== "description");
    return entries.sort().map(([key, value]) => {
      if (key !== "named") return [key, withoutNames(value, `${where}.${key}`)];
      read[where.endsWith(".attack") ? "attacks" : "members"].push({ where, name: value });
      return key;
    });
  };
  read.text = JSON.stringify(withoutNames(policy.script, ""));
  return read;
}
