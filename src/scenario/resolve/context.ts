import type { Ruleset } from "../../rules/ruleset.js";
import type { Findings } from "../findings.js";
import type { Library } from "../library.js";
import { LIMITS } from "../limits.js";
import { isDamaged, placeOf } from "../origins.js";
import { Spellings } from "./names.js";
import { SkillCheck } from "./skills.js";

const sizes = new WeakMap<object, number>();

/** How many values something written holds. */
export function sizeOf(written: unknown): number {
  if (typeof written !== "object" || written === null) return 1;
  const size = sizes.get(written) ?? Object.values(written).reduce((sum: number, part) => sum + sizeOf(part), 1);
  sizes.set(written, size);
  return size;
}

/** What the scenes of one scenario share while they are resolved. */
export class Context {
  readonly findings: Findings;
  readonly skills: SkillCheck;
  readonly attackNames = new Spellings();
  /** For each reference, how to report it; null once some scene has what it names. */
  private readonly references = new Map<object, Map<string, (() => void) | null>>();

  private size = 0;

  constructor(
    readonly library: Library,
    readonly rules: Ruleset,
    /** Module URLs, by policy name. */
    readonly customPolicies: Record<string, string>,
  ) {
    this.findings = library.findings;
    this.skills = new SkillCheck(this.findings);
  }

  /** Rosters, groups and steps multiply what is written, so a small file could otherwise fill the memory. */
  grow(values: number, cause: object): void {
    this.size += values;
    const things = "values once the rosters, groups and steps are expanded";
    this.findings.holdToLimit(placeOf(cause), this.size, LIMITS.expanded, things);
  }

  /** Reports a key that is absent, or an empty list, unless a problem with it has been reported already. */
  require(holder: object, key: string, isThere: boolean, message: string, remedy: string): void {
    if (!isThere && !isDamaged(holder, key)) this.findings.add(placeOf(holder, key), message, remedy);
  }

  /** A reference is sound if any scene has what it names: an attack meant for the judge need not meet him at the gate. */
  refer(holder: object, key: string, isFound: boolean, report: () => void): void {
    const keys = this.references.get(holder) ?? new Map<string, (() => void) | null>();
    if (isFound || !keys.has(key)) keys.set(key, isFound ? null : report);
    this.references.set(holder, keys);
  }

  /** The checks that need every scene to have been seen. */
  finish(): void {
    for (const keys of this.references.values()) for (const report of keys.values()) report?.();
    this.skills.report(this.rules);
  }
}
