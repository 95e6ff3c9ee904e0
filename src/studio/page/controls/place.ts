// A place in a scenario's files: what is written there, what it inherits, and how a control changes it.
import { fitFile } from "../../../scenario/file-kinds.js";
import { Findings } from "../../../scenario/findings.js";
import { isMap, merged, partOf } from "../../../scenario/origins.js";
import { nameKey } from "../../../scenario/readers.js";
import { parseTree } from "../../../scenario/tree.js";
import type { Project } from "../store/project.js";
import { type Change, change } from "../store/workspace.js";
import type { Path } from "../text/edit.js";

interface Parts {
  file: string;
  path: Path;
  written: unknown;
  inherited?: unknown;
  /** What has to be written before anything here can be. */
  first: Change[];
}

/** A label in another letter case is the same label. */
function partNamed(holder: unknown, key: string | number): unknown {
  const same = isMap(holder) ? Object.keys(holder).find((one) => nameKey(one) === nameKey(`${key}`)) : key;
  return partOf(holder, same ?? key);
}

export class Place {
  private constructor(private readonly parts: Parts) {}

  /** The top of a scenario's file. The project must be one that loads. */
  static of(project: Project, file = project.path): Place {
    const findings = new Findings(file);
    const written = fitFile(parseTree(project.files[file], file, findings), "scenario", findings);
    return new Place({ file, path: [], written, first: [] });
  }

  get file(): string {
    return this.parts.file;
  }

  /** As the loader reads it, before defaults and without what it inherits. */
  get written(): unknown {
    return this.parts.written;
  }

  /** With what it inherits from a roster's member, or from the file that a step plays. */
  get value(): unknown {
    const { written, inherited } = this.parts;
    return written === undefined ? inherited : merged(inherited, written);
  }

  /** The places of a list's items. */
  get items(): Place[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  at(...keys: Path): Place {
    return keys.reduce<Place>((place, key) => {
      const { file, path, written, inherited, first } = place.owned();
      const [own, theirs] = [written, inherited].map((holder) => partNamed(holder, key));
      return new Place({ file, path: [...path, key], written: own, inherited: theirs, first });
    }, this);
  }

  inheriting(inherited: unknown, first: Change[] = []): Place {
    return new Place({ ...this.parts, inherited, first: [...this.parts.first, ...first] });
  }

  /** Lists do not merge, so one that is inherited has to be copied before part of it can change. */
  private owned(): Parts {
    const { file, path, written, inherited, first } = this.parts;
    if (!Array.isArray(inherited)) return this.parts;
    const copy = written === undefined ? [{ file, path, set: inherited }] : [];
    return { file, path, written: written ?? inherited, first: [...first, ...copy] };
  }

  /** If `shared`, a value under an anchor is changed there, for all that share it. */
  setting(value: unknown, shared = false): Change[] {
    const { file, path, first } = this.parts;
    return [...first, { file, path, set: value, shared }];
  }

  appending(value: unknown): Change[] {
    const { file, path, first } = this.owned();
    return [...first, { file, path, append: value }];
  }

  /** Takes an item out of its list, or puts a key back to its default. */
  removing(): Change[] {
    const { file, path, written, inherited, first } = this.parts;
    if (inherited !== undefined) return this.setting(null);
    return written === undefined ? [] : [...first, { file, path, remove: true }];
  }

  swapping(index: number): Change[] {
    const { file, path, first } = this.parts;
    return [...first, { file, path, swap: index }];
  }

  // Bound, so that each can be handed to a field.
  readonly set = (value: unknown): boolean => change(this.setting(value));
  readonly append = (value: unknown): boolean => change(this.appending(value));
  readonly remove = (): boolean => change(this.removing());
  /** An empty choice, or an empty box, means the default. */
  readonly setOrRemove = (value: unknown): boolean => (value ? this.set(value) : this.remove());
}
