// What can be named at some place in a scenario: the members of rosters, and policies.

import { memoryFiles } from "../../../scenario/files.js";
import { Findings } from "../../../scenario/findings.js";
import { Library } from "../../../scenario/library.js";
import { without, withoutResets } from "../../../scenario/origins.js";
import { nameKey } from "../../../scenario/readers.js";
import { BUILT_IN_BOOK, withPolicies } from "../../../scenario/resolve/policies.js";
import { followLike, type Roster, rostersOf } from "../../../scenario/resolve/rosters.js";
import { mergedRules } from "../../../scenario/resolve/rules.js";
import type { WrittenHouseRule } from "../../../scenario/schema/house.js";
import type { WrittenAttack, WrittenMember } from "../../../scenario/schema/members.js";
import type { WrittenRules } from "../../../scenario/schema/ruleset.js";
import type { Project } from "../store/project.js";
import { lastGood } from "../store/workspace.js";
import { Place } from "./place.js";

export class Reach {
  private readonly library: Library;
  /** Read when first needed, which spares most edits the work. */
  private rosters: Roster[] | undefined;
  readonly policies: string[];

  /** `scenes` are the top of the file, and then any step within it. */
  constructor(
    readonly project: Project,
    readonly scenes: Place[],
  ) {
    const written = scenes.map((scene) => scene.written as object);
    const library = new Library(memoryFiles(project.files), new Findings(scenes[0].file));
    const book = written.reduce((sofar: typeof BUILT_IN_BOOK, one) => withPolicies(sofar, one, library), BUILT_IN_BOOK);
    this.library = library;
    this.policies = [...book.policies.values()].map(({ name }) => name);
  }

  /** The innermost scene. */
  get scene(): Place {
    return this.scenes[this.scenes.length - 1];
  }

  within(step: Place): Reach {
    return new Reach(this.project, [...this.scenes, step]);
  }

  /** The sheet that `like` would give under this name, if any. */
  model(like: string): WrittenMember | undefined {
    this.rosters ??= this.scenes.toReversed().flatMap((scene) => rostersOf(scene.written as object, this.library));
    return followLike({ like }, this.rosters, this.library.fork(new Findings("")));
  }

  /** A member's place, inheriting from the member that it is like. */
  member(place: Place): Place {
    const { like } = place.written as WrittenMember;
    return like === undefined ? place : place.inheriting(this.model(like));
  }

  /** The house rules of the ruleset file that the scenario extends, as they are written. */
  inheritedHouseRules(): Record<string, WrittenHouseRule> {
    const own = this.scenes[0].at("rules").written as WrittenRules | undefined;
    const { house = {} } = mergedRules(
      [own && withoutResets(without(own, ["house"]))],
      this.library.fork(new Findings("")),
    );
    return house as Record<string, WrittenHouseRule>;
  }

  /** As the policy itself spells it. */
  policyNamed(written: unknown): string {
    return this.policies.find((name) => nameKey(name) === nameKey(`${written}`)) ?? `${written}`;
  }
}

/** At the top of the open scenario, which must have loaded. */
export function reachOfOpen(): Reach {
  const project = lastGood.value?.project as Project;
  return new Reach(project, [Place.of(project)]);
}

export interface NamedRoster {
  path: string;
  place: Place;
  /** For a spreadsheet with no Attack column. */
  attacks?: WrittenAttack[];
}

export function namedRosters({ scenes: [top] }: Reach): NamedRoster[] {
  return top.at("rosters").items.map((place) => {
    const written = place.value as string | { file: string; attacks?: WrittenAttack[] };
    const { file, attacks } = typeof written === "string" ? { file: written } : written;
    return { path: memoryFiles({}).resolve(file, top.file), place, attacks };
  });
}
