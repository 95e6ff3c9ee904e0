import type { Action, Participant, Weapon } from "./cast.js";

/** An attack that has yet to name its targets. It names `count` of those `among`, and may repeat them, or else all of them. */
export interface OpenAttack {
  kind: "attack";
  weapon: Weapon;
  count: number | "all";
  among: readonly Participant[];
}

export type LegalAction = OpenAttack | Exclude<Action, { kind: "attack" }>;
type OfKind<Kind> = LegalAction & { kind: Kind };

const LEGAL: { [Kind in Action["kind"]]: (me: Participant) => OfKind<Kind>[] } = {
  attack: ({ weapons, side }) =>
    weapons
      .filter((weapon) => !weapon.isSpent)
      .map((weapon) => ({ kind: "attack", weapon, count: weapon.targets, among: side.enemy.present.value })),
  treat: ({ side }) =>
    side.woundList.items.filter(({ patient }) => patient.isPresent.value).map((wound) => ({ kind: "treat", wound })),
  assist: (me) => me.side.present.value.filter((ally) => ally !== me).map((ally) => ({ kind: "assist", ally })),
  withdraw: () => [{ kind: "withdraw" }],
  pass: () => [{ kind: "pass" }],
};

/** All that a member who is present may declare, of this kind. */
export function legalActions<Kind extends Action["kind"]>(me: Participant, kind: Kind): OfKind<Kind>[] {
  return LEGAL[kind](me);
}

/** The action with its targets named in every way. Each set of targets comes once, in the order of their seats. */
export function waysToDeclare(legal: LegalAction): Action[] {
  if (legal.kind !== "attack") return [legal];
  if (legal.count === "all") return [{ kind: "attack", weapon: legal.weapon, targets: legal.among }];
  const setsOf = (count: number, among: readonly Participant[]): Participant[][] =>
    count === 0 ? [[]] : among.flatMap((one, at) => setsOf(count - 1, among.slice(at)).map((rest) => [one, ...rest]));
  return setsOf(legal.count, legal.among).map((targets) => ({ kind: "attack", weapon: legal.weapon, targets }));
}
