import type { Action, Participant, Side } from "../rules/challenge/cast.js";
import type { Challenge, Declarer } from "../rules/challenge/challenge.js";
import { declare, describeAction, PASS, takeBackDeclarations } from "../rules/challenge/declarations.js";
import { insightResultOf } from "../rules/challenge/order.js";
import type { Dice } from "../rules/dice.js";
import type { Witness } from "../rules/events.js";
import { Chances } from "./chances.js";
import { CustomChooser, type CustomPolicy } from "./custom.js";
import type { Forecaster, Shared } from "./forecaster.js";
import { Hearing, NEEDS } from "./hearing.js";
import type { Outlook } from "./outlook.js";
import { type CountedRow, playbookOf, ReadyRule } from "./playbook.js";
import type { Player } from "./player.js";
import { ReadyAttack } from "./ready-attacks.js";
import { type Policy, ruleRows } from "./script.js";
import { Threats } from "./threats.js";
import { TurnOrder } from "./turn-order.js";

const NOBODY: readonly Participant[] = [];

/** A player who follows a policy. */
interface Follower extends Player {
  playbook: ReadyRule[];
  plans: boolean;
  /** What it last decided on, and by which rule. */
  action: Action;
  row: CountedRow;
}

/** Gathers a round's declarations. Each policy hears all that was declared before it, and nothing later. */
export class Players implements Declarer {
  /** Each policy's `ruleRows`, in turn. */
  readonly rows: CountedRow[] = [];
  private readonly party: Follower[];
  private readonly opponents: Follower[];
  private readonly order: TurnOrder;
  private readonly anyonePlans: boolean;
  /** A witness is told the whole order, and custom code is shown it. */
  private readonly alwaysInOrder: boolean;
  private line: readonly Participant[] = NOBODY;

  /** `custom` is by module. The challenge must be at its start. */
  constructor(
    private readonly challenge: Challenge,
    policies: readonly Policy[],
    custom: ReadonlyMap<string, CustomPolicy>,
    forecaster: Forecaster,
  ) {
    const playbooks = new Map(policies.map((policy) => [policy.name, this.playbookFor(policy, custom)]));
    const planning = policies
      .filter((policy) => "script" in policy && policy.script.plansWithSide)
      .map(({ name }) => name);
    const threats = new Threats(challenge, forecaster);
    const chancesOf = (participant: Participant): Chances => this.followerOf(participant).chances;
    const { gainFromRemoving, compare } = threats;
    [this.party, this.opponents] = [challenge.party, challenge.opponents].map((side) => {
      const hearing = new Hearing(side);
      const outlooks = side.members.map((): Shared<Outlook> => ({}));
      return side.members.map((me): Follower => {
        const playbook = playbooks.get(me.member.policy);
        if (!playbook) throw new Error(`The policy "${me.member.policy}" is not among the scenario's`);
        const chances = new Chances(me, forecaster, compare, outlooks[me.seat.likeness]);
        const plans = planning.includes(me.member.policy);
        const { row } = playbook[0];
        const attacks = ReadyAttack.of(me);
        return {
          challenge,
          me,
          enemy: side.enemy,
          hearing,
          chances,
          attacks,
          chancesOf,
          gainFromRemoving,
          playbook,
          plans,
          action: PASS,
          row,
        };
      });
    });
    this.order = new TurnOrder(challenge.everyone.length);
    this.anyonePlans = planning.length > 0;
    this.alwaysInOrder = challenge.tabletop.witness !== undefined || policies.some((policy) => "module" in policy);
  }

  declareFor(party: readonly Participant[], opponents: readonly Participant[], dice: Dice): void {
    if (this.anyonePlans) {
      this.plan(party, dice);
      this.plan(opponents, dice);
    }
    if (this.alwaysInOrder || !this.declareApart(party, opponents, dice)) this.declareInOrder(party, opponents, dice);
    for (const { place } of party) this.party[place].row.followed.add(1);
    for (const { place } of opponents) this.opponents[place].row.followed.add(1);
  }

  /** Planners settle on their actions before any Insight is rolled, one after another, hearing only each other. */
  private plan(members: readonly Participant[], dice: Dice): void {
    for (const participant of members) {
      const follower = this.followerOf(participant);
      if (follower.plans) declare(participant, decide(follower, dice));
    }
  }

  /** Tries each side by itself. Answers false if somebody's choice could have turned on when the enemy declared. */
  private declareApart(party: readonly Participant[], opponents: readonly Participant[], dice: Dice): boolean {
    const { challenge } = this;
    const [ours, theirs] = [this.party[0].hearing, this.opponents[0].hearing];
    return (
      this.declareAsSide(challenge.party, party, ours, dice) &&
      this.declareAsSide(challenge.opponents, opponents, theirs, dice) &&
      !(ours.askedOfEnemyTreatments && challenge.opponents.treaters.value.length > 0) &&
      !(theirs.askedOfEnemyTreatments && challenge.party.treaters.value.length > 0)
    );
  }

  /** Goes round the seats, and starts again in Insight order if that turns out to matter. */
  private declareAsSide(side: Side, members: readonly Participant[], hearing: Hearing, dice: Dice): boolean {
    hearing.forgetQuestions();
    for (const participant of members) {
      const follower = this.followerOf(participant);
      if (!follower.plans) declare(participant, decide(follower, dice));
      if (hearing.needs !== NEEDS.noOrder) break;
    }
    if (hearing.askedOfOwnTreatments && side.treaters.value.length > 0) hearing.listenTo(side);
    if (hearing.needs === NEEDS.ownSideInOrder && members.length > 1) {
      takeBackDeclarations(side);
      this.hear(this.order.of(members, NOBODY, dice), dice);
    }
    return hearing.needs !== NEEDS.everyoneInOrder;
  }

  private declareInOrder(party: readonly Participant[], opponents: readonly Participant[], dice: Dice): void {
    const { challenge } = this;
    takeBackDeclarations(challenge.party);
    takeBackDeclarations(challenge.opponents);
    this.party[0].hearing.needs = this.opponents[0].hearing.needs = NEEDS.everyoneInOrder;
    this.line = this.order.of(party, opponents, dice);
    this.hear(this.line, dice);
    if (challenge.tabletop.witness) this.tell(challenge.tabletop.witness, dice);
  }

  private hear(line: readonly Participant[], dice: Dice): void {
    for (const participant of line) {
      const follower = this.followerOf(participant);
      declare(participant, follower.plans ? follower.action : decide(follower, dice));
    }
  }

  private tell(witness: Witness, dice: Dice): void {
    for (const participant of this.line) {
      const { action, row } = this.followerOf(participant);
      const { who, skill, roll, score, bonus, house } = insightResultOf(participant, dice).describe();
      const order = { skill, roll, score, early: participant.seat.declaresEarly, ...(house && { bonus, house }) };
      witness({ type: "declare", who, order, declaration: describeAction(action), policy: row.policy, rule: row.rule });
    }
  }

  private followerOf({ side, place }: Participant): Follower {
    return side === this.challenge.party ? this.party[place] : this.opponents[place];
  }

  private playbookFor(policy: Policy, custom: ReadonlyMap<string, CustomPolicy>): ReadyRule[] {
    const rows = ruleRows(policy).map((row) => ({ ...row, followed: this.challenge.state.statistic() }));
    this.rows.push(...rows);
    if ("script" in policy) return playbookOf(policy.script, rows);
    const code = custom.get(policy.module);
    if (!code) throw new Error(`The custom policy "${policy.name}" is not loaded`);
    return [new ReadyRule(rows[0], new CustomChooser(policy.name, code, () => this.line))];
  }
}

/** By the first of its rules that applies. */
function decide(follower: Follower, dice: Dice): Action {
  for (const rule of follower.playbook) {
    const action = rule.follow(follower, dice);
    if (action === null) continue;
    follower.action = action;
    follower.row = rule.row;
    return action;
  }
  throw new Error("A playbook must end with a rule that always applies");
}
