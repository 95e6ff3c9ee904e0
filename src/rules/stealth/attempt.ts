import { type Check, type CheckResult, makeCheck } from "../check.js";
import { type Dice, firstSlotOf, SLOT } from "../dice.js";
import { type Die, dieOf } from "../die.js";
import type { GameEvent, Witness } from "../events.js";
import { type Actor, actorOf, houseRulesOf, type RuleInForce } from "../house/in-force.js";
import { type Member, type SideName, score } from "../member.js";
import { CAUGHT, CLEAN, COVERED, RISKY, type StealthSetup } from "../setups.js";
import { State } from "../state.js";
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
    readonly actor: Actor,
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
  /** Holds the uses of house rules. */
  readonly state = new State();
  readonly houseRules: RuleInForce[];
  private readonly observers: Map<Member, Actor>;
  private readonly die: Die;

  constructor(
    private readonly setup: StealthSetup,
    private readonly dice: Dice,
    private readonly witness?: Witness,
  ) {
    const { die, skills } = setup.rules.stealth;
    const { crossings, subjects } = layOut(setup);
    const actorFor = (member: Member, side: SideName): Actor => actorOf(this.houseRules, member, side, this.state);
    this.crossings = crossings;
    this.houseRules = houseRulesOf(setup.rules, this.state);
    this.observers = new Map(setup.opponents.map((member) => [member, actorFor(member, "opponents")]));
    this.sneakers = setup.party.map(
      (member, place) =>
        new Sneaker(actorFor(member, "party"), score(member, skills.sneak), firstSlotOf("party", place), subjects),
    );
    this.die = dieOf(die);
  }

  begin(): void {
    this.state.startTrial();
    this.outcome = CLEAN;
    this.crossing = null;
  }

  /** RULING: a stage happens to the whole party or to none of it. */
  happens(stage: number): boolean {
    const { chance, name } = this.setup.stages[stage];
    this.dice.turnTo(stage);
    const happens = chance === 1 || this.dice.happens(chance, SLOT.scene);
    if (!happens) this.witness?.({ type: "stage-skipped", name });
    return happens;
  }

  /** Notice, and rolls that passed, carry over only to a stage that shares an observer with the last. */
  enter(crossing: Crossing): void {
    if (this.crossing === null || !crossing.sharesObserverWith(this.crossing)) {
      for (const sneaker of this.sneakers) sneaker.slipAway();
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
    const outcome =
      crossing.observer === null
        ? CLEAN
        : this.outcomeOf(sneaker, crossing, this.observers.get(crossing.observer) as Actor);
    sneaker.caught = outcome === CAUGHT;
    if (outcome > this.outcome) this.outcome = outcome;
    if (outcome === CAUGHT) {
      this.witness?.({
        type: "caught",
        who: sneaker.actor.member.name,
        why: sneaker.blownCover ? "cover-failed" : "no-cover",
      });
    }
  }

  private outcomeOf(sneaker: Sneaker, { ordinary, covers }: Crossing, observer: Actor): number {
    for (const thing of ordinary) {
      if (sneaker.noticed) break;
      const result = this.conceal(sneaker, thing, observer);
      if (result === "hidden" || result === "stands") continue;
      sneaker.noticed = true;
      sneaker.noticedBy = thing;
      if (result === "risky") return RISKY;
    }
    if (!sneaker.noticed) return CLEAN;

    for (const cover of covers) {
      const result = this.conceal(sneaker, cover, observer);
      if (result === "hidden" || result === "stands") continue;
      sneaker.blownCover = cover;
      return CAUGHT;
    }
    return covers.length > 0 ? COVERED : CAUGHT;
  }

  private conceal(sneaker: Sneaker, thing: Thing, observer: Actor): Concealed {
    const stands = thing.subject !== null && sneaker.passed[thing.subject]?.standsFor(thing);
    let result: Concealed = thing.impossible ? "impossible" : "stands";
    let rolled: CheckResult | null = null;
    if (!thing.impossible && !stands) {
      this.dice.turnTo(thing.stage);
      rolled = makeCheck(
        this.resolutionRoll(sneaker, thing, observer),
        this.dice,
        sneaker.slot + SLOT.blow + thing.place,
      );
      result = this.resultOf(rolled, thing);
    }
    if (result === "hidden" && thing.subject !== null) sneaker.passed[thing.subject] = thing;
    this.witness?.({
      type: "conceal",
      who: sneaker.actor.member.name,
      what: thing.what,
      cover: thing.isCover,
      roll: rolled?.describe() ?? null,
      result,
    });
    return result;
  }

  /** Where the observer rolls, every modifier is reversed. */
  private resolutionRoll(sneaker: Sneaker, { perception, hindrance }: Thing, observer: Actor): Check {
    const { die, setup } = this;
    const { base, skills } = setup.rules.stealth;
    if (setup.active === "observer") {
      const difficulty = base + sneaker.score - hindrance;
      return {
        who: observer,
        skill: skills.notice,
        score: perception,
        bonus: 0,
        difficulty,
        die,
        purpose: { kind: "stealth", other: sneaker.actor },
      };
    }
    const difficulty = base + perception + hindrance;
    return {
      who: sneaker.actor,
      skill: skills.sneak,
      score: sneaker.score,
      bonus: 0,
      difficulty,
      die,
      purpose: { kind: "stealth", other: observer },
    };
  }

  /** A roll that goes against the sneaker only narrowly is a Risky Success, where the thing allows one. */
  private resultOf(rolled: CheckResult, thing: Thing): Concealed {
    const observerRolls = this.setup.active === "observer";
    if (rolled.passed !== observerRolls) return "hidden";
    const { riskyMargin } = this.setup.rules.stealth;
    const isNarrow = (margin: number): boolean =>
      observerRolls ? margin >= 0 && margin < riskyMargin : margin < 0 && margin >= -riskyMargin;
    return thing.risky && rolled.hasMargin(isNarrow) ? "risky" : "failed";
  }
}
