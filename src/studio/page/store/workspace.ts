// The open scenario, and the ways of changing it. The text is the only truth: controls and results are derived from it.
import { batch, computed } from "@preact/signals";
import { InputError } from "../../../scenario/problems.js";
import type { ScenarioSource } from "../../../scenario/source.js";
import { type Folder, nameOf, type Texts } from "../../shelf.js";
import { type Edit, edited } from "../text/edit.js";
import { causeOf } from "./cause.js";
import { diskText, editOf, isInConflict, textsOf, write } from "./edits.js";
import { create, entries, entry, forget, keepCopy, open } from "./entries.js";
import { commit, forgetHistory, travel } from "./history.js";
import { attempt, clearRefusal, notice, refuse } from "./notice.js";
import { type Loaded, load, type Project } from "./project.js";
import { pins } from "./settings.js";

/** The open scenario, among all the files that it could name. */
export const texts = computed(() => textsOf(entry.value.folder));

let lastLoaded: Loaded | undefined;

/** An edit is loaded to see whether it can be made, and need not be again once it has been. */
function loadOnce(files: Texts): Loaded {
  const { path, folder } = entry.value;
  const before = lastLoaded?.source && lastLoaded.project;
  const isSame = before?.path === path && Object.entries(before.files).every(([file, text]) => files[file] === text);
  if (!lastLoaded || !isSame) lastLoaded = load({ path, files }, folder.unreadable);
  return lastLoaded;
}

export const loaded = computed(() => loadOnce(texts.value));

let latest: { id: string; project: Project; source: ScenarioSource } | undefined;

/** The open scenario as it was when it last loaded. */
export const lastGood = computed(() => {
  const [{ id }, { project, source }] = [entry.value, loaded.value];
  if (source) latest = { id, project, source };
  return latest?.id === id ? latest : undefined;
});

/** The paths of the open scenario's files, its own first. */
export const reads = computed((): string[] => {
  const [{ path, reads: earlier }, { project, source }, all] = [entry.value, loaded.value, texts.value];
  if (source) return Object.keys(project.files);
  // Text with a problem may not get as far as naming its files, so those that it last read or still mentions count.
  const paths = new Set([path, ...Object.keys({ ...project.files, ...lastGood.value?.project.files }), ...earlier]);
  for (const known of paths) {
    const words = new Set(all[known]?.split(/[\s,#[\]{}"'/]+/));
    for (const other of Object.keys(all)) {
      if (words.has(nameOf(other)) && ![...paths].some((one) => nameOf(one) === nameOf(other))) paths.add(other);
    }
  }
  return [...paths].filter((one) => Object.hasOwn(all, one));
});

/** Its files that are on disk, and have been edited here. */
export const editedFiles = computed((): string[] => {
  const { folder } = entry.value;
  return reads.value.filter((path) => editOf(folder, path) && diskText(folder, path) !== undefined);
});

/** Those that have also changed on disk since. */
export const conflicts = computed(() => editedFiles.value.filter((path) => isInConflict(entry.value.folder, path)));

/** Makes a change, and then notes what the scenario has become. */
function changing(change: () => void): void {
  batch(() => {
    const before = { ...entry.value, reads: reads.value };
    change();
    const { project, source } = loadOnce(textsOf(before.folder));
    keepCopy(source ? { ...before, name: source.scenario.name, reads: Object.keys(project.files) } : before);
    clearRefusal();
  });
}

export const undo = (): unknown => attempt(() => changing(() => travel("past")));
export const redo = (): unknown => attempt(() => changing(() => travel("future")));

export function type(file: string, text: string): void {
  changing(() => commit({ [file]: text }, { gesture: file }));
}

/** An edit of the open scenario's own text, or of `file`; or the whole text of a file. */
export type Change = (Edit & { file?: string }) | { file: string; text: string };

function textsAfter(changes: Change[]): Texts {
  const changed: Texts = {};
  // Several changes may each begin with the same one, which clears the way for them.
  for (const one of new Set(changes)) {
    const { file = entry.value.path } = one;
    changed[file] = "text" in one ? one.text : edited(changed[file] ?? texts.value[file], one);
  }
  const { problems } = loadOnce({ ...texts.value, ...changed });
  if (problems.length > 0) throw new InputError(problems);
  return changed;
}

/**
 * A control's change, which is refused with the loader's reason if it would leave a scenario that does not load.
 * `otherwise` is a second way to the same end. Says whether the change was made.
 */
export function change(changes: Change | Change[], otherwise?: Change[]): boolean {
  if (!loaded.value.source) return false;
  try {
    const all = [changes].flat();
    const changed = textsAfter(all);
    const last = all.at(-1);
    // A slider sets a number, or a text with one in it.
    const gesture = last && "set" in last && /\d/.test(`${last.set}`) ? last.path.join("\n") : "";
    const isIdle = Object.entries(changed).every(([file, text]) => texts.value[file] === text);
    changing(() => isIdle || commit(changed, { gesture }));
    return true;
  } catch (error) {
    if (otherwise) return change(otherwise);
    refuse(`That change was not made. ${causeOf(error)}`);
    return false;
  }
}

/** Goes back to what is on disk, or keeps the edits in the knowledge of it. */
export function prefer(whose: "mine" | "disk", paths: string[]): void {
  const { folder } = entry.value;
  const chosen = paths.map((path) => [path, whose === "mine" ? texts.value[path] : diskText(folder, path)]);
  changing(() => commit(Object.fromEntries(chosen), { settles: true }));
}

export function startNew(path: string, text: string, folder?: Folder): void {
  batch(() => {
    create(path, text, folder);
    // A scenario that was deleted may have had the same path.
    forgetHistory();
    pins.set(entry.value.id, undefined);
  });
}

/** Only for one that was made here. */
export function deleteFile(path: string): void {
  const [{ folder }, text] = [entry.value, texts.value[path]];
  write(folder, path, undefined);
  notice.value = { text: `${path} is deleted.`, action: ["Bring it back", () => write(folder, path, text)] };
}

/** Only for one that is not on the shelf, and not the last in the list. */
export function deleteScenario(): void {
  const { id, name } = entry.value;
  batch(() => {
    const restore = forget(id);
    open(entries.value[0].id);
    const bringBack = (): void => {
      restore();
      open(id);
    };
    notice.value = { text: `${name} is deleted.`, action: ["Bring it back", bringBack] };
  });
}
