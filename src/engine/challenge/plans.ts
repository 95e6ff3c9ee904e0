import type { Table } from "../../policy/table.js";
import { OPPONENTS, PARTY } from "../../rules/challenge/board.js";
import { TOO_MANY_ORDERS } from "../../rules/challenge/order.js";
import { Plan } from "../../rules/challenge/plan.js";
import { presentOn } from "../../rules/challenge/presence.js";
import type { Situation } from "./situation.js";

const SLOT_BITS = 13;
const SPREAD = 0x9e3779b9;
/** Bounds the memory of a mass battle's plans. */
const MAX_ACTIONS = 100_000;

interface Remembered {
  key: number;
  order: number;
  plan: Plan;
  /** The rule row behind each of its actions. */
  rows: number[];
  /** Whether its blows are all that there is to resolve, so that nothing will ask what a member is doing. */
  isOnlyBlows: boolean;
  /** Whether it holds for every quiet round that follows. */
  stands: boolean;
  timesReused: number;
}

/** Remembers the plan made in each situation where the policies would make it again. That changes no result. */
export class Plans {
  private readonly slots: (Remembered | null)[] = new Array(1 << SLOT_BITS).fill(null);
  private readonly remembered: Remembered[] = [];
  private actions = 0;
  /** Many situations have the same plan. */
  private readonly distinct = new Map<string, Plan>();
  /** What the last round left on the board, if it `stands`. */
  private standing: Remembered | null = null;
  private readonly isWorthwhile: boolean;
  /** A failed activation takes blows off the board, and help changes them. */
  private readonly hasPlainWeapons: boolean;

  constructor(
    private readonly table: Table,
    private readonly situation: Situation,
  ) {
    this.hasPlainWeapons = table.challenge.changingWeapons.length === 0;
    this.isWorthwhile = Number.isSafeInteger(situation.size) && table.challenge.witness === undefined;
  }

  /** Puts this round's declarations on the board. */
  declare(): void {
    const { table } = this;
    const { briefing } = table;
    briefing.update();
    if (!briefing.isPredictable || this.isWorthwhile === false) this.declareAfresh();
    else if (this.standing !== null && briefing.isQuiet && table.challenge.round > 1) this.standing.timesReused++;
    else this.recall();
  }

  private declareAfresh(isOnRecord = this.table.challenge.witness !== undefined): void {
    this.table.declare(isOnRecord);
    this.standing = null;
  }

  private recall(): void {
    const { table, situation } = this;
    const { briefing } = table;
    const order = table.orderNumber();
    if (order === TOO_MANY_ORDERS) {
      this.declareAfresh();
      return;
    }
    const key = situation.key(table.challenge.round, briefing.readsTallies);
    const slot = Math.imul((key | 0) ^ (key / 2 ** 32) ^ Math.imul(order, SPREAD), SPREAD) >>> (32 - SLOT_BITS);
    const found = this.slots[slot];
    if (found === null || found.key !== key || found.order !== order) {
      this.declareAndRemember(key, order, slot);
      return;
    }
    found.timesReused++;
    if (found.isOnlyBlows === true) found.plan.putBlowsOnBoard();
    else found.plan.putOnBoard();
    this.standing = found.stands === true ? found : null;
  }

  /** Adds to each rule row the declarations in the plans that were reused. */
  settleUp(fired: Float64Array): void {
    for (const entry of this.remembered) {
      if (entry.timesReused > 0) for (const row of entry.rows) fired[row] += entry.timesReused;
      entry.timesReused = 0;
    }
  }

  private declareAndRemember(key: number, order: number, slot: number): void {
    const { table } = this;
    const willRemember = this.slots[slot] === null && this.actions <= MAX_ACTIONS;
    this.declareAfresh(willRemember);
    if (!willRemember) return;
    const members = [...presentOn(PARTY), ...presentOn(OPPONENTS)];
    const made = new Plan(members);
    const { signature } = made;
    const plan = this.distinct.get(signature) ?? made;
    this.distinct.set(signature, plan);
    const isOnlyBlows = this.hasPlainWeapons && plan.hasOnlyAttacks;
    const entry = {
      key,
      order,
      plan,
      rows: members.map((id) => table.seatOf(id).followed),
      isOnlyBlows,
      stands: isOnlyBlows && table.briefing.isQuiet && this.situation.isSettled,
      timesReused: 0,
    };
    this.slots[slot] = entry;
    this.remembered.push(entry);
    this.actions += members.length;
  }
}
