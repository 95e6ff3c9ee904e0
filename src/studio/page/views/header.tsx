import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { groupedBy } from "../../../analysis/groups.js";
import { STARTERS } from "../../../cli/starters.js";
import { attempt } from "../store/notice.js";
import { isNarrow } from "../store/screen.js";
import { copyLink, downloadReport, downloadScenario } from "../store/sharing.js";
import { adopt, discard, type Entry, entries, entry, openId, past, undo } from "../store/workspace.js";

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
  ([kind, text]): Action => [`New ${kind}`, () => adopt({ path: `${kind}.yaml`, files: { [`${kind}.yaml`]: text } })],
);
const DOWNLOADS: Action[] = [
  ["Download the scenario", downloadScenario],
  ["Download the report", downloadReport],
];

function labelOf({ name, path, group, isEdited }: Entry): string {
  const isTwin = entries.value.filter((other) => other.name === name && other.group === group).length > 1;
  return `${name}${isTwin ? ` (${path})` : ""}${isEdited ? " · edited" : ""}`;
}

export function Header(): VNode {
  const { id, isEdited, folder } = entry.value;
  const canDiscard = folder ? isEdited : entries.value.length > 1;
  const ending: Action[] = canDiscard ? [[folder ? "Discard my edits" : "Delete this scenario", discard]] : [];
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Potestas studio</span>
      </h1>
      <select
        aria-label="Scenario"
        value={id}
        onChange={({ currentTarget }) => {
          openId.value = currentTarget.value;
        }}
      >
        {groupedBy(entries.value, ({ group }) => group).map((group) => (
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
        <button type="button" disabled={past.value.length === 0} onClick={undo}>
          Undo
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
