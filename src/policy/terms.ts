import type { Action } from "../rules/challenge/action.js";
import type { Side } from "../rules/challenge/side.js";
import type { Reading } from "./reads.js";
import type { Seat } from "./seat.js";

export interface Term {
  type: "number" | "yes/no";
  meaning: string;
  reads: readonly Reading[];
  value(seat: Seat): number | boolean;
}

function number(meaning: string, reads: readonly Reading[], value: (seat: Seat) => number): Term {
  return { type: "number", meaning, reads, value };
}

function countDeclared(seat: Seat, side: Side, kind: Action["kind"]): number {
  seat.listenTo(side);
  let count = 0;
  for (let i = 0; i < side.presentCount; i++) {
    const { announced, action } = side.present[i];
    if (announced && action.kind === kind) count++;
  }
  return count;
}

function sideTerms(name: string, whose: string, declarations: Reading, sideOf: (seat: Seat) => Side): [string, Term][] {
  const declared = (kind: Action["kind"], what: string): Term =>
    number(`${what} that ${whose} has declared so far`, [declarations], (seat) =>
      countDeclared(seat, sideOf(seat), kind),
    );
  return [
    [`${name}.wounds`, number(`Wounds on ${whose}`, ["tallies"], (seat) => sideOf(seat).damage)],
    [`${name}.count`, number(`Wounds that beat ${whose}`, ["counts"], (seat) => sideOf(seat).count)],
    [`${name}.present`, number(`Members of ${whose} who are present`, [], (seat) => sideOf(seat).presentCount)],
    [`${name}.attacks`, declared("attack", "Attacks")],
    [`${name}.treatments`, declared("treat", "Treatments")],
    [`${name}.assists`, declared("assist", "Assists")],
    [
      `${name}.bestWoundChance`,
      number(`The best me.woundChance on ${whose}`, [], (seat) => seat.bestWoundChanceOn(sideOf(seat))),
    ],
  ];
}

function timesTargeted(seat: Seat): number {
  seat.listenTo(seat.enemy);
  return seat.me.timesTargeted;
}

/** Every name that a condition can use. */
export const TERMS: ReadonlyMap<string, Term> = new Map<string, Term>([
  ["round", number("The round, from 1", ["round"], (seat) => seat.challenge.round)],
  ["successes", number("The party's successes so far", ["tallies"], (seat) => seat.challenge.opponents.damage)],
  ["failures", number("The party's failures so far", ["tallies"], (seat) => seat.challenge.party.damage)],
  ["me.wounds", number("My wounds", ["wounds"], (seat) => seat.me.wounds)],
  [
    "me.margin",
    number("More wounds that would remove me (endless without removeAfter)", [], ({ me }) =>
      me.isRemovable ? me.removeAfter - me.wounds : Number.POSITIVE_INFINITY,
    ),
  ],
  ["me.woundChance", number("My best chance of a wound with one attack", [], (seat) => seat.woundChance())],
  ["me.treatChance", number("My best chance of treating a wound", ["totals"], (seat) => seat.treatChance())],
  [
    "me.targeted",
    {
      type: "yes/no",
      meaning: "Whether an attack on me has been declared so far",
      reads: ["enemy declarations"],
      value: (seat) => timesTargeted(seat) > 0,
    },
  ],
  ["me.timesTargeted", number("Attacks on me declared so far", ["enemy declarations"], timesTargeted)],
  [
    "me.helpers",
    number("Allies who have declared that they assist me", ["own declarations"], (seat) => {
      seat.listenTo(seat.side);
      return seat.me.helpers;
    }),
  ],
  [
    "side.margin",
    number("More wounds that would beat my side", ["tallies", "counts"], ({ side }) => side.count - side.damage),
  ],
  ...sideTerms("side", "my side", "own declarations", (seat) => seat.side),
  [
    "enemy.margin",
    number("More wounds that would beat the enemy", ["tallies", "counts"], ({ enemy }) => enemy.count - enemy.damage),
  ],
  ...sideTerms("enemy", "the enemy", "enemy declarations", (seat) => seat.enemy),
]);
