import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { groupedBy } from "../../../analysis/groups.js";
import { STARTERS } from "../../../scenario/starters.js";
import { type Entry, entries, entry, open } from "../store/entries.js";
import { canRedo, canUndo } from "../store/history.js";
import { attempt } from "../store/notice.js";
import { isNarrow } from "../store/screen.js";
import { copyLink, downloadReport, downloadScenario } from "../store/sharing.js";
import { deleteScenario, editedFiles, prefer, redo, startNew, undo } from "../store/workspace.js";
import { showWelcome } from "./welcome.js";

type Action = [label: string, act: () => unknown];

function Menu({ label, actions }: { label: string; actions: Action[] }): VNode {
  const id = useId();
  const placeUnder = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { right, bottom } = currentTarget.getBoundingClientRect();
    const inset = `${bottom + 6}px ${document.documentElement.clientWidth - right}px auto auto`;
    document.getElementById(id)?.style.setProperty("inset", inset);
  };
  return (
    <>
      <button type="button" class="opens" popovertarget={id} onClick={placeUnder}>
        {label}
      </button>
      <div id={id} class="menu" popover="auto">
        {actions.map(([text, act]) => (
          <button key={text} type="button" popovertarget={id} popovertargetaction="hide" onClick={() => attempt(act)}>
            {text}
          </button>
        ))}
      </div>
    </>
  );
}

const STARTS = Object.entries(STARTERS).map(
  ([kind, text]): Action => [`New ${kind}`, () => startNew(`${kind}.yaml`, text)],
);
const DOWNLOADS: Action[] = [
  ["Download the scenario", downloadScenario],
  ["Download the report", downloadReport],
];

/** Scenarios of one name are told apart by their paths, and failing that by the order in which they came. */
function labelOf({ name, path, group, isEdited, isGone, copy }: Entry): string {
  const twins = entries.value.filter((other) => other.name === name && other.group === group);
  const mark = twins.filter((other) => other.path === path).length > 1 ? `${path}, no. ${copy?.nth}` : path;
  return `${name}${twins.length > 1 ? ` (${mark})` : ""}${isGone ? " · gone" : isEdited ? " · edited" : ""}`;
}

function endings(): Action[] {
  const discards = editedFiles.value.map(
    (path): Action => [`Discard my edits to ${path}`, () => prefer("disk", [path])],
  );
  const canDelete = entry.value.copy && !entry.value.isGone && entries.value.length > 1;
  return canDelete ? [...discards, ["Delete this scenario", deleteScenario]] : discards;
}

export function Header(): VNode {
  const { id, isGone } = entry.value;
  const ending: Action[] = [...endings(), ["Show things to try", () => showWelcome(true)]];
  const all = isGone ? [...entries.value, entry.value] : entries.value;
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Potestas studio</span>
      </h1>
      <select aria-label="Scenario" value={id} onChange={({ currentTarget }) => open(currentTarget.value)}>
        {groupedBy(all, ({ group }) => group).map((group) => (
          <optgroup key={group[0].group} label={group[0].group}>
            {group.map((one) => (
              <option key={one.id} value={one.id}>
                {labelOf(one)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <div class="actions">
        <button type="button" class="undo" disabled={!canUndo.value} onClick={undo}>
          <span>Undo</span>
        </button>
        <button type="button" class="redo" disabled={!canRedo.value} onClick={redo}>
          <span>Redo</span>
        </button>
        {isNarrow.value ? (
          <Menu label="More" actions={[["Copy link", copyLink], ...DOWNLOADS, ...STARTS, ...ending]} />
        ) : (
          <>
            <Menu label="File" actions={[...STARTS, ...ending]} />
            <Menu label="Download" actions={DOWNLOADS} />
            <button type="button" onClick={() => attempt(copyLink)}>
              Copy link
            </button>
          </>
        )}
      </div>
    </header>
  );
}
