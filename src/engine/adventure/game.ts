import type { Participant, Side } from "../../rules/challenge/cast.js";
import type { Witness } from "../../rules/events.js";
import type { Member, SideName, Wound } from "../../rules/member.js";
import { LOSS, OUTCOMES, WIN } from "../../rules/setups.js";
import type { AdventureScenario, ChallengeScenario, Step } from "../../scenario/scenario.js";
import { OUTCOME_SLOTS } from "../../stats/endings.js";
import { drain, type Figures, Histogram } from "../../stats/tally.js";
import { Match } from "../challenge/match.js";
import { CheckGame } from "../check.js";
import type { Game, Surroundings } from "../game.js";
import { prepareStealth } from "../stealth/kind.js";
import type { TrialDice } from "../trial-dice.js";
import { destinationsOf } from "./routes.js";

/** A member who lasts from step to step, and the wounds that they carry. */
interface Traveller {
  member: Member;
  wounds: Wound[];
}

/** A challenge whose members bring their wounds to it, and take away those that are not treated. */
class Fight {
  rounds = 0;
  readonly match: Match;
  private readonly dice: TrialDice;
  /** By side, then seat. Undefined for an opponent who is met only here. */
  private readonly travellers: Record<SideName, (Traveller | undefined)[]>;
  /** Nobody asks what becomes of opponents who are met only here, but for a witness. */
  private readonly opponentsMatter: boolean;

  constructor(scene: ChallengeScenario, { dice, custom, witness }: Surroundings, all: Record<SideName, Traveller[]>) {
    this.match = new Match(scene, custom, witness);
    this.dice = dice;
    const { party, opponents } = this.match.challenge;
    const travellersOn = ({ name, members }: Side): (Traveller | undefined)[] =>
      members.map(({ member }) => all[name].find((traveller) => traveller.member.name === member.name));
    this.travellers = { party: travellersOn(party), opponents: travellersOn(opponents) };
    this.opponentsMatter = witness !== undefined || this.travellers.opponents.some(Boolean);
  }

  play(): number {
    const { challenge, players } = this.match;
    challenge.begin(this.woundsOf);
    const outcome = challenge.playOut(this.dice, players);
    this.rounds = challenge.round.stored;
    this.keepWounds(challenge.party, outcome === WIN);
    if (this.opponentsMatter) this.keepWounds(challenge.opponents, outcome === LOSS);
    return outcome;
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

export class AdventureGame implements Game {
  rounds = 0;
  private readonly dice: TrialDice;
  private readonly witness: Witness | undefined;
  private readonly party: Traveller[];
  private readonly everyone: Traveller[];
  private readonly scenes: (Fight | Game)[];
  /** By step. */
  private readonly next: number[][];
  private readonly lists: Record<"stepOutcomes" | "woundsBefore" | "woundsAfter" | "memberInjuries", Float64Array>;
  private readonly injuries = new Histogram();

  constructor(
    private readonly scenario: AdventureScenario,
    surroundings: Surroundings,
  ) {
    const { steps } = scenario;
    const [party, opponents] = [scenario.party, scenario.opponents].map((side) =>
      side.map((member) => ({ member, wounds: member.wounds })),
    );
    this.dice = surroundings.dice;
    this.witness = surroundings.witness;
    this.party = party;
    this.everyone = [...party, ...opponents];
    const stealthSteps = steps.filter(({ scene }) => scene.kind === "stealth").length;
    this.scenes = steps.map(({ scene }) => {
      if (scene.kind === "challenge") return new Fight(scene, surroundings, { party, opponents });
      return scene.kind === "stealth"
        ? prepareStealth(scene, surroundings, stealthSteps)
        : new CheckGame(scene, surroundings);
    });
    this.next = steps.map(destinationsOf);
    this.lists = {
      stepOutcomes: new Float64Array(steps.length * OUTCOME_SLOTS),
      woundsBefore: new Float64Array(steps.length),
      woundsAfter: new Float64Array(steps.length),
      memberInjuries: new Float64Array(party.length),
    };
  }

  play(trial: number): number {
    const { lists, party, scenario } = this;
    for (const traveller of this.everyone) traveller.wounds = traveller.member.wounds;
    this.rounds = 0;
    let step = 0;
    let wounds = this.partyWounds();
    while (step >= 0) {
      const scene = this.scenes[step];
      this.tellStart(scenario.steps[step]);
      this.dice.beginScene(step);
      const outcome = scene.play(trial);
      lists.woundsBefore[step] += wounds;
      if (scene instanceof Fight) {
        this.rounds += scene.rounds;
        wounds = this.partyWounds();
      }
      lists.woundsAfter[step] += wounds;
      lists.stepOutcomes[step * OUTCOME_SLOTS + outcome]++;
      this.tellEnd(scenario.steps[step], outcome);
      step = this.next[step][outcome];
    }
    this.injuries.add(wounds, trial, 1);
    for (let place = 0; place < party.length; place++) lists.memberInjuries[place] += party[place].wounds.length;
    return -1 - step;
  }

  drainInto(figures: Figures): void {
    for (const [name, list] of Object.entries(this.lists)) figures.counts[name] = drain(list);
    this.injuries.drainInto(figures, "injuries");
    figures.counts.rules = this.scenes.flatMap((scene) => (scene instanceof Fight ? scene.match.drainRules() : []));
  }

  private partyWounds(): number {
    let count = 0;
    for (const { wounds } of this.party) count += wounds.length;
    return count;
  }

  private tellStart({ name, scene }: Step): void {
    this.witness?.({
      type: "step",
      name,
      kind: scene.kind,
      carried: this.everyone.flatMap(({ member, wounds }) => wounds.map((wound) => ({ who: member.name, ...wound }))),
    });
  }

  private tellEnd({ name, scene }: Step, outcome: number): void {
    this.witness?.({ type: "step-end", name, outcome: OUTCOMES[scene.kind][outcome] });
  }
}
