import type { Running } from "../analysis/options.js";
import type { Pool } from "../engine/threads/pool.js";
import { DEFAULT_OUT, type LOAD_OPTIONS, overridesOf, type workers } from "../library/options.js";
import { flagOf } from "../options/naming.js";
import type { Schema, Values } from "../options/option.js";
import type { Block, Report } from "../report/document.js";
import { shellCommand } from "../report/shell.js";
import { printable } from "../report/text.js";
import type { OutputFile } from "../scenario/output-file.js";
import type { Overrides, ScenarioSource } from "../scenario/source.js";
import type { REPORT_FLAGS } from "./flags.js";
import { progressMeter } from "./progress.js";
import { print, printError } from "./streams.js";

type SharedValues = Values<typeof LOAD_OPTIONS & typeof REPORT_FLAGS & { workers: typeof workers }>;

/** One use of a command: what was typed, and the services that obey the shared flags. Each imports what it needs late. */
export class Invocation<Flags = object> {
  private readonly shared: SharedValues;

  constructor(
    private readonly definition: { name: string; flags: Schema },
    public operands: string[],
    readonly flags: Flags,
    private readonly typed: Record<string, string[]>,
    /** Aborts on Ctrl-C. The exit status is then 130, whatever the command returns or throws. */
    readonly signal: AbortSignal,
  ) {
    this.shared = flags as SharedValues;
  }

  /** `--set`, `--rules` and `--plugin`, for the loader. */
  get overrides(): Overrides {
    return overridesOf(this.shared);
  }

  async load(path: string = this.operands[0]): Promise<ScenarioSource> {
    return (await this.loadAll([path]))[0];
  }

  /** Throws the problems of all the files together. */
  async loadAll(paths: readonly string[] = this.operands): Promise<ScenarioSource[]> {
    const { loadAll } = await import("../library/load.js");
    return loadAll(paths, this.overrides);
  }

  /** Lends `--workers` threads to some work, and closes them afterwards. */
  async withPool<Done>(work: (workforce: Pool) => Promise<Done>, { canJoinIn = false } = {}): Promise<Done> {
    const { withPool } = await import("../engine/threads/pool.js");
    return withPool({ workers: this.shared.workers, canJoinIn, signal: this.signal }, work);
  }

  /** Gives an analysis its threads, Ctrl-C and a progress line. `unit` is a plural: "cells". */
  working<Done>(unit: string, work: (running: Running) => Promise<Done>): Promise<Done> {
    return this.withPool((pool) =>
      work({ workforce: pool, signal: this.signal, onProgress: pool.following(progressMeter(unit)) }),
    );
  }

  /** The flags that shape the figures, as words. `changes` replaces some, or with `undefined` drops them. */
  flagWords(changes: Record<string, string | number | undefined> = {}): string[] {
    return Object.entries(this.definition.flags).flatMap(([name, option]) => {
      const flag = flagOf(name, option);
      const asTyped = option.incidental ? [] : this.typed[name];
      const texts = name in changes ? [changes[name] ?? []].flat().map(String) : asTyped;
      if (option.control.type === "switch") return texts.length > 0 ? [flag] : [];
      return texts.flatMap((text) => (text.startsWith("-") ? [`${flag}=${text}`] : [flag, text]));
    });
  }

  /** The command that reproduces this one's figures, ready to paste. */
  command(changes?: Record<string, string | number | undefined>, operands: readonly string[] = this.operands): string {
    return shellCommand(["potestas", this.definition.name, ...operands, ...this.flagWords(changes)]);
  }

  warn(text: string): void {
    printError(`Warning: ${printable(text)}`);
  }

  /** Prints `data` with `--json`, and otherwise the blocks. */
  async showBlocks(blocks: readonly Block[], data: unknown): Promise<void> {
    if (this.shared.json) return printJson(data);
    const { terminalBlocks, terminalStyle } = await import("../report/render/terminal.js");
    return print(terminalBlocks(blocks, terminalStyle(process.stdout)));
  }

  /** Prints a report's data with `--json`, and otherwise its summary. Writes no files. */
  async show(report: Report): Promise<void> {
    if (this.shared.json) return printJson(report.data);
    const { renderTerminal, terminalStyle } = await import("../report/render/terminal.js");
    return print(renderTerminal(report, terminalStyle(process.stdout)));
  }

  /** After Ctrl-C none are, so that a partial report never replaces a whole one. */
  get writesFiles(): boolean {
    return !this.signal.aborted && (!this.shared.json || this.shared.out !== undefined);
  }

  /** Writes a report's files, if any are wanted, and says where. `sources` are the files that it is of. */
  async save(report: Report, sources: readonly string[] = this.operands, key?: string): Promise<void> {
    if (!this.writesFiles) return;
    const { writeReport } = await import("../report/write.js");
    const page = await writeReport(report, { out: this.shared.out ?? DEFAULT_OUT, sources, key });
    await this.announce(`Report: ${printable(page)}`);
  }

  /** Writes what `--json` would print, and says where. */
  async saveJson(file: OutputFile, data: unknown): Promise<void> {
    const { renderJson } = await import("../report/render/data.js");
    await file.write(renderJson(data));
    await this.announce(`Saved the ${file.kind.name}: ${printable(file.path)}`);
  }

  async announce(line: string): Promise<void> {
    if (this.shared.json) printError(line);
    else await print(`\n${line}\n`);
  }

  /** Shows a report and then saves it, in that order so that a full disk does not cost the user the answer. */
  async deliver(report: Report, sources?: readonly string[], key?: string): Promise<void> {
    await this.show(report);
    await this.save({ command: this.command(), ...report }, sources, key);
  }
}

export async function printJson(data: unknown): Promise<void> {
  const { renderJson } = await import("../report/render/data.js");
  return print(renderJson(data));
}
