// A skill that a member lacks scores 0, so a misspelt or misnamed one would change the result without a word.
import { skillsReadBy } from "../../rules/house/reading.js";
import type { SideName } from "../../rules/member.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { placeOfKey } from "../origins.js";
import { nearest, quote, slipsBetween } from "../problems.js";
import { type SkillRead, skillReadsIn, skillsNamedBy } from "../reads/skills.js";
import type { Scene } from "../scenario.js";
import { type Sheet, skillColumnsOf } from "../sheets/summary.js";

type Scores = Record<string, number>;

/** The sheets of one side, and the skills that are on any of them. */
interface Sheets {
  entries: ReadonlyMap<string, { skills?: Scores }>;
  skills: ReadonlySet<string>;
}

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
  private readonly sheets = new Map<Scores, { who: string; own: Scores; spreadsheet?: Sheet }>();
  /** Skills that a scene turns on, and that nobody on the side in question has. */
  private readonly lacks: { read: Required<SkillRead>; sheets: Sheets }[] = [];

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

  addScores(who: string, scores: Scores, own: Scores = {}, spreadsheet?: Sheet): void {
    this.sheets.set(scores, { who, own, spreadsheet });
  }

  addScene(scene: Scene, sides: Record<SideName, Sheets>): void {
    for (const { need, ...read } of skillReadsIn(scene)) {
      const sheets = sides[read.side];
      if (need && !sheets.skills.has(read.skill)) this.lacks.push({ read: { ...read, need }, sheets });
      else this.use(read.skill);
    }
  }

  report(rules: Ruleset): void {
    this.reportFaultyCells();
    this.reportNearMisses();
    const ofHouseRules = Object.values(rules.house ?? {})
      .flatMap(skillsReadBy)
      .map(({ skill }) => skill);
    // A skill may seem to be lacking only because of another fault.
    if (this.findings.count === 0) this.reportMisnamed([...skillsNamedBy(rules), ...ofHouseRules]);
  }

  /** A spreadsheet may hold anything in the columns that nothing reads. */
  reportFaultyCells(): void {
    const read = new Set([...this.used, ...this.lacks.map(({ read }) => read.skill)]);
    for (const spreadsheet of new Set([...this.sheets.values()].map((one) => one.spreadsheet))) {
      for (const { key, faults } of spreadsheet?.columns ?? []) if (read.has(key)) this.findings.addAll(faults);
    }
  }

  /** A side that lacks a skill may mean 0. If it also has skills that nothing reads, one is probably that skill. */
  private reportMisnamed(named: string[]): void {
    const isUnread = (skill: string): boolean =>
      !this.used.has(skill) && !this.declared.has(skill) && !named.includes(skill);
    for (const { read, sheets } of this.lacks) {
      const { skill, side, need } = read;
      const scores = [...sheets.entries.values()].map(({ skills = {} }) => skills);
      const unread = [...new Set(scores.flatMap(Object.keys))].filter(isUnread);
      if (unread.length === 0) continue;
      const suspect = nearest(skill, unread) ?? unread[0];
      const listed = unread.slice(0, 6).map(quote).join(", ") + (unread.length > 6 ? "..." : "");
      const which = unread.length === 1 ? "that is" : "one of those is";
      this.findings.add(
        placeOfKey(scores.find((sheet) => Object.hasOwn(sheet, suspect)) as Scores, suspect),
        `Nobody ${side === "party" ? "in the party" : "among the opponents"} has ${quote(skill)}, which ${need.role}, so it would score 0, while nothing reads their ${listed}`,
        `If ${which} the same skill, rename it to ${skill}, or put its name in \`${need.key}\`. If 0 is meant, write \`${skill}: 0\` on one of their sheets`,
      );
    }
  }

  private reportNearMisses(): void {
    const meanings = new Map<string, string[]>([...this.used].map((skill) => [skill, []]));
    this.findings.holdToLimit(undefined, meanings.size, LIMITS.skills, "different skills");
    for (const [scores, { who, own, spreadsheet }] of this.sheets) {
      for (const skill of Object.keys(scores)) {
        if (!meanings.has(skill)) {
          this.findings.holdToLimit(placeOfKey(scores, skill), meanings.size + 1, LIMITS.skills, "different skills");
          meanings.set(skill, this.declared.has(skill) ? [] : [...this.used].filter((used) => isNearMiss(skill, used)));
        }
        for (const meant of meanings.get(skill) ?? []) {
          const at = placeOfKey(scores, skill);
          // Side by side on one sheet they are two skills. Under `like` or `--set`, one was meant to change the other.
          const isBeside = Object.hasOwn(own, skill)
            ? Object.hasOwn(own, meant)
            : Object.hasOwn(scores, meant) || skillColumnsOf(spreadsheet).includes(meant);
          if (isBeside && !at?.overridden) continue;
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
