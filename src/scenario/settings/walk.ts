// The place that a `--set` path has reached in a written scenario.
import { nameKey } from "../readers.js";
import type { Tree } from "../tree.js";

/** A number is a position in a list. */
export type Path = (string | number)[];

/** Where a walk has got to, and what is left of it. */
export interface Walk {
  done: Path;
  ahead: Path;
  typed: string;
  /** Undefined where the targets are only being looked for. */
  value: Tree | undefined;
  /** The maps on the way, outermost first. */
  holders: object[];
  /** What messages call the value here. */
  label: string;
  /** Set where several ways are tried, so that one which leads nowhere is passed over. */
  misses?: (() => void)[];
  /** Set for a step's own definition of something that its adventure defines too. */
  isShadow?: boolean;
}

/** The walk once `used` parts of the path have led to `key`. */
export function into(walk: Walk, key: string | number, label: string, used = 1): Walk {
  return { ...walk, done: [...walk.done, key], ahead: walk.ahead.slice(used), label };
}

/** The longest name that the path starts with, and how many segments it takes: a name may hold dots. */
export function findName(path: Path, names: string[]): { index: number; used: number } | undefined {
  const keys = names.map(nameKey);
  for (let used = path.length; used > 0; used--) {
    const typed = nameKey(path.slice(0, used).join("."));
    const index = typed === "" ? -1 : keys.indexOf(typed);
    if (index >= 0) return { index, used };
  }
  return undefined;
}
