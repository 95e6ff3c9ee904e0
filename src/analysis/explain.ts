// What a scenario comes to before any trial is played. Every chance is read off the rules' own classes.
import { Budget } from "../engine/exact/budget.js";
import { EveryWay } from "../engine/exact/every-way.js";
import { routeOf } from "../engine/stealth/route.js";
import type { Policy } from "../policy/script.js";
import { Challenge } from "../rules/challenge/challenge.js";
import type { Participant } from "../rules/challenge/participant.js";
import { cannotResist } from "../rules/challenge/strike-odds.js";
import { Check, difficultyOf, helpersIn, timePerAttempt } from "../rules/check.js";
import { deriveCount } from "../rules/counts.js";
import { Die } from "../rules/die.js";
import type { GameEvent, Roll } from "../rules/events.js";
import { type Circumstance, type DamageType, type Member, type SideName, score } from "../rules/member.js";
import { helpDifficulty } from "../rules/roller.js";
import { type Needed, neededIn, type Outcome, type StealthSetup } from "../rules/setups.js";
import { type RuleInForce, rulesInForce } from "../rules/sources.js";
import { Stealth } from "../rules/stealth/attempt.js";
import type { ChallengeScenario, CheckScenario, Scenario, Scene, StealthScenario } from "../scenario/scenario.js";

export interface CountExplanation {
  /** What the rules give. `needed` differs where the scenario sets its own count. */
  derived: number;
  /** In ranking order. */
  shares: (Pick<Member, "name" | "importance" | "tier"> & { place: number; adds: number })[];
}

/** One attack on one target, unassisted. Members of a group who fare alike share a row, under the group's name. */
export interface AttackOdds {
  side: SideName;
  attacker: string;
  attack: string;
  type: DamageType;
  /** How many targets one action names. */
  targets: number;
  target: string;
  /** At the first try. Null for an attack that is not an ability. */
  activation: number | null;
  hit: number;
  /** Given a hit. */
  damage: number;
  cannotResist: boolean;
  /** Activation x hit x damage. */
  wound: number;
}

export interface ChallengeExplanation {
  kind: "challenge";
  needed: Needed;
  counts: Record<keyof Needed, CountExplanation>;
  attacks: AttackOdds[];
  /** With the groups that follow each. */
  policies: (Policy & { members: string[] })[];
}

/** One fresh roll, whether or not an earlier one would stand for it. */
export interface ConcealOdds {
  who: string;
  what: string;
  cover: boolean;
  /** Null where nobody observes, or the thing is impossible. */
  roll: Pick<Roll, "who" | "skill" | "score" | "difficulty"> | null;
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

export interface CheckExplanation extends Pick<CheckScenario, "kind" | "skill" | "take"> {
  needed: Needed;
  who: string;
  score: number;
  die: string;
  /** `total` is after the circumstances. `against` is the opposing skill, if any. */
  difficulty: { base: number; against: string | null; modifiers: Circumstance[]; total: number };
  helpers: { name: string; score: number; difficulty: number; chance: number; bonus: number }[];
  /** Of passing one attempt, without the helpers and with them. */
  chanceAlone: number;
  chance: number;
  timePerAttempt: number;
}

export type SceneExplanation = ChallengeExplanation | StealthExplanation | CheckExplanation;

export interface AdventureExplanation {
  kind: "adventure";
  steps: {
    name: string;
    party: string[];
    next: Partial<Record<Outcome, { step: string } | { end: Outcome }>>;
    scene: SceneExplanation;
  }[];
}

export type Explanation = (SceneExplanation | AdventureExplanation) & {
  format: 1;
  name: string;
  description?: string;
  rules: RuleInForce[];
};

export function explain(scenario: Scenario): Explanation {
  const { name, description } = scenario;
  const rules = rulesInForce(scenario.rules);
  if (scenario.kind !== "adventure") return { format: 1, name, description, ...explainScene(scenario), rules };

  const leadsTo = (to: number | Outcome): object =>
    typeof to === "number" ? { step: scenario.steps[to].name } : { end: to };
  const steps = scenario.steps.map((step) => ({
    name: step.name,
    party: groupsOf(step.scene.party).map(({ group }) => group),
    next: Object.fromEntries(Object.entries(step.next).map(([outcome, to]) => [outcome, leadsTo(to)])),
    scene: explainScene(step.scene),
  }));
  return { format: 1, name, description, kind: "adventure", steps, rules };
}

function explainScene(scene: Scene): SceneExplanation {
  if (scene.kind === "challenge") return explainChallenge(scene);
  return scene.kind === "stealth" ? explainStealth(scene) : explainCheck(scene);
}

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

const groupsOf = (members: readonly Member[]): Member[] => firstOfEach(members, ({ group }) => group);
const everyWay = (): EveryWay => new EveryWay(new Budget(Number.POSITIVE_INFINITY));

function explainChallenge(scenario: ChallengeScenario): ChallengeExplanation {
  const { party, opponents, rules } = scenario;
  const challenge = new Challenge(scenario, everyWay());
  const countOf = (side: Member[]): CountExplanation => {
    const { total, shares } = deriveCount(side, rules.counts);
    const named = shares.map(({ member: { name, importance, tier }, ...share }) => ({
      name,
      importance,
      tier,
      ...share,
    }));
    return { derived: total, shares: named };
  };
  const groups = groupsOf([...party, ...opponents]);
  return {
    kind: "challenge",
    needed: neededIn(scenario),
    counts: { successes: countOf(opponents), failures: countOf(party) },
    attacks: challenge.sides.flatMap((side) =>
      firstOfEach(side, ({ member }) => member.group).flatMap((one) => oddsOf(one, challenge)),
    ),
    policies: scenario.policies.map((policy) => ({
      ...policy,
      members: groups.filter((member) => member.policy === policy.name).map(({ group }) => group),
    })),
  };
}

function oddsOf({ id, member, targets, weapons }: Participant, challenge: Challenge): AttackOdds[] {
  const { die } = challenge.roller;
  return weapons.flatMap(({ attack, strikes, score, difficulty }) => {
    const activation = difficulty === null ? null : die.chanceOfPassing(score, difficulty);
    const rows = Array.from(strikes, (strike): AttackOdds => {
      const matchup = challenge.matchupOf(id, strike, 0);
      const odds = challenge.strikes.oddsOf(strike);
      const { name, group } = matchup.target;
      return {
        side: matchup.side,
        attacker: member.group,
        attack: attack.name,
        type: attack.type,
        targets,
        target: attack.modifiersAgainst.some(({ target }) => target === name) ? name : group,
        activation,
        hit: odds.hitWays / die.ways,
        damage: odds.woundWays / die.ways,
        cannotResist: cannotResist(matchup),
        wound: ((activation ?? 1) * odds.ways) / odds.of,
      };
    });
    return firstOfEach(rows, ({ target }) => target);
  });
}

function explainStealth(scenario: StealthScenario): StealthExplanation {
  const route = routeOf(scenario);
  const stages = scenario.stages.map((stage, at) => {
    const taken = route[at];
    const approaches = stage.approaches.map((approach) => {
      // Each thing is rolled as a stage of its own, and as if it were not a cover, so that it is always rolled.
      const alone = approach.conceal.map((thing) => ({
        ...stage,
        approaches: [{ ...approach, conceal: [{ ...thing, onlyIfNoticed: false }] }],
      }));
      const { observer, odds } = rollEach({ ...scenario, party: groupsOf(scenario.party), stages: alone });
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
function rollEach(setup: StealthSetup): { observer: string | null; odds: Omit<ConcealOdds, "cover">[][] } {
  const dice = everyWay();
  let heard: Extract<GameEvent, { type: "conceal" }> | undefined;
  const stealth = new Stealth(setup, dice, (event) => {
    if (event.type === "conceal") heard = event;
  });
  const odds = stealth.crossings.map(([crossing]) =>
    stealth.sneakers.map((sneaker) => {
      const row = { who: sneaker.member.group, what: crossing.things[0].what, hidden: 0, risky: 0 };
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
        roll: roll ? { who: roll.who, skill: roll.skill, score: roll.score, difficulty: roll.difficulty } : null,
      };
    }),
  );
  return { observer: stealth.crossings[0]?.[0].observer?.name ?? null, odds };
}

function explainCheck(scenario: CheckScenario): CheckExplanation {
  const { skill, take, successes, failures, modifiers, difficulty, party, rules } = scenario;
  const die = new Die(rules.checks.die);
  const toHelp = helpDifficulty(rules.checks);
  return {
    kind: "check",
    needed: { successes, failures },
    who: party[0].name,
    skill,
    score: score(party[0], skill),
    die: rules.checks.die,
    take,
    difficulty: {
      base: difficultyOf({ ...scenario, modifiers: [] }),
      against: typeof difficulty === "number" ? null : difficulty.against,
      modifiers,
      total: difficultyOf(scenario),
    },
    helpers: helpersIn(scenario).map((helper) => ({
      name: helper.name,
      score: score(helper, skill),
      difficulty: toHelp,
      chance: die.chanceOfPassing(score(helper, skill), toHelp),
      bonus: rules.checks.helpers.bonus,
    })),
    chanceAlone: chanceOfOneAttempt({ ...scenario, helpers: [] }),
    chance: chanceOfOneAttempt(scenario),
    timePerAttempt: timePerAttempt(scenario),
  };
}

function chanceOfOneAttempt(scenario: CheckScenario): number {
  const dice = everyWay();
  const check = new Check(scenario, dice);
  let passing = 0;
  const play = (): void => {
    check.begin();
    check.attempt();
  };
  dice.explore(play, (chance) => {
    passing += chance * check.successes;
  });
  return passing;
}
