// Which of a folder's files are rosters and which are rulesets.
import { type FileKind, kindOfFile } from "../../../scenario/file-kinds.js";
import { isSpreadsheet, isWorkbook } from "../../../scenario/files.js";
import { Findings } from "../../../scenario/findings.js";
import { InputError } from "../../../scenario/problems.js";
import { gridsOf } from "../../../scenario/sheets/sheet.js";
import { parseTree } from "../../../scenario/tree.js";
import type { Texts } from "../../shelf.js";

interface Contents {
  kind?: FileKind;
  /** Only for a workbook that has members on several tabs, of which a scenario must name one. */
  tabs?: string[];
}

function read(path: string, text: string): Contents {
  const findings = new Findings(path);
  try {
    if (!isSpreadsheet(path)) return { kind: kindOfFile(parseTree(text, path, findings)) };
    const tabs = isWorkbook(path) ? gridsOf(text, path, undefined, findings).map(({ tab }) => tab as string) : [];
    return { kind: "roster", ...(tabs.length > 1 && { tabs }) };
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

const known = new Map<string, Contents & { text: string }>();

export function contentsOf(path: string, text: string): Contents {
  if (known.get(path)?.text !== text) known.set(path, { text, ...read(path, text) });
  return known.get(path) as Contents;
}

/** The folder's files of one kind, as a scenario at its top would name them. */
export function pathsOfKind(files: Texts, wanted: FileKind): string[] {
  return Object.entries(files).flatMap(([path, text]) => {
    const { kind, tabs } = contentsOf(path, text);
    return kind === wanted ? (tabs?.map((tab) => `${path}#${tab}`) ?? path) : [];
  });
}
