// A question ties an analysis to its options and its report. Its command, library function and form come from this.
import type { Running } from "../analysis/options.js";
import type { Schema, Values } from "../options/option.js";
import type { Report } from "../report/document.js";
import type { Files, Overrides, ScenarioSource } from "../scenario/source.js";

/** What a question is asked about. */
export interface Subject {
  /**
   * Loads the scenarios that were named, with the overrides applied. Throws all their problems together, and refuses a
   * setting that none reads. With `isVaried` the question plays variants, and calls `refuseUnread` on those itself.
   */
  scenarios(use?: { isVaried?: boolean }): ScenarioSource[];
  /** What was named, for a question about files that are not scenarios. */
  paths: readonly string[];
  files: Files;
  overrides: Overrides;
}

/** Every declaration is loaded for `--help` and in the browser, so it imports its analysis and its report late. */
export interface Question<Options extends Schema = Schema, Result = unknown> {
  name: string;
  summary: string;
  /** As in a usage line: "FILE", "[FILE]", "FILE..." or "[PATH...]". A PATH may also be a folder of scenarios. */
  operands: string;
  options: Options;
  /** What follows `potestas`, and what it is for. */
  examples: [words: string, purpose: string][];
  /** What its progress is counted in, as a plural: "cells". */
  progressUnit: string;
  /** When the signal aborts, it either rejects with the signal's reason, or resolves to the best that it has so far. */
  whenStopped: "rejects" | "gives the best so far";
  /** The result is plain data, which `--json` prints and the library returns. */
  answer(subject: Subject, options: Values<Options> & Running): Promise<Result>;
  report(result: Result): Promise<Report>;
  /** Reports on the same files replace each other, unless their keys differ. */
  reportKey?(result: Result): string | undefined;
}

/** A question whose own types do not matter to the caller. */
export type AnyQuestion = Omit<Question, "answer"> & { answer(subject: Subject, options: Running): Promise<unknown> };

export function defineQuestion<Options extends Schema, Result>(
  question: Question<Options, Result>,
): Question<Options, Result> {
  return question;
}
