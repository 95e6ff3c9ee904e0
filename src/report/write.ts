// Puts a report on disk. Each folder has a manifest of whose report it is and which files were written,
// and nothing outside that list is ever replaced or removed.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { REPORT_MANIFEST } from "../scenario/disk.js";
import { causeOf, checksumOf } from "../scenario/output-file.js";
import { themed } from "./charts/theme.js";
import { chartsOf, type Report } from "./document.js";
import { renderCsv, renderJson } from "./render/data.js";
import { pageOf } from "./render/html.js";
import { drawCharts } from "./render/svg.js";
import { printable } from "./text.js";

const PAGE = "index.html";
const MANIFEST_FORMAT = 1;
/** At four bytes a letter, still within every file system's limit. */
const LONGEST_NAME = 56;

export interface Destination {
  /** The folder that holds all reports. It is made if need be. */
  out: string;
  /** The files that the report is of. A report with the same title and sources is replaced; any other is kept. */
  sources: readonly string[];
  /** Tells apart reports that have no file to do so. */
  key?: string;
}

/** Letters and digits of any script, in lower case because some file systems ignore it. */
function safeName(title: string): string {
  const words = title
    .toLowerCase()
    .normalize("NFC")
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["report"];
  const name = [...words.join("-")].slice(0, LONGEST_NAME).join("").replace(/-$/, "");
  return /^(con|prn|aux|nul|(com|lpt)\p{N})$/u.test(name) ? `${name}-report` : name;
}

async function filesOf(report: Report): Promise<Map<string, string>> {
  const drawn = await drawCharts(report);
  const files = new Map([["data.json", renderJson(report.data)]]);
  for (const table of report.csv) files.set(`${safeName(table.id)}.csv`, renderCsv(table));
  for (const { id, text } of report.markdown ?? []) files.set(`${safeName(id)}.md`, text);
  const page = pageOf(report, drawn, [...files.keys()]);
  for (const [id, svg] of drawn) files.set(`${safeName(id)}.svg`, svg);
  for (const { id, spec } of chartsOf(report)) files.set(`${safeName(id)}.vl.json`, renderJson(themed(spec)));
  return files.set(PAGE, page);
}

/** Paths count from the output folder, so that a project can move, and are hashed, so that a shared report shows none. */
function ownerOf(title: string, { out, sources, key }: Destination): string {
  const real = (path: string): string => (fs.existsSync(path) ? fs.realpathSync.native(path) : resolve(path));
  const paths = sources.map((source) => relative(real(out), real(source)).replaceAll(sep, "/")).sort();
  return createHash("sha256")
    .update(JSON.stringify([title, paths, key]))
    .digest("hex")
    .slice(0, 32);
}

/**
 * The files that an earlier run wrote there, or null if the folder is not this owner's to write these files in. A report
 * that has been renamed, copied or edited is the user's, manifest and all.
 */
function writtenIn(folder: string, name: string, owner: string, files: ReadonlyMap<string, string>): string[] | null {
  try {
    const read = (file: string): string => fs.readFileSync(join(folder, file), "utf8");
    const manifest = JSON.parse(read(REPORT_MANIFEST));
    // A manifest from 0.1.0 has no folder name or checksums.
    const { format, folder: writtenAs = name, checksums } = manifest;
    if (format !== MANIFEST_FORMAT || manifest.owner !== owner || writtenAs !== nameOf(folder)) return null;
    const isOurs = (file: string): boolean =>
      manifest.files.includes(file) && (!checksums || checksums[file] === checksumOf(read(file)));
    const atStake = fs.readdirSync(folder).filter((file) => files.has(file) || manifest.files.includes(file));
    return atStake.every(isOurs) ? atStake : null;
  } catch {
    return null;
  }
}

const nameOf = (folder: string): string => basename(folder).normalize("NFC");

/** This owner's earlier report, or else the first free one of name, name-2, name-3... */
function claimFolder(
  out: string,
  name: string,
  owner: string,
  files: ReadonlyMap<string, string>,
): { folder: string; written: string[] | null } {
  for (const entry of fs.readdirSync(out, { withFileTypes: true })) {
    const folder = join(out, entry.name);
    const written = entry.isDirectory() && nameOf(folder).startsWith(name) && writtenIn(folder, name, owner, files);
    if (written) return { folder, written };
  }
  for (let number = 1; ; number++) {
    const folder = join(out, number === 1 ? name : `${name}-${number}`);
    try {
      fs.mkdirSync(folder);
      return { folder, written: null };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** Everything that needs space is staged first. What follows is only renaming, with the page last. */
function fill(folder: string, files: ReadonlyMap<string, string>, written: readonly string[], owner: string): void {
  const stale = written.filter((file) => !files.has(file));
  const manifest = renderJson({
    format: MANIFEST_FORMAT,
    owner,
    folder: nameOf(folder),
    files: [...files.keys()],
    checksums: Object.fromEntries([...files].map(([file, text]) => [file, checksumOf(text)])),
  });
  const staged = [[REPORT_MANIFEST, manifest], ...files];
  const stage = fs.mkdtempSync(join(folder, ".writing-"));
  try {
    for (const [file, text] of staged) fs.writeFileSync(join(stage, file), text);
    for (const file of stale) fs.unlinkSync(join(folder, file));
    for (const [file] of staged) fs.renameSync(join(stage, file), join(folder, file));
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
}

/** Writes `<out>/<name>/index.html`, with the charts and data beside it, and returns that path. */
export async function writeReport(report: Report, destination: Destination): Promise<string> {
  const files = await filesOf(report);
  const { out } = destination;
  // Synchronous from here, so that Ctrl-C cannot come between two of the renames.
  try {
    fs.mkdirSync(out, { recursive: true });
    const owner = ownerOf(report.title, destination);
    const { folder, written } = claimFolder(out, safeName(report.title), owner, files);
    try {
      fill(folder, files, written ?? [], owner);
    } catch (error) {
      if (!written && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
      throw error;
    }
    return join(folder, PAGE);
  } catch (cause) {
    throw new Error(
      `Cannot write the report in ${printable(out)}: ${causeOf(cause as NodeJS.ErrnoException)}. Earlier reports are kept. Choose another folder with --out.`,
      { cause },
    );
  }
}
