// A blow is run once for each way that its dice can fall. That one table gives the sampler its single draw, a policy its
// chances, and the solver its classes of outcome.
import type { Forecaster, Remembered, Shared } from "../../policy/forecaster.js";
import { type Blow, type BlowResolver, type BlowResult, resolveBlow } from "../../rules/challenge/blow.js";
import { type Dice, SLOT, SLOTS_PER_REROLL } from "../../rules/dice.js";
import type { State } from "../../rules/state.js";
import { LIMITS } from "../../scenario/limits.js";
import { DrawTable, type Weighted } from "../draw-table.js";
import { Budget } from "../exact/budget.js";
import { chanceThat } from "../learning/chance.js";
import { EveryWay, OneWay } from "../learning/every-way.js";
import { keyOf, Memo } from "../learning/memo.js";
import { type Change, NO_CHANGE, type Recorder } from "../learning/recorder.js";
import { TrialDice } from "../trial-dice.js";
import { GradedWound, type Grading, NO_GRADING } from "./grading.js";

/** Beyond the slots of any reroll. */
const SLOT_FOR_FACES = 64 * SLOTS_PER_REROLL;

interface Row {
  chance: number;
  result: BlowResult;
  /** What the blow itself did to the state, such as spending a reroll. */
  change: Change;
  /** The same for rows with the same change. */
  changeKey: string;
  /** For playing it again in front of a witness. */
  path: number[];
}

class BlowTable implements Weighted {
  readonly chances: number[];
  readonly odds = { chance: 0, wounds: 0 };
  private lookup: DrawTable | null = null;

  /** The worst wounds come first, so that variants of a scenario wound on the same draws as far as they can. */
  constructor(readonly rows: Row[]) {
    const totalOf = ({ result }: Row): number => result.wound?.result ?? 0;
    rows.sort((a, b) => b.result.wounds - a.result.wounds || totalOf(b) - totalOf(a));
    this.chances = rows.map(({ chance }) => chance);
    for (const { chance, result } of rows) {
      if (result.wounds > 0) this.odds.chance += chance;
      this.odds.wounds += chance * result.wounds;
    }
  }

  rowOf(draw: number): Row {
    this.lookup ??= new DrawTable(this);
    return this.rows[this.lookup.rowOf(draw)];
  }
}

export class BlowTables implements BlowResolver, Forecaster {
  /** What tells wounds apart while the dice fall every way. */
  grading: Grading = NO_GRADING;
  /** Unaided blows that depend on nothing that can change: by the attacker's likeness and weapon, then the target's. */
  private readonly ofTwins: Shared<BlowTable>[][] = [];
  private readonly memos = new Map<number, Memo<BlowTable>>();
  /** A large cast has many blows, but few different tables. */
  private readonly alike = new Map<string, BlowTable>();

  constructor(
    private readonly state: State,
    private readonly isWitnessed: boolean,
  ) {}

  resolve(blow: Blow, dice: Dice, slot: number): BlowResult {
    if (!(dice instanceof TrialDice)) {
      return dice instanceof EveryWay ? this.resolveEveryWay(blow, dice, slot) : resolveBlow(blow, dice, slot);
    }
    const row = this.tableOf(blow).rowOf(dice.draw(slot));
    if (this.isWitnessed) return replay(blow, row, dice, slot);
    if (row.change !== NO_CHANGE) apply(row.change);
    return row.result;
  }

  oddsOf(blow: Blow): BlowTable["odds"] {
    return this.tableOf(blow).odds;
  }

  remember<T>(work: () => T, shared?: Shared<T>): Remembered<T> {
    return new Memo(this.state, work, shared);
  }

  chanceThat(happens: (dice: Dice) => boolean): number {
    return chanceThat(this.state, happens);
  }

  private resolveEveryWay(blow: Blow, dice: EveryWay, slot: number): BlowResult {
    const { target } = blow;
    const table = this.tableOf(blow);
    const draw = dice.drawOf(table, slot);
    dice.ask(draw, (index) => {
      const { result, changeKey } = table.rows[index];
      const grades = result.wound && this.grading.countersFor(target, result.wound).map(keyOf);
      return `${result.wounds} ${result.wound?.type} ${changeKey} ${grades}`;
    });
    const { result, change } = table.rows[draw.rows[0]];
    apply(change);
    return { wounds: result.wounds, wound: result.wound && new GradedWound(target, result.wound), checks: null };
  }

  private tableOf(blow: Blow): BlowTable {
    const { weapon, target, help } = blow;
    const row =
      (2 * weapon.owner.seat.likeness + (target.side.name === "party" ? 1 : 0)) * LIMITS.attacks + weapon.place;
    return (
      (help === 0 && this.ofTwins[row]?.[target.seat.likeness]?.answer) || this.memoOf(weapon, target, help, row).get()
    );
  }

  private memoOf(weapon: Blow["weapon"], target: Blow["target"], help: number, row: number): Memo<BlowTable> {
    const attacker = 2 * weapon.owner.place + (target.side.name === "party" ? 1 : 0);
    const key =
      ((help * 2 * LIMITS.members + attacker) * LIMITS.attacks + weapon.place) * LIMITS.members + target.place;
    let memo = this.memos.get(key);
    if (memo === undefined) {
      this.ofTwins[row] ??= [];
      this.ofTwins[row][target.seat.likeness] ??= {};
      const shared = help === 0 ? this.ofTwins[row][target.seat.likeness] : {};
      const work = (recorder: Recorder): BlowTable => this.learn({ weapon, target, help }, recorder);
      memo = new Memo(this.state, work, shared, ({ rows }) => rows.every(({ change }) => onlyCounts(change)));
      this.memos.set(key, memo);
    }
    return memo;
  }

  private learn(blow: Blow, recorder: Recorder): BlowTable {
    const dice = new EveryWay(new Budget());
    const rows: Row[] = [];
    let signature = "";
    dice.explore(
      () => resolveBlow(blow, dice, SLOT.blow),
      (chance, { wounds, wound }) => {
        const change = recorder.undo();
        if (change.notes.length + change.shortened.length > 0) throw new Error("A blow can only add to the state");
        const changeKey = change === NO_CHANGE ? "" : String(keyOf(change));
        const { path } = dice;
        rows.push({ chance, result: { wounds, wound, checks: null }, change, changeKey, path });
        signature += `${chance} ${wounds} ${wound?.type} ${wound?.result} ${changeKey} ${path};`;
      },
    );
    const table = this.alike.get(signature) ?? new BlowTable(rows);
    this.alike.set(signature, table);
    return table;
  }
}

/** Whether all that it changes is statistics of the whole table, and so nothing of one member's. */
function onlyCounts({ additions, listed }: Change): boolean {
  return listed.length === 0 && additions.every(({ counter }) => counter.lasts === "run" && counter.owner === null);
}

function apply({ additions, listed }: Change): void {
  for (const { counter, amount } of additions) counter.add(amount);
  for (const { list, item } of listed) list.add(item);
}

/** The draw has settled what the blow does. Further draws settle which faces the dice showed, of those that do that. */
function replay(blow: Blow, { path }: Row, dice: TrialDice, slot: number): BlowResult {
  const faces = new OneWay(path, (depth) => dice.fraction(slot + SLOT_FOR_FACES + depth * SLOTS_PER_REROLL));
  return resolveBlow(blow, faces, slot);
}
