// What stands after the `=` of a `--set`.
import * as z from "zod";
import type { Findings } from "../findings.js";
import { fitTree, optionsOf, shapeOf } from "../fit.js";
import { isMap, type Place } from "../origins.js";
import { withPlainSign } from "../readers.js";
import { formOf } from "../schema/forms.js";
import { parseTree, type Tree, treeOf } from "../tree.js";

/** As it was typed. Only quotes and `null` mean anything yet, since a name may hold any other symbol. */
export function typedValue(text: string, at: Place, findings: Findings): Tree {
  if (/^\s*["']/.test(text)) return parseTree(text, at.file, findings, at);
  return treeOf(["null", "~"].includes(text.trim()) ? null : text, at, findings);
}

/** Text in brackets is a list or map, wherever one can stand. */
export function unpacked(value: Tree, schema: z.ZodType, at: Place, findings: Findings): Tree {
  const isFlow = value.shape === "text" && /^\s*[[{]/.test(value.text);
  const canStand = optionsOf(schema).some((option) => shapeOf(option) !== "text");
  return isFlow && canStand ? parseTree(value.text, at.file, findings, at) : value;
}

/** Then a map need not repeat what is required and already there, and each of its keys is a setting of its own. */
export function isSetKeyByKey(map: Extract<Tree, { shape: "map" }>, current: unknown, schema: z.ZodType): boolean {
  if (isMap(current)) return true;
  const needsNoKey = (option: z.ZodType): boolean =>
    option instanceof z.ZodRecord ||
    (option instanceof z.ZodObject && Object.values(option.shape).every((field) => field instanceof z.ZodOptional));
  return map.entries.length > 0 && optionsOf(schema).some(needsNoKey);
}

/** Undefined if it is refused. `path` is as it was typed. */
export function fitValue(value: Tree, schema: z.ZodType, label: string, path: string, findings: Findings): unknown {
  const text = value.shape === "text" ? withPlainSign(value.text.normalize("NFKC")) : "";
  const [sign, size] = [text[0], text.slice(1)];
  const leaf = optionsOf(schema).find((option) => shapeOf(option) === "text");
  const takes = (typed: string): boolean => typeof leaf?.safeParse(typed).data === "number";
  if (sign === "+" && takes(text) && !formOf(leaf as z.ZodType).isSigned) {
    const remedy = `Write ${path}+=${size} to add, or ${path}=${size} to set it`;
    findings.add(value.at, `${text} could mean ${size}, or ${size} more than now`, remedy);
  } else if (sign === "-" && takes(size) && !takes(text)) {
    findings.add(value.at, `${label} cannot be ${text}`, `Write ${path}-=${size} to subtract`);
  } else return fitTree(value, schema, label, findings);
  return undefined;
}

export function fitKey(typed: string, map: z.ZodRecord, at: Place, findings: Findings): string | undefined {
  return fitTree(treeOf(typed, at, findings), map.keyType as z.ZodType<string>, "A key", findings);
}
