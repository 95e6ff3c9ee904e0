import { printable } from "../text.js";

/** Widths in ems, a little over Helvetica's. Any other letter is taken to be as broad as a capital. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ ijlftI.,:;'!|/]/, 0.29],
  [/[r()-]/, 0.35],
  [/[mwMW%@…—]/, 0.95],
  [/[a-z\d–+<>=]/, 0.57],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[^\0-\u08ff]/u, 1.02],
];

/** In pixels, with no canvas to measure on. */
export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 0.74;
  return ems * fontSize;
}

/** Users' text as a chart's label, cut short if it must be. The chart's table has it whole. */
export function fitted(text: string, width: number, fontSize: number): string {
  const label = printable(text);
  if (textWidth(label, fontSize) <= width) return label;
  let kept = "";
  for (const character of label) {
    if (textWidth(`${kept}${character}…`, fontSize) > width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}
