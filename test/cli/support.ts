// Runs the built command line, as a user would. `npm test` builds it first.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const MAIN = join(ROOT, "dist/cli/main.js");

export const caseFile = (name: string) => join(ROOT, "test/cases", `${name}.yaml`);
export const example = (name: string) => join(ROOT, "scenarios", `${name}.yaml`);

/** A folder with these files in it, which is removed when the test ends. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "potestas-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** For a test that must reach the process while it runs. By default it works in an empty folder. */
export function start(words: string[], cwd = folderWith(), nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, MAIN, ...words], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise<typeof output & { status: number | null; cwd: string }>((done) => {
    child.on("close", (status) => done({ ...output, status, cwd }));
  });
  return { child, output, ended };
}

/** Gives `{ status, stdout, stderr, cwd }`. */
export const potestas = (words: string[], cwd?: string) => start(words, cwd).ended;

/** The document that the command prints with `--json`. Throws unless it succeeds. */
export async function potestasJson(words: string[], cwd?: string) {
  const { status, stdout, stderr } = await potestas([...words, "--json"], cwd);
  if (status !== 0) throw new Error(`Exit status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
