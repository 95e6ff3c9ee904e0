import { DRAW_RANGE, Odds } from "../dice.js";
import type { Die } from "../die.js";
import type { Roll } from "../events.js";
import { type Attack, answersTo, DAMAGE_TYPES, type Member, type SideName, score, sumOf } from "../member.js";
import { describeRoll } from "../roller.js";
import type { Ruleset } from "../ruleset.js";

/** Keeps the first draw of a way from rounding down into the way before. No other draw comes this near to an edge. */
const ROUNDED_UP = 1 + Number.EPSILON;

/** One attack aimed at one target. */
export interface Matchup {
  rules: Ruleset;
  die: Die;
  side: SideName;
  attacker: Member;
  attack: Attack;
  target: Member;
  /** The bonus from assists. */
  help: number;
}

/** An attack check or a damage check. */
class Contest {
  /** Of the die's ways, those that suit the attacker. */
  readonly attackerWays: number;
  readonly attackerScore: number;
  readonly difficulty: number;

  constructor(
    private readonly matchup: Matchup,
    private readonly skills: { attacker: string; target: string },
    private readonly bonus: number,
    hindrance: number,
  ) {
    const { rules, die, attacker, target } = matchup;
    const targetScore = score(target, skills.target);
    this.attackerScore = score(attacker, skills.attacker) + bonus;
    if (targetRolls(matchup)) {
      this.difficulty = rules.checks.opposedBase + this.attackerScore - hindrance;
      this.attackerWays = die.ways - die.oddsOfPassing(targetScore, this.difficulty).ways;
    } else {
      this.difficulty = rules.checks.opposedBase + targetScore + hindrance;
      this.attackerWays = die.oddsOfPassing(this.attackerScore, this.difficulty).ways;
    }
  }

  describe(roll: number): Roll {
    const { attacker, target } = this.matchup;
    return targetRolls(this.matchup)
      ? describeRoll(target, this.skills.target, roll, 0, this.difficulty)
      : describeRoll(attacker, this.skills.attacker, roll, this.bonus, this.difficulty);
  }
}

function targetRolls({ rules, side }: Matchup): boolean {
  return rules.challenge.whoRolls === "players" && side === "opponents";
}

export function cannotResist({ rules, side, target }: Matchup): boolean {
  const whose = rules.challenge.minorsCannotResist;
  return target.importance === "minor" && (whose === "everyone" || (whose === "opponents" && side === "party"));
}

export function attackCheck(matchup: Matchup): Contest {
  const { attack, target, help } = matchup;
  let hindrance = sumOf(attack.modifiers);
  for (const only of attack.modifiersAgainst) if (answersTo(target, only.target)) hindrance += sumOf(only.modifiers);
  return new Contest(matchup, { attacker: attack.skill, target: attack.against }, help, hindrance);
}

export function damageCheck(matchup: Matchup): Contest {
  const { attack, rules } = matchup;
  const resist = rules.challenge.skills.resist[attack.type];
  return new Contest(matchup, { attacker: attack.damage, target: resist }, attack.damageBonus, 0);
}

/**
 * An attack check and its damage check, as a single draw. The pairs of rolls are numbered hits first, and among hits the
 * worst damage first. So the wounds come first of all, and a draw still names both dice.
 */
export class StrikeOdds extends Odds {
  readonly hitWays: number;
  /** Of the damage check, once the attack has hit. */
  readonly woundWays: number;
  /** The wound's place in DAMAGE_TYPES. */
  readonly type: number;
  /** Equal for any two that are alike. */
  readonly signature: string;
  // A wound records `woundBase` plus the total of the die's way, which is its draw times `waysPerDraw`, rounded down.
  readonly woundBase: number;
  readonly waysPerDraw: number;
  private readonly die: Die;
  private readonly targetRolls: boolean;

  constructor(matchup: Matchup) {
    const { die, attack } = matchup;
    const hitWays = attackCheck(matchup).attackerWays;
    const damage = damageCheck(matchup);
    const woundWays = cannotResist(matchup) ? die.ways : damage.attackerWays;
    super(hitWays * woundWays, die.ways * die.ways);
    this.hitWays = hitWays;
    this.woundWays = woundWays;
    this.type = DAMAGE_TYPES.indexOf(attack.type);
    this.die = die;
    this.targetRolls = targetRolls(matchup);
    // Where the target rolled, the wound records the Difficulty that it missed, whatever the draw.
    this.woundBase = this.targetRolls ? damage.difficulty - die.totals[0] : damage.attackerScore;
    this.waysPerDraw = this.targetRolls ? 0 : (this.of / (hitWays * DRAW_RANGE)) * ROUNDED_UP;
    this.signature = `${hitWays} ${woundWays} ${this.type} ${this.targetRolls} ${this.woundBase}`;
  }

  /** The rolls behind a draw. After a miss there is no damage check. */
  rollsOf(draw: number): { hit: number; damage: number | null } {
    const { hitWays, die } = this;
    const pair = Math.floor((draw * this.of) / DRAW_RANGE);
    const rollOf = (way: number): number => die.totals[this.targetRolls ? die.ways - 1 - way : way];
    if (pair >= hitWays * die.ways) return { hit: rollOf(Math.floor(pair / die.ways)), damage: null };
    return { hit: rollOf(pair % hitWays), damage: rollOf(Math.floor(pair / hitWays)) };
  }
}
