// Where in the files a scene is written, and what is written there.

import { DEFAULT_POLICY } from "../../../policy/built-in.js";
import type { SideName } from "../../../rules/member.js";
import { fitFile } from "../../../scenario/file-kinds.js";
import { Findings } from "../../../scenario/findings.js";
import { Library } from "../../../scenario/library.js";
import { partOf } from "../../../scenario/origins.js";
import { nameKey } from "../../../scenario/readers.js";
import { BUILT_IN_BOOK, withPolicies } from "../../../scenario/resolve/policies.js";
import { followLike, type Roster, rostersOf } from "../../../scenario/resolve/rosters.js";
import type { WrittenMember } from "../../../scenario/schema/members.js";
import { memoryFiles } from "../../../scenario/source.js";
import { parseTree } from "../../../scenario/tree.js";
import type { Project } from "../store/project.js";
import { change } from "../store/workspace.js";
import type { Path } from "../text/edit.js";

interface Reach {
  library: Library;
  rosters: Roster[];
  policies: string[];
}

export class Place {
  private known?: Reach;

  private constructor(
    private readonly project: Project,
    readonly file: string,
    readonly path: Path,
    private readonly root: unknown,
  ) {}

  /** The project must be one that loads. */
  static of(project: Project, file = project.path): Place {
    const findings = new Findings(file);
    const root = fitFile(parseTree(project.files[file], file, findings), "scenario", findings);
    return new Place(project, file, [], root);
  }

  step(index: number): Place {
    return new Place(this.project, this.file, ["steps", index], this.root);
  }

  /** The file that this step plays, if it has one. */
  private get played(): Place | undefined {
    const file = this.written("file");
    return typeof file === "string" ? Place.of(this.project, memoryFiles({}).resolve(file, this.file)) : undefined;
  }

  /** Where `key` is written: here, or else in the file that this step plays. */
  holding(key: string): Place {
    return (this.written(key) === undefined && this.played) || this;
  }

  /** As the loader reads it, before defaults and `like`. */
  written(...path: Path): unknown {
    return [...this.path, ...path].reduce<unknown>(partOf, this.root);
  }

  set(path: Path, value: unknown, shared = false): void {
    change({ path: [...this.path, ...path], set: value, shared, file: this.file });
  }

  append(path: Path, value: unknown): void {
    change({ path: [...this.path, ...path], append: value, file: this.file });
  }

  remove(path: Path): void {
    change({ path: [...this.path, ...path], remove: true, file: this.file });
  }

  private get reach(): Reach {
    if (this.known) return this.known;
    const library = new Library(memoryFiles(this.project.files), new Findings(this.file));
    const scenes = [...new Set([this.root, this.written()])] as object[];
    const book = scenes.reduce((sofar: typeof BUILT_IN_BOOK, one) => withPolicies(sofar, one, library), BUILT_IN_BOOK);
    const policies = [...book.policies.values()].map(({ name }) => name);
    this.known = { library, policies, rosters: scenes.toReversed().flatMap((one) => rostersOf(one, library)) };
    return this.known;
  }

  /** Those that can be named here. */
  get policies(): string[] {
    return this.reach.policies;
  }

  /** Those whom a member can be `like`. */
  get rosterNames(): string[] {
    const members = this.reach.rosters.flatMap(({ members }) => [...members.values()]);
    return [...new Set(members.flatMap(([{ name, like }]) => name ?? like ?? []))];
  }

  /** A side's policy, or with `index` the one that a member has in its place, which is "" if they have none. */
  policyOf(side: SideName, index?: number): string {
    const { library, rosters, policies } = this.reach;
    const [adventure, file] = [partOf(partOf(this.root, "policy"), side), this.played?.written("policy", side)];
    const written =
      index === undefined
        ? (this.written("policy", side) ??
          (side === "party" ? (adventure ?? file) : (file ?? adventure)) ??
          DEFAULT_POLICY)
        : (followLike(this.written(side, index) as WrittenMember, rosters, library)?.policy ?? "");
    return policies.find((name) => nameKey(name) === nameKey(`${written}`)) ?? `${written}`;
  }
}
