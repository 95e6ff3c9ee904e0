import type { Table } from "../../policy/table.js";
import { OPPONENTS, PARTY } from "../../rules/challenge/board.js";
import { Plan } from "../../rules/challenge/plan.js";
import { presentOn } from "../../rules/challenge/presence.js";
import type { Situation } from "./situation.js";

const SLOT_BITS = 13;
/** Bounds the memory of a mass battle's plans. */
const MAX_ACTIONS = 100_000;

interface Remembered {
  key: number;
  plan: Plan;
  /** The rule row behind each of its actions. */
  rows: number[];
  timesReused: number;
}

/** Remembers the plan made in each situation where the policies would make it again. That changes no result. */
export class Plans {
  private readonly slots: (Remembered | null)[] = new Array(1 << SLOT_BITS).fill(null);
  private readonly remembered: Remembered[] = [];
  private actions = 0;
  /** The situation whose plan the last round left on the board, if any. */
  private keyOnBoard = -1;
  private readonly isWorthwhile: boolean;

  constructor(
    private readonly table: Table,
    private readonly situation: Situation,
  ) {
    this.isWorthwhile = Number.isSafeInteger(situation.size) && table.challenge.witness === undefined;
  }

  /** Puts this round's declarations on the board. */
  declare(): void {
    const { table } = this;
    if (!table.brief() || this.isWorthwhile === false) {
      table.declare();
      this.keyOnBoard = -1;
      return;
    }
    const { round } = table.challenge;
    const key = this.situation.key(round);
    const slot = Math.imul((key | 0) ^ (key / 2 ** 32), 0x9e3779b9) >>> (32 - SLOT_BITS);
    const found = this.slots[slot];
    if (found === null || found.key !== key) {
      this.declareAndRemember(key, slot);
      return;
    }
    found.timesReused++;
    if (key === this.keyOnBoard && round > 1) return;
    found.plan.putOnBoard();
    this.keyOnBoard = found.plan.isPlain ? key : -1;
  }

  /** Credits the table's rules with the plans that were reused. */
  settleUp(): void {
    const { fired } = this.table;
    for (const entry of this.remembered) {
      if (entry.timesReused > 0) for (const row of entry.rows) fired[row] += entry.timesReused;
      entry.timesReused = 0;
    }
  }

  private declareAndRemember(key: number, slot: number): void {
    const { table } = this;
    table.declare();
    this.keyOnBoard = -1;
    if (this.slots[slot] !== null || this.actions > MAX_ACTIONS) return;
    const members = [...presentOn(PARTY), ...presentOn(OPPONENTS)];
    const entry = {
      key,
      plan: new Plan(members),
      rows: members.map((id) => table.seatOf(id).followed),
      timesReused: 0,
    };
    this.slots[slot] = entry;
    this.remembered.push(entry);
    this.actions += members.length;
  }
}
