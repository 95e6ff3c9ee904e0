// `path=1..10`, `path=0..1:0.25` and `path=a,b,c`.
import { InputError, quote } from "../../scenario/problems.js";
import { readChance, readNumber } from "../../scenario/readers.js";
import { ROUNDING } from "../odds.js";
import { holdToCellLimit } from "./survey.js";

export type Value = number | string;

/** A `--set` path, and the values to give it. */
export interface Variation {
  path: string;
  values: Value[];
}

const FORMS = "a range (1..10), a range with a step (0..1:0.25) or a list (greedy,tactical)";

/** Numbers come back in rising order, and anything else in the order typed. Repeats are dropped. */
export function parseVariation(text: string): Variation {
  const [path, typed = ""] = text.split(/=(.*)/s).map((part) => part.trim());
  const items = itemsOf(typed);
  if (path === "" || items.length === 0) {
    throw new InputError({
      message: `${quote(text)} is not a path and its values`,
      remedy: `Write path=, then ${FORMS}`,
    });
  }
  const distinct = new Set<Value>();
  for (const item of items) {
    for (const value of rangeIn(item) ?? [numberIn(item) ?? item]) distinct.add(value);
    holdToCellLimit(distinct.size, "Use fewer values");
  }
  const values = [...distinct];
  return { path, values: areNumbers(values) ? values.sort((a, b) => a - b) : values };
}

export function areNumbers(values: Value[]): values is number[] {
  return values.every((value) => typeof value === "number");
}

/** Enough values to show what a variation makes a scenario read: every named one, or the ends of a range. */
export function landmarks(values: Value[]): Value[] {
  return areNumbers(values) ? values.filter((_, index) => index === 0 || index === values.length - 1) : values;
}

/** Commas in brackets or quotes belong to their value. */
function itemsOf(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|(?<![\p{L}\p{N}])'[^']*'|./gsu)) {
    if ("[{".includes(token)) depth++;
    if ("]}".includes(token)) depth--;
    if (token === "," && depth <= 0) items.push("");
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

function numberIn(text: string): number | undefined {
  return text.trim().endsWith("%") ? readChance(text) : readNumber(text);
}

/** Undefined for text that is not meant as a range, such as the path ../house.yaml. */
function rangeIn(item: string): number[] | undefined {
  const parts = /^([-−–+\d.% ]*?)(?:\.{2,3}|…|(?<=[\d%] )to\b)([^:/\\]*)(?::(.*))?$/.exec(item);
  if (!parts) return undefined;
  const refuse = (fault: string, remedy: string): never => {
    throw new InputError({ message: `The range ${quote(item)} ${fault}`, remedy });
  };
  // In 0..100%:25 the sign serves all three.
  const sign = item.includes("%") ? "%" : "";
  const [from, to, step] = [parts[1], parts[2], parts[3] ?? "1"].map((end) => numberIn(end.replace("%", "") + sign));
  if (from === undefined || to === undefined || step === undefined) {
    return refuse("needs a number at each end, and for its step", `Write ${FORMS}`);
  }
  if (from > to) refuse("runs backwards", "Put the lower end first");
  if (step <= 0) refuse("never gets anywhere", "Use a step above 0");
  if (parts[3] === undefined && (sign || !Number.isInteger(from) || !Number.isInteger(to))) {
    refuse("needs a step", `Add one after a colon, such as ${item}:${sign ? "10%" : "0.1"}`);
  }
  return stepsFrom(from, to, step);
}

export function stepsFrom(from: number, to: number, step: number): number[] {
  const length = Math.floor((to - from) / step + ROUNDING) + 1;
  holdToCellLimit(length, "Use a shorter range, or a longer step");
  // Three tenths are 0.3, not 0.30000000000000004.
  return Array.from({ length }, (_, steps) => Number((from + steps * step).toFixed(12)) + 0);
}
