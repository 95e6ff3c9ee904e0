// What is open and how it has been edited. The text is the only truth: controls and results are derived from it.
import { batch, computed, effect, signal } from "@preact/signals";
import * as z from "zod";
import { stemOf } from "../../../scenario/files.js";
import { InputError } from "../../../scenario/problems.js";
import type { ScenarioSource } from "../../../scenario/source.js";
import type { Folder, Shelf, Texts } from "../../shelf.js";
import { type Edit, edited } from "../text/edit.js";
import { Kept } from "./kept.js";
import { causeOf, notice } from "./notice.js";
import { type Loaded, load, type Project, projectSchema } from "./project.js";

/** Changes to one thing that come this close together are undone together. */
const ONE_GESTURE_MS = 1000;
const MOST_UNDONE = 100;
/** In place of a folder's id, for a scenario that is new or came in a link. */
const LOOSE = "loose";

/** It holds every file that it reads, and so outlives them. `bases` has the text that each edited one started from. */
const draftSchema = projectSchema.extend({ name: z.string(), bases: z.record(z.string(), z.string()) });
type Draft = z.output<typeof draftSchema>;

const drafts = new Kept("draft", draftSchema);

export const shelf = signal<Shelf>({ live: false, folders: [] });
/** A folder's id, a slash and a path. */
export const openId = signal("");

export interface Entry {
  id: string;
  path: string;
  name: string;
  group: string;
  isEdited: boolean;
  /** Absent if it is only in this browser. */
  folder?: Folder;
}

const editsIn = (draft: Draft | undefined, folder: Folder | undefined): [string, string][] =>
  Object.entries(draft?.files ?? {}).filter(
    ([path, text]) => Object.hasOwn(draft?.bases ?? {}, path) && text !== folder?.files[path],
  );

export const entries = computed((): Entry[] => {
  const { folders } = shelf.value;
  const listed = folders.flatMap((folder) =>
    folder.scenarios.map(({ path, name }): Entry => {
      const id = `${folder.id}/${path}`;
      const isEdited = editsIn(drafts.get(id), folder).length > 0;
      return { id, path, name: (isEdited && drafts.get(id)?.name) || name, group: folder.label, isEdited, folder };
    }),
  );
  const homes = [LOOSE, ...folders.map(({ id }) => id)];
  const loose = [...drafts.all.value]
    .filter(([id]) => homes.includes(id.split("/")[0]) && !listed.some((entry) => entry.id === id))
    .map(([id, draft]): Entry => {
      const { path, name } = draft;
      return { id, path, name, group: "Only in this browser", isEdited: editsIn(draft, undefined).length > 0 };
    });
  return [...listed, ...loose];
});

export const entry = computed((): Entry => entries.value.find(({ id }) => id === openId.value) ?? entries.value[0]);

/** The open scenario, among all the files that it could name. */
export const texts = computed((): Texts => {
  const { id, folder } = entry.value;
  const draft = drafts.get(id);
  return { ...draft?.files, ...folder?.files, ...Object.fromEntries(editsIn(draft, folder)) };
});

let lastLoaded: Loaded | undefined;

/** An edit is loaded to see whether it can be made, and need not be again once it has been. */
function loadOnce({ path, files }: Project): Loaded {
  const before = lastLoaded?.source && lastLoaded.project;
  const isSame = before?.path === path && Object.entries(before.files).every(([file, text]) => files[file] === text);
  if (!lastLoaded || !isSame) lastLoaded = load({ path, files });
  return lastLoaded;
}

export const loaded = computed(() => loadOnce({ path: entry.value.path, files: texts.value }));

let latest: { id: string; project: Project; source: ScenarioSource } | undefined;

/** The open scenario as it was when it last loaded. */
export const lastGood = computed(() => {
  const [{ id }, { project, source }] = [entry.value, loaded.value];
  if (source) latest = { id, project, source };
  return latest?.id === id ? latest : undefined;
});

/** Edited files that have also changed on disk since. */
export const conflicts = computed((): string[] => {
  const { id, folder } = entry.value;
  const draft = drafts.get(id);
  const hasMoved = (path: string): boolean => ![undefined, draft?.bases[path]].includes(folder?.files[path]);
  return editsIn(draft, folder).flatMap(([path]) => (hasMoved(path) ? [path] : []));
});

export const past = signal<{ id: string; draft: Draft | undefined; gesture: string; at: number }[]>([]);

function keep(draft: Draft | undefined, gesture = ""): void {
  const [{ id }, last, at] = [entry.value, past.value.at(-1), performance.now()];
  const continues = gesture !== "" && last?.id === id && last.gesture === gesture && at - last.at < ONE_GESTURE_MS;
  batch(() => {
    past.value = continues
      ? past.value.with(-1, { ...last, at })
      : [...past.value.slice(-MOST_UNDONE), { id, draft: drafts.get(id), gesture, at }];
    drafts.set(id, draft);
  });
}

export function undo(): void {
  const last = past.value.at(-1);
  if (!last) return;
  batch(() => {
    past.value = past.value.slice(0, -1);
    drafts.set(last.id, last.draft);
    openId.value = last.id;
  });
}

function draftWith(file: string, text: string): { draft: Draft; problems: InputError["problems"] } {
  const { id, path, name, folder } = entry.value;
  const before = drafts.get(id);
  const all = { ...texts.value, [file]: text };
  const { project, source, problems } = loadOnce({ path, files: all });
  const pending = editsIn(before, folder).map(([one]) => [one, before?.bases[one]]);
  const bases: Texts = { [file]: texts.value[file], ...Object.fromEntries(pending) };
  const kept = Object.keys({ ...before?.files, ...project.files, ...bases }).map((one) => [one, all[one]]);
  return { draft: { path, name: source?.scenario.name ?? name, files: Object.fromEntries(kept), bases }, problems };
}

export function type(file: string, text: string): void {
  keep(draftWith(file, text).draft, file);
}

/** A control's change. One that would leave a scenario which does not load is refused, with the loader's reason. */
export function change(edits: Edit | Edit[], file: string = entry.value.path): void {
  if (!loaded.value.source) return;
  try {
    const all = [edits].flat();
    const { draft, problems } = draftWith(file, all.reduce(edited, texts.value[file]));
    if (problems.length > 0) throw new InputError(problems);
    keep(draft, all.length === 1 && "set" in all[0] ? all[0].path.join("\n") : "");
  } catch (error) {
    notice.value = { text: `That change was not made. ${causeOf(error)}`, isProblem: true };
  }
}

export function discard(): void {
  const { name, folder } = entry.value;
  keep(undefined);
  notice.value = { text: `${folder ? `Your edits to ${name} are` : `${name} is`} gone. Undo brings that back.` };
}

/** Settles every conflict one way. */
export function prefer(whose: "mine" | "disk"): void {
  const draft = drafts.get(entry.value.id) as Draft;
  const onDisk = Object.fromEntries(conflicts.value.map((path) => [path, entry.value.folder?.files[path] as string]));
  keep({ ...draft, bases: { ...draft.bases, ...onDisk }, files: { ...draft.files, ...(whose === "disk" && onDisk) } });
}

/** Opens a scenario that is in no folder, beside all the others. The same text twice is kept once. */
export function adopt(project: Project): void {
  const { path, files } = project;
  const isSame = ([id, draft]: [string, Draft]): boolean =>
    id.startsWith(`${LOOSE}/`) && draft.path === path && JSON.stringify(draft.files) === JSON.stringify(files);
  const [id] = [...drafts.all.value].find(isSame) ?? [`${LOOSE}/${crypto.getRandomValues(new Uint32Array(1))}`];
  batch(() => {
    drafts.set(id, { ...project, name: load(project).source?.scenario.name ?? stemOf(path), bases: {} });
    openId.value = id;
  });
}

/** Once an edit has been saved to its file, the draft has done its job and must not hide what the file does next. */
export function forgetSavedDrafts(): void {
  effect(() => {
    for (const { id, folder, isEdited } of entries.value) {
      if (folder && !isEdited && drafts.get(id)) drafts.set(id, undefined);
    }
  });
}
