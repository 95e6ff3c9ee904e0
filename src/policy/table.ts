import { board, firstMember, type MemberId, OPPONENTS, PARTY, type SideId } from "../rules/challenge/board.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import { announce, describeDeclaration, forgetAnnouncements } from "../rules/challenge/declarations.js";
import { insightRoll, lineUp } from "../rules/challenge/order.js";
import { endOfPresent } from "../rules/challenge/presence.js";
import type { Witness } from "../rules/events.js";
import { Briefing, NEEDS } from "./briefing.js";
import type { CustomPolicy } from "./custom.js";
import { Playbook } from "./playbook.js";
import { type Policy, type RuleRow, ruleRows } from "./script.js";
import { Seat } from "./seat.js";

const { present, line, insight } = board;
const { ownOrder: OWN_ORDER, wholeOrder: WHOLE_ORDER } = NEEDS;

/** One side's share of the table. */
class Bench {
  readonly briefing = new Briefing();
  planners = 0;
  others = 0;
  /** This round's. */
  needs = 0;

  constructor(readonly side: SideId) {}
}

/**
 * Gathers a round's declarations. Each policy hears all that was declared before it, and nothing later. Insight is
 * rolled only among those whose order some rule could notice this round.
 */
export class Table {
  readonly rows: RuleRow[];
  /** By row: declarations so far, for whoever keeps the figures. */
  readonly fired: Float64Array;
  private readonly party = new Bench(PARTY);
  private readonly opponents = new Bench(OPPONENTS);
  /** By member. The ids that nobody has are padded out. */
  private readonly seats: Seat[] = [];

  constructor(
    readonly challenge: Challenge,
    policies: readonly Policy[],
    custom: ReadonlyMap<string, CustomPolicy>,
  ) {
    this.rows = policies.flatMap(ruleRows);
    this.fired = new Float64Array(this.rows.length);
    this.seat(this.party, policies, custom);
    while (this.seats.length < firstMember(OPPONENTS)) this.seats.push(this.seats[0]);
    this.seat(this.opponents, policies, custom);
  }

  seatOf(member: MemberId): Seat {
    return this.seats[member];
  }

  /** Whether `brief` answers true in every round. */
  get isPredictable(): boolean {
    return this.party.briefing.needsNothing && this.opponents.briefing.needsNothing;
  }

  /** The first step of declaring. Answers whether this round's declarations will follow from the situation alone. */
  brief(): boolean {
    const { party, opponents, seats } = this;
    party.briefing.openGates(seats[firstMember(PARTY)]);
    opponents.briefing.openGates(seats[firstMember(OPPONENTS)]);
    party.needs = party.briefing.needsAgainst(OPPONENTS, opponents.briefing);
    opponents.needs = opponents.briefing.needsAgainst(PARTY, party.briefing);
    return (party.needs | opponents.needs) === 0;
  }

  declare(): void {
    const { party, opponents } = this;
    forgetAnnouncements();
    if (party.planners + opponents.planners > 0) this.hearPlanners();
    if (((party.needs | opponents.needs) & WHOLE_ORDER) !== 0) {
      this.hearInTurn(PARTY, OPPONENTS);
    } else {
      this.hear(party);
      this.hear(opponents);
    }
    if (this.challenge.witness !== undefined) this.tell(this.challenge.witness);
  }

  /** The declarations of some members of a side, who need no order. Its planners are all among them, or none is. */
  declareFor(members: readonly MemberId[]): void {
    forgetAnnouncements();
    for (const member of members) this.decide(this.seats[member]);
  }

  /** Planners settle on their actions before any Insight is rolled, and keep them to themselves until their turns. */
  private hearPlanners(): void {
    const { party, opponents } = this;
    if (party.planners > 0) this.hearInFileOrder(PARTY, true);
    if (opponents.planners > 0) this.hearInFileOrder(OPPONENTS, true);
    if (((party.needs | opponents.needs) & (OWN_ORDER | WHOLE_ORDER)) === 0) return;
    forgetAnnouncements();
    if (((party.needs | opponents.needs) & WHOLE_ORDER) !== 0) return;
    for (const { side, needs } of [party, opponents]) if ((needs & OWN_ORDER) === 0) this.announcePlanners(side);
  }

  private announcePlanners(side: SideId): void {
    for (let i = firstMember(side); i < endOfPresent(side); i++) if (this.seats[present[i]].plans) announce(present[i]);
  }

  private hear({ side, needs, others }: Bench): void {
    if ((needs & OWN_ORDER) !== 0) this.hearInTurn(side, side);
    else if (others > 0) this.hearInFileOrder(side, false);
  }

  private hearInFileOrder(side: SideId, planners: boolean): void {
    const { seats } = this;
    for (let i = firstMember(side), end = endOfPresent(side); i < end; i++) {
      const seat = seats[present[i]];
      if (seat.plans === planners) this.decide(seat);
    }
  }

  private hearInTurn(firstSide: SideId, lastSide: SideId): void {
    const { seats } = this;
    const size = lineUp(this.challenge.roller, firstSide, lastSide);
    for (let i = 0; i < size; i++) {
      const seat = seats[line[i]];
      if (seat.plans === false) this.decide(seat);
      else announce(seat.me);
    }
  }

  private decide(seat: Seat): void {
    const row = seat.playbook.decide(seat);
    seat.followed = row;
    this.fired[row]++;
  }

  private seat(bench: Bench, policies: readonly Policy[], modules: ReadonlyMap<string, CustomPolicy>): void {
    const { challenge } = this;
    const playbooks = new Map<string, Playbook>();
    for (const owner of challenge.sides[bench.side]) {
      const { group, policy: name } = owner.member;
      let playbook = playbooks.get(group);
      if (!playbook) {
        const policy = policies.find((candidate) => candidate.name === name);
        if (!policy) throw new Error(`The policy "${name}" is not among the scenario's`);
        const firstRow = this.rows.findIndex((row) => row.policy === name);
        const custom = "module" in policy ? modules.get(policy.module) : undefined;
        playbook = new Playbook({ policy, custom, owner, challenge, gates: bench.briefing.gatesOf(policy), firstRow });
        playbooks.set(group, playbook);
      }
      owner.declaresEarly = playbook.declaresEarly;
      bench[playbook.manner === "plans" ? "planners" : "others"]++;
      this.seats.push(new Seat(this, owner, playbook));
    }
  }

  private tell(witness: Witness): void {
    const { challenge } = this;
    const { roller, rules } = challenge;
    for (const id of line.slice(0, lineUp(roller, PARTY, OPPONENTS))) {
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
