// What the party can choose at each standing, and where each choice can lead.
import type { Participant } from "../../../rules/challenge/cast.js";
import type { Declarer } from "../../../rules/challenge/challenge.js";
import { declare } from "../../../rules/challenge/declarations.js";
import type { Cell, Counter } from "../../../rules/state.js";
import type { Budget } from "../../exact/budget.js";
import type { Move, Standing } from "../../exact/race.js";
import type { Transitions } from "../transitions.js";
import { TwinSeats } from "../twin-seats.js";
import {
  actionsOpenTo,
  addWayTo,
  type Choice,
  choiceOf,
  forEachJointAction,
  type JointAction,
} from "./joint-actions.js";
import { PartyHalf } from "./party-half.js";

/** A move is kept, so this also bounds their memory. */
const STEPS_PER_MOVE = 100;

export interface Menu {
  choices: Choice[];
  /** For each result that a choice can have, the ways in which the rest of this part of the round can go. */
  sequels: (readonly Move[])[];
}

/** A later part of a round has no declarations. */
const NO_CHOICE = [choiceOf([], [0], [1])];

/** Within one try of the graph's `explore`. */
export class Menus {
  readonly at: (standing: Standing) => Menu;
  private readonly partyHalf: PartyHalf;
  private readonly seats: TwinSeats;

  constructor(
    private readonly graph: Transitions,
    private readonly budget: Budget,
  ) {
    const { match, arrangements } = graph;
    const tallies = [match.challenge.party.wounds, match.challenge.opponents.wounds];
    const matters = (counter: Counter): boolean => tallies.includes(counter) || arrangements.isKeyed(counter);
    this.partyHalf = new PartyHalf(match, matters, budget);
    this.seats = new TwinSeats(match.challenge, arrangements);
    this.at = graph.remembering((standing) =>
      standing.part > 0
        ? { choices: NO_CHOICE, sequels: [this.seats.merged(graph.play(standing, match.players).moves)] }
        : (this.sidesApart(standing) ?? this.sidesTogether(standing)),
    );
  }

  /** Plays the opponents' half once for all the party's choices. Null if either half turns out to bear on the other. */
  private sidesApart(standing: Standing): Menu | null {
    const { graph } = this;
    const { arrangements } = graph;
    const { party, opponents } = graph.match.challenge;
    const theirs = graph.playOpponents(standing, this.declarer([], []));
    const ours = graph.lookAtRound(standing, () => this.partyHalf.get());
    const declaredByThem = new Set<Cell>();
    for (const { change } of theirs.circles.flatMap(({ openings }) => openings)) {
      for (const { cell } of change.notes) declaredByThem.add(cell);
      for (const { counter } of change.additions) declaredByThem.add(counter);
    }
    const areApart =
      ours.consulted.isDisjointFrom(declaredByThem) &&
      ours.counters.isDisjointFrom(theirs.consultedBySteps) &&
      theirs.circles.every(({ consulted }) => ours.declared.isDisjointFrom(consulted));
    if (!areApart) return null;

    this.budget.spend(ours.effects.length * theirs.moves.length * STEPS_PER_MOVE);
    const sequels = ours.effects.map(({ additions }) => {
      const [successes, failures] = [opponents, party].map(
        ({ wounds }) => additions.find(({ counter }) => counter === wounds)?.amount ?? 0,
      );
      return theirs.moves.map((move) => ({
        chance: move.chance,
        arrangement: arrangements.after(arrangements.all[move.arrangement], additions).number,
        successes: successes + move.successes,
        failures: failures + move.failures,
      }));
    });
    arrangements.confirm();
    return { choices: ours.choices, sequels: sequels.map((moves) => this.seats.merged(moves)) };
  }

  /** Plays the whole round for each joint action. */
  private sidesTogether(standing: Standing): Menu {
    const { graph } = this;
    const [present, open] = graph.lookAtRound(standing, () => {
      const { value } = graph.match.challenge.party.present;
      return [value, actionsOpenTo(value)] as const;
    });
    const sequels: Move[][] = [];
    const numbers = new Map<string, number>();
    const numberOf = (move: Move): number => {
      const key = `${move.arrangement} ${move.successes} ${move.failures}`;
      if (!numbers.has(key)) numbers.set(key, sequels.push([{ ...move, chance: 1 }]) - 1);
      return numbers.get(key) as number;
    };
    const choices = new Map<string, Choice>();
    forEachJointAction(present, open, (actions) => {
      const moves = this.seats.merged(graph.play(standing, this.declarer(present, actions)).moves);
      this.budget.spend(moves.length * STEPS_PER_MOVE);
      const [results, chances] = [moves.map(numberOf), moves.map(({ chance }) => chance)];
      const key = `${results} ${chances}`;
      const known = choices.get(key);
      if (known) addWayTo(known, actions);
      else choices.set(key, choiceOf(actions, results, chances));
    });
    return { choices: [...choices.values()], sequels };
  }

  /** These members declare these actions, and the opponents follow their policies. */
  private declarer(members: readonly Participant[], actions: JointAction): Declarer {
    const { players } = this.graph.match;
    return {
      declareFor(party, opponents, dice) {
        for (const [at, member] of members.entries()) if (party.includes(member)) declare(member, actions[at]);
        players.declareFor([], opponents, dice);
      },
    };
  }
}
