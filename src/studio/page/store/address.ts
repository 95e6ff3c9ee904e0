// The address bar names the open scenario, so that a reload comes back to it, and never to a link's first text.
import { batch, effect } from "@preact/signals";
import * as z from "zod";
import { entries, entry, open, openShared } from "./entries.js";
import { currentId } from "./format-1.js";
import { Kept, randomToken } from "./kept.js";
import { unpacked } from "./link.js";
import { attempt, refuse } from "./notice.js";
import { giveOwnDice } from "./settings.js";

const ASK_FOR_A_LINK = "To pass a scenario on, use Copy link, which holds all of it.";

const tokens = new Kept(2, "browser", z.string());

/** Marks the address of an edited scenario, so that another browser can tell that it lacks the edits. */
function ownToken(): string {
  if (!tokens.all.peek().has("token")) tokens.set("token", randomToken());
  return tokens.all.peek().get("token") as string;
}

function openLink(link: string): void {
  const { dice, ...project } = unpacked(link);
  batch(() => {
    openShared(project);
    if (dice) giveOwnDice(dice);
  });
}

function openListed(asked: string, editedIn: string | null): void {
  const found = [asked, currentId(asked)].find((id) => entries.value.some((one) => one.id === id));
  if (found === undefined) {
    refuse(`That address names a scenario which is not here, so another is shown. ${ASK_FOR_A_LINK}`);
    return;
  }
  open(found);
  if (editedIn !== null && editedIn !== tokens.get("token")) {
    refuse(`That address is of a scenario with edits that this browser does not have. ${ASK_FOR_A_LINK}`);
  }
}

export function followAddress(): void {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [link, id] = [asked.get("link"), asked.get("open")];
  if (link !== null) attempt(() => openLink(link));
  else if (id !== null) openListed(id, asked.get("edited"));
}

function showAddress(): void {
  const { id, name, isEdited } = entry.value;
  const hash = `#open=${encodeURIComponent(id).replaceAll("%2F", "/")}${isEdited ? `&edited=${ownToken()}` : ""}`;
  if (location.hash !== hash) history.replaceState(null, "", hash);
  document.title = `${name} · Potestas studio`;
  open(id);
}

export function keepAddress(): void {
  effect(showAddress);
  addEventListener("hashchange", () => {
    followAddress();
    showAddress();
  });
}
