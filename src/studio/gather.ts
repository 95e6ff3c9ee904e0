// Chooses which of a folder's files the studio is given, and follows them as they change.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { OUTCOMES } from "../rules/setups.js";
import { diskFiles, listFiles, REPORT_MANIFEST } from "../scenario/disk.js";
import { isSpreadsheet, stemOf } from "../scenario/files.js";
import { Findings } from "../scenario/findings.js";
import { InputError, slipsBetween } from "../scenario/problems.js";
import { readWord } from "../scenario/readers.js";
import { previewRoster } from "../scenario/roster-file.js";
import { gridsOf } from "../scenario/sheets/sheet.js";
import { skillColumnsOf } from "../scenario/sheets/summary.js";
import { openFile, openScenario } from "../scenario/source.js";
import { parseTree } from "../scenario/tree.js";
import { Recorder } from "./recorder.js";
import type { Listing, ShelfFolder } from "./shelf.js";

const TOP_KEY = /^[^\w#]{0,5}(\w+)["']?\s*:/gm;
const KINDS = Object.keys(OUTCOMES);

interface Gathering {
  /**
   * To `edit` scenarios, faulty ones are kept, and so are the folder's other rosters, rulesets and policies. To
   * `publish` them, a fault is thrown, and only the files that they read are kept.
   */
  purpose: "edit" | "publish";
  label: string;
  /** For a folder that is the same wherever it is on disk. */
  id?: string;
  /** The paths of files that were scenarios a moment ago, and so still are, whatever has been saved in them. */
  known?: string[];
}

/** Undefined if the file has a fault, or has gone. */
function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError || (error as NodeJS.ErrnoException).syscall) return undefined;
    throw error;
  }
}

const namesSide = (key: string): boolean =>
  ["party", "opponents"].some((side) => slipsBetween(key.toLowerCase(), side) <= 1);

/**
 * A folder may hold YAML and JSON of any sort, which is nobody's business. Only a scenario lists a side's members, even
 * under a misspelt key, or in text that does not parse.
 */
function isScenario(file: string): boolean {
  if (!unlessFaulty(() => statSync(file).isFile())) return false;
  // The keys are ASCII, so they can be made out whatever encoding the file was saved in.
  const rough = unlessFaulty(() => readFileSync(file, "latin1").replaceAll("\0", "")) ?? "";
  if (!/\bp[arty]{3,5}\b|party|opponents|kind/i.test(rough)) return false;
  const tree = unlessFaulty(() => parseTree(diskFiles.read(file), file, new Findings(file)));
  if (!tree) return [...rough.matchAll(TOP_KEY)].some(([, key]) => namesSide(key));
  if (tree.shape !== "map") return false;
  // A run's results are JSON, and have a kind too.
  const isYaml = /\.ya?ml$/i.test(file);
  return tree.entries.some(({ key, value }) => {
    if (namesSide(key)) return value.shape === "list" && value.items.some(({ shape }) => shape === "map");
    if (!isYaml) return false;
    return !!readWord(key, ["kind"]) && value.shape === "text" && !!readWord(value.text, KINDS);
  });
}

function within(folder: string): string[] {
  const names = unlessFaulty(() => readdirSync(folder).sort()) ?? [];
  if (names.includes(REPORT_MANIFEST)) return [];
  return names.filter((name) => !name.startsWith(".") && name !== "node_modules").map((name) => join(folder, name));
}

/**
 * `found` may be scenarios, and `near` may be rosters, rulesets and policies. These are sought beside what was found and
 * one folder down, since a lone file may lie in a home folder, which is too large to search.
 */
function filesAt(path: string): { base: string; isFolder: boolean; found: string[]; near: string[] } {
  const found = listFiles([path]).map((file) => resolve(file));
  const isFolder = statSync(path).isDirectory();
  const base = resolve(isFolder ? path : dirname(path));
  const around = [...new Set([base, ...found.map(dirname)])].flatMap(within).flatMap((one) => [one, ...within(one)]);
  const near = around.filter((one) => isSpreadsheet(one) || /\.(ya?ml|json)$/i.test(one));
  return { base, isFolder, found, near: [...new Set([...found, ...near])] };
}

/** Whether a spreadsheet, or any tab of a workbook, has names and some scores. */
function hasMembers(file: string): boolean {
  const grids = unlessFaulty(() => gridsOf(diskFiles.read(file), file, undefined, new Findings(file))) ?? [];
  return grids
    .flatMap(({ tab }) => previewRoster(tab === undefined ? file : `${file}#${tab}`, diskFiles).sheets)
    .some((sheet) => skillColumnsOf(sheet).length > 0);
}

/** A roster, ruleset or file of policies. */
function isSupport(file: string): boolean {
  if (isSpreadsheet(file)) return hasMembers(file);
  return (unlessFaulty(() => openFile(file, diskFiles).kind) ?? "scenario") !== "scenario";
}

/** The scenario at `path`, or those under it. `sought` has every place on disk that was looked at. */
export function gather(
  path: string,
  { purpose, label, id, known = [] }: Gathering,
): { folder: ShelfFolder; sought: string[] } {
  const { base, isFolder, found, near } = filesAt(path);
  const recorder = new Recorder(base);
  const wasScenario = (file: string): boolean => known.some((one) => resolve(base, one) === file) && !isSupport(file);
  const chosen = found.filter((file) => !isFolder || isScenario(file) || wasScenario(file));

  const scenarios = chosen.map((file): Listing => {
    const open = (): string => openScenario(file, recorder).scenario.name;
    const name = (purpose === "publish" ? open() : unlessFaulty(open)) ?? stemOf(file);
    return { path: recorder.pathOf(file), name, reads: recorder.takeReads() };
  });
  for (const file of purpose === "edit" ? near : []) {
    if (!recorder.has(file) && isSupport(file)) unlessFaulty(() => openFile(file, recorder));
  }
  return { folder: { ...recorder.folder(id), label, scenarios }, sought: recorder.sought };
}

/** Gives the folder as it now is on disk, reading it again only when some file has changed. */
export function follow(path: string, label: string): () => ShelfFolder {
  let latest = gather(path, { purpose: "edit", label });
  let seen = "";
  const stampOf = (file: string): string => {
    const stats = unlessFaulty(() => statSync(file));
    return `${file} ${stats?.ctimeMs} ${stats?.size}`;
  };
  return () => {
    try {
      const stamps = [...filesAt(path).near, ...latest.sought].map(stampOf).join("\n");
      const known = latest.folder.scenarios.map((listing) => listing.path);
      if (stamps !== seen) latest = gather(path, { purpose: "edit", label, known });
      seen = stamps;
      return latest.folder;
    } catch (error) {
      // It may pass, as when an editor saves by renaming and leaves a moment with no file.
      return { ...latest.folder, trouble: (error as Error).message };
    }
  };
}
