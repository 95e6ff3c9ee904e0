// Joins shard files, whichever command wrote them.
import { readFileSync } from "node:fs";
import { listFiles } from "../../scenario/disk.js";
import { InputError } from "../../scenario/problems.js";
import { type MergedRun, mergeRuns } from "../shard.js";
import { mergeChecks, type SuiteCheck } from "./check.js";
import type { ShardFile } from "./gather.js";
import type { Sealed } from "./seal.js";

function readShard(file: string): ShardFile<Partial<Sealed> | null> {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return { file, document: JSON.parse(text) };
  } catch {
    const message = text.trim() === "" ? "This shard is empty" : "This is not JSON, or is cut short";
    throw new InputError({
      file,
      message,
      remedy: "Run that shard again with --json, and save only its standard output",
    });
  }
}

/** A folder stands for the files in it. Throws an InputError unless these are the whole of one run or one check. */
export function mergeFiles(paths: readonly string[]): MergedRun | { check: SuiteCheck } {
  // Path by path, so that a file named twice is found to be doubled.
  const shards = paths.flatMap((path) => listFiles([path])).map(readShard);
  return shards[0]?.document?.shard?.command === "check" ? { check: mergeChecks(shards) } : mergeRuns(shards);
}
