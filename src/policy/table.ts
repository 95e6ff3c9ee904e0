import { Plan } from "../rules/challenge/action.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { goesBefore, insightRoll, Line } from "../rules/challenge/order.js";
import type { Participant } from "../rules/challenge/participant.js";
import type { Side } from "../rules/challenge/side.js";
import type { Witness } from "../rules/events.js";
import type { CustomPolicy } from "./custom.js";
import { Playbook } from "./playbook.js";
import { type Policy, type RuleRow, ruleRows } from "./script.js";
import { Seat } from "./seat.js";

/** One side's seats. Those who do not react decide first, and are put in order only once somebody listens for them. */
class Bench {
  readonly hasPlanners: boolean;
  readonly hasUnheard: boolean;
  readonly unheard = new Line();
  /** How many of `unheard` have been announced, and in which hearing. */
  heard = 0;
  hearing = -1;

  constructor(
    readonly side: Side,
    readonly seats: Seat[],
  ) {
    this.hasPlanners = seats.some((seat) => seat.playbook.manner === "plans");
    this.hasUnheard = seats.some((seat) => seat.playbook.manner !== "reacts");
  }
}

/** Gathers a round's declarations. Each policy hears all that was declared before it, and nothing later. */
export class Table {
  readonly plan = new Plan();
  readonly rows: RuleRow[];
  /** By row: declarations so far, for whoever keeps the figures. */
  readonly fired: Float64Array;
  /** Whether the last plan owed nothing to luck, order or wound totals, and so would be made again in its situation. */
  isRepeatable = true;
  /** Counts the times that the announcements have started from nothing. */
  hearing = 0;
  private readonly party: Bench;
  private readonly opponents: Bench;
  private readonly reactors = new Line();

  constructor(
    readonly challenge: Challenge,
    policies: readonly Policy[],
    custom: ReadonlyMap<string, CustomPolicy>,
  ) {
    this.rows = policies.flatMap(ruleRows);
    this.fired = new Float64Array(this.rows.length);
    this.party = this.seat(challenge.party, policies, custom);
    this.opponents = this.seat(challenge.opponents, policies, custom);
  }

  seatOf(participant: Participant): Seat {
    return this.benchOf(participant.side).seats[participant.place];
  }

  declare(): Plan {
    const { plan, reactors, challenge } = this;
    plan.clear();
    reactors.clear();
    this.isRepeatable = true;
    this.decideWithoutOrder(this.party);
    this.decideWithoutOrder(this.opponents);

    if (reactors.size > 0) {
      this.beginHearing(true);
      reactors.rollInsight(challenge.roller);
      for (let i = 0; i < reactors.size; i++) {
        const reactor = reactors.inOrder[i];
        this.decide(this.seatOf(reactor));
        reactor.action.announce();
      }
    }
    if (challenge.witness !== undefined) this.tell(challenge.witness);
    return plan;
  }

  /** The declarations of a run of members, none of whom reacts, that holds all of its side's planners or none. */
  declareFor(members: readonly Participant[]): Plan {
    this.plan.clear();
    this.beginHearing(true);
    for (const member of members) this.enlist(this.seatOf(member));
    return this.plan;
  }

  announceBefore(listener: Participant, side: Side): void {
    this.isRepeatable = false;
    const bench = this.benchOf(side);
    if (bench.hasUnheard === false) return;
    if (bench.hearing !== this.hearing) this.lineUp(bench);
    const { inOrder, size } = bench.unheard;
    while (bench.heard < size && goesBefore(inOrder[bench.heard], listener)) inOrder[bench.heard++].action.announce();
  }

  private decideWithoutOrder({ side, seats, hasPlanners }: Bench): void {
    this.beginHearing(hasPlanners);
    const { present, presentCount } = side;
    for (let i = 0; i < presentCount; i++) this.enlist(seats[present[i].place]);
  }

  private enlist(seat: Seat): void {
    const { me } = seat;
    const { manner } = seat.playbook;
    this.plan.add(me.action);
    if (manner === "reacts") {
      this.reactors.add(me);
      return;
    }
    this.decide(seat);
    if (manner === "plans") me.action.announce();
  }

  private decide(seat: Seat): void {
    const row = seat.playbook.decide(seat);
    seat.followed = row;
    this.fired[row]++;
    const { kind } = seat.me.action;
    if (kind === "treat" || kind === "assist") this.plan.hasSupport = true;
  }

  private beginHearing(anyoneListens: boolean): void {
    this.hearing++;
    if (anyoneListens === true) this.challenge.forgetAnnouncements();
  }

  private lineUp(bench: Bench): void {
    const { side, seats, unheard } = bench;
    unheard.clear();
    for (let i = 0; i < side.presentCount; i++) {
      const member = side.present[i];
      if (seats[member.place].playbook.manner !== "reacts") unheard.add(member);
    }
    unheard.rollInsight(this.challenge.roller);
    bench.heard = 0;
    bench.hearing = this.hearing;
  }

  private benchOf(side: Side): Bench {
    return side.index === 0 ? this.party : this.opponents;
  }

  private seat(side: Side, policies: readonly Policy[], custom: ReadonlyMap<string, CustomPolicy>): Bench {
    const enemy = this.challenge.enemyOf(side);
    const playbooks = new Map<string, Playbook>();
    const seats = side.members.map((participant) => {
      const { group, policy: name } = participant.member;
      let playbook = playbooks.get(group);
      if (!playbook) {
        const policy = policies.find((candidate) => candidate.name === name);
        if (!policy) throw new Error(`The policy "${name}" is not among the scenario's`);
        const firstRow = this.rows.findIndex((row) => row.policy === name);
        const code = "module" in policy ? custom.get(policy.module) : undefined;
        playbook = new Playbook(policy, code, participant, enemy, firstRow);
        playbooks.set(group, playbook);
      }
      participant.declaresEarly = playbook.declaresEarly;
      return new Seat(this, participant, playbook);
    });
    return new Bench(side, seats);
  }

  private tell(witness: Witness): void {
    const { roller, rules, everyone } = this.challenge;
    const line = new Line();
    for (const participant of everyone) if (participant.present) line.add(participant);
    line.rollInsight(roller);
    for (const participant of line.inOrder) {
      const { member, insight, declaresEarly, action } = participant;
      const { policy, rule } = this.rows[this.seatOf(participant).followed];
      const roll = insightRoll(roller, participant);
      const order = { skill: rules.challenge.skills.order, roll, score: insight, early: declaresEarly };
      witness({ type: "declare", who: member.name, order, declaration: action.describe(), policy, rule });
    }
  }
}
