// A setting that nothing reads would give the old answer under a new label. So each is tried with other values, and
// counts as read only if they change some part of the scenario that its scenes read.
import { problemAt } from "../findings.js";
import { optionsOf, shapeOf } from "../fit.js";
import type { Library } from "../library.js";
import { InputError, type Problem } from "../problems.js";
import { nameKey } from "../readers.js";
import { partsRead } from "../reads/parts.js";
import type { Scenario } from "../scenario.js";
import { formOf } from "../schema/forms.js";
import { type Change, type Changed, tryValue } from "./changes.js";
import { whyUnread } from "./likely-path.js";
import type { Target } from "./setter.js";

/** What a command really plays, where that is more or less than the scenario itself. */
export type PlayedAs = (scenario: Scenario) => Scenario[];

const AS_WRITTEN: PlayedAs = (scenario) => [scenario];
const PLAYED_OTHERWISE = { message: "This command does not play that part of the scenario", remedy: "Leave it out" };

/** A path that the user set. One with a `*` is read if any value that it stands for is. */
export interface SetPath {
  /** The same in every scenario that was given this path. */
  key: string;
  isRead(playedAs: PlayedAs): boolean;
  problem(): Problem;
}

/** Throws an InputError for each path that was set, and that none of these scenarios reads. */
export function refuseUnread(sources: Iterable<{ setPaths(): SetPath[] }>, playedAs = AS_WRITTEN): void {
  const read = new Set<string>();
  const unread = new Map<string, SetPath>();
  for (const source of sources) {
    for (const path of source.setPaths()) {
      if (read.has(path.key)) continue;
      if (path.isRead(playedAs)) {
        read.add(path.key);
        unread.delete(path.key);
      } else if (!unread.has(path.key)) unread.set(path.key, path);
    }
  }
  if (unread.size > 0) throw new InputError([...unread.values()].map((path) => path.problem()));
}

export function setPathsOf(changes: Change[], changed: Changed, scenario: Scenario, library: Library): SetPath[] {
  return changes.flatMap((change) =>
    [...new Set(change.targets.map(({ typed }) => typed))].map((typed): SetPath => {
      const targets = change.targets.filter((target) => target.typed === typed);
      return {
        key: nameKey(typed),
        isRead(playedAs) {
          const view = (one: Scenario): string => JSON.stringify(playedAs(one).map(partsRead));
          const paths = targets.map(({ path }) => path);
          const tried = (value: unknown): Scenario | null => tryValue(changed, paths, value, library);
          const { schema, before = null } = targets[0];
          const isOneValue = optionsOf(schema).every((option) => shapeOf(option) === "text");
          // A list or a map is also tried at its default, and as it was before.
          const others = [...withOtherValues(schema, tried), ...(isOneValue ? [] : [tried(null), tried(before)])];
          const present = view(scenario);
          // Where no other value loads, something depends on this one.
          return others.length === 0 || others.some((other) => other === null || view(other) !== present);
        },
        problem() {
          const { message, remedy } = this.isRead(AS_WRITTEN) ? PLAYED_OTHERWISE : whyUnread(targets[0], scenario);
          return problemAt(change.at, message, remedy);
        },
      };
    }),
  );
}

/** Between them, these give two values of every kind. */
const SAMPLES = ["greedy", "random", "d20", "3d6", "1", "2", "0", "10", "20", "true", "false"];

/** Two, since one of them may be the value that it has. */
function withOtherValues(schema: Target["schema"], tried: (value: string) => Scenario | null): Scenario[] {
  const others: Scenario[] = [];
  const seen = new Set<unknown>();
  for (const text of [...(formOf(schema).words ?? []), ...SAMPLES]) {
    const { success, data } = schema.safeParse(text);
    const other = success && !seen.has(data) ? tried(text) : null;
    seen.add(data);
    if (other && others.push(other) === 2) return others;
  }
  return [];
}
