import { board, enemyOf, type MemberId, type SideId } from "../../rules/challenge/board.js";
import type { Challenge } from "../../rules/challenge/challenge.js";
import type { Plan } from "../../rules/challenge/plan.js";
import { resolveAction } from "../../rules/challenge/resolve.js";
import type { EveryWay } from "../exact/every-way.js";
import type { Dial, Situation } from "./situation.js";

const { damage } = board;

/** The chance of each result so far, by the wounds made and then the dials' setting, a character each. */
type Results = Map<string, number>;

function add(results: Results, result: string, chance: number): void {
  results.set(result, (results.get(result) ?? 0) + chance);
}

/** What one side's actions can do in a round. Like results are merged after each action, which keeps them few. */
export class Half {
  private readonly dials: Dial[];
  private readonly enemy: SideId;

  constructor(
    private readonly challenge: Challenge,
    side: SideId,
    situation: Situation,
    private readonly dice: EveryWay,
  ) {
    this.dials = situation.dials.filter((dial) => dial.isMovedBy(side));
    this.enemy = enemyOf(side);
  }

  setting(): string {
    return String.fromCharCode(...this.dials.map((dial) => dial.read()));
  }

  set(setting: string, from = 0): void {
    for (let i = 0; i < this.dials.length; i++) this.dials[i].set(setting.charCodeAt(from + i));
  }

  /** From the present setting, given each circle of members' possible plans. */
  results(circles: { plan: Plan; chance: number }[][]): { wounds: number; setting: string; chance: number }[] {
    let results: Results = new Map([[`\0${this.setting()}`, 1]]);
    for (const plans of circles) {
      const merged: Results = new Map();
      for (const { plan, chance } of plans) {
        const after = plan.members.reduce((before, member) => this.after(before, plan, member), results);
        for (const [result, share] of after) add(merged, result, chance * share);
      }
      results = merged;
    }
    return [...results].map(([result, chance]) => ({ wounds: result.charCodeAt(0), setting: result.slice(1), chance }));
  }

  private after(before: Results, plan: Plan, member: MemberId): Results {
    const after: Results = new Map();
    for (const [result, share] of before) {
      this.dice.explore(
        () => {
          damage[this.enemy] = result.charCodeAt(0);
          this.set(result, 1);
          plan.putOnBoard();
          resolveAction(this.challenge, member);
        },
        (chance) => add(after, String.fromCharCode(damage[this.enemy]) + this.setting(), share * chance),
      );
    }
    return after;
  }
}
