// What each column of a spreadsheet is: a member's key, part of an attack, a skill, or nothing.
import { nameKey, readNumber, readWord } from "../readers.js";
import { isNearMiss } from "../resolve/skills.js";
import { ATTACK_KEYS, PLAIN_MEMBER_KEYS } from "../schema/members.js";
import type { ColumnRole } from "./summary.js";

export const isBlank = (cell = ""): boolean => /^[-–—−]*$/.test(cell);

/** As it would be typed in a file. Where the decimal mark is a comma, 9 may be saved as 9,0. */
export const plainNumber = (cell: string): string => cell.replace(/^([-+−–]?\d+),0{1,2}$/, "$1");

const isNumber = (cell: string): boolean => readNumber(plainNumber(cell)) !== undefined;

/** "Attack 2 damage bonus" is attack 2 and the words "damage bonus". */
function attackIn(header: string): { attack: number; words: string } | undefined {
  const parts = /^attack[\s_#-]*(\d*)[\s_:.-]*(.*)$/s.exec(nameKey(header));
  return parts ? { attack: Number(parts[1] || 1), words: parts[2] || "skill" } : undefined;
}

/** `cells` are those under the header that are not blank. */
export function roleOf(header: string, cells: string[]): ColumnRole {
  const key = readWord(header, PLAIN_MEMBER_KEYS);
  if (key) return { takenAs: "key", key };
  const numbers = cells.filter(isNumber).length;
  const { attack = 0, words = "" } = attackIn(header) ?? {};
  const part = readWord(words.replace(/^modifier$/, "modifiers"), ATTACK_KEYS);
  // A column of scores that is headed Attack is a skill of that name.
  const isScores = part === "skill" && cells.length > 0 && numbers === cells.length;
  if (part && !isScores) return { takenAs: "attack", attack, key: part };
  return { takenAs: header !== "" && numbers >= cells.length / 2 ? "skill" : "ignored", key: nameKey(header) };
}

/** Shorter keys are one slip from too many ordinary words. */
const TELLING_HEADERS = ["Importance", "Tier", "Remove after", "Attack"];

/** The header that this one is probably a slip for. It would otherwise be ignored, or taken for an unread skill. */
export function headerMeantBy(header: string): string | undefined {
  const squashed = (text: string): string => nameKey(text).replace(/[\s_-]/g, "");
  const meant = TELLING_HEADERS.find((one) => isNearMiss(squashed(header), squashed(one)));
  const { attack, words = "" } = attackIn(header) ?? {};
  const part = ATTACK_KEYS.find((key) => isNearMiss(squashed(words), key.toLowerCase()));
  return meant ?? (part && `Attack ${attack === 1 ? "" : `${attack} `}${spokenKey(part)}`);
}

/** "damage bonus". */
const spokenKey = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
