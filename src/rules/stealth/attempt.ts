import { type Dice, Odds, slotFor } from "../dice.js";
import { Die } from "../die.js";
import type { GameEvent, Roll, Witness } from "../events.js";
import { type Member, score } from "../member.js";
import { Roller } from "../roller.js";
import { CAUGHT, CLEAN, COVERED, RISKY, type StealthSetup } from "../setups.js";
import { type Crossing, layOut, type Thing } from "./layout.js";

type Concealed = Extract<GameEvent, { type: "conceal" }>["result"];

export class Sneaker {
  noticed = false;
  /** By subject: the roll that passed, while it carries. */
  readonly passed: (Thing | null)[];
  /** In the last stage: what got them noticed, and the cover that then failed. */
  noticedBy: Thing | null = null;
  blownCover: Thing | null = null;
  caught = false;

  constructor(
    readonly member: Member,
    readonly score: number,
    readonly slot: number,
    subjects: number,
  ) {
    this.passed = Array.from({ length: subjects }, () => null);
  }

  slipAway(): void {
    this.noticed = false;
    for (let subject = 0; subject < this.passed.length; subject++) this.passed[subject] = null;
  }
}

/** A party's attempt to pass unnoticed. Which approach it takes at each stage comes from outside. */
export class Stealth {
  /** The worst of its members' so far. */
  outcome = CLEAN;
  /** The last that happened. */
  crossing: Crossing | null = null;
  readonly sneakers: Sneaker[];
  /** By stage, then approach. */
  readonly crossings: Crossing[][];
  private readonly stageOdds: Odds[];
  private readonly stageSlot = slotFor("scene", 0, 0);
  private readonly roller: Roller;
  private readonly base: number;
  private readonly observerRolls: boolean;

  constructor(
    private readonly setup: StealthSetup,
    private readonly dice: Dice,
    private readonly witness?: Witness,
  ) {
    const { die, base, skills } = setup.rules.stealth;
    const { crossings, subjects } = layOut(setup);
    this.crossings = crossings;
    this.sneakers = setup.party.map(
      (member, place) => new Sneaker(member, score(member, skills.sneak), slotFor("action", 0, place), subjects),
    );
    this.stageOdds = setup.stages.map((stage) => new Odds(stage.chance, 1));
    this.roller = new Roller(new Die(die), dice);
    this.base = base;
    this.observerRolls = setup.active === "observer";
  }

  begin(): void {
    this.outcome = CLEAN;
    this.crossing = null;
  }

  /** RULING: a stage happens to the whole party or to none of it. */
  happens(stage: number): boolean {
    const odds = this.stageOdds[stage];
    if (odds.ways === 1) return true;
    this.dice.turnTo(stage);
    const happens = this.dice.draw(this.stageSlot, odds) < odds.cutoff;
    if (!happens) this.witness?.({ type: "stage-skipped", name: this.setup.stages[stage].name });
    return happens;
  }

  /** Notice, and rolls that passed, carry over only to a stage that shares an observer with the last. */
  enter(crossing: Crossing): void {
    if (this.crossing === null || !crossing.sharesObserverWith(this.crossing)) {
      for (let place = 0; place < this.sneakers.length; place++) this.sneakers[place].slipAway();
    }
    this.crossing = crossing;
    this.witness?.({
      type: "stage",
      name: this.setup.stages[crossing.stage].name,
      approach: this.crossings[crossing.stage].length > 1 ? crossing.name : null,
      observer: crossing.observer?.name ?? null,
    });
  }

  /** Each member rolls alone. */
  cross(sneaker: Sneaker, crossing: Crossing): void {
    sneaker.noticedBy = sneaker.blownCover = null;
    const outcome = crossing.observer === null ? CLEAN : this.outcomeOf(sneaker, crossing);
    sneaker.caught = outcome === CAUGHT;
    if (outcome > this.outcome) this.outcome = outcome;
    if (outcome === CAUGHT) {
      this.witness?.({
        type: "caught",
        who: sneaker.member.name,
        why: sneaker.blownCover ? "cover-failed" : "no-cover",
      });
    }
  }

  private outcomeOf(sneaker: Sneaker, { ordinary, covers }: Crossing): number {
    for (let i = 0; i < ordinary.length && sneaker.noticed === false; i++) {
      const result = this.conceal(sneaker, ordinary[i]);
      if (result === "hidden" || result === "stands") continue;
      sneaker.noticed = true;
      sneaker.noticedBy = ordinary[i];
      if (result === "risky") return RISKY;
    }
    if (sneaker.noticed === false) return CLEAN;

    for (let i = 0; i < covers.length; i++) {
      const result = this.conceal(sneaker, covers[i]);
      if (result === "hidden" || result === "stands") continue;
      sneaker.blownCover = covers[i];
      return CAUGHT;
    }
    return covers.length > 0 ? COVERED : CAUGHT;
  }

  private conceal(sneaker: Sneaker, thing: Thing): Concealed {
    const result = this.resultOf(sneaker, thing);
    if (result === "hidden" && thing.subject !== null) sneaker.passed[thing.subject] = thing;
    this.witness?.({
      type: "conceal",
      who: sneaker.member.name,
      what: thing.what,
      cover: thing.isCover,
      roll: result === "stands" || result === "impossible" ? null : this.describeLastRoll(sneaker, thing),
      result,
    });
    return result;
  }

  private resultOf(sneaker: Sneaker, thing: Thing): Concealed {
    if (thing.impossible === true) return "impossible";
    if (thing.subject !== null && sneaker.passed[thing.subject]?.standsFor(thing)) return "stands";
    if (this.escapes(sneaker, thing, 0)) return "hidden";
    return thing.risky === true && this.escapes(sneaker, thing, this.setup.rules.stealth.riskyMargin)
      ? "risky"
      : "failed";
  }

  /** Whether the Resolution Roll goes the sneaker's way, given this much leeway. Asking again rolls no new dice. */
  private escapes(sneaker: Sneaker, thing: Thing, leeway: number): boolean {
    const slot = sneaker.slot + thing.roll;
    const difficulty = this.difficultyOf(sneaker, thing);
    this.dice.turnTo(thing.round);
    return this.observerRolls === true
      ? !this.roller.passes(slot, thing.perception, difficulty + leeway)
      : this.roller.passes(slot, sneaker.score, difficulty - leeway);
  }

  /** Where the observer rolls, every modifier is reversed. */
  private difficultyOf(sneaker: Sneaker, thing: Thing): number {
    const resisting =
      this.observerRolls === true ? sneaker.score - thing.hindrance : thing.perception + thing.hindrance;
    return this.base + resisting;
  }

  private describeLastRoll(sneaker: Sneaker, thing: Thing): Roll {
    const { skills } = this.setup.rules.stealth;
    const difficulty = this.difficultyOf(sneaker, thing);
    return this.observerRolls && this.crossing?.observer
      ? this.roller.describeLast(this.crossing.observer, skills.notice, 0, difficulty)
      : this.roller.describeLast(sneaker.member, skills.sneak, 0, difficulty);
  }
}
