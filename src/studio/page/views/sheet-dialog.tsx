// Shows how a spreadsheet would be read, before it is taken in as a roster.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sheetTable } from "../../../report/sheets.js";
import { capitalised, listed } from "../../../report/text.js";
import { DAMAGE_TYPES } from "../../../rules/member.js";
import { holdToSize, isSpreadsheet, memoryFiles, textOfFile } from "../../../scenario/files.js";
import { InputError } from "../../../scenario/problems.js";
import { skillsNamedBy } from "../../../scenario/reads/skills.js";
import { previewRoster } from "../../../scenario/roster-file.js";
import { hasAttackColumn, skillColumnsOf } from "../../../scenario/sheets/summary.js";
import { folderOf, nameOf } from "../../shelf.js";
import { Part } from "../controls/cards.js";
import { asWritten, Select } from "../controls/fields.js";
import { namedRosters, reachOfOpen } from "../controls/reach.js";
import { entry, freePath } from "../store/entries.js";
import { contentsOf } from "../store/kinds.js";
import { attempt, notice } from "../store/notice.js";
import { pathFrom } from "../store/project.js";
import { change, lastGood, loaded, texts } from "../store/workspace.js";
import { Blocks } from "./blocks.js";

const MOST_NAMES = 12;

interface Offered {
  name: string;
  text: string;
}

const offered = signal<Offered | undefined>(undefined);

export async function offerSheet(file: File): Promise<void> {
  const name = file.name.replace(/[#\\/\p{Cc}]/gu, "_");
  if (!isSpreadsheet(name)) {
    throw new InputError({ message: `${name} is not a spreadsheet`, remedy: "Save it as CSV, TSV or xlsx" });
  }
  if (!loaded.value.source) throw new InputError({ message: "The text has a problem", remedy: "Put that right first" });
  holdToSize(name, file.size);
  offered.value = { name, text: textOfFile(name, new Uint8Array(await file.arrayBuffer())) };
}

export function takeDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // Before the editor sees it, which would paste the file in.
  const take = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => offerSheet(file));
  };
  addEventListener("drop", take, { capture: true });
}

function close(): void {
  offered.value = undefined;
}

/** Puts the sheet at `path`, and names it under `rosters` with its attacks. `suffix` picks a workbook's tab. */
function takeIn(path: string, suffix: string, text: string, attacks: object[]): void {
  const reach = reachOfOpen();
  const file = pathFrom(entry.value.path, path) + suffix;
  const written = attacks.length > 0 ? { file, attacks } : file;
  const known = namedRosters(reach).find((one) => one.path === path + suffix);
  const renaming = attacks.length > 0 ? known?.place.setting(written) : known && [];
  const naming = renaming ?? reach.scene.at("rosters").appending(written);
  close();
  // It cannot be named beside a roster that also has one of the scenario's members, but its sheets can be copied.
  if (change([{ file: path, text }, ...naming], attacks.length > 0 || known ? undefined : [{ file: path, text }])) {
    notice.value = { text: `The members of ${path} can now be added to either side, or rated under Bestiary.` };
  }
}

function Preview({ name, text }: Offered): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { tabs } = contentsOf(name, text);
  const [tab, setTab] = useState(tabs?.[0]);
  const [types, setTypes] = useState<Record<string, string>>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const suffix = tab === undefined ? "" : `#${tab}`;
  const attacks = Object.entries(types).flatMap(([skill, type]) => (type ? [{ skill, type }] : []));
  const { members, sheets, problems } = useMemo(
    () => previewRoster(name + suffix, memoryFiles({ [name]: text }), attacks.length > 0 ? attacks : undefined),
    [types, suffix],
  );
  const showTab = (other: string): void => {
    setTab(other);
    setTypes({});
  };
  const rules = lastGood.value?.source.scenario.rules;
  const candidates = sheets
    .flatMap((sheet) => (hasAttackColumn(sheet) ? [] : skillColumnsOf(sheet)))
    .filter((skill) => !rules || !skillsNamedBy(rules).includes(skill));
  const [{ folder, path }, all] = [entry.value, texts.value];
  const namesake = Object.keys(all).find((one) => nameOf(one) === name);
  const fresh = namesake && all[namesake] === text ? namesake : freePath(folder, folderOf(path) + name);
  return (
    <dialog ref={dialog} aria-label={`How ${name} is read`} onClose={close}>
      <h3>How {name} is read</h3>
      {tabs && <Select label="Tab" value={`${tab}`} options={tabs.map(asWritten)} onChange={showTab} />}
      {problems.map((problem, at) => (
        <p key={at} class="warning">
          {new InputError(problem).message}
        </p>
      ))}
      {members.length > 0 && (
        <p>
          {listed(
            members.map((member) => `${member.name}`),
            MOST_NAMES,
          )}
          .
        </p>
      )}
      {candidates.length > 0 && (
        <Part title="It has no Attack column. Which of its skills attack?">
          {[...new Set(candidates)].map((skill) => (
            <Select
              key={skill}
              label={capitalised(skill)}
              value={types[skill] ?? ""}
              options={[
                ["", "Does not attack"],
                ...DAMAGE_TYPES.map((type): [string, string] => [type, `A ${type} attack`]),
              ]}
              onChange={(type) => setTypes({ ...types, [skill]: type })}
            />
          ))}
        </Part>
      )}
      <Blocks blocks={sheets.map(sheetTable)} />
      <div class="toolbar closing">
        {problems.length === 0 && (
          <button type="button" class="primary" onClick={() => takeIn(fresh, suffix, text, attacks)}>
            {nameOf(fresh) === name ? "Use as a roster" : `Use as ${nameOf(fresh)}`}
          </button>
        )}
        {problems.length === 0 && namesake && namesake !== fresh && (
          <button type="button" onClick={() => takeIn(namesake, suffix, text, attacks)}>
            Use in place of {namesake}
          </button>
        )}
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
    </dialog>
  );
}

export function SheetDialog(): VNode | null {
  const sheet = offered.value;
  return sheet ? <Preview key={sheet.name + sheet.text.length} {...sheet} /> : null;
}
