import type { Table } from "../../policy/table.js";
import type { Plan } from "../../rules/challenge/action.js";
import type { Situation } from "./situation.js";

const SLOT_BITS = 13;
/** Bounds the memory of a mass battle's plans. */
const MAX_ACTIONS = 100_000;
/** After this many rounds, looking up is given up if none has made a plan worth remembering. */
const PROBATION = 4096;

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
  private misses = 0;
  private isWorthwhile: boolean;

  constructor(
    private readonly table: Table,
    private readonly situation: Situation,
  ) {
    this.isWorthwhile = Number.isSafeInteger(situation.size) && table.challenge.witness === undefined;
  }

  forThisRound(): Plan {
    if (this.isWorthwhile === false) return this.table.declare();
    const key = this.situation.key(this.table.challenge.round);
    const slot = Math.imul((key | 0) ^ (key / 2 ** 32), 0x9e3779b9) >>> (32 - SLOT_BITS);
    const found = this.slots[slot];
    if (found === null || found.key !== key) return this.declareAndRemember(key, slot);
    found.timesReused++;
    return found.plan;
  }

  /** Credits the table's rules with the plans that were reused. */
  settleUp(): void {
    const { fired } = this.table;
    for (const entry of this.remembered) {
      for (const row of entry.rows) fired[row] += entry.timesReused;
      entry.timesReused = 0;
    }
  }

  private declareAndRemember(key: number, slot: number): Plan {
    const { table } = this;
    const plan = table.declare();
    if (table.isRepeatable === true && this.slots[slot] === null && this.actions < MAX_ACTIONS) {
      const copy = plan.copy();
      const rows = copy.actions.map(({ actor }) => table.seatOf(actor).followed);
      const entry = { key, plan: copy, rows, timesReused: 0 };
      this.slots[slot] = entry;
      this.remembered.push(entry);
      this.actions += plan.size;
    } else if (this.remembered.length === 0 && ++this.misses === PROBATION) {
      this.isWorthwhile = false;
    }
    return plan;
  }
}
