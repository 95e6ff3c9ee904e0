import { fstatSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";

const ERASE_LINE = "\r\x1b[K";
let hasStatusLine = false;

/** Resolves once the text has left this process. A reader that has gone away is no error. */
export async function print(text: string): Promise<void> {
  showStatus("");
  try {
    // Node's stream for a file does not notice a write that a full disk cuts short.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else await promisify<string, void>(process.stdout.write.bind(process.stdout))(text);
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    if (["EPIPE", "ECONNRESET", "ERR_STREAM_DESTROYED"].includes(code)) return;
    throw new Error(`Cannot write the output: ${code === "ENOSPC" ? "the disk is full" : message}.`, { cause });
  }
}

export function printError(line: string): void {
  showStatus("");
  process.stderr.write(`${line}\n`);
}

/** A line that whatever is printed next replaces. Only a terminal shows it. */
export function showStatus(line: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb" || !(line || hasStatusLine)) return;
  stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
  hasStatusLine = line !== "";
}

/** Waits for all that was written, so that exiting cuts nothing short. */
export async function flush(): Promise<void> {
  showStatus("");
  const busy = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
  await Promise.all(busy.map((stream) => new Promise((resolve) => stream.write("", resolve))));
}
