// What each joint action does in the party's own steps, leaving the opponents out. It is remembered by the cells that
// those steps consult, which is usually only who is present.
import type { Participant } from "../../../rules/challenge/cast.js";
import { declare } from "../../../rules/challenge/declarations.js";
import type { Cell, Counter, Watcher } from "../../../rules/state.js";
import type { Budget } from "../../exact/budget.js";
import { Memo } from "../../learning/memo.js";
import { type Recorder, record } from "../../learning/recorder.js";
import { NO_GRADING } from "../grading.js";
import type { Match } from "../match.js";
import { Steps } from "../steps.js";
import { actionsOpenTo, addWayTo, type Choice, choiceOf, forEachJointAction } from "./joint-actions.js";
import { type Effect, type Spread, Spreads } from "./spreads.js";

const STEPS_PER_LOOK_UP = 100;

export interface Half {
  /** Their results are numbered as `effects` are. */
  choices: Choice[];
  effects: Effect[];
  /** By the steps of any choice. */
  consulted: Set<Cell>;
  /** By the declarations of any choice, and by its steps. */
  declared: Set<Cell>;
  counters: Set<Counter>;
}

export class PartyHalf {
  private readonly spreads: Spreads;
  /** By seat. */
  private readonly steps: Memo<Spread>[];
  private readonly memo: Memo<Half>;

  /** `matters` tells which counters are part of the solver's states. */
  constructor(
    private readonly match: Match,
    matters: (counter: Counter) => boolean,
    private readonly budget: Budget,
  ) {
    const { party, state } = match.challenge;
    this.spreads = new Spreads(matters, budget);
    const steps = new Steps(
      match,
      NO_GRADING,
      () => budget,
      (paths) => this.spreads.of(paths),
    );
    this.steps = party.members.map((member) => steps.of(0, [member]));
    this.memo = new Memo(state, (recorder) => this.learn(recorder));
  }

  /** The round must have started, with nothing declared. */
  get(): Half {
    return this.memo.get();
  }

  private learn(outer: Recorder): Half {
    const { party, state } = this.match.challenge;
    const present = party.present.value;
    const choices = new Map<Spread, Choice>();
    const numbers = new Map<Effect, number>();
    const numberOf = (effect: Effect): number => {
      if (!numbers.has(effect)) numbers.set(effect, numbers.size);
      return numbers.get(effect) as number;
    };
    const declared = new Set<Cell>();
    forEachJointAction(
      present,
      actionsOpenTo(present),
      (actions) => {
        let spread = this.spreads.nothing;
        for (const member of present) spread = this.spreads.followedBy(spread, this.stepAfter(spread, member));
        const known = choices.get(spread);
        if (known) addWayTo(known, actions);
        else choices.set(spread, choiceOf(actions, spread.effects.map(numberOf), spread.chances));
      },
      (member, own, next) =>
        record(state, (recorder) => {
          for (const action of own) {
            declare(member, action);
            next(action);
            for (const { cell } of recorder.undo().notes) declared.add(cell);
          }
        }),
    );
    const effects = [...numbers.keys()];
    return {
      choices: [...choices.values()],
      effects,
      consulted: new Set(outer.consulted.map(({ cell }) => cell)),
      declared,
      counters: new Set(effects.flatMap(({ additions }) => additions.map(({ counter }) => counter))),
    };
  }

  /** One spread, unless the step consults a counter that those before it may have changed. */
  private stepAfter(before: Spread, { place }: Participant): Spread | Spread[] {
    const { state } = this.match.challenge;
    const step = this.steps[place];
    const watcher = state.watcher as Watcher;
    const lookout = new Lookout(watcher, before.counters);
    state.watcher = lookout;
    const spread = step.get();
    state.watcher = watcher;
    this.budget.spend(STEPS_PER_LOOK_UP * (lookout.hasSeen ? 1 + before.effects.length : 1));
    if (!lookout.hasSeen) return spread;
    return before.effects.map(({ additions }) => {
      for (const { counter, amount } of additions) counter.add(amount);
      const there = step.get();
      for (const { counter, amount } of additions) counter.add(-amount);
      return there;
    });
  }
}

/** Watches a look-up, which changes nothing, for any of some cells. */
class Lookout implements Watcher {
  hasSeen = false;

  constructor(
    private readonly outer: Watcher,
    private readonly cells: ReadonlySet<Cell>,
  ) {}

  reading(cell: Cell, upTo: number): void {
    this.hasSeen ||= this.cells.has(cell);
    this.outer.reading(cell, upTo);
  }

  readingList(): void {}
  changing(): void {}
  adding(): void {}
  removingFrom(): void {}
}
