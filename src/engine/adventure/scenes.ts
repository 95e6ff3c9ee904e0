// An adventure's steps, for those who bring wounds to them.
import type { Participant, Side } from "../../rules/challenge/cast.js";
import type { Member, SideName, Wound } from "../../rules/member.js";
import { LOSS, ONGOING, WIN } from "../../rules/setups.js";
import type { ChallengeScenario, CheckScenario, StealthScenario } from "../../scenario/scenario.js";
import { emptyTally, type Figures, mergeTallies, type Tally } from "../../stats/tally.js";
import { NO_GRADING } from "../challenge/grading.js";
import { Match } from "../challenge/match.js";
import { Journal } from "../challenge/shortcut/journal.js";
import { Shortcut } from "../challenge/shortcut/shortcut.js";
import type { Game, Surroundings } from "../game.js";
import type { TrialDice } from "../trial-dice.js";
import { withWounds } from "./house-rules.js";

/** A member who lasts from step to step, and the wounds that they carry. */
export interface Traveller {
  member: Member;
  wounds: Wound[];
}

/** A challenge whose members bring their wounds to it, and take away those that are not treated. */
export class Fight implements Game {
  rounds = 0;
  private readonly match: Match;
  private readonly dice: TrialDice;
  /** By side, then seat. Undefined for an opponent who is met only here. */
  private readonly travellers: Record<SideName, (Traveller | undefined)[]>;
  /** Nobody asks what becomes of opponents who are met only here, but for a witness. */
  private readonly opponentsMatter: boolean;
  private readonly journal = new Journal();
  private readonly shortcut: Shortcut;

  constructor(scene: ChallengeScenario, { dice, custom, witness }: Surroundings, all: Record<SideName, Traveller[]>) {
    this.match = new Match(scene, custom, witness);
    this.dice = dice;
    const { party, opponents } = this.match.challenge;
    const travellersOn = ({ name, members }: Side): (Traveller | undefined)[] =>
      members.map(({ member }) => all[name].find((traveller) => traveller.member.name === member.name));
    this.travellers = { party: travellersOn(party), opponents: travellersOn(opponents) };
    this.opponentsMatter = witness !== undefined || this.travellers.opponents.some(Boolean);
    const sides = this.opponentsMatter ? [party, opponents] : [party];
    const varying = sides.flatMap(({ members, wounds }) => [wounds, ...members.map((member) => member.wounds)]);
    this.shortcut = new Shortcut(this.match, dice, {
      grading: { ...NO_GRADING, sides },
      journal: this.journal,
      varying,
    });
  }

  play(): number {
    const { challenge, players } = this.match;
    if (this.shortcut.isWorthTrying) challenge.begin(this.woundsOf);
    let outcome = this.shortcut.play();
    if (outcome === ONGOING) {
      challenge.begin(this.woundsOf);
      outcome = challenge.playOut(this.dice, players);
    } else {
      for (const borne of this.journal.wounds) borne.patient.side.woundList.add(borne);
      challenge.takeStock();
    }
    this.rounds = challenge.round.stored;
    this.keepWounds(challenge.party, outcome === WIN);
    if (this.opponentsMatter) this.keepWounds(challenge.opponents, outcome === LOSS);
    return outcome;
  }

  drainInto(figures: Figures): void {
    this.shortcut.settleUp();
    this.match.drainInto(figures);
  }

  private readonly woundsOf = ({ side, place, member }: Participant): readonly Wound[] =>
    (this.travellers[side.name][place] ?? member).wounds;

  private keepWounds(side: Side, hasWon: boolean): void {
    const travellers = this.travellers[side.name];
    const kept = hasWon ? this.match.lastingInjuriesOf(side) : side.woundList.items;
    for (const traveller of travellers) if (traveller) traveller.wounds = [];
    for (const { patient, wound } of kept) travellers[patient.place]?.wounds.push(wound);
  }
}

/** For one step. Past this many, its games are prepared afresh. */
const MOST_GAMES = 200;

/** A check or a stealth attempt in which wounds matter. It has a game for each way of being wounded. */
export class WoundedAttempt implements Game {
  readonly rounds = 0;
  private readonly games = new Map<string, Game>();
  private earlier: Tally = emptyTally();

  constructor(
    private readonly scene: CheckScenario | StealthScenario,
    private readonly travellers: Record<SideName, Traveller[]>,
    private readonly prepare: (scene: CheckScenario | StealthScenario) => Game,
  ) {}

  play(trial: number): number {
    const { games, travellers } = this;
    const key = [...travellers.party, ...travellers.opponents].map(({ wounds }) => wounds.length).join();
    if (!games.has(key)) {
      if (games.size === MOST_GAMES) {
        this.gather();
        games.clear();
      }
      const woundsOf = (side: SideName, name: string): Wound[] | undefined =>
        travellers[side].find(({ member }) => member.name === name)?.wounds;
      games.set(key, this.prepare(withWounds(this.scene, woundsOf)));
    }
    return (games.get(key) as Game).play(trial);
  }

  drainInto({ counts }: Figures): void {
    this.gather();
    Object.assign(counts, this.earlier.counts);
    this.earlier = emptyTally();
  }

  private gather(): void {
    for (const game of this.games.values()) {
      const tally = emptyTally();
      game.drainInto(tally);
      this.earlier = mergeTallies(this.earlier, tally);
    }
  }
}
