import { board, firstMember, OPPONENTS, PARTY, type SideId } from "../rules/challenge/board.js";
import { DOING, doingOf } from "../rules/challenge/declarations.js";
import { endOfPresent, isRemovable } from "../rules/challenge/presence.js";
import type { Reading } from "./reads.js";
import type { Seat } from "./seat.js";

const { count, damage, present, presentCount, wounds, removeAfter, timesTargeted, helpers, announced } = board;

export interface Term {
  type: "number" | "yes/no";
  meaning: string;
  reads: readonly Reading[];
  value(seat: Seat): number | boolean;
}

function number(meaning: string, reads: readonly Reading[], value: (seat: Seat) => number): Term {
  return { type: "number", meaning, reads, value };
}

function countDeclared(side: SideId, doing: number): number {
  let declared = 0;
  for (let i = firstMember(side); i < endOfPresent(side); i++) {
    if (announced[present[i]] === 1 && (doingOf(present[i]) & doing) !== 0) declared++;
  }
  return declared;
}

function sideTerms(
  name: string,
  whose: string,
  declarations: Reading,
  sideOf: (seat: Seat) => SideId,
): [string, Term][] {
  const declared = (doing: number, what: string): Term =>
    number(`${what} that ${whose} has declared so far`, [declarations], (seat) => countDeclared(sideOf(seat), doing));
  return [
    [`${name}.wounds`, number(`Wounds on ${whose}`, ["tallies"], (seat) => damage[sideOf(seat)])],
    [`${name}.count`, number(`Wounds that beat ${whose}`, ["counts"], (seat) => count[sideOf(seat)])],
    [`${name}.present`, number(`Members of ${whose} who are present`, [], (seat) => presentCount[sideOf(seat)])],
    [`${name}.attacks`, declared(DOING.blows, "Attacks")],
    [`${name}.treatments`, declared(DOING.treating, "Treatments")],
    [`${name}.assists`, declared(DOING.assisting, "Assists")],
    [
      `${name}.bestWoundChance`,
      number(`The best me.woundChance on ${whose}`, [], (seat) => seat.bestWoundChanceOn(sideOf(seat))),
    ],
  ];
}

/** Every name that a condition can use. */
export const TERMS: ReadonlyMap<string, Term> = new Map<string, Term>([
  ["round", number("The round, from 1", ["round"], (seat) => seat.challenge.round)],
  ["successes", number("The party's successes so far", ["tallies"], () => damage[OPPONENTS])],
  ["failures", number("The party's failures so far", ["tallies"], () => damage[PARTY])],
  ["maxHelpers", number("How many helpers count", [], (seat) => seat.challenge.rules.checks.helpers.max)],
  ["me.wounds", number("My wounds", ["wounds"], ({ me }) => wounds[me])],
  [
    "me.margin",
    number("More wounds that would remove me (endless without removeAfter)", [], ({ me }) =>
      isRemovable(me) ? removeAfter[me] - wounds[me] : Number.POSITIVE_INFINITY,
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
      value: ({ me }) => timesTargeted[me] > 0,
    },
  ],
  ["me.timesTargeted", number("Attacks on me declared so far", ["enemy declarations"], ({ me }) => timesTargeted[me])],
  ["me.helpers", number("Allies who have declared that they assist me", ["own declarations"], ({ me }) => helpers[me])],
  [
    "side.margin",
    number("More wounds that would beat my side", ["tallies", "counts"], ({ side }) => count[side] - damage[side]),
  ],
  ...sideTerms("side", "my side", "own declarations", (seat) => seat.side),
  [
    "enemy.margin",
    number("More wounds that would beat the enemy", ["tallies", "counts"], ({ enemy }) => count[enemy] - damage[enemy]),
  ],
  ...sideTerms("enemy", "the enemy", "enemy declarations", (seat) => seat.enemy),
]);
