// The ways in which a part of a round can open. If luck has a say in several members' declarations, its ways multiply. So
// members are tried a few at a time, and those whose declarations turn out to bear on each other are then kept together.
import type { Participant } from "../../rules/challenge/cast.js";
import type { Challenge, Declarer } from "../../rules/challenge/challenge.js";
import type { Cell } from "../../rules/state.js";
import type { Budget } from "../exact/budget.js";
import { EveryWay } from "../learning/every-way.js";
import { type Change, record } from "../learning/recorder.js";

const STEPS_PER_DECLARATION = 150;

/** Members who sit next to each other, and the ways in which they can declare. */
export interface Circle {
  members: Participant[];
  openings: { chance: number; change: Change }[];
  /** By their declarations, and then by their steps. */
  consulted: Set<Cell>;
}

export class Circles {
  /** Those who belong in one circle with whoever sits before them. */
  private readonly joined = new Set<Participant>();

  constructor(
    private readonly challenge: Challenge,
    private readonly budget: Budget,
  ) {}

  /** Where luck has no say, everyone is in one circle. */
  of(part: number, declarer: Declarer): Circle[] {
    const { party, opponents, everyone } = this.challenge;
    const whole = this.open(part, [...party.present.value, ...opponents.present.value], declarer, true);
    if (whole) return [whole];
    for (;;) {
      const groups: Participant[][] = [];
      for (const member of everyone) {
        if (groups.length === 0 || !this.joined.has(member)) groups.push([]);
        if (member.isPresent.stored) groups[groups.length - 1].push(member);
      }
      const circles = groups.flatMap(
        (members) => (members.length > 0 && this.open(part, members, declarer, false)) || [],
      );
      if (!this.joinAny(circles)) return circles;
    }
  }

  /** Joins two circles, and all between them, wherever one consults what the other's declarations change. */
  joinAny(circles: Circle[]): boolean {
    if (circles.length === 1) return false;
    const { everyone } = this.challenge;
    const before = this.joined.size;
    for (const circle of circles) {
      const changed = new Set<Cell>();
      for (const { change } of circle.openings) {
        for (const { cell } of change.notes) changed.add(cell);
        for (const { counter } of change.additions) changed.add(counter);
      }
      this.budget.spend(3 * circles.length * changed.size);
      for (const other of circles) {
        if (other === circle || changed.isDisjointFrom(other.consulted)) continue;
        const seats = [circle, other].map(({ members }) => everyone.indexOf(members[0]));
        for (const member of everyone.slice(Math.min(...seats) + 1, Math.max(...seats) + 1)) this.joined.add(member);
      }
    }
    return this.joined.size > before;
  }

  private open(part: number, members: Participant[], declarer: Declarer, onlyIfCertain: boolean): Circle | null {
    const { challenge } = this;
    const dice = new EveryWay();
    const [party, opponents] = [challenge.party, challenge.opponents].map((side) =>
      members.filter((one) => one.side === side),
    );
    const play = (): void => {
      this.budget.spend(STEPS_PER_DECLARATION * (1 + members.length));
      challenge.parts[part].open(party, opponents, dice, declarer);
    };
    return record(challenge.state, (recorder) => {
      const openings: Circle["openings"] = [];
      if (onlyIfCertain) {
        play();
        if (!dice.isCertain) return null;
        openings.push({ chance: 1, change: recorder.undo() });
      } else dice.explore(play, (chance) => openings.push({ chance, change: recorder.undo() }));
      return { members, openings, consulted: new Set(recorder.consulted.map(({ cell }) => cell)) };
    });
  }
}
