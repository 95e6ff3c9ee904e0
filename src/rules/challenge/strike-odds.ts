import { DRAW_RANGE, Odds, wayOf } from "../dice.js";
import type { Die } from "../die.js";
import type { Roll } from "../events.js";
import { type Attack, answersTo, type Member, type SideName, score, sumOf } from "../member.js";
import { describeRoll } from "../roller.js";
import type { Ruleset } from "../ruleset.js";

export interface Matchup {
  rules: Ruleset;
  die: Die;
  side: SideName;
  attacker: Member;
  attack: Attack;
  target: Member;
}

/** An attack check or a damage check, with its ways numbered so that those that suit the attacker come first. */
class Contest {
  readonly attackerWays: number;
  private readonly targetRolls: boolean;
  private readonly attackerScore: number;
  private readonly difficulty: number;

  constructor(
    private readonly matchup: Matchup,
    private readonly skills: { attacker: string; target: string },
    private readonly bonus: number,
    hindrance: number,
  ) {
    const { rules, die, side, attacker, target } = matchup;
    const targetScore = score(target, skills.target);
    this.attackerScore = score(attacker, skills.attacker) + bonus;
    this.targetRolls = rules.challenge.whoRolls === "players" && side === "opponents";
    if (this.targetRolls) {
      this.difficulty = rules.checks.opposedBase + this.attackerScore - hindrance;
      this.attackerWays = die.ways - die.oddsOfPassing(targetScore, this.difficulty).ways;
    } else {
      this.difficulty = rules.checks.opposedBase + targetScore + hindrance;
      this.attackerWays = die.oddsOfPassing(this.attackerScore, this.difficulty).ways;
    }
  }

  roll(way: number): number {
    const { totals, ways } = this.matchup.die;
    return totals[this.targetRolls ? ways - 1 - way : way];
  }

  /** What a wound records: the attacker's total or, where the target rolled, the Difficulty that it missed. */
  total(way: number): number {
    return this.targetRolls ? this.difficulty : this.roll(way) + this.attackerScore;
  }

  describe(way: number, attacker: Member, target: Member): Roll {
    return this.targetRolls
      ? describeRoll(target, this.skills.target, this.roll(way), 0, this.difficulty)
      : describeRoll(attacker, this.skills.attacker, this.roll(way), this.bonus, this.difficulty);
  }
}

function cannotResist({ rules, side, target }: Matchup): boolean {
  const whose = rules.challenge.minorsCannotResist;
  return target.importance === "minor" && (whose === "everyone" || (whose === "opponents" && side === "party"));
}

function hindranceIn({ attack, target }: Matchup): number {
  const personal = attack.modifiersAgainst.filter((entry) => answersTo(target, entry.target));
  return sumOf([...attack.modifiers, ...personal.flatMap((entry) => entry.modifiers)]);
}

/**
 * The attack check and the damage check of one attack on one target, as a single draw. The pairs of rolls are numbered
 * hits first, and among hits the worst damage first. So the wounds come first of all, and a draw still names both dice.
 */
export class StrikeOdds extends Odds {
  readonly hitWays: number;
  /** Of the damage check, once the attack has hit. */
  readonly woundWays: number;
  readonly cannotResist: boolean;
  private readonly hit: Contest;
  private readonly damage: Contest;
  private readonly dieWays: number;
  private readonly totals: number[];

  /** `help` is the bonus from assists. */
  constructor(
    readonly matchup: Matchup,
    help: number,
  ) {
    const { rules, die, attack } = matchup;
    const resist = rules.challenge.skills.resist[attack.type];
    const hit = new Contest(matchup, { attacker: attack.skill, target: attack.against }, help, hindranceIn(matchup));
    const damage = new Contest(matchup, { attacker: attack.damage, target: resist }, attack.damageBonus, 0);
    const woundWays = cannotResist(matchup) ? die.ways : damage.attackerWays;
    super(hit.attackerWays * woundWays, die.ways * die.ways);
    this.hitWays = hit.attackerWays;
    this.woundWays = woundWays;
    this.cannotResist = cannotResist(matchup);
    this.hit = hit;
    this.damage = damage;
    this.dieWays = die.ways;
    this.totals = [];
    for (let way = 0; way < woundWays; way++) this.totals.push(damage.total(way));
  }

  /** The recorded total of the wound that this draw makes. */
  woundTotal(draw: number): number {
    return this.totals[((draw * this.of) / (this.hitWays * DRAW_RANGE)) | 0];
  }

  /** The odds of a wound whose total is above `total`. */
  oddsOfWoundAbove(total: number): Odds {
    return new Odds(this.hitWays * this.totals.filter((wound) => wound > total).length, this.of);
  }

  /** The two checks behind a draw. After a miss there is no damage check. */
  describe(draw: number, attacker: Member, target: Member): { hit: Roll; damage: Roll | null } {
    const pair = wayOf(draw, this.of);
    const { hitWays, dieWays } = this;
    if (pair >= hitWays * dieWays) {
      return { hit: this.hit.describe(Math.floor(pair / dieWays), attacker, target), damage: null };
    }
    return {
      hit: this.hit.describe(pair % hitWays, attacker, target),
      damage: this.damage.describe(Math.floor(pair / hitWays), attacker, target),
    };
  }
}
