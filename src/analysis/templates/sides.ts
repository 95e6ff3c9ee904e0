// The plain sides that `balance` and `table` set against each other.
import { BUILT_IN_POLICIES, DEFAULT_POLICY } from "../../policy/built-in.js";
import type { Policy } from "../../policy/script.js";
import { deriveCount } from "../../rules/counts.js";
import {
  type Attack,
  answersTo,
  IMPORTANCES,
  type Importance,
  type Member,
  type SideName,
  TIERS,
  type Tier,
} from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { ChallengeScenario } from "../../scenario/scenario.js";

export interface Standing {
  importance: Importance;
  tier: Tier;
}

/** What sets template members apart, besides their standing. */
export interface Template {
  /** The score in every skill. */
  skill: Record<Tier, number>;
  removeAfter: Record<Importance, number | null>;
}

/** So many template members alike. */
export interface TemplateSide extends Standing {
  heads: number;
  /** Others unlike the rest: one, unless it has `heads`. */
  joinedBy?: Standing & { heads?: number; removeAfter?: number };
  /** In place of the skill of its tier. */
  skill?: number;
}

export interface Fight {
  /** Null for the party of the file. */
  party: TemplateSide | null;
  opponents: TemplateSide;
}

/** By tier, then importance. */
export const STANDINGS: readonly Standing[] = TIERS.flatMap((tier) =>
  IMPORTANCES.map((importance) => ({ importance, tier })),
);

export const MINION: Standing = { importance: "minor", tier: "heroic" };

export function everySide(heads: readonly number[], standings = STANDINGS): TemplateSide[] {
  return heads.flatMap((count) => standings.map((standing) => ({ heads: count, ...standing })));
}

/** "2 typical epics and a major heroic". */
export function sideName({ heads, importance, tier, joinedBy }: TemplateSide): string {
  const others = joinedBy && sideName({ heads: 1, ...joinedBy }).replace(/^1 /, "a ");
  const newcomer = others ? ` and ${others}` : "";
  return `${heads} ${importance} ${tier}${heads === 1 ? "" : "s"}${newcomer}`;
}

export function fightKey({ party, opponents }: Fight): string {
  return `${party && sideName(party)}|${sideName(opponents)}`;
}

/** A script that aims at an opponent by name could stand idle against templates, so its followers play the default. */
function partyAwayFrom({ party, opponents, policies }: ChallengeScenario): Member[] {
  const namesOpponent = (part: unknown): boolean =>
    typeof part === "object" &&
    Object.entries(part ?? {}).some(([key, value]) =>
      key === "named" ? opponents.some((foe) => answersTo(foe, value as string)) : namesOpponent(value),
    );
  const tied = policies.filter(namesOpponent).map(({ name }) => name);
  return party.map((member) => (tied.includes(member.policy) ? { ...member, policy: DEFAULT_POLICY } : member));
}

export function templateAttack(rules: Ruleset): Attack {
  return {
    name: "Strike",
    type: "physical",
    skill: "melee",
    against: rules.challenge.skills.avoid.physical,
    damage: "melee",
    damageBonus: 0,
    modifiers: [],
    modifiersAgainst: [],
    ability: null,
    uses: null,
  };
}

/** Everything about the fights but who is in them. */
export class Arena {
  /** Every skill that a template member could be asked for. */
  private readonly skillNames: string[];
  private readonly party: Member[];
  private readonly templatePolicy: string;
  /** Thousands of fights share a few sides and sheets, which then cross to a thread once for each batch. */
  private readonly sides = new Map<string, Member[]>();
  private readonly sheets = new Map<number, Member["skills"]>();

  constructor(
    readonly rules: Ruleset,
    readonly template: Template,
    /** Null where the party is a template too. */
    private readonly given: ChallengeScenario | null,
  ) {
    const { order, avoid, resist, treat } = rules.challenge.skills;
    const defences = given?.party.flatMap(({ attacks }) => attacks.map(({ against }) => against)) ?? [];
    this.skillNames = ["melee", order, ...[avoid, resist, treat].flatMap(Object.values), ...defences];
    this.party = given ? partyAwayFrom(given) : [];
    // Templates play as the file's opponents do only if all share a built-in policy: a script may name their attacks.
    const [theirs, other] = new Set(given?.opponents.map(({ policy }) => policy));
    this.templatePolicy = other === undefined && BUILT_IN_POLICIES.has(theirs) ? theirs : DEFAULT_POLICY;
  }

  countOf(side: TemplateSide | null, name: SideName): number {
    return deriveCount(this.membersOf(side, name), name, this.rules.counts).total;
  }

  /** With `policy`, everyone follows that. */
  scenarioOf(fight: Fight, policy?: string): ChallengeScenario {
    const party = this.membersOf(fight.party, "party", policy);
    const opponents = this.membersOf(fight.opponents, "opponents", policy);
    const names = new Set([...party, ...opponents].map((member) => member.policy));
    const policies = [...names].map(
      (name) =>
        this.given?.policies.find((own) => own.name === name) ??
        ({ name, script: BUILT_IN_POLICIES.get(name) } as Policy),
    );
    const [importance, { rules }] = [fight.opponents.importance, this];
    return {
      kind: "challenge",
      name: fightKey(fight),
      importance,
      rules,
      party,
      opponents,
      successes: null,
      failures: null,
      policies,
    };
  }

  private sheetAt(score: number): Member["skills"] {
    const sheet = this.sheets.get(score) ?? Object.fromEntries(this.skillNames.map((skill) => [skill, score]));
    this.sheets.set(score, sheet);
    return sheet;
  }

  private membersOf(side: TemplateSide | null, name: SideName, policy?: string): Member[] {
    const key = `${side && sideName(side)} ${side?.skill} ${side?.joinedBy?.removeAfter} ${name} ${policy}`;
    const members =
      this.sides.get(key) ??
      (side
        ? this.templates(side, name, policy ?? this.templatePolicy)
        : this.party.map((member) => ({ ...member, policy: policy ?? member.policy })));
    this.sides.set(key, members);
    return members;
  }

  private templates(side: TemplateSide, name: SideName, policy: string): Member[] {
    const groups: NonNullable<TemplateSide["joinedBy"]>[] = side.joinedBy ? [side, side.joinedBy] : [side];
    const standings = groups.flatMap((group) => Array<typeof group>(group.heads ?? 1).fill(group));
    const attacks = [templateAttack(this.rules)];
    return standings.map(({ importance, tier, removeAfter }, index) => ({
      name: `Template ${name} ${index + 1}`,
      group: `Template ${name} ${index < side.heads ? "member" : "newcomer"}`,
      importance,
      tier,
      skills: this.sheetAt(side.skill ?? this.template.skill[tier]),
      attacks,
      policy,
      removeAfter: removeAfter ?? this.template.removeAfter[importance],
      joins: 1,
      wounds: [],
    }));
  }
}
