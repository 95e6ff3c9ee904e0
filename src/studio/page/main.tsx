import { batch, effect } from "@preact/signals";
import { render } from "preact";
import { STARTER_FILE, STARTERS } from "../../cli/starters.js";
import { SHELF_FILE, type Shelf } from "../shelf.js";
import { unpacked } from "./store/link.js";
import { attempt, notice } from "./store/notice.js";
import { giveOwnDice, keepPlaying } from "./store/run.js";
import { adopt, entries, entry, forgetSavedDrafts, loaded, openId, shelf } from "./store/workspace.js";
import { App } from "./views/app.js";

const LOOK_EVERY_MS = 1500;

let shelfText = "";

async function readShelf(): Promise<Shelf | undefined> {
  const response = await fetch(SHELF_FILE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The list of scenarios cannot be read (${response.status}).`);
  const text = await response.text();
  if (text === shelfText) return undefined;
  shelfText = text;
  return JSON.parse(text);
}

async function followDisk(): Promise<void> {
  // With the server stopped, the page works on with what it has.
  const fresh = document.hidden ? undefined : await readShelf().catch(() => undefined);
  if (fresh) {
    const before = JSON.stringify(loaded.value.project);
    shelf.value = fresh;
    if (JSON.stringify(loaded.value.project) !== before) notice.value = { text: "Updated from the files on disk." };
  }
  setTimeout(followDisk, LOOK_EVERY_MS);
}

function openLink(link: string): void {
  const { dice, ...project } = unpacked(link);
  batch(() => {
    adopt(project);
    if (dice) giveOwnDice(dice);
  });
}

function followAddress(): void {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [link, id] = [asked.get("link"), asked.get("open")];
  if (link !== null) attempt(() => openLink(link));
  else if (id !== null) openId.value = id;
}

/** So that a reload comes back to the same scenario, and never to a link's first text. */
function showAddress(): void {
  const { id, name } = entry.value;
  const hash = `#open=${encodeURIComponent(id).replaceAll("%2F", "/")}`;
  if (location.hash !== hash) history.replaceState(null, "", hash);
  document.title = `${name} · Potestas studio`;
  openId.value = id;
}

await attempt(async () => {
  shelf.value = (await readShelf()) as Shelf;
});
followAddress();
if (entries.value.length === 0) adopt({ path: STARTER_FILE, files: { [STARTER_FILE]: STARTERS.challenge } });
effect(showAddress);
addEventListener("hashchange", () => {
  followAddress();
  showAddress();
});
forgetSavedDrafts();
keepPlaying();
document.body.replaceChildren();
render(<App />, document.body);
if (shelf.value.live) setTimeout(followDisk, LOOK_EVERY_MS);
