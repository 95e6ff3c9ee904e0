// A challenge as a race for the exact solver. Its moves come from playing the rules with dice that fall every way.
import { mannerOf, readingsOf } from "../../policy/playbook.js";
import { Table } from "../../policy/table.js";
import { board, type MemberId, OPPONENTS, PARTY, type SideId } from "../../rules/challenge/board.js";
import { Challenge } from "../../rules/challenge/challenge.js";
import { Plan } from "../../rules/challenge/plan.js";
import { presentOn } from "../../rules/challenge/presence.js";
import { quote } from "../../scenario/problems.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { type Budget, Unsolvable } from "../exact/budget.js";
import { EveryWay } from "../exact/every-way.js";
import type { Move, Race, Standing } from "../exact/race.js";
import { Half } from "./half.js";
import { Situation } from "./situation.js";

const { damage, presentCount } = board;
/** A move is kept, so this also bounds their memory. */
const STEPS_PER_MOVE = 60;

interface Arrangement {
  /** The settings of the dials that the party moves, and of those that the opponents move. */
  ofParty: string;
  ofOpponents: string;
  /** By the round after which it stands, up to the last arrival: how many of each side are present. */
  present: Map<number, [number, number]>;
  /** By the round and tallies, where the policies read them. */
  moves: Map<number, Move[]>;
}

function refuseWhatReadsTooMuch({ policies }: ChallengeScenario): void {
  for (const policy of policies) {
    const name = quote(policy.name);
    if (!("script" in policy)) throw new Unsolvable(`the policy ${name} is custom code`);
    if (mannerOf(policy) === "reacts") throw new Unsolvable(`the policy ${name} reacts to what others declare`);
    if (readingsOf(policy).includes("totals")) throw new Unsolvable(`the policy ${name} reads the totals of wounds`);
  }
}

export class ChallengeRace implements Race {
  private readonly challenge: Challenge;
  readonly needed: Race["needed"];
  readonly start: Standing;
  private readonly dice: EveryWay;
  private readonly table: Table;
  private readonly situation: Situation;
  private readonly party: Half;
  private readonly opponents: Half;
  private readonly arrangements: Arrangement[] = [];
  private readonly numbers = new Map<string, Map<string, number>>();

  constructor(
    private readonly scenario: ChallengeScenario,
    private readonly budget: Budget,
  ) {
    refuseWhatReadsTooMuch(scenario);
    this.dice = new EveryWay(budget);
    const challenge = new Challenge(scenario, this.dice);
    this.challenge = challenge;
    this.table = new Table(challenge, scenario.policies, new Map());
    this.situation = new Situation(challenge, scenario.policies);
    this.dice.size = this.situation.dials.length;
    this.party = new Half(challenge, PARTY, this.situation, this.dice);
    this.opponents = new Half(challenge, OPPONENTS, this.situation, this.dice);
    this.needed = challenge.needed;
    challenge.begin();
    const arrangement = this.numberOf(this.party.setting(), this.opponents.setting());
    this.start = { arrangement, successes: damage[OPPONENTS], failures: damage[PARTY], round: 0 };
  }

  outcomeAt({ arrangement, round, successes, failures }: Standing): number {
    const present = this.presentAt(arrangement, round);
    return this.challenge.ending.outcomeAt(round, successes, failures, present[0], present[1]);
  }

  presentAt(number: number, round: number): [number, number] {
    const { challenge } = this;
    const arrangement = this.arrangements[number];
    const arrivals = Math.max(Math.min(round, challenge.lastArrival), 1);
    let present = arrangement.present.get(arrivals);
    if (!present) {
      this.arrange(arrangement, arrivals);
      present = [presentCount[PARTY], presentCount[OPPONENTS]];
      arrangement.present.set(arrivals, present);
    }
    return present;
  }

  movesFrom(standing: Standing): Move[] {
    const { horizon, readsTallies } = this.situation;
    const { successes, failures } = this.needed;
    const round = Math.min(standing.round + 1, horizon);
    const key = readsTallies ? (round * successes + standing.successes) * failures + standing.failures : round;
    const arrangement = this.arrangements[standing.arrangement];
    let moves = arrangement.moves.get(key);
    if (!moves) {
      moves = this.playRound(arrangement, { ...standing, round });
      arrangement.moves.set(key, moves);
    }
    return moves;
  }

  /** With nobody treating, what one side does in a round has no bearing on what the other does. */
  private playRound(arrangement: Arrangement, { round, successes, failures }: Standing): Move[] {
    this.arrange(arrangement, round);
    damage[PARTY] = failures;
    damage[OPPONENTS] = successes;
    this.table.briefing.update();
    const [partyPlans, opponentPlans] = [PARTY, OPPONENTS].map((side) =>
      this.circlesOf(side).map((c) => this.plansOf(c)),
    );
    const ours = this.party.results(partyPlans);
    const theirs = this.opponents.results(opponentPlans);
    this.budget.spend(ours.length * theirs.length * STEPS_PER_MOVE);
    return ours.flatMap((a) =>
      theirs.map((b) => ({
        chance: a.chance * b.chance,
        arrangement: this.numberOf(a.setting, b.setting),
        successes: a.wounds,
        failures: b.wounds,
      })),
    );
  }

  /** Those whose declarations bear on each other must be taken together. Anyone else is a circle of one. */
  private circlesOf(side: SideId): MemberId[][] {
    const present = presentOn(side);
    const scripts = this.scenario.policies.flatMap((policy) =>
      "script" in policy && present.some((id) => this.challenge.participant(id).member.policy === policy.name)
        ? [policy.script]
        : [],
    );
    if (scripts.some(({ rules }) => rules.some((rule) => rule.do === "assist"))) return [present];
    const planners = present.filter((member) => this.table.seatOf(member).plans);
    const others = present.filter((member) => !planners.includes(member)).map((member) => [member]);
    return planners.length > 0 ? [planners, ...others] : others;
  }

  private plansOf(circle: MemberId[]): { plan: Plan; chance: number }[] {
    const plans: { plan: Plan; chance: number }[] = [];
    this.dice.explore(
      () => this.table.declareFor(circle),
      (chance) => {
        this.budget.spend(circle.length * STEPS_PER_MOVE);
        plans.push({ plan: new Plan(circle), chance });
      },
    );
    return plans;
  }

  private arrange({ ofParty, ofOpponents }: Arrangement, round: number): void {
    this.party.set(ofParty);
    this.opponents.set(ofOpponents);
    this.challenge.round = round;
    this.challenge.rollCall();
  }

  private numberOf(ofParty: string, ofOpponents: string): number {
    let numbers = this.numbers.get(ofParty);
    if (!numbers) {
      numbers = new Map();
      this.numbers.set(ofParty, numbers);
    }
    let number = numbers.get(ofOpponents);
    if (number === undefined) {
      this.budget.spend(8 * STEPS_PER_MOVE);
      number = this.arrangements.push({ ofParty, ofOpponents, present: new Map(), moves: new Map() }) - 1;
      numbers.set(ofOpponents, number);
    }
    return number;
  }
}
