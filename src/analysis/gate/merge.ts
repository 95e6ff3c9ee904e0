// Joins shard files, whichever command wrote them.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { listFiles } from "../../scenario/disk.js";
import { InputError } from "../../scenario/problems.js";
import { type MergedRun, mergeRuns } from "../shard.js";
import { mergeChecks, type SuiteCheck } from "./check.js";
import type { ShardFile } from "./gather.js";
import type { Sealed } from "./seal.js";

function readShard(file: string): ShardFile<Partial<Sealed> | null> {
  const bytes = readFileSync(file);
  const refuse = (message: string): never => {
    throw new InputError({
      file,
      message,
      remedy: "Name only shards. If this was meant to be one, delete it and run that shard again with --save FILE",
    });
  };
  if (!isUtf8(bytes))
    refuse("This shard is not UTF-8 text. Windows PowerShell writes UTF-16 when output is saved with >");
  const text = new TextDecoder().decode(bytes);
  try {
    return { file, document: JSON.parse(text) };
  } catch {
    return refuse(text.trim() === "" ? "This shard is empty" : "This is not JSON, or is cut short");
  }
}

/** A folder stands for the files in it. Throws an InputError unless these are the whole of one run or one check. */
export function mergeFiles(paths: readonly string[]): MergedRun | { check: SuiteCheck } {
  // Path by path, so that a file named twice is found to be doubled.
  const shards = paths.flatMap((path) => listFiles([path])).map(readShard);
  return shards[0]?.document?.shard?.command === "check" ? { check: mergeChecks(shards) } : mergeRuns(shards);
}
