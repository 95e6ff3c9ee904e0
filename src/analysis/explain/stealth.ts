import { Budget } from "../../engine/exact/budget.js";
import { EveryWay } from "../../engine/learning/every-way.js";
import { routeOf } from "../../engine/stealth/route.js";
import type { GameEvent, Roll } from "../../rules/events.js";
import type { Member } from "../../rules/member.js";
import type { StealthSetup } from "../../rules/setups.js";
import { Stealth } from "../../rules/stealth/attempt.js";
import type { StealthScenario } from "../../scenario/scenario.js";
import { firstOfEach } from "../groups.js";
import { labelsIn } from "../house-rules.js";
import { type HouseDice, houseDiceOf } from "./house-dice.js";

/** One fresh roll, whether or not an earlier one would stand for it. */
export interface ConcealOdds {
  who: string;
  what: string;
  cover: boolean;
  /** Null where nobody observes, or the thing is impossible. */
  roll: (Pick<Roll, "who" | "skill" | "score" | "difficulty"> & HouseDice) | null;
  hidden: number;
  risky: number;
}

export interface StealthExplanation {
  kind: "stealth";
  die: string;
  stages: {
    name: string;
    chance: number;
    choose: "safest" | "random" | "scripted";
    /** The approach taken. Null where it is picked at random. */
    route: string | null;
    approaches: { name: string; observer: string | null; conceal: ConcealOdds[] }[];
  }[];
}

export function explainStealth(scenario: StealthScenario): StealthExplanation {
  const rowOf = labelsIn(scenario);
  const route = routeOf(scenario);
  const stages = scenario.stages.map((stage, at) => {
    const taken = route[at];
    const approaches = stage.approaches.map((approach) => {
      // Each thing is rolled as a stage of its own, and as if it were not a cover, so that it is always rolled.
      const alone = approach.conceal.map((thing) => ({
        ...stage,
        approaches: [{ ...approach, conceal: [{ ...thing, onlyIfNoticed: false }] }],
      }));
      const { observer, odds } = rollEach(
        { ...scenario, party: firstOfEach(scenario.party, rowOf), stages: alone },
        rowOf,
      );
      const conceal = odds.flatMap((rows, thing) =>
        rows.map((row) => ({ ...row, cover: approach.conceal[thing].onlyIfNoticed })),
      );
      return { name: approach.name, observer, conceal };
    });
    return {
      name: stage.name,
      chance: stage.chance,
      choose: typeof stage.choose === "number" ? ("scripted" as const) : stage.choose,
      route: taken === "random" ? null : approaches[taken].name,
      approaches,
    };
  });
  return { kind: "stealth", die: scenario.rules.stealth.die, stages };
}

/** The odds by stage and then by member, where each stage has one thing to conceal and all have the same observers. */
function rollEach(
  setup: StealthSetup,
  rowOf: (member: Member) => string,
): { observer: string | null; odds: Omit<ConcealOdds, "cover">[][] } {
  const dice = new EveryWay(new Budget(Number.POSITIVE_INFINITY));
  let heard: Extract<GameEvent, { type: "conceal" }> | undefined;
  const stealth = new Stealth(setup, dice, (event) => {
    if (event.type === "conceal") heard = event;
  });
  const odds = stealth.crossings.map(([crossing]) =>
    stealth.sneakers.map((sneaker) => {
      const row = { who: rowOf(sneaker.actor.member), what: crossing.things[0].what, hidden: 0, risky: 0 };
      const play = (): void => {
        heard = undefined;
        stealth.begin();
        stealth.enter(crossing);
        stealth.cross(sneaker, crossing);
      };
      dice.explore(play, (chance) => {
        const result = heard?.result ?? "hidden";
        if (result === "hidden" || result === "risky") row[result] += chance;
      });
      const roll = heard?.roll;
      return {
        ...row,
        roll: roll
          ? { who: roll.who, skill: roll.skill, score: roll.score, difficulty: roll.difficulty, ...houseDiceOf(roll) }
          : null,
      };
    }),
  );
  return { observer: stealth.crossings[0]?.[0].observer?.name ?? null, odds };
}
