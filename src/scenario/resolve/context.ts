import type { Ruleset } from "../../rules/ruleset.js";
import type { Findings } from "../findings.js";
import type { Library } from "../library.js";
import { isDamaged, placeOf } from "../origins.js";
import { Spellings } from "./names.js";
import { SkillCheck } from "./skills.js";

/** What the scenes of one scenario share while they are resolved. */
export class Context {
  readonly findings: Findings;
  readonly skills: SkillCheck;
  readonly attackNames = new Spellings();
  /** For each reference, how to report it; null once some scene has what it names. */
  private readonly references = new Map<object, Map<string, (() => void) | null>>();

  constructor(
    readonly library: Library,
    readonly rules: Ruleset,
    /** Module URLs, by policy name. */
    readonly customPolicies: Record<string, string>,
  ) {
    this.findings = library.findings;
    this.skills = new SkillCheck(this.findings);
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
    this.skills.reportNearMisses();
  }
}
