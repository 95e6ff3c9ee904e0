// What lets shards from several machines be trusted: each says which job it is part of, and that it is undamaged.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as z from "zod";
import { customModulesOf } from "../../engine/custom-policies.js";
import { checksumOf } from "../../scenario/output-file.js";
import { type Problem, quote } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";
import { byKey } from "../outline.js";

/** Goes up whenever a seed comes to give other dice, or a tally changes its shape. */
const SHARD_FORMAT = 2;

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface Seal extends Shard {
  format: number;
  command: "run" | "check";
  version: string;
  /** What all shards of one job have in common, each by the word for it: "seed", "ruleset". */
  job: Record<string, string | number>;
  /** Of the whole document, but for `timing`. */
  checksum: string;
}

export interface Sealed {
  shard: Seal;
  timing?: unknown;
}

const version = (): string => createRequire(import.meta.url)("../../../package.json").version;

/** Blind to spacing and to the order of keys, so that a shard survives being reformatted. */
export function fingerprint(data: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(byKey))
      : value;
  return createHash("sha256").update(JSON.stringify(data, sorted)).digest("hex").slice(0, 32);
}

/** A custom policy counts by its code, since its path and its line ends differ from one machine to the next. */
export function scenarioFingerprint(scenario: Scenario): string {
  const byCode = (text: string, module: string): string =>
    module.startsWith("file:") ? text.replaceAll(module, checksumOf(readFileSync(new URL(module), "utf8"))) : text;
  return fingerprint(customModulesOf(scenario).reduce(byCode, JSON.stringify(scenario)));
}

function sealOf(document: Sealed): string {
  return fingerprint({ ...document, timing: null, shard: { ...document.shard, checksum: null } });
}

export function seal<Body extends object, Extra extends Pick<Seal, "command" | "job">>(
  body: Body,
  { index, count }: Shard,
  extra: Extra,
): Body & { shard: Seal & Extra } {
  const shard = { format: SHARD_FORMAT, index, count, version: version(), ...extra, checksum: "" };
  return { ...body, shard: { ...shard, checksum: sealOf({ ...body, shard }) } };
}

const looksSealed = z.object({ shard: z.object({ format: z.number(), version: z.string() }) });

/** True of a shard from any version. */
export function isShardText(text: string): boolean {
  try {
    return looksSealed.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}

/** Null for an undamaged shard of this version. */
export function faultOf(document: unknown): Omit<Problem, "file"> | null {
  const found = looksSealed.safeParse(document).data?.shard;
  if (!found) {
    return {
      message: "This is not a shard",
      remedy: "Merge what `run` or `check` writes with --shard I/N --save FILE",
    };
  }
  if (found.version !== version() || found.format !== SHARD_FORMAT) {
    const versions = found.version === version() ? "" : ` (${quote(found.version)}, and this is ${quote(version())})`;
    const message = `This shard is from another version of potestas-sim${versions}`;
    return { message, remedy: "Run every shard, and the merge, with one version" };
  }
  const sealed = document as Sealed;
  if (sealed.shard.checksum === sealOf(sealed)) return null;
  return { message: "This shard is damaged: it has changed since it was written", remedy: "Run that shard again" };
}
