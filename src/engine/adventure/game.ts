import { resolveAftermath } from "../../rules/challenge/aftermath.js";
import { firstWound, OPPONENTS, PARTY, placeOf, type SideId } from "../../rules/challenge/board.js";
import { describeWound, endOfWounds, isTreated, patientOf } from "../../rules/challenge/wounds.js";
import type { Witness } from "../../rules/events.js";
import type { Member, Wound } from "../../rules/member.js";
import { LOSS, OUTCOMES, type Outcome, WIN } from "../../rules/setups.js";
import type { AdventureScenario, ChallengeScenario, Step } from "../../scenario/scenario.js";
import { OUTCOME_SLOTS } from "../../stats/endings.js";
import { drain, type Figures, Histogram } from "../../stats/tally.js";
import { Match } from "../challenge/match.js";
import { CheckGame } from "../check.js";
import type { Game, Surroundings } from "../game.js";
import { prepareStealth } from "../stealth/kind.js";
import type { TrialDice } from "../trial-dice.js";

/** A member who lasts from step to step, and the wounds that they carry. */
interface Traveller {
  member: Member;
  wounds: Wound[];
}

/** A challenge whose members bring their wounds to it, and take away those that are not treated. */
class Fight {
  rounds = 0;
  readonly match: Match;
  /** By side, then place. Null for an opponent who is met only here. */
  private readonly carried: (Wound[] | null)[][];
  /** Nobody asks what becomes of opponents who are met only here, but for a witness. */
  private readonly opponentsMatter: boolean;

  constructor(scene: ChallengeScenario, surroundings: Surroundings, party: Traveller[], opponents: Traveller[]) {
    this.match = new Match(scene, surroundings);
    const { challenge } = this.match;
    const link = (side: SideId, travellers: Traveller[]): (Wound[] | null)[] => {
      const woundsOf = new Map(travellers.map(({ member, wounds }) => [member.name, wounds]));
      return challenge.sides[side].map((participant) => {
        const wounds = woundsOf.get(participant.member.name);
        if (wounds) challenge.bringWounds(participant, wounds);
        return wounds ?? null;
      });
    };
    this.carried = [link(PARTY, party), link(OPPONENTS, opponents)];
    this.opponentsMatter = surroundings.witness !== undefined || this.carried[OPPONENTS].some(Boolean);
  }

  play(): number {
    const outcome = this.match.play();
    this.rounds = this.match.challenge.round;
    this.keepWounds(PARTY, outcome === WIN);
    if (this.opponentsMatter === true) this.keepWounds(OPPONENTS, outcome === LOSS);
    return outcome;
  }

  private keepWounds(side: SideId, hasWon: boolean): void {
    const { challenge } = this.match;
    const carried = this.carried[side];
    if (hasWon) resolveAftermath(challenge, side);
    for (const wounds of carried) if (wounds !== null) replace(wounds, NONE);
    for (let wound = firstWound(side); wound < endOfWounds(side); wound++) {
      if (!isTreated(wound)) carried[placeOf(patientOf(wound))]?.push(describeWound(wound));
    }
  }
}

const NONE: readonly Wound[] = [];

/** In place, and by popping: setting a length is a slow call into the runtime. */
function replace(wounds: Wound[], others: readonly Wound[]): void {
  while (wounds.length > 0) wounds.pop();
  for (const wound of others) wounds.push(wound);
}

export class AdventureGame implements Game {
  rounds = 0;
  private readonly dice: TrialDice;
  private readonly witness: Witness | undefined;
  private readonly party: Traveller[];
  private readonly everyone: Traveller[];
  private readonly scenes: (Fight | Game)[];
  /** By step, then outcome: the next step, or -1 less the adventure's outcome. */
  private readonly next: number[][];
  private readonly lists: Record<"stepOutcomes" | "woundsBefore" | "woundsAfter" | "memberInjuries", Float64Array>;
  private readonly injuries = new Histogram();

  constructor(
    private readonly scenario: AdventureScenario,
    surroundings: Surroundings,
  ) {
    const { steps } = scenario;
    const [party, opponents] = [scenario.party, scenario.opponents].map((side) =>
      side.map((member) => ({ member, wounds: [...member.wounds] })),
    );
    this.dice = surroundings.dice;
    this.witness = surroundings.witness;
    this.party = party;
    this.everyone = [...party, ...opponents];
    const stealthSteps = steps.filter(({ scene }) => scene.kind === "stealth").length;
    this.scenes = steps.map(({ scene }) => {
      if (scene.kind === "challenge") return new Fight(scene, surroundings, party, opponents);
      return scene.kind === "stealth"
        ? prepareStealth(scene, surroundings, stealthSteps)
        : new CheckGame(scene, surroundings);
    });
    this.next = steps.map(({ scene, next }) =>
      OUTCOMES[scene.kind].map((outcome: Outcome) => {
        const to = next[outcome] ?? "loss";
        return typeof to === "number" ? to : -1 - OUTCOMES.adventure.indexOf(to);
      }),
    );
    this.lists = {
      stepOutcomes: new Float64Array(steps.length * OUTCOME_SLOTS),
      woundsBefore: new Float64Array(steps.length),
      woundsAfter: new Float64Array(steps.length),
      memberInjuries: new Float64Array(party.length),
    };
  }

  play(trial: number): number {
    const { lists, party, scenario } = this;
    for (const { member, wounds } of this.everyone) replace(wounds, member.wounds);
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
