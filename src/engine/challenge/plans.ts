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
  /** Many situations have the same plan. */
  private readonly distinct = new Map<string, Plan>();
  /** The plan that the last round left on the board, if any. */
  private onBoard: Plan | null = null;
  private readonly isWorthwhile: boolean;
  /** A failed activation takes blows off the board, and help changes them. */
  private readonly hasPlainWeapons: boolean;

  constructor(
    private readonly table: Table,
    private readonly situation: Situation,
  ) {
    this.hasPlainWeapons = table.challenge.everyone.every(({ changingWeapons }) => changingWeapons.length === 0);
    this.isWorthwhile = Number.isSafeInteger(situation.size) && table.challenge.witness === undefined;
  }

  /** Puts this round's declarations on the board. */
  declare(): void {
    const { table } = this;
    const { briefing } = table;
    briefing.update();
    if (!briefing.isPredictable || this.isWorthwhile === false) {
      table.declare(table.challenge.witness !== undefined);
      this.onBoard = null;
      return;
    }
    const { round } = table.challenge;
    const key = this.situation.key(round, briefing.readsTallies);
    const slot = Math.imul((key | 0) ^ (key / 2 ** 32), 0x9e3779b9) >>> (32 - SLOT_BITS);
    const found = this.slots[slot];
    if (found === null || found.key !== key) {
      this.declareAndRemember(key, slot);
      return;
    }
    found.timesReused++;
    const { plan } = found;
    if (plan === this.onBoard && round > 1) return;
    plan.putOnBoard();
    this.onBoard = this.hasPlainWeapons === true && plan.hasOnlyAttacks ? plan : null;
  }

  /** Adds to each rule row the declarations in the plans that were reused. */
  settleUp(fired: Float64Array): void {
    for (const entry of this.remembered) {
      if (entry.timesReused > 0) for (const row of entry.rows) fired[row] += entry.timesReused;
      entry.timesReused = 0;
    }
  }

  private declareAndRemember(key: number, slot: number): void {
    const { table } = this;
    const willRemember = this.slots[slot] === null && this.actions <= MAX_ACTIONS;
    table.declare(willRemember);
    this.onBoard = null;
    if (!willRemember) return;
    const members = [...presentOn(PARTY), ...presentOn(OPPONENTS)];
    const made = new Plan(members);
    const { signature } = made;
    const plan = this.distinct.get(signature) ?? made;
    this.distinct.set(signature, plan);
    const entry = {
      key,
      plan,
      rows: members.map((id) => table.seatOf(id).followed),
      timesReused: 0,
    };
    this.slots[slot] = entry;
    this.remembered.push(entry);
    this.actions += members.length;
  }
}
