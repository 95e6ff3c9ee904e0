import type { Action, Side } from "../rules/challenge/cast.js";
import type { Term } from "../rules/expression.js";
import type { Player } from "./player.js";
import type { Topic } from "./topics.js";

export interface PolicyTerm extends Term<Player> {
  meaning: string;
  topics: readonly Topic[];
}

function number(meaning: string, value: (player: Player) => number, ...topics: Topic[]): PolicyTerm {
  return { type: "number", meaning, topics, value };
}

function bestTreatChance({ me, chances }: Player): number {
  const treatable = me.side.woundList.items.filter(({ patient }) => patient.isPresent.value);
  return treatable.reduce((best, wound) => Math.max(best, chances.ofCuring(wound)), 0);
}

function sideTerms(
  name: string,
  whose: string,
  topic: Topic,
  sideOf: (player: Player) => Side,
): [string, PolicyTerm][] {
  const declared = (what: string, count: (player: Player, side: Side) => number): PolicyTerm =>
    number(`${what} that ${whose} has declared so far`, (player) => count(player, sideOf(player)), topic);
  const doing =
    (kind: Action["kind"]) =>
    ({ hearing }: Player, side: Side): number =>
      side.present.value.filter((participant) => hearing.actionOf(participant)?.kind === kind).length;
  const bestWoundChance = (player: Player): number =>
    sideOf(player).present.value.reduce((best, one) => Math.max(best, player.chancesOf(one).ofWounding()), 0);
  return [
    [`${name}.wounds`, number(`Wounds on ${whose}`, (player) => sideOf(player).wounds.value)],
    [`${name}.count`, number(`Wounds that beat ${whose}`, (player) => sideOf(player).count, "counts")],
    [`${name}.present`, number(`Members of ${whose} who are present`, (player) => sideOf(player).present.value.length)],
    [`${name}.attacks`, declared("Attacks", doing("attack"))],
    [`${name}.treatments`, declared("Treatments", ({ hearing }, side) => hearing.treatersOn(side).length)],
    [`${name}.assists`, declared("Assists", doing("assist"))],
    [`${name}.bestWoundChance`, number(`The best me.woundChance on ${whose}`, bestWoundChance)],
  ];
}

const marginOf = (side: Side): number => side.count - side.wounds.value;

/** Every name that a condition can use. */
export const TERMS: ReadonlyMap<string, PolicyTerm> = new Map<string, PolicyTerm>([
  ["round", number("The round, from 1", ({ challenge }) => challenge.round.value)],
  ["successes", number("The party's successes so far", ({ challenge }) => challenge.opponents.wounds.value)],
  ["failures", number("The party's failures so far", ({ challenge }) => challenge.party.wounds.value)],
  ["maxHelpers", number("How many helpers count", ({ me }) => me.tabletop.rules.checks.helpers.max)],
  ["me.wounds", number("My wounds", ({ me }) => me.wounds.value)],
  [
    "me.margin",
    number("More wounds that would remove me (endless without removeAfter)", ({ me }) =>
      me.member.removeAfter === null ? Number.POSITIVE_INFINITY : me.member.removeAfter - me.wounds.value,
    ),
  ],
  ["me.woundChance", number("My best chance of a wound with one attack", ({ chances }) => chances.ofWounding())],
  ["me.treatChance", number("My best chance of treating a wound", bestTreatChance, "totals")],
  [
    "me.targeted",
    {
      type: "yes/no",
      meaning: "Whether an attack on me has been declared so far",
      topics: ["enemy declarations"],
      value: ({ me, hearing }) => hearing.timesTargeted(me) > 0,
    },
  ],
  [
    "me.timesTargeted",
    number("Attacks on me declared so far", ({ me, hearing }) => hearing.timesTargeted(me), "enemy declarations"),
  ],
  [
    "me.helpers",
    number(
      "Allies who have declared that they assist me",
      ({ me, hearing }) => hearing.helpersOf(me),
      "own declarations",
    ),
  ],
  ["side.margin", number("More wounds that would beat my side", ({ me }) => marginOf(me.side), "counts")],
  ...sideTerms("side", "my side", "own declarations", ({ me }) => me.side),
  ["enemy.margin", number("More wounds that would beat the enemy", ({ me }) => marginOf(me.side.enemy), "counts")],
  ...sideTerms("enemy", "the enemy", "enemy declarations", ({ me }) => me.side.enemy),
]);
