import type { Challenge } from "../rules/challenge/challenge.js";
import type { Participant } from "../rules/challenge/participant.js";
import type { OpenWound, Side } from "../rules/challenge/side.js";
import { type Odds, slotFor } from "../rules/dice.js";
import type { Wound } from "../rules/member.js";
import type { Outlook } from "./outlook.js";
import type { Playbook } from "./playbook.js";
import type { Table } from "./table.js";

/** Which of a member's choice slots each random choice draws on. Each further target takes the next after `target`. */
export const CHOICE = { mistake: 0, attack: 1, other: 2, target: 3 } as const;

/** A member's view of the table. A policy learns of declarations and luck through its seat alone. */
export class Seat {
  readonly challenge: Challenge;
  readonly side: Side;
  readonly enemy: Side;
  readonly choiceSlot: number;
  /** Which of the table's rule rows lies behind its last declaration. */
  followed = 0;
  private lastOutlook: Outlook;

  constructor(
    readonly table: Table,
    readonly me: Participant,
    readonly playbook: Playbook,
  ) {
    this.challenge = table.challenge;
    this.side = me.side;
    this.enemy = table.challenge.enemyOf(me.side);
    this.choiceSlot = slotFor("choice", me.side.index, me.place);
    this.lastOutlook = playbook.outlooks.of(me.weapons, table.challenge.roller.die);
  }

  /** Call this before reading what a side has announced. A planner hears only its side's plan, which is always there. */
  listenTo(side: Side): void {
    if (this.playbook.manner === "reacts") this.table.announceBefore(this.me, side);
  }

  pick(choice: number, choices: number): number {
    this.table.isRepeatable = false;
    return this.challenge.dice.pick(this.choiceSlot + choice, choices);
  }

  happens(choice: number, odds: Odds): boolean {
    this.table.isRepeatable = false;
    return this.challenge.dice.draw(this.choiceSlot + choice, odds) < odds.cutoff;
  }

  /** The side's wounds are the first `side.damage` of these. */
  openWounds(): OpenWound[] {
    this.table.isRepeatable = false;
    return this.side.wounds;
  }

  outlook(): Outlook {
    const { weapons, changingWeapons } = this.me;
    if (changingWeapons.length > 0) {
      const { die } = this.challenge.roller;
      if (!this.lastOutlook.fits(weapons, die)) this.lastOutlook = this.playbook.outlooks.of(weapons, die);
    }
    return this.lastOutlook;
  }

  woundChance(): number {
    const ranking = this.outlook().best;
    if (ranking === null) return 0;
    for (const strike of ranking.easiestFirst) if (strike.target.present) return ranking.chanceOf(strike);
    return 0;
  }

  bestWoundChanceOn(side: Side): number {
    let best = 0;
    for (let i = 0; i < side.presentCount; i++) best = Math.max(best, this.table.seatOf(side.present[i]).woundChance());
    return best;
  }

  chanceOfTreating({ type, result }: Wound): number {
    return this.challenge.roller.die.chanceOfPassing(this.me.treatmentScore(type), result);
  }

  treatChance(): number {
    const wounds = this.openWounds();
    let best = 0;
    for (let i = 0; i < this.side.damage; i++) {
      if (wounds[i].patient.present) best = Math.max(best, this.chanceOfTreating(wounds[i]));
    }
    return best;
  }
}
