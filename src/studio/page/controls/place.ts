// Where in the files a scene is written, and what is written there.
import { fitFile } from "../../../scenario/file-kinds.js";
import { Findings } from "../../../scenario/findings.js";
import { Library } from "../../../scenario/library.js";
import { partOf } from "../../../scenario/origins.js";
import { BUILT_IN_BOOK, withPolicies } from "../../../scenario/resolve/policies.js";
import { rostersOf } from "../../../scenario/resolve/rosters.js";
import { memoryFiles } from "../../../scenario/source.js";
import { parseTree } from "../../../scenario/tree.js";
import type { Project } from "../store/project.js";
import { change } from "../store/workspace.js";
import type { Path } from "../text/edit.js";

interface Names {
  policies: string[];
  roster: string[];
}

export class Place {
  private names?: Names;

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

  /** Where `key` is written: here, or else in the file that this step plays. */
  holding(key: string): Place {
    const file = this.written("file");
    if (typeof file !== "string" || this.written(key) !== undefined) return this;
    return Place.of(this.project, memoryFiles({}).resolve(file, this.file));
  }

  /** As the loader reads it, before defaults and `like`. */
  written(...path: Path): unknown {
    return [...this.path, ...path].reduce<unknown>(partOf, this.root);
  }

  set(path: Path, value: unknown, shared = false): void {
    change({ path: [...this.path, ...path], set: value, shared }, this.file);
  }

  append(path: Path, value: unknown): void {
    change({ path: [...this.path, ...path], append: value }, this.file);
  }

  remove(path: Path): void {
    change({ path: [...this.path, ...path], remove: true }, this.file);
  }

  /** The policies and roster members that can be named here. */
  get inReach(): Names {
    if (this.names) return this.names;
    const library = new Library(memoryFiles(this.project.files), new Findings(this.file));
    const scenes = [...new Set([this.root, this.written()])] as object[];
    const book = scenes.reduce((sofar: typeof BUILT_IN_BOOK, one) => withPolicies(sofar, one, library), BUILT_IN_BOOK);
    const members = scenes.flatMap((one) => rostersOf(one, library)).flatMap(({ members }) => [...members.values()]);
    this.names = {
      policies: [...book.policies.values()].map(({ name }) => name),
      roster: [...new Set(members.flatMap(([{ name, like }]) => name ?? like ?? []))],
    };
    return this.names;
  }
}
