import { formatCount } from "./counting.js";
import { LIMITS } from "./limits.js";
import { InputError, suggest } from "./problems.js";

/** Where a scenario's text, and that of the files which it names, comes from. */
export interface Files {
  /** Throws an InputError if there is no such text. A workbook is given as `textOfFile` gives it. */
  read(path: string): string;
  /** The tidy path of `reference`, as named by the file at `from`, or else by the user. */
  resolve(reference: string, from?: string): string;
}

export const isWorkbook = (path: string): boolean => /\.xlsx$/i.test(path);
export const isSpreadsheet = (path: string): boolean => /\.(csv|tsv|xlsx(#.+)?)$/i.test(path);

export const TOO_LARGE = {
  message: `The file is over the limit of ${formatCount(LIMITS.fileBytes)} bytes`,
  remedy: "Use `count`, `like` and several rosters to say the same in less",
};

/** Throws an InputError, so that a file can be refused before it is read. */
export function holdToSize(file: string, bytes: number): void {
  if (bytes <= (isWorkbook(file) ? LIMITS.workbookBytes : LIMITS.fileBytes)) return;
  const message = `The workbook is over the limit of ${formatCount(LIMITS.workbookBytes)} bytes`;
  throw new InputError({ file, ...(isWorkbook(file) ? { message, remedy: "Save the members as CSV" } : TOO_LARGE) });
}

/** Every file is held as text, so that it can be stored and sent like any other. A workbook's text is base64. */
export function textOfFile(file: string, bytes: Uint8Array): string {
  holdToSize(file, bytes.length);
  if (isWorkbook(file)) return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder().decode(bytes).split("\uFFFD", 1)[0].split("\n").length;
    const remedy = isSpreadsheet(file) ? 'Save it as "CSV UTF-8", or as .xlsx' : "Save the file as UTF-8";
    throw new InputError({ file, line, message: "This text is not UTF-8", remedy });
  }
}

export function bytesOfFile(file: string, text: string): Uint8Array {
  if (!isWorkbook(file)) return new TextEncoder().encode(text);
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw new InputError({ file, message: "This is text, and not an Excel workbook", remedy: "Name it .csv" });
  }
}

/** "book.xlsx#Heroes" names one tab of a workbook. */
export function splitTab(reference: string): { path: string; tab?: string } {
  const [, path = reference, tab] = /^(.*?\.xlsx)#(.+)$/is.exec(reference) ?? [];
  return { path, tab };
}

/** Files held as text or bytes, by paths with forward slashes. */
export function memoryFiles(record: Record<string, string | Uint8Array>): Files {
  const texts = new Map(Object.entries(record).map(([path, text]) => [resolve(path), text]));
  return {
    resolve,
    read(path) {
      const text = texts.get(resolve(path));
      if (text !== undefined) return typeof text === "string" ? text : textOfFile(path, text);
      throw new InputError({ file: path, message: "There is no such file", remedy: suggest(path, texts.keys()) });
    },
  };
}

function resolve(reference: string, from = ""): string {
  const path = reference.startsWith("/") ? reference : from.slice(0, from.lastIndexOf("/") + 1) + reference;
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return (path.startsWith("/") ? "/" : "") + parts.join("/");
}

/** The file's name without its folder or extension. */
export function stemOf(path: string): string {
  return path
    .slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1)
    .replace(/(?<=.)\.(ya?ml|json|csv|tsv|xlsx)$/i, "");
}
