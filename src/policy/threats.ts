import type { Participant, Side } from "../rules/challenge/cast.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Forecaster } from "./forecaster.js";
import { prospectsOf, type TieBreak } from "./outlook.js";

/** So that of two harmless members, the one nearer to removal still counts for more. */
const LEAST_DANGER = 1e-6;

/** Of two equally easy targets, a side takes the one whose removal helps most: the most danger for the fewest wounds. */
export class Threats {
  /** By side and likeness: the wounds that a member makes in a round, at its best, when the challenge is fresh. */
  private readonly dangers: Record<Side["name"], number[]>;

  constructor({ party, opponents }: Challenge, forecaster: Forecaster) {
    const oneOfEach = ({ members }: Side): Participant[] =>
      members.filter(({ seat }, place) => seat.likeness !== members[place - 1]?.seat.likeness);
    const dangersOn = (side: Side): number[] => {
      const enemies = oneOfEach(side.enemy);
      return oneOfEach(side).map(({ weapons }) => {
        const prospects = weapons.flatMap((weapon) => prospectsOf(weapon, enemies, forecaster));
        return LEAST_DANGER + prospects.reduce((most, { worth }) => Math.max(most, worth), 0);
      });
    };
    this.dangers = { party: dangersOn(party), opponents: dangersOn(opponents) };
  }

  /** As the enemy's wounds stand. */
  readonly gainFromRemoving = (enemy: Participant): number => this.gainAt(enemy, enemy.wounds.value);

  /** Before either is wounded. */
  readonly compare: TieBreak = (a, b) =>
    this.gainAt(b, 0) - this.gainAt(a, 0) || this.dangerOf(b) - this.dangerOf(a) || a.place - b.place;

  private gainAt(enemy: Participant, wounds: number): number {
    const { removeAfter } = enemy.member;
    return removeAfter === null ? 0 : this.dangerOf(enemy) / (removeAfter - wounds);
  }

  private dangerOf({ side, seat }: Participant): number {
    return this.dangers[side.name][seat.likeness];
  }
}
