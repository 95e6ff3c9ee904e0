import { render } from "preact";
import { STARTER_FILE, STARTERS } from "../../scenario/starters.js";
import { followAddress, keepAddress } from "./store/address.js";
import { entries, forgetIdleCopies } from "./store/entries.js";
import { takeInFormat1 } from "./store/format-1.js";
import { attempt, notice } from "./store/notice.js";
import { keepPlaying } from "./store/run.js";
import { keepLooking, readShelf, shelf } from "./store/shelf.js";
import { loaded, startNew } from "./store/workspace.js";
import { App } from "./views/app.js";
import { followShortcut } from "./views/editor.js";
import { takeDrops } from "./views/sheet-dialog.js";

async function followDisk(): Promise<void> {
  const textsNow = (): string => JSON.stringify(loaded.value.project);
  await readShelf((update) => {
    const before = textsNow();
    update();
    if (textsNow() !== before) notice.value = { text: "Updated from the files on disk." };
  });
}

await attempt(async () => {
  await readShelf();
  takeInFormat1();
});
forgetIdleCopies();
followAddress();
if (entries.value.length === 0) startNew(STARTER_FILE, STARTERS.challenge);
keepAddress();
keepPlaying();
takeDrops();
addEventListener("keydown", followShortcut);
document.body.replaceChildren();
render(<App />, document.body);
if (shelf.value.live) keepLooking(followDisk);
