// A skill that a member lacks scores 0, so a misspelt one would change the result without a word.
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { placeOfKey } from "../origins.js";
import { quote, slipsBetween } from "../problems.js";

type Scores = Record<string, number>;

/** Words that could well be skills of their own, though one slip from a usual skill. */
const ORDINARY_WORDS =
  "speak steak head heat hear herd health ensure lure lyre love lord sword word rite rise hire hike craft draft".split(
    " ",
  );

/** Whether `typed` looks like a slip for `meant`, rather than another word. */
export function isNearMiss(typed: string, meant: string): boolean {
  if (typed === meant || Math.abs(typed.length - meant.length) > 4 || ORDINARY_WORDS.includes(typed)) return false;
  const [shorter, longer] = typed.length < meant.length ? [typed, meant] : [meant, typed];
  const stem = shorter.replace(/e$/, "");
  const nouns = [`${stem}ing`, `${stem}ance`, `${stem.replace(/d$/, "s")}ion`];
  if (stem.length >= 3 && nouns.includes(longer)) return true;
  // Lore 1 and Lore 2 are two skills.
  if (/\d/.test(typed) && typed.replace(/\d+/g, "#") === meant.replace(/\d+/g, "#")) return false;
  // Short words are all near each other: aim and arm. Only a swap or a doubled letter gives a slip away.
  if (longer.length <= 3 && lettersOf(typed) !== lettersOf(meant)) return false;
  const startsAlike = typed[0] === meant[0];
  // People seldom get the first letter wrong: heal and deal, ride and hide.
  if (!startsAlike && longer.length <= 5 && typed.slice(1) === meant.slice(1)) return false;
  return slipsBetween(typed.slice(0, 60), meant.slice(0, 60)) <= (startsAlike && shorter.length >= 9 ? 2 : 1);
}

function lettersOf(word: string): string {
  return [...new Set(word)].sort().join("");
}

export class SkillCheck {
  private readonly used = new Set<string>();
  private readonly declared = new Set<string>();
  /** Each member's scores, with those that its own entry gives rather than a roster. */
  private readonly sheets = new Map<Scores, { who: string; own: Scores }>();

  constructor(private readonly findings: Findings) {}

  use(...skills: string[]): void {
    for (const skill of skills) this.used.add(skill);
  }

  declare(skills: Iterable<string>): void {
    for (const skill of skills) this.declared.add(skill);
  }

  isDeclared(skill: string): boolean {
    return this.declared.has(skill);
  }

  addSheet(who: string, scores: Scores, own: Scores = {}): void {
    this.sheets.set(scores, { who, own });
  }

  reportNearMisses(): void {
    const meanings = new Map<string, string[]>([...this.used].map((skill) => [skill, []]));
    this.findings.holdToLimit(undefined, meanings.size, LIMITS.skills, "different skills");
    for (const [scores, { who, own }] of this.sheets) {
      for (const skill of Object.keys(scores)) {
        if (!meanings.has(skill)) {
          this.findings.holdToLimit(placeOfKey(scores, skill), meanings.size + 1, LIMITS.skills, "different skills");
          meanings.set(skill, this.declared.has(skill) ? [] : [...this.used].filter((used) => isNearMiss(skill, used)));
        }
        for (const meant of meanings.get(skill) ?? []) {
          const at = placeOfKey(scores, skill);
          // Side by side on one sheet they are two skills. Under `like` or `--set`, one was meant to change the other.
          if (Object.hasOwn(Object.hasOwn(own, skill) ? own : scores, meant) && !at?.overridden) continue;
          this.findings.add(
            at,
            `${quote(who)} has a skill ${quote(skill)} that nothing uses, but the scenario uses ${quote(meant)}`,
            `Did you mean ${quote(meant)}? If it is a real skill, declare it at the top: skills: [${skill}]`,
          );
        }
      }
    }
  }
}
