// Who is in a challenge, and all that it keeps track of for them.
import { type Check, type CheckResult, orderCheck } from "../check.js";
import { firstSlotOf } from "../dice.js";
import type { Die } from "../die.js";
import type { Witness } from "../events.js";
import { type Actor, type OwnRules, ownRulesOf, type RuleInForce } from "../house/in-force.js";
import type { Facts, SideFacts } from "../house/terms.js";
import { type Attack, type Member, type SideName, score, type Wound } from "../member.js";
import type { Ruleset } from "../ruleset.js";
import type { Counter, List, Note, State, Statistic } from "../state.js";
import { factsOf, factsOfSide, Recollection } from "./facts.js";

/** What everyone in a challenge shares. */
export interface Tabletop {
  rules: Ruleset;
  die: Die;
  state: State;
  /** From 1. */
  round: Counter;
  houseRules: readonly RuleInForce[];
  weapons: Weapon[];
  witness: Witness | undefined;
}

/** A member's place in a challenge. Where simultaneous things need an order, it is that of the seats. */
export interface Seat {
  member: Member;
  placeInFile: number;
  /** Of equally good attacks, the earlier is taken. */
  attacks: Attack[];
  declaresEarly: boolean;
  /** The same number for the members of a side whom nothing but their names tells apart. */
  likeness: number;
}

export type Action =
  | { kind: "attack"; weapon: Weapon; targets: readonly Participant[] }
  | { kind: "treat"; wound: BorneWound }
  | { kind: "assist"; ally: Participant }
  | { kind: "withdraw" | "pass" };

export interface BorneWound {
  patient: Participant;
  wound: Wound;
}

export class Side {
  /** In the order of their seats. */
  readonly members: readonly Participant[];
  /** The wounds on its members, those who left included. */
  readonly wounds: Counter;
  readonly woundList: List<BorneWound>;

  // This round.
  readonly present: Note<readonly Participant[]>;
  /** Those who have declared a treatment, in that order. */
  readonly treaters: Note<readonly Participant[]>;

  readonly facts: SideFacts;

  constructor(
    readonly name: SideName,
    /** The wounds that beat it. */
    readonly count: number,
    seats: readonly Seat[],
    tabletop: Tabletop,
    private readonly findEnemy: () => Side,
  ) {
    const { state } = tabletop;
    this.members = seats.map((seat, place) => new Participant(seat, place, this, tabletop));
    this.wounds = state.counter();
    this.woundList = state.list();
    this.present = state.note<readonly Participant[]>([]);
    this.treaters = state.note<readonly Participant[]>([]);
    this.facts = factsOfSide(this, tabletop);
    Object.freeze(this);
  }

  get enemy(): Side {
    return this.findEnemy();
  }
}

/** A member in one challenge. */
export class Participant implements Actor {
  readonly member: Member;
  readonly weapons: readonly Weapon[];
  /** How many targets its attacks name, unless they have a number of their own. */
  readonly targets: number;
  readonly insightCheck: Check;
  readonly firstSlot: number;
  /** As on its sheet. */
  readonly removeAfter: number | null;

  readonly wounds: Counter;
  readonly withdrawn: Counter;

  // This round.
  readonly isPresent: Note<boolean>;
  /** Null unless house rules had a say in it. */
  readonly insightResult: Note<CheckResult | null>;
  /** Null until it has declared. */
  readonly action: Note<Action | null>;
  readonly timesTargeted: Counter;
  readonly helpers: Note<readonly Participant[]>;

  readonly dealt: Statistic;
  readonly taken: Statistic;
  readonly treated: Statistic;

  // For house rules.
  readonly houseRules: OwnRules | null;
  readonly facts: Facts;
  readonly recollection: Recollection;

  constructor(
    readonly seat: Seat,
    /** Among its side's seats. */
    readonly place: number,
    readonly side: Side,
    readonly tabletop: Tabletop,
  ) {
    const { rules, state } = tabletop;
    this.member = seat.member;
    this.targets = rules.challenge.targets[seat.member.tier];
    this.weapons = seat.attacks.map((attack, index) => new Weapon(attack, index, this));
    this.insightCheck = orderCheck(this, rules.challenge.skills.order, tabletop.die);
    this.removeAfter = seat.member.removeAfter;
    this.firstSlot = firstSlotOf(side.name, seat.placeInFile);
    this.wounds = state.counter();
    this.withdrawn = state.counter();
    this.isPresent = state.note(false);
    this.insightResult = state.note<CheckResult | null>(null);
    this.action = state.note<Action | null>(null);
    this.timesTargeted = state.roundCounter();
    this.helpers = state.note<readonly Participant[]>([]);
    this.dealt = state.statistic(this);
    this.taken = state.statistic(this);
    this.treated = state.statistic(this);
    this.houseRules = ownRulesOf(tabletop.houseRules, seat.member, side.name, state);
    this.facts = factsOf(this, () => [side.facts, side.enemy.facts], tabletop);
    this.recollection = new Recollection(this, state);
    Object.freeze(this);
  }
}

/** An attack in one participant's hands. */
export class Weapon {
  /** Its owner's, in the attacking skill. */
  readonly score: number;
  /** Among all the weapons in the challenge, from 0. */
  readonly number: number;
  /** How many it names, or `all` for one blow at each enemy who is present. */
  readonly targets: number | "all";
  readonly timesUsed: Counter;
  /** To activate it, if it is an ability. */
  readonly failures: Counter;

  constructor(
    readonly attack: Attack,
    /** Among its owner's weapons. */
    readonly place: number,
    readonly owner: Participant,
  ) {
    this.score = score(owner.member, attack.skill);
    this.number = owner.tabletop.weapons.push(this) - 1;
    this.targets = attack.targets ?? owner.targets;
    this.timesUsed = owner.tabletop.state.counter();
    this.failures = owner.tabletop.state.counter();
    Object.freeze(this);
  }

  get isSpent(): boolean {
    return this.attack.uses !== null && this.timesUsed.isAtLeast(this.attack.uses);
  }
}
