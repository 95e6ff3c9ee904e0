// The scenarios and files that the server or the site offers, kept up with the disk.
import { batch, signal } from "@preact/signals";
import { SHELF_FILE, type Shelf } from "../../shelf.js";
import { edits, forgetSaved } from "./edits.js";

const LOOK_EVERY_MS = 1500;

export const shelf = signal<Shelf>({ live: false, folders: [] });

let shelfText = "";

/** `around` is given the update to make, if the shelf has changed. */
export async function readShelf(around: (update: () => void) => void = batch): Promise<void> {
  const earlier = edits.all.peek();
  const response = await fetch(SHELF_FILE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The list of scenarios cannot be read (${response.status}).`);
  const text = await response.text();
  if (text === shelfText) return;
  shelfText = text;
  around(() => {
    shelf.value = JSON.parse(text);
    for (const folder of shelf.value.folders) forgetSaved(folder, earlier);
  });
}

/** Calls `look` over and over while the page is in view, and as soon as it comes back into view. */
export function keepLooking(look: () => Promise<void>): void {
  let isLooking = false;
  const lookOnce = async (): Promise<void> => {
    if (document.hidden || isLooking) return;
    isLooking = true;
    // With the server stopped, the page works on with what it has.
    await look().catch(() => undefined);
    isLooking = false;
  };
  setInterval(lookOnce, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", lookOnce);
}
