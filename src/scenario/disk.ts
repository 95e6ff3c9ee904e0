import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, normalize } from "node:path";
import { holdToSize, splitTab, textOfFile } from "./files.js";
import { InputError, nearest, type Problem, quote } from "./problems.js";
import { type Files, type Overrides, openScenario, type ScenarioSource } from "./source.js";

export const diskFiles: Files = {
  resolve: (reference, from) =>
    from === undefined || isAbsolute(reference) ? normalize(reference) : join(dirname(from), reference),

  read(file) {
    const stats = onDisk(file, () => statSync(file));
    // Reading a pipe or a device could wait, or go on, for ever.
    if (!stats.isFile()) {
      const message = stats.isDirectory() ? "This is a folder" : "This is not an ordinary file";
      throw new InputError({ file, message, remedy: "Name a file" });
    }
    holdToSize(file, stats.size);
    return textOfFile(
      file,
      onDisk(file, () => readFileSync(file)),
    );
  },
};

export function loadScenario(path: string, overrides?: Overrides): ScenarioSource {
  return openScenario(path, diskFiles, overrides);
}

/** Lies in every report's folder. */
export const REPORT_MANIFEST = ".potestas-report.json";

/** Lies in every site that the studio has exported. */
export const SITE_MANIFEST = ".potestas-studio.json";

/** Whether this is the data or a chart of a report, or an export's data. A scenario that is kept beside them is not. */
export function isReportFile(path: string): boolean {
  const isBeside = (manifest: string): boolean => existsSync(join(dirname(path), manifest));
  if (basename(path) === "scenarios.json") return isBeside(SITE_MANIFEST);
  return /^data\.json$|\.vl\.json$/.test(basename(path)) && isBeside(REPORT_MANIFEST);
}

/**
 * The given files, and the YAML and JSON files under the given folders in an order that no locale or system changes.
 * Each comes once. Inside a folder, whatever is hidden, `node_modules` and reports' files are passed over.
 */
export function listFiles(paths: readonly string[]): string[] {
  const files: string[] = [];
  const seen = new Set<string>();
  const visit = (path: string): void => {
    const real = onDisk(path, () => realpathSync(path));
    if (seen.has(real)) return;
    seen.add(real);
    if (!statSync(real).isDirectory()) {
      files.push(path);
      return;
    }
    for (const name of onDisk(path, () => readdirSync(path)).sort()) {
      const inner = join(path, name);
      if (name.startsWith(".") || name === "node_modules" || isReportFile(inner)) continue;
      const isData = /\.(ya?ml|json)$/i.test(name);
      // A link that leads nowhere is a fault of that file alone, which reading it will report.
      if (!existsSync(inner)) files.push(...(isData ? [inner] : []));
      else if (isData || onDisk(inner, () => statSync(inner).isDirectory())) visit(inner);
    }
  };
  for (const path of paths) {
    if (splitTab(path).tab === undefined) visit(normalize(path));
    else files.push(path);
  }
  return files;
}

function onDisk<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new InputError({ file, ...troubleWith(file, (error as NodeJS.ErrnoException).code) });
  }
}

function troubleWith(file: string, code: string | undefined): Problem {
  if (code !== "ENOENT") return { message: `It cannot be read (${code})`, remedy: "Check its path and permissions" };
  let meant: string | undefined;
  try {
    meant = nearest(basename(file), readdirSync(dirname(file)));
  } catch {
    // The folder is missing too, so there is nothing to suggest.
  }
  const remedy = meant
    ? `Did you mean ${quote(meant)}?`
    : "Check the path. It starts from the working folder or, if it is written in a file, from that file's";
  return { message: "There is no such file", remedy };
}
