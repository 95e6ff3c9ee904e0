// Undo and Redo. Each scenario has its own steps, which every tab shares, and a step changes only the lines that it made.
import { batch, computed } from "@preact/signals";
import * as z from "zod";
import { InputError } from "../../../scenario/problems.js";
import { idOf, pathOf, type Texts } from "../../shelf.js";
import { patchBetween, patched, reversed } from "../text/patch.js";
import { diskText, editOf, textOf, write } from "./edits.js";
import { entry } from "./entries.js";
import { Kept } from "./kept.js";
import { type Dice, diceSchema } from "./project.js";
import { dice, setDice } from "./settings.js";

/** Changes to one thing that come this close together are undone together. */
const ONE_GESTURE_MS = 1000;
const MOST_STEPS = 100;
/** In one scenario's steps. The browser's storage is small, and the edits themselves must always fit. */
const MOST_CHARACTERS = 100_000;

const fileChangeSchema = z.object({
  id: z.string(),
  patch: z.object({ at: z.number(), before: z.string(), after: z.string() }),
  /** Where the step settled a conflict with the disk, the base that the edit had until then. */
  formerBase: z.string().nullable().optional(),
});
const stepSchema = z.object({
  files: z.array(fileChangeSchema),
  dice: z.object({ before: diceSchema.partial(), after: diceSchema.partial() }).optional(),
});
type Step = z.output<typeof stepSchema>;

const histories = new Kept(2, "history", z.object({ past: z.array(stepSchema), future: z.array(stepSchema) }));

const history = computed(() => histories.get(entry.value.id) ?? { past: [], future: [] });

export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** This tab's latest step, with the texts from before it. */
let latest: { step: Step; gesture: string; at: number; before: Record<string, string | undefined> } | undefined;

function record(step: Step, replacesLast = false): void {
  const past = [...history.value.past.slice(0, replacesLast ? -1 : undefined), step].slice(-MOST_STEPS);
  while (past.length > 1 && JSON.stringify(past).length > MOST_CHARACTERS) past.shift();
  histories.set(entry.value.id, { past, future: [] });
}

interface Manner {
  /** Names what is being changed, so that a drag or a burst of typing makes one step. */
  gesture?: string;
  /** The new texts take account of what is now on disk. */
  settles?: boolean;
}

/** Gives some of the open folder's files new texts, as one step. */
export function commit(texts: Texts, { gesture = "", settles = false }: Manner = {}): void {
  const [{ folder }, at] = [entry.value, performance.now()];
  const goesOn =
    gesture !== "" &&
    latest?.gesture === gesture &&
    latest.step === history.value.past.at(-1) &&
    at - latest.at < ONE_GESTURE_MS;
  const before = {
    ...Object.fromEntries(Object.keys(texts).map((path) => [path, textOf(folder, path)])),
    ...(goesOn && latest?.before),
  };
  // Undo leaves a new file where it is, since other scenarios may come to read it.
  const files = Object.entries(before).flatMap(([path, text]) =>
    text === undefined
      ? []
      : {
          id: idOf(folder, path),
          patch: patchBetween(text, texts[path] ?? textOf(folder, path)),
          ...(settles && { formerBase: editOf(folder, path)?.base }),
        },
  );
  latest = { step: { files }, gesture, at, before };
  for (const [path, text] of Object.entries(texts)) {
    write(folder, path, text, settles ? diskText(folder, path) : undefined);
  }
  if (files.length > 0) record(latest.step, goesOn);
}

export function changeDice(after: Partial<Dice>): void {
  const before = Object.fromEntries(Object.entries(dice.value).filter(([key]) => key in after));
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  batch(() => {
    record({ files: [], dice: { before, after } });
    setDice(after);
  });
}

/** Changes nothing unless all of the step can be played. */
function play(step: Step, isBack: boolean): void {
  const { folder } = entry.value;
  const writes = step.files.map(({ id, patch, formerBase }) => {
    const path = pathOf(folder, id);
    const text = path && patched(textOf(folder, path) ?? "", isBack ? reversed(patch) : patch);
    if (path === undefined || text === undefined) {
      throw new InputError({
        message: `That step cannot be ${isBack ? "undone" : "redone"}, because the same lines of ${path ?? "its file"} have been changed since, on disk or through another scenario`,
        remedy: "It has been skipped",
      });
    }
    const base = isBack || formerBase === undefined ? formerBase : diskText(folder, path);
    return () => write(folder, path, text, base);
  });
  for (const one of writes) one();
  if (step.dice) setDice(isBack ? step.dice.before : step.dice.after);
}

/** Undoes or redoes one step. One that no longer fits is dropped, and an InputError says so. */
export function travel(direction: "past" | "future"): void {
  const [{ id }, before] = [entry.value, history.value];
  const step = before[direction].at(-1);
  if (!step) return;
  const opposite = direction === "past" ? "future" : "past";
  const without = { ...before, [direction]: before[direction].slice(0, -1) };
  latest = undefined;
  batch(() => {
    histories.set(id, without);
    play(step, direction === "past");
    histories.set(id, { ...without, [opposite]: [...before[opposite], step] });
  });
}

/** For a scenario that is new, and may have the id of one that was deleted. */
export function forgetHistory(): void {
  histories.set(entry.value.id, undefined);
}
