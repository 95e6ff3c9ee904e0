// The rosters that a scenario names, and spreadsheets to add to them.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { plural } from "../../../report/numbers.js";
import { sheetTable } from "../../../report/sheets.js";
import { isSpreadsheet, splitTab } from "../../../scenario/files.js";
import type { ScenarioSource } from "../../../scenario/source.js";
import { diskText } from "../store/edits.js";
import { entries, entry } from "../store/entries.js";
import { attempt } from "../store/notice.js";
import { deleteFile, reads, texts } from "../store/workspace.js";
import { Blocks } from "../views/blocks.js";
import { offerSheet } from "../views/sheet-dialog.js";
import { Card, ItemButtons } from "./cards.js";
import { RemoveButton } from "./fields.js";
import { isSameName } from "./names.js";
import { namedRosters, type Reach } from "./reach.js";

export function SheetButton(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [file] = currentTarget.files ?? [];
    if (file) await attempt(() => offerSheet(file));
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" class="add" onClick={() => input.current?.click()}>
        Add a spreadsheet
      </button>
      <input ref={input} type="file" accept=".csv,.tsv,.xlsx" hidden onChange={take} />
    </>
  );
}

export function Rosters({ reach, source }: { reach: Reach; source: ScenarioSource }): VNode {
  const { folder } = entry.value;
  const inUse = new Set([
    ...reads.value,
    ...entries.value.flatMap((one) => (one.folder.id === folder.id ? one.reads : [])),
  ]);
  const spare = Object.keys(texts.value).filter(
    (path) => isSpreadsheet(path) && diskText(folder, path) === undefined && !inUse.has(path),
  );
  return (
    <>
      {namedRosters(reach).map(({ path, place }) => {
        const named = splitTab(path);
        const sheets = source.sheets.filter(
          ({ file, tab }) => file === named.path && isSameName(named.tab ?? `${tab}`, `${tab}`),
        );
        const members = sheets.reduce((sum, sheet) => sum + sheet.members, 0);
        return (
          <Card key={path} title={path} note={sheets.length > 0 ? plural(members, "member") : undefined}>
            <Blocks blocks={sheets.map(sheetTable)} />
            <ItemButtons name={path} onRemove={place.remove} />
          </Card>
        );
      })}
      {spare.map((path) => (
        <p key={path} class="muted">
          {path} is kept in this browser. <RemoveButton what={path} onClick={() => deleteFile(path)} />
        </p>
      ))}
      <div class="adding">
        <SheetButton />
        <p class="muted">Or drop a CSV, TSV or xlsx file anywhere on the page.</p>
      </div>
    </>
  );
}
