// Makes sure that some shards are the whole of one job: no stranger, no twin and no gap.
import { InputError, type Problem } from "../../scenario/problems.js";
import { faultOf, fingerprint, type Seal, type Sealed } from "./seal.js";

const MISSING_SHOWN = 20;

/** A shard's parsed JSON, and what to call it in a message. */
export interface ShardFile<Document = unknown> {
  file: string;
  document: Document;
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
