// A scenario under its settings: `path=value`, `path+=amount` and `path-=amount`.
import { Findings } from "../findings.js";
import type { Library } from "../library.js";
import { LIMITS } from "../limits.js";
import { type Place, placeOf } from "../origins.js";
import { InputError, quote } from "../problems.js";
import { readChance, readNumber, splitSign } from "../readers.js";
import { type Draft, resolve } from "../resolve/resolve.js";
import { withStepFiles } from "../resolve/step-files.js";
import type { Scenario } from "../scenario.js";
import { type Tree, treeOf } from "../tree.js";
import { presentValue } from "./present.js";
import { Setter, type Target } from "./setter.js";
import { typedValue } from "./values.js";
import type { Path } from "./walk.js";

/** `path=value` as on the command line, or values by path. A path that ends in + or - adds or subtracts. */
export type Settings = readonly string[] | Readonly<Record<string, unknown>>;

/** What one setting did. */
export interface Change {
  at: Place;
  targets: Target[];
}

interface Addition {
  path: Path;
  amount: number;
  at: Place;
}

export interface Changed {
  draft: Draft;
  /** These wait until the other settings are in, so that `failures+=2` adds to the count of the party as it ends up. */
  additions: Addition[];
}

/** `flag` is what messages blame. */
export function withSettings(
  start: Changed,
  settings: Settings,
  flag: string,
  library: Library,
): { changed: Changed; changes: Change[] } {
  const { findings } = library;
  const changes: Change[] = [];
  let changed = start;
  for (const setting of Array.isArray(settings) ? (settings as string[]) : Object.entries(settings)) {
    const [typed, value] = typeof setting === "string" ? setting.split(/=(.*)/s) : setting;
    const shown = quote((typeof value === "object" && value) || value === undefined ? typed : `${typed}=${value}`);
    const { draft, additions } = changed;
    const at: Place = {
      file: findings.file,
      ...placeOf(draft.written),
      via: `${flag} ${shown.slice(1, -1)}`,
      overridden: true,
    };
    findings.holdToLimit(at, typed.split(/[.[]/).length, LIMITS.nesting * 2, "parts in this path");
    if (value === undefined) {
      findings.add(at, "There is no value", "Write path=value, such as successes=7");
      continue;
    }
    const tree = typeof setting === "string" ? typedValue(`${value}`, at, findings) : treeOf(value, at, findings);
    const { path, sign } = splitSign(typed);
    const setter = new Setter(at, library);
    const set = setter.apply(draft, path, sign === 0 ? tree : undefined);
    const { targets } = setter;
    changes.push({ at, targets });
    if (sign === 0) {
      const kept = additions.filter((addition) => !targets.some((target) => isWithin(target.path, addition.path)));
      // A setting may have brought steps of its own.
      changed = { draft: { ...set, written: withStepFiles(set.written, library) }, additions: kept };
    } else {
      const amount = sign * amountIn(tree, findings);
      changed = { draft, additions: [...additions, ...targets.map((target) => ({ path: target.path, amount, at }))] };
    }
  }
  return { changed, changes };
}

const isWithin = (outer: Path, inner: Path): boolean => outer.every((key, depth) => inner[depth] === key);

function amountIn(value: Tree, findings: Findings): number {
  const text = value.shape === "text" ? value.text : "";
  const amount = readNumber(text) ?? readChance(text);
  if (amount === undefined) findings.add(value.at, "Only a number can be added or subtracted", "Write one, such as 2");
  return amount ?? 0;
}

/** Throws an InputError with every problem found, those found earlier included. */
export function scenarioOf({ draft, additions }: Changed, library: Library): Scenario {
  // Counts are derived from the members and the rules, so what is added to those comes first.
  const isCount = ({ path }: Addition): number => Number(["successes", "failures"].includes(`${path.at(-1)}`));
  const inOrder = additions.toSorted((a, b) => isCount(a) - isCount(b));
  const added = inOrder.reduce((sofar, addition) => withAddition(sofar, addition, library), draft);
  return resolve(added, library);
}

function withAddition(draft: Draft, { path, amount, at }: Addition, library: Library): Draft {
  const { findings } = library;
  const setter = new Setter(at, library);
  setter.apply(draft, path, undefined);
  const before = setter.targets[0]?.before;
  const plain = { draft, additions: [] };
  const present =
    typeof before === "number"
      ? before
      : presentValue(scenarioOf(plain, library), (value) => tryValue(plain, [path], value, library));
  if (present !== null) return setter.apply(draft, path, treeOf(Number((present + amount).toFixed(12)), at, findings));
  findings.add(at, "There is no number here to add to or subtract from", "Set it with a plain =");
  return draft;
}

/** The scenario with the same value at each of these paths, if that loads. Nothing is reported. */
export function tryValue(
  { draft, additions }: Changed,
  paths: Path[],
  value: unknown,
  library: Library,
): Scenario | null {
  const { file } = library.findings;
  const scratch = library.fork(new Findings(file));
  try {
    const tree = treeOf(value, { file }, scratch.findings);
    const setter = new Setter({ file }, scratch);
    return scenarioOf(
      { draft: paths.reduce((sofar, path) => setter.apply(sofar, path, tree), draft), additions },
      scratch,
    );
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
