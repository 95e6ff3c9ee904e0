import type { Witness } from "../../rules/events.js";
import { OUTCOMES } from "../../rules/setups.js";
import type { AdventureScenario, CheckScenario, StealthScenario, Step } from "../../scenario/scenario.js";
import { OUTCOME_SLOTS } from "../../stats/endings.js";
import { drain, emptyTally, type Figures, Histogram } from "../../stats/tally.js";
import { CheckGame } from "../check.js";
import type { Game, Surroundings } from "../game.js";
import { prepareStealth } from "../stealth/kind.js";
import type { TrialDice } from "../trial-dice.js";
import { feelsWounds, poolHouseRules } from "./house-rules.js";
import { destinationsOf } from "./routes.js";
import { Fight, type Traveller, WoundedAttempt } from "./scenes.js";

export class AdventureGame implements Game {
  rounds = 0;
  private readonly dice: TrialDice;
  private readonly witness: Witness | undefined;
  private readonly party: Traveller[];
  private readonly everyone: Traveller[];
  private readonly scenes: Game[];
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
      const prepare = (wounded: CheckScenario | StealthScenario): Game =>
        wounded.kind === "stealth"
          ? prepareStealth(wounded, surroundings, stealthSteps)
          : new CheckGame(wounded, surroundings);
      return feelsWounds(scene) ? new WoundedAttempt(scene, { party, opponents }, prepare) : prepare(scene);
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
    const ofSteps = this.scenes.map((scene) => {
      const tally = emptyTally();
      scene.drainInto(tally);
      return tally.counts;
    });
    figures.counts.rules = ofSteps.flatMap(({ rules = [] }) => rules);
    figures.counts.houseRules = poolHouseRules(
      this.scenario,
      ofSteps.map(({ houseRules = [] }) => houseRules),
    );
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
