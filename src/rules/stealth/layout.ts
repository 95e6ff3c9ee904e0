// A stealth scenario's stages, with all that can be known before the dice are rolled worked out once.
import { type Member, score, sumOf } from "../member.js";
import type { Approach, Concealment, StealthSetup } from "../setups.js";

/** One thing to conceal, in one approach to one stage. */
export class Thing {
  readonly what: string;
  readonly isCover: boolean;
  readonly risky: boolean;
  readonly impossible: boolean;
  readonly hindrance: number;
  /** Shared by the things of one name. Null for a name that comes only once, whose roll need not be remembered. */
  subject: number | null = null;
  /** The last stage in which its name comes, and the last in which it comes as a cover. */
  lastStage = 0;
  lastCover = -1;
  /** The same number for things whose modifiers are the same. */
  readonly circumstances: number;

  constructor(
    concealment: Concealment,
    /** In its approach's list. */
    readonly place: number,
    readonly stage: number,
    readonly perception: number,
    numbers: Map<string, number>,
  ) {
    this.what = concealment.what;
    this.isCover = concealment.onlyIfNoticed;
    this.risky = concealment.risky;
    this.impossible = concealment.impossible;
    this.hindrance = sumOf(concealment.modifiers);
    this.circumstances = numberFor(concealment.modifiers.map(({ label, size }) => [fold(label), size]).sort(), numbers);
  }

  /** A roll carried from an earlier stage stands unless the observer is sharper or the circumstances have changed. */
  standsFor(later: Thing): boolean {
    return (
      later.stage > this.stage && later.perception <= this.perception && later.circumstances === this.circumstances
    );
  }
}

/** One approach to one stage. */
export class Crossing {
  readonly name: string;
  /** Only the best Perception resists. With no observer there is no roll. */
  readonly observer: Member | null;
  readonly things: Thing[];
  readonly ordinary: Thing[];
  readonly covers: Thing[];
  /** The same number for crossings that have the same observers. */
  readonly audience: number;
  private readonly observers: Set<string>;
  private lastAsked: Crossing = this;
  private lastAnswer = false;
  private readonly answers = new Map<Crossing, boolean>();

  constructor(
    { opponents, rules }: StealthSetup,
    approach: Approach,
    readonly stage: number,
    /** Among all the scenario's crossings. */
    readonly index: number,
    numbers: Map<string, number>,
  ) {
    const perception = (member: Member): number => score(member, rules.stealth.skills.notice);
    this.name = approach.name;
    this.observers = new Set(approach.observers);
    this.audience = numberFor(approach.observers.toSorted(), numbers);
    const watching = opponents.filter((opponent) => this.observers.has(opponent.name));
    this.observer = watching.toSorted((a, b) => perception(b) - perception(a))[0] ?? null;
    const best = this.observer ? perception(this.observer) : 0;
    this.things = approach.conceal.map((concealment, place) => new Thing(concealment, place, stage, best, numbers));
    this.ordinary = this.things.filter((thing) => !thing.isCover);
    this.covers = this.things.filter((thing) => thing.isCover);
  }

  sharesObserverWith(earlier: Crossing): boolean {
    // It is nearly always asked about the same one.
    if (earlier !== this.lastAsked) {
      this.lastAsked = earlier;
      this.lastAnswer = this.answers.get(earlier) ?? this.findsAnyOf(earlier.observers);
      this.answers.set(earlier, this.lastAnswer);
    }
    return this.lastAnswer === true;
  }

  private findsAnyOf(names: Set<string>): boolean {
    return [...this.observers].some((name) => names.has(name));
  }
}

/** Equal values get the same number, which is quicker to compare. */
function numberFor(value: unknown, numbers: Map<string, number>): number {
  const text = JSON.stringify(value);
  if (!numbers.has(text)) numbers.set(text, numbers.size);
  return numbers.get(text) as number;
}

function fold(text: string): string {
  return text.toLowerCase();
}

export function layOut(setup: StealthSetup): { crossings: Crossing[][]; subjects: number } {
  let index = 0;
  const numbers = new Map<string, number>();
  const crossings = setup.stages.map(({ approaches }, stage) =>
    approaches.map((approach) => new Crossing(setup, approach, stage, index++, numbers)),
  );

  const byName = new Map<string, Thing[]>();
  for (const thing of crossings.flat().flatMap((crossing) => crossing.things)) {
    const name = fold(thing.what);
    if (!byName.get(name)?.push(thing)) byName.set(name, [thing]);
  }
  const repeated = [...byName.values()].filter((things) => things.length > 1);
  repeated.forEach((things, subject) => {
    const lastStage = things[things.length - 1].stage;
    const lastCover = things.findLast((thing) => thing.isCover)?.stage ?? -1;
    for (const thing of things) Object.assign(thing, { subject, lastStage, lastCover });
  });
  return { crossings, subjects: repeated.length };
}
