import { parse } from "yaml";
import { readWord } from "../../../scenario/readers.js";
import { entry } from "./entries.js";
import { lastGood } from "./workspace.js";

type Fields = Record<string, unknown>;

/** What is under one of the format's keys, however that was spelt. */
export function under(fields: Fields | undefined, key: string): unknown {
  return Object.entries(fields ?? {}).find(([written]) => readWord(written, [key]))?.[1];
}

/** The open scenario's `rules`, nulls and all, as a ruleset file beside it would hold them. Undefined if it has none. */
export function ownRuleset(): Fields | undefined {
  const text = lastGood.value?.project.files[entry.value.path] as string;
  const own = under(parse(text, { schema: "failsafe", merge: true, maxAliasCount: -1, logLevel: "silent" }), "rules");
  const asNull = (_: string, value: unknown): unknown => (["null", "~", ""].includes(value as string) ? null : value);
  const ruleset = JSON.parse(JSON.stringify(own ?? null, asNull)) ?? {};
  if (typeof ruleset === "string") return { extends: ruleset };
  return Object.keys(ruleset).length > 0 ? ruleset : undefined;
}
