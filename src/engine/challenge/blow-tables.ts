// A blow is run once for each way that its dice can fall. That one table gives the sampler its single draw, a policy its
// chances, and the solver its classes of outcome.
import type { Forecaster, Remembered, Shared } from "../../policy/forecaster.js";
import { type Blow, type BlowResolver, type BlowResult, resolveBlow } from "../../rules/challenge/blow.js";
import type { Participant, Weapon } from "../../rules/challenge/cast.js";
import { type Dice, SLOT, SLOTS_PER_REROLL } from "../../rules/dice.js";
import { SIDES, type Wound } from "../../rules/member.js";
import type { State } from "../../rules/state.js";
import { LIMITS } from "../../scenario/limits.js";
import { cutoffsOf, DrawTable, type Weighted } from "../draw-table.js";
import { Budget } from "../exact/budget.js";
import { chanceThat } from "../learning/chance.js";
import { EveryWay, OneWay } from "../learning/every-way.js";
import { keyOf, Memo } from "../learning/memo.js";
import { type Change, NO_CHANGE, type Recorder } from "../learning/recorder.js";
import { TrialDice } from "../trial-dice.js";
import { GradedWound, type Grading, NO_GRADING } from "./grading.js";

const MOST_WEAPONS = 2 * LIMITS.members * LIMITS.attacks;
/** Beyond the slots of any reroll. */
const SLOT_FOR_FACES = 64 * SLOTS_PER_REROLL;

interface Row {
  chance: number;
  result: BlowResult;
  /** What the blow itself did to the state, such as spending a reroll. */
  change: Change;
  /** The same for rows that differ only in the wound's total. */
  effect: string;
  /** For playing it again in front of a witness. */
  path: number[];
}

const NO_WOUND: BlowResult = { wounds: 0, wound: null, checks: null };

class BlowTable implements Weighted {
  readonly chances: number[];
  readonly odds = { chance: 0, wounds: 0 };
  /** Draws from here on make no wound and change nothing, so most blows need no look-up. */
  readonly harmlessFrom: number;
  readonly changesState: boolean;
  /** By row. */
  readonly results: BlowResult[];
  private lookup: DrawTable | null = null;

  /**
   * The worst wounds come first, so that variants of a scenario wound on the same draws as far as they can. Rows with the
   * same effect lie together, so that the shortcut can tell them from the rest with few comparisons.
   */
  constructor(readonly rows: Row[]) {
    const totalOf = ({ result }: Row): number => result.wound?.result ?? 0;
    const effects = [...new Set(rows.map(({ effect }) => effect))];
    const groupOf = ({ effect }: Row): number => effects.indexOf(effect);
    rows.sort((a, b) => b.result.wounds - a.result.wounds || groupOf(a) - groupOf(b) || totalOf(b) - totalOf(a));
    this.chances = rows.map(({ chance }) => chance);
    this.results = rows.map(({ result }) => result);
    this.changesState = rows.some(({ change }) => change !== NO_CHANGE);
    this.harmlessFrom =
      cutoffsOf(this)[rows.findLastIndex(({ result, change }) => result.wounds > 0 || change !== NO_CHANGE)] ?? 0;
    for (const { chance, result } of rows) {
      if (result.wounds > 0) this.odds.chance += chance;
      this.odds.wounds += chance * result.wounds;
    }
  }

  readonly woundOf = (draw: number): Wound => this.results[this.rowOf(draw)].wound as Wound;

  rowOf(draw: number): number {
    this.lookup ??= new DrawTable(this);
    return this.lookup.rowOf(draw);
  }
}

export class BlowTables implements BlowResolver, Forecaster {
  /** What tells wounds apart while the dice fall every way. */
  grading: Grading = NO_GRADING;
  /** Unaided blows that depend on nothing that can change: by the weapon's number, then the target's place. */
  private readonly fixed: (BlowTable | undefined)[][] = [];
  /** The same, by the attacker's likeness and weapon and the target's likeness. */
  private readonly ofTwins = new Map<number, Shared<BlowTable>>();
  private readonly memos = new Map<number, Memo<BlowTable>>();
  /** One of each, so that the few results of many tables stay in the processor's cache. */
  private readonly results = new Map<string, { effect: string; byTotal: Map<number | undefined, BlowResult> }>();
  /** A large cast has many blows, but few different tables. By a checksum of their rows. */
  private readonly alike = new Map<number, BlowTable>();

  constructor(
    private readonly state: State,
    private readonly isWitnessed: boolean,
  ) {}

  resolve(weapon: Weapon, target: Participant, help: number, dice: Dice, slot: number): BlowResult {
    if (!(dice instanceof TrialDice) || this.isWitnessed === true)
      return this.resolveSlowly({ weapon, target, help }, dice, slot);
    const table = this.tableOf(weapon, target, help);
    const draw = dice.draw(slot);
    if (draw >= table.harmlessFrom) return NO_WOUND;
    const row = table.rowOf(draw);
    if (table.changesState) apply(table.rows[row].change);
    return table.results[row];
  }

  oddsOf(blow: Blow): BlowTable["odds"] {
    return this.tableOf(blow.weapon, blow.target, blow.help).odds;
  }

  remember<T>(work: () => T, shared?: Shared<T>): Remembered<T> {
    return new Memo(this.state, work, shared);
  }

  chanceThat(happens: (dice: Dice) => boolean): number {
    return chanceThat(this.state, happens);
  }

  private resolveSlowly(blow: Blow, dice: Dice, slot: number): BlowResult {
    if (dice instanceof EveryWay) return this.resolveEveryWay(blow, dice, slot);
    if (!(dice instanceof TrialDice)) return resolveBlow(blow, dice, slot);
    const table = this.tableOf(blow.weapon, blow.target, blow.help);
    return replay(blow, table.rows[table.rowOf(dice.draw(slot))], dice, slot);
  }

  private resolveEveryWay(blow: Blow, dice: EveryWay, slot: number): BlowResult {
    const { weapon, target, help } = blow;
    const table = this.tableOf(weapon, target, help);
    const draw = dice.drawOf(table, slot);
    dice.ask(draw, (index) => {
      const { result, effect } = table.rows[index];
      const grades = result.wound && this.grading.countersFor(target, result.wound);
      return grades?.length ? `${effect} ${grades.map(keyOf)}` : effect;
    });
    const { result, change } = table.rows[draw.rows[0]];
    apply(change);
    return {
      wounds: result.wounds,
      wound: result.wound && new GradedWound(target, result.wound, slot, table.woundOf),
      checks: null,
    };
  }

  private tableOf(weapon: Weapon, target: Participant, help: number): BlowTable {
    const fixed = help === 0 ? this.fixed[weapon.number]?.[target.place] : undefined;
    return fixed !== undefined ? fixed : this.findTable(weapon, target, help);
  }

  private findTable(weapon: Weapon, target: Participant, help: number): BlowTable {
    const key = (help * MOST_WEAPONS + weapon.number) * LIMITS.members + target.place;
    const known = this.memos.get(key);
    if (known !== undefined) return known.get();

    const attacker = 2 * weapon.owner.seat.likeness + SIDES.indexOf(target.side.name);
    const twins = (attacker * LIMITS.attacks + weapon.place) * LIMITS.members + target.seat.likeness;
    const shared = (help === 0 && this.ofTwins.get(twins)) || {};
    const work = (recorder: Recorder): BlowTable => this.learn({ weapon, target, help }, recorder);
    const memo = new Memo(this.state, work, shared, ({ rows }) => rows.every(({ change }) => onlyCounts(change)));
    const table = memo.get();
    if (help === 0) this.ofTwins.set(twins, shared);
    if (help === 0 && shared.answer !== undefined) {
      while (this.fixed.length <= weapon.number) this.fixed.push([]);
      const byTarget = this.fixed[weapon.number];
      while (byTarget.length < target.side.members.length) byTarget.push(undefined);
      byTarget[target.place] = table;
    } else this.memos.set(key, memo);
    return table;
  }

  private learn(blow: Blow, recorder: Recorder): BlowTable {
    const dice = new EveryWay(new Budget());
    const rows: Row[] = [];
    dice.explore(
      () => resolveBlow(blow, dice, SLOT.blow),
      (chance, { wounds, wound }) => {
        const change = recorder.undo();
        if (change.notes.length + change.shortened.length > 0) throw new Error("A blow can only add to the state");
        const effect = `${wounds}${wound?.type ?? ""}${keyOfChange(change)}`;
        const known = this.results.get(effect) ?? { effect, byTotal: new Map() };
        const result = known.byTotal.get(wound?.result) ?? { wounds, wound, checks: null };
        this.results.set(known.effect, known);
        known.byTotal.set(wound?.result, result);
        rows.push({ chance, result, change, effect: known.effect, path: dice.path });
      },
    );
    const learned = new BlowTable(rows);
    const checksum = rows.reduce((sum, { chance, result }) => sum * 1.1 + chance + (result.wound?.result ?? 0), 0);
    const known = this.alike.get(checksum);
    const table = known && areAlike(known.rows, rows) ? known : learned;
    this.alike.set(checksum, table);
    return table;
  }
}

/** Much quicker than `keyOf` on the whole, which would file away every part of a change that is seen only once. */
function keyOfChange({ additions, listed }: Change): string {
  let key = listed.length === 0 ? "" : String(keyOf(listed));
  for (const { counter, amount } of additions) key += ` ${keyOf(counter)}+${amount}`;
  return key;
}

/** Rows that share a result have the same effect. */
function areAlike(ours: Row[], theirs: Row[]): boolean {
  const isAlike = ({ chance, result, path }: Row, at: number): boolean =>
    chance === theirs[at].chance && result === theirs[at].result && String(path) === String(theirs[at].path);
  return ours.length === theirs.length && ours.every(isAlike);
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
