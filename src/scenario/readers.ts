// Values as people type them. Each `read` function gives undefined for text that is wrong or ambiguous.

import { formatCount } from "./counting.js";
import { LIMITS } from "./limits.js";
import { refuse } from "./problems.js";
import type { Range } from "./scenario.js";

/** Soft hyphens and spaces of no width, which pasted text brings with it. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** What two spellings of one name have in common. Skills are stored in this form. */
export function nameKey(name: string): string {
  return name.replace(INVISIBLE, "").trim().replace(/\s+/g, " ").toLowerCase().normalize("NFC");
}

function wordKey(word: string): string {
  return word
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\S)[\s_\p{Pd}]+(?=\S)/gu, "");
}

/** One of the format's own words, however it is cased or joined: `Very Hard` is `very-hard`. */
export function readWord<Word extends string>(text: string, words: readonly Word[]): Word | undefined {
  if (words.includes(text as Word)) return text as Word;
  const key = wordKey(text.trim());
  return words.find((word) => wordKey(word) === key);
}

export function readBoolean(text: string): boolean | undefined {
  const word = nameKey(text);
  if (["true", "yes", "on"].includes(word)) return true;
  return ["false", "no", "off"].includes(word) ? false : undefined;
}

/** A word processor turns a minus sign into a dash. */
export function withPlainSign(text: string): string {
  return text.trim().replace(/^[−–]/, "-");
}

/** "failures+" is the path `failures` and the sign 1. A path that is simply set has the sign 0. */
export function splitSign(typed: string): { path: string; sign: number } {
  const [, path, symbol] = /^(.*?)(?:\s*([-−+])\s*)?$/s.exec(typed) as RegExpExecArray;
  return { path, sign: symbol === undefined ? 0 : symbol === "+" ? 1 : -1 };
}

/** `2`, `+2`, `-0.5`, `1e6` or `1_000`. A comma is refused, since `1,500` is two different numbers. */
export function readNumber(text: string): number | undefined {
  const plain = withPlainSign(text.normalize("NFKC")).replace(/(?<=\d)_(?=\d)/g, "");
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return undefined;
  // Adding 0 turns -0 into 0.
  return Number.isFinite(Number(plain)) ? Number(plain) + 0 : undefined;
}

/** As `readNumber`, but `1.000` is refused: it is a thousand in much of the world. */
export function readWhole(text: string): number | undefined {
  return /\.\d{3}$/.test(text.trim()) ? undefined : readNumber(text);
}

/** Moving the point in the text keeps 7% equal to 0.07, which arithmetic would not always do. */
function shifted(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

/** `0.25`, `25%` or `1/4`, from 0 to 1. A bare `25` is refused. */
export function readChance(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim();
  const fraction = /^(\d+) ?[/⁄] ?(\d+)$/.exec(plain);
  const number = fraction ? Number(fraction[1]) / Number(fraction[2]) : readNumber(plain.replace(/%$/, ""));
  if (number === undefined) return undefined;
  const chance = plain.endsWith("%") ? shifted(number, -2) : number;
  return chance >= 0 && chance <= 1 ? chance : undefined;
}

/** `4..6`, `4-6`, `..6`, `4..` or one value, with ends read by `readEnd`. In `60..75%` the sign serves both. */
export function readRange(text: string, readEnd = readNumber): Range | undefined {
  const ends = text.split(/\.{2,3}|…|\bto\b|(?<=[\d%] ?)[-–](?= ?\d)/).map((end) => end.trim());
  if (ends.length > 2 || ends.every((end) => end === "")) return undefined;
  const [low, high = low] = ends;
  const sharesSign = high.endsWith("%") && low !== "" && !low.endsWith("%");
  // 0.6..75% could start at 60% or at 0.6%.
  if (sharesSign && /^0?\.\d/.test(low)) return undefined;
  const [min, max] = [sharesSign ? `${low}%` : low, high].map((end) => (end === "" ? null : readEnd(end)));
  if (min === undefined || max === undefined) return undefined;
  return min !== null && max !== null && min > max ? undefined : { min, max };
}

/** `1e6`, `1_000_000`, `1,000,000`, `10M` or `500k`. Throws an InputError for anything else. */
export function parseTrials(text: string | number): number {
  const typed = String(text).trim();
  const plain = /^\d{1,3}([, ]\d{3})+$/.test(typed) ? typed.replace(/\D/g, "") : typed;
  const places = { k: 3, m: 6, b: 9, g: 9 }[plain.slice(-1).toLowerCase()];
  const number = places ? readNumber(plain.slice(0, -1)) : readWhole(plain);
  const trials = number === undefined ? Number.NaN : shifted(number, places ?? 0);
  if (Number.isInteger(trials) && trials >= 1 && trials <= LIMITS.trials) return trials;
  return refuse(
    typed,
    "a number of trials",
    `Use a whole number from 1 to ${formatCount(LIMITS.trials)}, such as 50000, 1e6, 500k or 10M`,
  );
}
