import { InputError, suggest } from "./problems.js";

/** Where a scenario's text, and that of the files which it names, comes from. */
export interface Files {
  /** Throws an InputError if there is no such text. */
  read(path: string): string;
  /** The tidy path of `reference`, as named by the file at `from`, or else by the user. */
  resolve(reference: string, from?: string): string;
}

/** Files held as text, by paths with forward slashes. */
export function memoryFiles(record: Record<string, string>): Files {
  const texts = new Map(Object.entries(record).map(([path, text]) => [resolve(path), text]));
  return {
    resolve,
    read(path) {
      const text = texts.get(resolve(path));
      if (text !== undefined) return text;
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
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).replace(/(?<=.)\.(ya?ml|json)$/i, "");
}
