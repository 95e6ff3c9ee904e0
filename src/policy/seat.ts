import {
  board,
  enemyOf,
  firstMember,
  firstWound,
  type MemberId,
  NEVER,
  NOBODY,
  type SideId,
  sideOf,
} from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Participant } from "../rules/challenge/participant.js";
import { endOfPresent, isPresent } from "../rules/challenge/presence.js";
import { rollToTreat, treatmentScore } from "../rules/challenge/treat.js";
import { endOfWounds, patientOf } from "../rules/challenge/wounds.js";
import type { Dice, Odds } from "../rules/dice.js";
import { slotOfChoice } from "./luck.js";
import type { Outlook, Outlooks } from "./outlook.js";
import type { Play } from "./play.js";
import type { Playbook } from "./playbook.js";
import type { Table } from "./table.js";

const { present, wear } = board;

/** A member's place at the table: its luck, and its own odds. */
export class Seat {
  readonly challenge: Challenge;
  readonly me: MemberId;
  readonly side: SideId;
  readonly enemy: SideId;
  readonly targets: number;
  readonly plans: boolean;
  readonly firstPlay: Play;
  /** The first of its plays that is a habit. */
  readonly habitualPlay: Play | null;
  /** Which of the table's rule rows lies behind its last declaration. */
  followed = 0;
  readonly dice: Dice;
  private readonly freshOutlook: Outlook;
  /** By `wear`: the last outlook had with that much, which is nearly always the one wanted. */
  private readonly wornOutlooks: Outlook[] = [];

  /** The challenge must not have been played yet. */
  constructor(
    readonly table: Table,
    readonly participant: Participant,
    playbook: Playbook,
    /** Shared with the rest of its group. */
    private readonly outlooks: Outlooks,
  ) {
    this.challenge = table.challenge;
    this.me = participant.id;
    this.side = sideOf(participant.id);
    this.enemy = enemyOf(this.side);
    this.targets = participant.targets;
    this.plans = playbook.manner === "plans";
    this.firstPlay = playbook.plays[0];
    this.habitualPlay = playbook.plays.find(({ habit }) => habit !== null) ?? null;
    this.dice = table.challenge.dice;
    this.freshOutlook = outlooks.of(participant.weapons);
    for (let i = 0; i < 8; i++) this.wornOutlooks.push(this.freshOutlook);
  }

  pick(choice: number, choices: number): number {
    return this.dice.pick(slotOfChoice(this.me, choice), choices);
  }

  happens(choice: number, odds: Odds): boolean {
    return this.dice.draw(slotOfChoice(this.me, choice), odds) < odds.cutoff;
  }

  outlook(): Outlook {
    return wear[this.me] === 0 ? this.freshOutlook : this.wornOutlook();
  }

  woundChance(): number {
    const outlook = this.outlook();
    const strike = outlook.best?.easiestPresent() ?? NOBODY;
    return strike === NOBODY ? 0 : outlook.chanceOf(strike);
  }

  bestWoundChanceOn(side: SideId): number {
    let best = 0;
    for (let i = firstMember(side); i < endOfPresent(side); i++)
      best = Math.max(best, this.table.seatOf(present[i]).woundChance());
    return best;
  }

  chanceOfTreating(type: number, result: number): number {
    return this.challenge.roller.die.chanceOfPassing(treatmentScore(this.me, type), result);
  }

  treatChance(): number {
    let easiest = NEVER;
    for (let wound = firstWound(this.side), end = endOfWounds(this.side); wound < end; wound++) {
      if (isPresent(patientOf(wound))) easiest = Math.min(easiest, rollToTreat(this.me, wound));
    }
    return this.challenge.roller.die.chanceOfPassing(0, easiest);
  }

  private wornOutlook(): Outlook {
    const { wornOutlooks, participant, outlooks } = this;
    const at = wear[this.me] & 7;
    if (!wornOutlooks[at].fits(participant.weapons)) wornOutlooks[at] = outlooks.of(participant.weapons);
    return wornOutlooks[at];
  }
}
