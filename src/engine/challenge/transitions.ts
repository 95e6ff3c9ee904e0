// A challenge as a graph for the exact solver: where each standing can lead, and how likely that is. Exact odds, the grid
// of counts and best play all walk it. It is found by running the rules and the policies with the dice falling every way.
import { asksAbout, reacts } from "../../policy/traits.js";
import type { Declarer } from "../../rules/challenge/challenge.js";
import type { Needed } from "../../rules/setups.js";
import { ANY_AMOUNT, type Counter } from "../../rules/state.js";
import { quote } from "../../scenario/problems.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";
import { Arrangements } from "../exact/arrangements.js";
import { type Budget, Unsolvable } from "../exact/budget.js";
import { type Onward, type Race, type Standing, settleUp } from "../exact/race.js";
import { Unfollowable } from "../learning/unfollowable.js";
import { type Grading, gradeEarlierWounds, NO_GRADING } from "./grading.js";
import { Match } from "./match.js";
import { type OpponentsHalf, PartSolver } from "./part-solver.js";
import { TwinSeats } from "./twin-seats.js";

const STEPS_PER_LOOK = 60;

/** Refuses at once what no exploring could follow. */
export function solvableMatch(scenario: ChallengeScenario): Match {
  for (const policy of scenario.policies) {
    const name = quote(policy.name);
    if (!("script" in policy)) throw new Unsolvable(`the policy ${name} is custom code`);
    if (!asksAbout(policy, "totals")) continue;
    throw new Unsolvable(
      `the policy ${name} ${reacts(policy) ? "reacts to what others declare" : "reads the totals of wounds"}`,
    );
  }
  return new Match(scenario);
}

function reasonFor({ what }: Unfollowable, { policies }: ChallengeScenario): string {
  const reacting = policies.find(reacts);
  if (what === "order" && reacting) return `the policy ${quote(reacting.name)} reacts to what others declare`;
  if (what === "order") return "more members assist one ally than can count, so the order of declaring matters";
  if (what === "removal") return "it matters which of a member's wounds is recovered from";
  return what === "totals" ? "a rule reads the totals of wounds" : "a rule changes what was declared";
}

export interface TransitionOptions {
  /** Set where nothing is asked about one twin apart from the others. */
  reseatsTwins?: boolean;
  /** Counters to keep in every state, although no rule may consult them. */
  kept?: readonly Counter[];
  /** Its counters must be among those kept. */
  grading?: Grading;
}

export class Transitions implements Race {
  readonly needed: Needed;
  readonly parts: number;
  readonly arrangements: Arrangements;
  private readonly solver: PartSolver;
  /** How many of the party are present, and how many of the opponents. */
  presentAt!: (standing: Standing) => [number, number];
  /** Under the scenario's own policies. */
  onwardFrom!: (standing: Standing) => Onward;
  private found: Onward[] = [];

  constructor(
    readonly match: Match,
    private readonly budget: Budget,
    private readonly options: TransitionOptions = {},
  ) {
    const { needed, parts, round, party, opponents } = match.challenge;
    this.needed = needed;
    this.parts = parts.length;
    this.arrangements = new Arrangements({ round, successes: opponents.wounds, failures: party.wounds }, budget);
    for (const counter of options.kept ?? []) this.arrangements.keep(counter, ANY_AMOUNT);
    this.solver = new PartSolver(match, this.arrangements, options.grading ?? NO_GRADING, budget);
  }

  /**
   * Does some work on the graph. The work is started again, with all numbers of arrangements forgotten, whenever the
   * rules consult a counter that they had not before. Throws Unsolvable for what cannot be followed.
   */
  explore<T>(work: () => T): T {
    const { state, party, opponents } = this.match.challenge;
    try {
      return this.arrangements.untilSettled(() => {
        state.watcher = null;
        this.found = [];
        this.presentAt = this.remembering((standing) =>
          this.lookAt(standing, () => [party.present.value.length, opponents.present.value.length]),
        );
        let seats: TwinSeats | undefined;
        this.onwardFrom = this.remembering((standing) => {
          const onward = this.play(standing, this.match.players);
          if (this.options.reseatsTwins) {
            seats ??= new TwinSeats(this.match.challenge, this.arrangements);
            onward.moves = seats.merged(onward.moves);
          }
          this.found.push(onward);
          return onward;
        });
        return work();
      });
    } catch (error) {
      throw error instanceof Unfollowable ? new Unsolvable(reasonFor(error, this.match.scenario)) : error;
    } finally {
      state.watcher = null;
    }
  }

  start(earlierWoundsOf?: Parameters<Match["challenge"]["begin"]>[0]): Standing {
    const { challenge } = this.match;
    const { grading } = this.options;
    challenge.begin(earlierWoundsOf);
    if (grading) gradeEarlierWounds(grading);
    const [successes, failures] = [challenge.opponents.wounds.stored, challenge.party.wounds.stored];
    return { arrangement: this.arrangements.current().number, successes, failures, round: 0, part: 0 };
  }

  outcomeAt(standing: Standing): number {
    const present = this.presentAt(standing);
    const { round, part, successes, failures } = standing;
    return this.match.challenge.ending.outcome(
      part === 0 ? round : round - 1,
      successes,
      failures,
      present[0],
      present[1],
    );
  }

  /** Within one try of `explore`. */
  remembering<T>(answerAt: (standing: Standing) => T): (standing: Standing) => T {
    return this.arrangements.remembering(this.needed, answerAt);
  }

  /** Sets the challenge out as it stands, after the roll call, and asks something of it. What that consults joins the key. */
  lookAt<T>(standing: Standing, ask: () => T): T {
    const { challenge } = this.match;
    this.budget.spend(STEPS_PER_LOOK + 20 * challenge.everyone.length);
    this.arrangements.restore(standing);
    challenge.state.watcher = this.arrangements;
    challenge.takeStock();
    const answer = ask();
    challenge.state.watcher = null;
    this.arrangements.confirm();
    return answer;
  }

  /** As `lookAt`, but with the next round started if one is due. */
  lookAtRound<T>(standing: Standing, ask: () => T): T {
    return this.lookAt(standing, () => {
      if (standing.part === 0) this.match.challenge.startRound();
      return ask();
    });
  }

  /** The next part of the round, with anybody's declarations. `declarer` may be asked about a few members at a time. */
  play(standing: Standing, declarer: Declarer): Onward {
    const start = this.arrangements.all[standing.arrangement];
    return this.lookAtRound(standing, () => this.solver.solve(start, standing.part, declarer));
  }

  /** The same for the first part of a round, with the party's steps left out. */
  playOpponents(standing: Standing, declarer: Declarer): OpponentsHalf {
    const start = this.arrangements.all[standing.arrangement];
    return this.lookAtRound(standing, () => this.solver.solveOpponents(start, declarer));
  }

  /** Adds to the statistics what happened on every visit to every standing. */
  settleUp(): void {
    settleUp(this.found);
  }
}
