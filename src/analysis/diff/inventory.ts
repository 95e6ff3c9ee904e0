// Which scenarios there are to compare, and which edits there are to account for.
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { diskFiles, listFiles, REPORT_MANIFEST } from "../../scenario/disk.js";
import { isSpreadsheet } from "../../scenario/files.js";
import { realPathOf } from "../../scenario/output-file.js";
import { attempt, InputError, quote } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import { openFile, type ScenarioSource } from "../../scenario/source.js";
import { isOutput, isWithin } from "../gate/suite.js";
import { playKeyOf } from "./causes.js";
import type { Edit } from "./edits.js";
import type { Revision } from "./revision.js";
import { shownPath, type Versions } from "./versions.js";

const DATA_FILE = /\.(ya?ml|json)$/i;

type Loaded = ScenarioSource | InputError | null;

export interface Pair {
  path: string;
  before: Loaded;
  after: Loaded;
}

export const sourceIn = (loaded: Loaded): ScenarioSource | null => (loaded instanceof InputError ? null : loaded);

/** Every scenario under these paths, in either version. One that has only moved to another file is still one pair. */
export function pairsUnder(paths: readonly string[], revision: Revision, versions: Versions): Pair[] {
  const isListed = (file: string, path: string): boolean =>
    isWithin(path, file) &&
    !relative(path, file)
      .split(sep)
      .some((name) => name.startsWith(".") || name === "node_modules");
  const deleted = [...revision.changed.keys()].filter(
    (file) => DATA_FILE.test(file) && !existsSync(file) && paths.some((path) => isListed(file, realPathOf(path))),
  );
  const present = listFiles(paths).filter((file) => !isOutput(file));
  const open = (path: string, isNow: boolean): Loaded => attempt(() => versions.open(path, isNow));
  const pairs = present.map((path) => {
    const isNew = revision.changed.get(realPathOf(path)) === null;
    return { path, before: isNew ? null : open(path, false), after: open(path, true) };
  });
  const gone = deleted.map(shownPath).flatMap((path) => {
    const before = sourceIn(open(path, false));
    if (!before) return [];
    const heir = pairs.find(
      (pair) =>
        pair.before === null &&
        [(one: Scenario) => one.name, playKeyOf].some((mark) => {
          const now = sourceIn(pair.after)?.scenario;
          return now && mark(now) === mark(before.scenario);
        }),
    );
    if (!heir) return { path, before, after: null };
    heir.before = before;
    versions.noteMove(path, heir.path);
    return [];
  });
  return [...pairs, ...gone].filter(({ before, after }) => after || sourceIn(before));
}

/** A roster, ruleset or policy file. A spreadsheet with no skills in it, or one of a report's, is something else. */
function isSupportFile(file: string): boolean {
  if (!(DATA_FILE.test(file) || isSpreadsheet(file)) || existsSync(join(dirname(file), REPORT_MANIFEST))) return false;
  const opened = attempt(() => openFile(file, diskFiles));
  if (opened instanceof InputError || opened.kind === "scenario") return false;
  return opened.sheets.every(({ columns }) => columns.some(({ takenAs }) => takenAs === "skill"));
}

/** The edits in the files that the scenarios read, and in any other roster, ruleset or policy file of the repository. */
export function editsInPlay(pairs: readonly Pair[], revision: Revision, versions: Versions): Edit[] {
  const read = pairs.flatMap(({ before, after }) =>
    // All that a new scenario holds is new, and the report says so once.
    (sourceIn(after)?.files ?? []).filter((file) => sourceIn(before) || file !== sourceIn(after)?.path),
  );
  const others = [...revision.changed.keys()].filter((file) => isSupportFile(file));
  const files = new Set([...read, ...others, ...versions.plugins].map((file) => versions.changedFile(file)));
  return [...files].flatMap((file) => file?.edits ?? []);
}

export function blindSpotsOf(pairs: readonly Pair[], revision: Revision, versions: Versions): string[] {
  const read = pairs.flatMap(({ after }) => sourceIn(after)?.files ?? []).map((file) => resolve(realPathOf("."), file));
  const pointers = revision.changedPointers.filter((pointer) => read.some((file) => isWithin(pointer, file)));
  return [
    ...pointers.map(
      (path) =>
        `${shownPath(path)} is a link or submodule that has changed. Both versions were played with what it holds now.`,
    ),
    ...versions.stuckPlugins.map(
      (name) =>
        `The plug-in ${quote(name)} has changed, but its earlier code cannot be run apart from its other files. Both versions were played with its present code.`,
    ),
  ];
}
