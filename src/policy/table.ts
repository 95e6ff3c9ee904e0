import { board, firstMember, type MemberId, OPPONENTS, PARTY, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { announce, describeDeclaration, forgetAnnouncements } from "../rules/challenge/declarations.js";
import { insightRoll, lineUp, numberOfOrder } from "../rules/challenge/order.js";
import { endOfPresent } from "../rules/challenge/presence.js";
import type { Witness } from "../rules/events.js";
import { Briefing } from "./briefing.js";
import type { CustomPolicy } from "./custom.js";
import { Habits, OCCASION } from "./habits.js";
import { Outlooks } from "./outlook.js";
import { decide, type Play } from "./play.js";
import { Playbook } from "./playbook.js";
import { type Policy, type RuleRow, ruleRows } from "./script.js";
import { Seat } from "./seat.js";

const { present, line, insight } = board;
const { planned: PLANNED, onRecord: ON_RECORD } = OCCASION;

/** One side's share of the table. */
interface Bench {
  side: SideId;
  seats: Seat[];
  plays: Play[];
  planners: number;
}

/**
 * Gathers a round's declarations. Each policy hears all that was declared before it, and nothing later. Insight is
 * rolled only among those whose order some rule could notice this round.
 */
export class Table {
  readonly rows: RuleRow[];
  readonly briefing: Briefing;
  private readonly party: Bench;
  private readonly opponents: Bench;
  private readonly hasPlanners: boolean;
  /** By member. The ids that nobody has are padded out. */
  private readonly seats: Seat[] = [];
  private readonly habits: Habits;

  constructor(
    readonly challenge: Challenge,
    policies: readonly Policy[],
    custom: ReadonlyMap<string, CustomPolicy>,
  ) {
    this.rows = policies.flatMap(ruleRows);
    const [party, opponents] = [PARTY, OPPONENTS].map((side) => this.benchOf(side, policies, custom));
    this.party = party;
    this.opponents = opponents;
    this.hasPlanners = party.planners + opponents.planners > 0;
    this.seats.push(...party.seats);
    while (this.seats.length < firstMember(OPPONENTS)) this.seats.push(this.seats[0]);
    this.seats.push(...opponents.seats);
    this.briefing = new Briefing([party, opponents], challenge.witness !== undefined);
    this.habits = new Habits([...party.seats, ...opponents.seats], this.seats, challenge.dice);
  }

  seatOf(member: MemberId): Seat {
    return this.seats[member];
  }

  /** Once briefed. On record, each seat's `followed` tells the rule behind its declaration, which is slower. */
  declare(isOnRecord: boolean): void {
    const { briefing, habits } = this;
    const occasion = (isOnRecord === true ? ON_RECORD : 0) | briefing.stirrings;
    forgetAnnouncements();
    if (this.hasPlanners === true) this.hearPlanners(occasion);
    const size = briefing.needsWholeOrder
      ? lineUp(this.challenge.roller, PARTY, OPPONENTS, 0)
      : this.queue(this.opponents, this.queue(this.party, 0));
    habits.hear(size, occasion | PLANNED);
    if (this.challenge.witness !== undefined) this.tell(this.challenge.witness, size);
  }

  /** Once briefed. A number for how those who need an order within their side will line up. */
  orderNumber(): number {
    const { briefing, challenge } = this;
    if (!briefing.needsOwnOrder(PARTY) && !briefing.needsOwnOrder(OPPONENTS)) return 0;
    const first = briefing.needsOwnOrder(PARTY) ? PARTY : OPPONENTS;
    const last = briefing.needsOwnOrder(OPPONENTS) ? OPPONENTS : PARTY;
    return numberOfOrder(challenge.roller, first, last);
  }

  /** The declarations of some members of a side, who need no order. Its planners are all among them, or none is. */
  declareFor(members: readonly MemberId[]): void {
    forgetAnnouncements();
    for (const member of members) decide(this.seats[member]);
  }

  /** Adds to each row the declarations made by its rule since the last time. */
  settleUp(fired: Float64Array): void {
    this.habits.settleUp();
    for (const play of [...this.party.plays, ...this.opponents.plays]) {
      fired[play.row] += play.timesFollowed;
      play.timesFollowed = 0;
    }
  }

  /** Planners settle on their actions before any Insight is rolled, and keep them to themselves until their turns. */
  private hearPlanners(occasion: number): void {
    const { briefing, party, opponents } = this;
    this.habits.hear(this.queueInFileOrder(opponents, true, this.queueInFileOrder(party, true, 0)), occasion);
    if (!briefing.needsWholeOrder && !briefing.needsOwnOrder(PARTY) && !briefing.needsOwnOrder(OPPONENTS)) return;
    forgetAnnouncements();
    if (briefing.needsWholeOrder) return;
    if (!briefing.needsOwnOrder(PARTY)) this.announcePlanners(PARTY);
    if (!briefing.needsOwnOrder(OPPONENTS)) this.announcePlanners(OPPONENTS);
  }

  private announcePlanners(side: SideId): void {
    for (let i = firstMember(side); i < endOfPresent(side); i++) if (this.seats[present[i]].plans) announce(present[i]);
  }

  /** Adds to the `size` who are in line those of a side who have yet to be heard. Answers with the new size. */
  private queue(bench: Bench, size: number): number {
    if (this.briefing.needsOwnOrder(bench.side)) return lineUp(this.challenge.roller, bench.side, bench.side, size);
    return this.queueInFileOrder(bench, false, size);
  }

  private queueInFileOrder({ side, planners }: Bench, planning: boolean, size: number): number {
    const { present, line } = board;
    const isEveryone = planners === 0 && planning === false;
    let next = size | 0;
    for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) {
      if (isEveryone || this.seats[present[i]].plans === planning) line[next++] = present[i];
    }
    return next;
  }

  private benchOf(side: SideId, policies: readonly Policy[], modules: ReadonlyMap<string, CustomPolicy>): Bench {
    const { challenge } = this;
    const members = challenge.sides[side];
    const playbooks = new Map<string, Playbook>();
    for (const policy of policies) {
      const followers = members.filter(({ member }) => member.policy === policy.name);
      if (followers.length === 0) continue;
      const firstRow = this.rows.findIndex((row) => row.policy === policy.name);
      const custom = "module" in policy ? modules.get(policy.module) : undefined;
      playbooks.set(policy.name, new Playbook({ policy, custom, followers, challenge, policies, firstRow }));
    }
    const outlooks = new Map(members.map(({ member }) => [member.group, new Outlooks(challenge)]));
    const seats = members.map((participant) => {
      const { group, policy } = participant.member;
      const playbook = playbooks.get(policy);
      if (!playbook) throw new Error(`The policy "${policy}" is not among the scenario's`);
      participant.declaresEarly = playbook.declaresEarly;
      return new Seat(this, participant, playbook, outlooks.get(group) as Outlooks);
    });
    const plays = [...playbooks.values()].flatMap((playbook) => playbook.plays);
    return { side, seats, plays, planners: seats.filter(({ plans }) => plans).length };
  }

  private tell(witness: Witness, size: number): void {
    const { challenge } = this;
    const { roller, rules } = challenge;
    for (const id of line.slice(0, size)) {
      const { participant, followed } = this.seats[id];
      const { policy, rule } = this.rows[followed];
      const { member, declaresEarly: early } = participant;
      const order = { skill: rules.challenge.skills.order, roll: insightRoll(roller, id), score: insight[id], early };
      witness({
        type: "declare",
        who: member.name,
        order,
        declaration: describeDeclaration(challenge, id),
        policy,
        rule,
      });
    }
  }
}
