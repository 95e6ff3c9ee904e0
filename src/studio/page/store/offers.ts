// Edits that were made in a folder which has since been renamed or moved, and the files here that they seem to be of.
import { batch, computed } from "@preact/signals";
import { memoryFiles } from "../../../scenario/files.js";
import { folderOf, nameOf } from "../../shelf.js";
import { diskText, editOf, write } from "./edits.js";
import { type Copy, copies, type Entry, entries, entry, forget, keepCopy, open } from "./entries.js";
import { pathFrom } from "./project.js";
import { moveSettings } from "./settings.js";
import { shelf } from "./shelf.js";

interface Offer {
  id: string;
  copy: Copy;
  target: Entry;
}

const placeOf = (path: string, { copy, target }: Offer): string =>
  memoryFiles({}).resolve(folderOf(target.path) + pathFrom(copy.path, path));

const editedIn = ({ folder, reads }: Copy): string[] => reads.filter((path) => editOf(folder, path));

export const offers = computed((): Offer[] => {
  const [own] = shelf.value.folders;
  const listed = entries.value.filter(({ folder }) => folder === own);
  const taken = new Set<Entry>();
  return entries.value.flatMap(({ id, copy }): Offer[] => {
    if (!copy || copy.isLink || copy.declinedIn?.includes(own?.id)) return [];
    const text = diskText(copy.folder, copy.path);
    const alike = listed.filter((one) => nameOf(one.path) === nameOf(copy.path) && !taken.has(one));
    const target =
      alike.find(({ path }) => diskText(own, path) === text) ?? alike.find(({ path }) => path === copy.path);
    if (!target || text === undefined) return [];
    const offer = { id, copy, target };
    // An edit that was made here is never replaced.
    const clashes = (path: string): boolean =>
      ![undefined, editOf(copy.folder, path)?.text].includes(editOf(own, placeOf(path, offer))?.text);
    if (editedIn(copy).some(clashes)) return [];
    taken.add(target);
    return [offer];
  });
});

export function acceptOffers(): void {
  batch(() => {
    // Taking up one may rule out another, where both have edited the same file.
    for (let [offer] = offers.value; offer; [offer] = offers.value) {
      const { id, copy, target } = offer;
      for (const path of editedIn(copy)) {
        const edit = editOf(copy.folder, path);
        write(target.folder, placeOf(path, offer), edit?.text, edit?.base);
      }
      keepCopy({ ...target, name: copy.name, reads: copy.reads.map((path) => placeOf(path, offer)) });
      moveSettings(id, target.id);
      if (entry.value.id === id) open(target.id);
      forget(id);
    }
  });
}

/** They stay in the list, as scenarios of their own. */
export function declineOffers(): void {
  for (const { id, copy, target } of offers.value) {
    copies.set(id, { ...copy, declinedIn: [...(copy.declinedIn ?? []), target.folder.id] });
  }
}
