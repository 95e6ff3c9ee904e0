// What lets shards from several machines be trusted: each says which job it is part of, and that it is undamaged.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as z from "zod";
import { customModulesOf } from "../../engine/custom-policies.js";
import { InputError, type Problem, quote } from "../../scenario/problems.js";
import type { Scenario } from "../../scenario/scenario.js";

const SHARD_FORMAT = 1;
const MISSING_SHOWN = 20;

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

/** A shard's parsed JSON, and what to call it in a message. */
export interface ShardFile<Document = unknown> {
  file: string;
  document: Document;
}

const version = (): string => createRequire(import.meta.url)("../../../package.json").version;

/** Blind to spacing and to the order of keys, so that a shard survives being reformatted. */
export function fingerprint(data: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash("sha256").update(JSON.stringify(data, sorted)).digest("hex").slice(0, 32);
}

/** A custom policy counts by its code, since its path differs from one machine to the next. */
export function scenarioFingerprint(scenario: Scenario): string {
  const byCode = (text: string, module: string): string =>
    module.startsWith("file:") ? text.replaceAll(module, fingerprint(readFileSync(new URL(module), "utf8"))) : text;
  return fingerprint(customModulesOf(scenario).reduce(byCode, JSON.stringify(scenario)));
}

function checksumOf(document: Sealed): string {
  return fingerprint({ ...document, timing: null, shard: { ...document.shard, checksum: null } });
}

export function seal<Body extends object, Extra extends Pick<Seal, "command" | "job">>(
  body: Body,
  { index, count }: Shard,
  extra: Extra,
): Body & { shard: Seal & Extra } {
  const shard = { format: SHARD_FORMAT, index, count, version: version(), ...extra, checksum: "" };
  return { ...body, shard: { ...shard, checksum: checksumOf({ ...body, shard }) } };
}

const looksSealed = z.object({ shard: z.object({ format: z.number(), version: z.string() }) });

function faultOf(document: unknown): Omit<Problem, "file"> | null {
  const found = looksSealed.safeParse(document).data?.shard;
  if (!found) {
    return { message: "This is not a shard", remedy: "Merge what `run` or `check` prints with --shard I/N --json" };
  }
  if (found.version !== version() || found.format !== SHARD_FORMAT) {
    const message = `This shard is from version ${quote(found.version)} of potestas-sim, and this is ${quote(version())}`;
    return { message, remedy: "Run every shard, and the merge, with one version" };
  }
  const sealed = document as Sealed;
  if (sealed.shard.checksum === checksumOf(sealed)) return null;
  return { message: "This shard is damaged: it has changed since it was written", remedy: "Run that shard again" };
}

function termsOf({ command, count, job }: Seal): Record<string, string | number> {
  return { command, ...job, "number of shards": count };
}

/** Those that are not from the job which most are from. */
function strangersAmong(shards: readonly ShardFile<Sealed>[]): Problem[] {
  const jobs = shards.map(({ document }) => fingerprint(termsOf(document.shard)));
  const votes = new Map<string, number>();
  for (const job of jobs) votes.set(job, (votes.get(job) ?? 0) + 1);
  const usual = shards[jobs.findIndex((job) => votes.get(job) === Math.max(...votes.values()))];
  const wanted = termsOf(usual.document.shard);
  return shards.flatMap(({ file, document }) => {
    const terms = termsOf(document.shard);
    const term = Object.keys(wanted).find((name) => terms[name] !== wanted[name]);
    if (term === undefined) return [];
    const values = /^[\da-f]{32}$/.test(`${wanted[term]}`) ? "" : ` (${terms[term]}, not ${wanted[term]})`;
    const message = `This shard has a different ${term} from ${usual.file}${values}`;
    return { file, message, remedy: "Run every shard with the same files and flags" };
  });
}

function gapsAmong(shards: readonly ShardFile<Sealed>[]): Problem[] {
  const { count } = shards[0].document.shard;
  const problems: Problem[] = [];
  const files = new Map<number, string>();
  for (const { file, document } of shards) {
    const { index } = document.shard;
    const twin = files.get(index);
    if (twin === undefined) files.set(index, file);
    else problems.push({ file, message: `Shard ${index}/${count} is doubled: ${twin} has it`, remedy: "Name it once" });
  }
  const missing = Array.from({ length: count }, (_, n) => n + 1).filter((index) => !files.has(index));
  if (missing.length > 0) {
    const shown = missing.slice(0, MISSING_SHOWN).map((index) => `${index}/${count}`);
    const more = missing.length > shown.length ? ` and ${missing.length - shown.length} more` : "";
    const message =
      missing.length === 1 ? `Shard ${shown} is missing` : `Shards ${shown.join(", ")}${more} are missing`;
    problems.push({ message, remedy: `Merge all ${count} together` });
  }
  return problems;
}

function refuse(problems: Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

/** The shards in order, if they are the whole of one job by this command. Otherwise throws an InputError. */
export function gather<Document extends Sealed>(files: readonly ShardFile[], command: Seal["command"]): Document[] {
  if (files.length === 0) refuse([{ message: "There are no shards to merge" }]);
  refuse(
    files.flatMap(({ file, document }) => [faultOf(document)].flatMap((fault) => (fault ? { file, ...fault } : []))),
  );
  const shards = files as ShardFile<Document>[];
  refuse(strangersAmong(shards));
  const [{ file, document }] = shards;
  if (document.shard.command !== command) refuse([{ file, message: `This is not a shard of \`${command}\`` }]);
  refuse(gapsAmong(shards));
  return shards.map((shard) => shard.document).sort((a, b) => a.shard.index - b.shard.index);
}
