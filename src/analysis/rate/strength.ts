// One scale for creatures of every rank, in points of every skill. A creature's skills are moved up or down together
// until the party wins half the time, and it is compared with a plain creature that gives the same odds.
import { max, mean } from "simple-statistics";
import { DEFAULT_POLICY } from "../../policy/built-in.js";
import { type Member, score } from "../../rules/member.js";
import { LIMITS } from "../../scenario/limits.js";
import { skillsNamedBy } from "../../scenario/reads/skills.js";
import { templateAttack } from "../templates/sides.js";
import type { Parties } from "./parties.js";
import { type Rank, rankName } from "./ranks.js";
import { HEAD_COUNTS, type Matchup, nearestTo, type Played, type Referee } from "./referee.js";

const PLAIN: Rank = { importance: "typical", tier: "heroic" };
/** Win rates beyond this say only that the even point is a long way off. */
const SURE = 1e-4;

export interface Strength {
  /** The score in every skill of a plain typical heroic creature that is as hard to beat. */
  strength: number;
  /** The same, for a plain creature of its own rank. */
  level: number;
}

const logOdds = (rate: number): number => {
  const kept = Math.min(Math.max(rate, SURE), 1 - SURE);
  return Math.log(kept / (1 - kept));
};

/** Where a win rate that falls as points are added passes 50%, between whole points. Null if it never does. */
export async function evenPoint(winRateAt: (points: number) => Promise<number>, start = 0): Promise<number | null> {
  type Probe = { points: number; odds: number };
  let [won, lost]: (Probe | undefined)[] = [];
  for (let points = start; Math.abs(points - start) <= 4 * LIMITS.score;) {
    const odds = logOdds(await winRateAt(points));
    if (odds >= 0) won = { points, odds };
    else lost = { points, odds };
    if (won && lost) {
      const even = won.points + ((lost.points - won.points) * won.odds) / (won.odds - lost.odds);
      if (lost.points - won.points === 1) return even;
      points = Math.min(Math.max(Math.round(even), won.points + 1), lost.points - 1);
    } else {
      // On a d20, a point moves the log odds by about 1. Where that guess keeps falling short, the steps double.
      const step = Math.max(Math.round(Math.abs(odds)), Math.floor(Math.abs(points - start) / 2), 1);
      points += won ? step : -step;
    }
  }
  return null;
}

/** Asks for each key once. */
function once<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

export class Scale {
  /** Those that a fight can ask of any creature. */
  private readonly defences: string[];
  private readonly evenSkills = new Map<string, Promise<number | null>>();
  private readonly headCounts = new Map<string, Promise<number>>();

  constructor(
    private readonly referee: Referee,
    private readonly parties: Parties,
  ) {
    const { party, rules } = referee.everyone;
    this.defences = [...skillsNamedBy(rules), ...party.flatMap(({ attacks }) => attacks.map(({ against }) => against))];
  }

  /** Null where no skills would make it an even fight. */
  async measure(creature: Member): Promise<Strength | null> {
    if (creature.attacks.length === 0) return null;
    const count = await this.headCountFor(creature);
    const shortfall = await evenPoint(
      async (points) => (await this.play({ creature: this.raised(creature, points), count })).winRate,
    );
    const [plain, ofRank] = [await this.evenSkill(PLAIN, count), await this.evenSkill(creature, count)];
    if (shortfall === null || plain === null || ofRank === null) return null;
    return { strength: plain - shortfall, level: ofRank - shortfall };
  }

  /** A rank is measured at the head count that suits it, so that its skills stay where every point counts. */
  private headCountFor(rank: Rank): Promise<number> {
    return once(this.headCounts, rankName(rank), async () => {
      const oneEach = Math.min(this.parties.size, max(HEAD_COUNTS));
      const creature = this.plain(rank, Math.round((await this.evenSkill(PLAIN, oneEach)) ?? 0));
      const fights: (Played & { count: number })[] = [];
      for (const count of HEAD_COUNTS) {
        const fight = await this.play({ creature, count, policy: DEFAULT_POLICY });
        fights.push({ ...fight, count });
        if (fight.winRate < 0.5) break;
      }
      return nearestTo(0.5, fights).count;
    });
  }

  /** The skill at which so many plain creatures of this rank are an even fight. */
  private evenSkill(rank: Rank, count: number): Promise<number | null> {
    return once(this.evenSkills, `${count} ${rankName(rank)}`, () => {
      const best = (hero: Member): number => Math.max(0, ...hero.attacks.map(({ skill }) => score(hero, skill)));
      const winRateAt = async (skill: number): Promise<number> =>
        (await this.play({ creature: this.plain(rank, skill), count, policy: DEFAULT_POLICY })).winRate;
      return evenPoint(winRateAt, Math.round(mean(this.referee.everyone.party.map(best))));
    });
  }

  private play(matchup: Omit<Matchup, "parties">): Promise<Played> {
    return this.referee.play({ ...matchup, parties: this.parties, isRough: true });
  }

  /** Skills that only a house rule reads, such as armour, stay as they are. */
  private raised(creature: Member, points: number): Member {
    const rolled = [...this.defences, ...creature.attacks.flatMap(({ skill, damage }) => [skill, damage])];
    const scores = rolled.map((skill) => [skill, score(creature, skill) + points]);
    return { ...creature, skills: { ...creature.skills, ...Object.fromEntries(scores) } };
  }

  private plain({ importance, tier }: Rank, skill: number): Member {
    const [name, attacks] = ["Plain creature", [templateAttack(this.referee.everyone.rules)]];
    const usual = { skills: {}, policy: DEFAULT_POLICY, removeAfter: null, joins: 1, wounds: [] };
    return this.raised({ ...usual, name, group: name, importance, tier, attacks }, skill);
  }
}
