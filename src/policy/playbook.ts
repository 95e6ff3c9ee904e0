import type { Action } from "../rules/challenge/cast.js";
import { PASS, WITHDRAW } from "../rules/challenge/declarations.js";
import { type Dice, SLOT } from "../rules/dice.js";
import type { Statistic } from "../rules/state.js";
import { RANDOM_ATTACK } from "./built-in.js";
import { AllyChooser } from "./choices/allies.js";
import { AttackChooser } from "./choices/attacks.js";
import type { Chooser } from "./choices/candidates.js";
import { WoundChooser } from "./choices/wounds.js";
import { type Condition, compileCondition } from "./condition.js";
import { NEEDS } from "./hearing.js";
import type { Player } from "./player.js";
import { allySelectors, type PolicyRule, type PolicyScript, type RuleRow, woundSelectors } from "./script.js";

/** A row of the results, with the count of the declarations that it lay behind. */
export interface CountedRow extends RuleRow {
  followed: Statistic;
}

/** A policy's rule, ready to follow. */
export class ReadyRule {
  constructor(
    readonly row: CountedRow,
    private readonly chooser: Chooser,
    private readonly condition: Condition | null = null,
    private readonly chance = 1,
    /** Of the draw for its chance. */
    private readonly slot = 0,
  ) {}

  /** Null if the rule does not apply. */
  follow(player: Player, dice: Dice): Action | null {
    if (this.condition !== null && !this.holds(this.condition, player)) return null;
    if (this.chance < 1 && !dice.happens(this.chance, player.me.firstSlot + this.slot)) return null;
    return this.chooser.choose(player, dice);
  }

  /** What the condition asked of others does not matter if the rule would have found nothing anyway. */
  private holds(condition: Condition, player: Player): boolean {
    const { hearing } = player;
    const { needs } = hearing;
    const holds = condition.holds(player);
    if (needs === NEEDS.everyoneInOrder || (!holds && hearing.needs === needs)) return holds;
    if (this.chooser.couldFindAnything?.(player) ?? true) return holds;
    hearing.needs = needs;
    return false;
  }
}

function chooserFor(rule: PolicyRule): Chooser {
  switch (rule.do) {
    case "attack":
      return new AttackChooser(rule);
    case "treat":
      return new WoundChooser(woundSelectors(rule));
    case "assist":
      return new AllyChooser(allySelectors(rule));
    default:
      return { choose: () => (rule.do === "pass" ? PASS : WITHDRAW) };
  }
}

/** In the order in which they are tried. The last always applies. `rows` are the policy's `ruleRows`. */
export function playbookOf({ rules, mistakeChance = 0 }: PolicyScript, rows: CountedRow[]): ReadyRule[] {
  const [mistake, noRule] = rows.slice(rules.length);
  return [
    ...(mistakeChance > 0
      ? [new ReadyRule(mistake, chooserFor(RANDOM_ATTACK), null, mistakeChance, SLOT.mistake)]
      : []),
    ...rules.map(
      (rule, index) =>
        new ReadyRule(
          rows[index],
          chooserFor(rule),
          rule.when === undefined ? null : compileCondition(rule.when),
          rule.chance,
          SLOT.policyRule + index,
        ),
    ),
    new ReadyRule(noRule, chooserFor({ do: "pass" })),
  ];
}
