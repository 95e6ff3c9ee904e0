// An edit as a result shows it.
import { isMap } from "../../scenario/origins.js";
import { nameKey } from "../../scenario/readers.js";
import { type Change, changesWithin } from "../changes.js";
import { type Edit, ORDER } from "./edits.js";
import { shownPath, type Versions } from "./versions.js";

export type Subject = "rule" | "house rule" | "policy" | "member" | "scenario";

export interface DescribedEdit {
  file: string;
  subject: Subject;
  /** A rule's path, or the name of a house rule, policy or member. */
  name: string;
  how: "added" | "changed" | "removed";
  /** Paths count from `name`, and are empty for the thing itself. Values are text, as they were written. */
  changes: Change[];
}

const SUBJECTS = new Map<string, Subject>([
  ["house", "house rule"],
  ["policies", "policy"],
  ["members", "member"],
  ["party", "member"],
  ["opponents", "member"],
]);
/** These say nothing of how the game is played. */
const REMARKS = ["$schema", "format", "name", "description", ORDER];

export function describeEdit(edit: Edit, versions: Versions): DescribedEdit {
  const { keys, before, after } = edit;
  const path = versions.fileOf(edit);
  const words = keys.map(nameKey);
  const named = keys.at(-1) === ORDER ? undefined : SUBJECTS.get(words.at(-2) ?? "");
  const isInRules = versions.changedFile(path)?.kind === "ruleset" || words.includes("rules");
  const isRule = isInRules && !REMARKS.includes(words.at(-1) ?? "");
  const subject = named ?? (isRule ? "rule" : "scenario");
  const isNewOrGone = before === undefined || after === undefined;
  const whole = { path: "", before: before ?? null, after: after ?? null };
  return {
    file: shownPath(path),
    subject,
    name: (named ? keys.slice(-1) : keys.slice(words[0] === "rules" ? 1 : 0))
      .join(".")
      .replace(`.${ORDER}`, ` ${ORDER}`),
    how: before === undefined ? "added" : after === undefined ? "removed" : "changed",
    changes: named && isNewOrGone ? [] : isMap(before) && isMap(after) ? changesWithin(before, after) : [whole],
  };
}

export function isRewording({ changes }: DescribedEdit): boolean {
  return changes.length > 0 && changes.every(({ path }) => REMARKS.includes(nameKey(path)));
}
