// What the reports of `balance` and `table` say alike about templates and their target.
import type { Template } from "../../analysis/templates/sides.js";
import type { Targets } from "../../analysis/templates/targets.js";
import { IMPORTANCES, TIERS } from "../../rules/member.js";
import { plural } from "../numbers.js";
import { listed } from "../text.js";
import { lengthText, targetText } from "./tune/shortlist.js";

/** "a win rate of 70% to 80% in 3 to 5 rounds (1.8 to 3 if minor, 4.8 to 8 if major)". */
export function targetsText(targets: Targets): string {
  const others = (["minor", "major"] as const).map(
    (importance) => `${lengthText(targets[importance].rounds)} if ${importance}`,
  );
  return `${targetText(targets.typical, "challenge")} (${others.join(", ")})`;
}

export function templatesText({ skill, removeAfter }: Template): string {
  const scores = listed(TIERS.map((tier) => `${skill[tier]} if ${tier}`));
  const limits = IMPORTANCES.flatMap((importance) => {
    const wounds = removeAfter[importance];
    return wounds === null ? [] : `${plural(wounds, "wound")} if ${importance}`;
  });
  return `A template has one attack, and every skill at ${scores}.${limits.length > 0 ? ` It is removed after ${listed(limits)}.` : ""}`;
}
