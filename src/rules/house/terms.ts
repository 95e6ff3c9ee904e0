// The names that a house rule's expressions can use.
import type { Term, Vocabulary } from "../expression.js";
import { type DamageType, IMPORTANCES, type Member, score, TIERS } from "../member.js";
import { CHECK_KINDS, type CheckKind } from "./house-rule.js";

export type ActionKind = "attack" | "treat" | "assist" | "withdraw" | "pass";

/** What a house rule can know of a side. It is as it stood at the start of the round, so that actions stay simultaneous. */
export interface SideFacts {
  wounds(): number;
  count(): number;
  present(): number;
  declared(kind: ActionKind): number;
}

/** The same of a member. */
export interface Facts {
  member: Member;
  round(): number;
  side: SideFacts;
  enemy: SideFacts;
  wounds(): number;
  helpers(): number;
  timesTargeted(): number;
  declared(kind: ActionKind): boolean;
}

/** Where a rule is being tried. Each part is there if the occasion has it. */
export interface Occasion {
  me: Facts;
  other: Facts | null;
  type: DamageType | null;
  isAbility: boolean;
  /** Who is known to be attacking, even while a policy is only weighing the attack. */
  attacker: Facts | null;
  roll: { natural: number; total: number; margin: number } | null;
}

export type Where = CheckKind | "after" | "uses";

export interface HouseTerm extends Term<Occasion> {
  name: string;
  /** Where it has a value. */
  where: readonly Where[];
  /** Set if it has none until the dice are rolled. */
  needsRoll?: true;
}

const but = (...left: Where[]): Where[] => [...CHECK_KINDS, "after" as const].filter((where) => !left.includes(where));
const EVERYWHERE = but();
const IN_ROUNDS = but("stealth");
const ONCE_DECLARED = but("order", "stealth", "check");
const OF_AN_ACTION = but("order", "stealth", "check", "after");

type Read<Of> = (of: Of, occasion: Occasion) => number | boolean;
type Row<Of> = [name: string, where: Where[], read: Read<Of>, type?: "yes/no"];

const ofSheet = (read: (member: Member) => number): [Where[], Read<Facts>] => [
  [...EVERYWHERE, "uses"],
  ({ member }) => read(member),
];

const OF_MEMBERS: Row<Facts>[] = [
  ["wounds", EVERYWHERE, (who) => who.wounds()],
  ["tier", ...ofSheet(({ tier }) => TIERS.indexOf(tier) + 1)],
  ["importance", ...ofSheet(({ importance }) => IMPORTANCES.indexOf(importance) + 1)],
  ["helpers", but("order", "stealth"), (who) => who.helpers()],
  ["timesTargeted", ONCE_DECLARED, (who) => who.timesTargeted()],
  ["targeted", ONCE_DECLARED, (who) => who.timesTargeted() > 0, "yes/no"],
  ["attacking", ONCE_DECLARED, (who, { attacker }) => who === attacker || who.declared("attack"), "yes/no"],
  ["treating", ONCE_DECLARED, (who) => who.declared("treat"), "yes/no"],
  ["assisting", ONCE_DECLARED, (who) => who.declared("assist"), "yes/no"],
  ["passing", ONCE_DECLARED, (who) => who.declared("pass"), "yes/no"],
];

const OF_SIDES: Row<SideFacts>[] = [
  ["wounds", IN_ROUNDS, (side) => side.wounds()],
  ["count", IN_ROUNDS, (side) => side.count()],
  ["margin", IN_ROUNDS, (side) => side.count() - side.wounds()],
  ["present", IN_ROUNDS, (side) => side.present()],
  ["attacks", OF_AN_ACTION, (side) => side.declared("attack")],
  ["treatments", OF_AN_ACTION, (side) => side.declared("treat")],
  ["assists", OF_AN_ACTION, (side) => side.declared("assist")],
];

type Rolled = NonNullable<Occasion["roll"]>;
const OF_ROLLS: Row<Rolled>[] = [
  ["natural", but("after"), (roll) => roll.natural],
  ["total", but("after"), (roll) => roll.total],
  ["margin", but("after", "order"), (roll) => roll.margin],
  ["passed", but("after", "order"), (roll) => roll.margin >= 0, "yes/no"],
];

const OF_OCCASIONS: Row<Occasion>[] = [
  ["round", IN_ROUNDS, ({ me }) => me.round()],
  ["physical", OF_AN_ACTION, ({ type }) => type === "physical", "yes/no"],
  ["mental", OF_AN_ACTION, ({ type }) => type === "mental", "yes/no"],
  ["ability", OF_AN_ACTION, ({ isAbility }) => isAbility, "yes/no"],
];

function termOf<Of>(prefix: string, find: (occasion: Occasion) => Of, [name, where, read, type]: Row<Of>): HouseTerm {
  return { name: prefix + name, where, type: type ?? "number", value: (occasion) => read(find(occasion), occasion) };
}

/** A check that nobody opposes has no `other`, whose every figure is then 0. */
function termsOfMember([name, where, read, type]: Row<Facts>): HouseTerm[] {
  const withOther = where.filter((one) => !["order", "activation", "after", "uses"].includes(one));
  const ofOther: Read<Facts | null> = (other, occasion) => (other ? read(other, occasion) : type ? false : 0);
  return [
    termOf("me.", ({ me }) => me, [name, where, read, type]),
    termOf("other.", ({ other }) => other, [name, withOther, ofOther, type]),
  ];
}

const TERMS: HouseTerm[] = [
  ...OF_OCCASIONS.map((row) => termOf("", (occasion) => occasion, row)),
  ...OF_ROLLS.map((row) => ({ ...termOf("", ({ roll }) => roll as Rolled, row), needsRoll: true as const })),
  ...OF_MEMBERS.flatMap(termsOfMember),
  ...OF_SIDES.flatMap((row) => [
    termOf("side.", ({ me }) => me.side, row),
    termOf("enemy.", ({ me }) => me.enemy, row),
  ]),
];

export const SKILL_TERM = /^(me|other)\.skills\.(.+)$/;

export const HOUSE_VOCABULARY: Vocabulary<HouseTerm> = {
  names: [...TERMS.map(({ name }) => name), "me.skills.NAME", "other.skills.NAME"],
  find(name) {
    const [, , skill] = SKILL_TERM.exec(name) ?? [];
    const terms = skill ? termsOfMember([`skills.${skill}`, ...ofSheet((member) => score(member, skill))]) : TERMS;
    return terms.find((term) => term.name.toLowerCase() === name);
  },
};
