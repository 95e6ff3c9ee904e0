// The XML parts of a workbook, which is a zip file.
import { formatCount } from "../counting.js";
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import libraries from "./libraries.cjs";

/** A packed byte unpacks to a thousand at most, so a step of this size cannot get far past the limit. */
const STEP_BYTES = 4_096;

/** Texts by lower-case path. The sizes that a zip file states may be lies, so the limit is held to what comes out. */
export function unpackXml(bytes: Uint8Array, file: string, findings: Findings): Map<string, string> {
  const { Unzip, UnzipInflate } = libraries.zip();
  const parts = new Map<string, string>();
  let unpacked = 0;
  const unzip = new Unzip((entry) => {
    const name = entry.name.toLowerCase().replaceAll("\\", "/");
    if (!/\.(xml|rels)$/.test(name)) return;
    const decoder = new TextDecoder();
    let text = "";
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(name, text);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (unpacked > LIMITS.unpackedBytes) {
      const message = `Unpacked, this workbook is over the limit of ${formatCount(LIMITS.unpackedBytes)} bytes`;
      findings.stop({ file }, message, "Copy the members to a workbook of their own, or save them as CSV");
    }
  }
  return parts;
}

/** Tags and attributes go by their names without a namespace. */
export interface XmlReader {
  open?(tag: string, attribute: (name: string) => string | undefined): void;
  /** Given the tags that are open, outermost first. */
  text?(text: string, tags: readonly string[]): void;
  close?(tag: string): void;
}

const withoutNamespace = (name: string): string => name.slice(name.indexOf(":") + 1);

export function readXml(xml: string | undefined, { open, text, close }: XmlReader): void {
  if (xml === undefined) return;
  const parser = new (libraries.xml().Parser)();
  const tags: string[] = [];
  parser.on("openTag", (name, attributes, decode) => {
    const tag = withoutNamespace(name);
    tags.push(tag);
    open?.(tag, (wanted) => {
      const found = Object.entries(attributes()).find(([key]) => withoutNamespace(key) === wanted);
      return found && decode(found[1]);
    });
  });
  parser.on("text", (value, decode) => text?.(decode(value), tags));
  parser.on("cdata", (value) => text?.(value, tags));
  parser.on("closeTag", () => {
    const tag = tags.pop() as string;
    close?.(tag);
  });
  parser.parse(xml);
}
