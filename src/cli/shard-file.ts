// `--save`, with which `run` and `check` write a shard themselves, whatever the shell would do to their output.
import { optional } from "../options/option.js";
import { path } from "../options/readers.js";
import type { OutputFile } from "../scenario/output-file.js";

export const saveShard = optional(path, {
  label: "Save the shard",
  help: "Write the shard to this file, for `merge`",
  incidental: true,
  whyUnused: ({ shard }) => shard === undefined && "it names the file for a shard, and --shard is not given",
});

/** Refuses at once a file that holds anything but a shard. */
export async function shardFileAt(file: string | undefined): Promise<OutputFile | undefined> {
  if (file === undefined) return undefined;
  const [{ OutputFile }, { isShardText }] = await Promise.all([
    import("../scenario/output-file.js"),
    import("../analysis/gate/seal.js"),
  ]);
  return new OutputFile(file, { name: "shard", isOwn: isShardText });
}
