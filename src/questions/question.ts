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
  hasFolder?: boolean;
  files: Files;
  overrides: Overrides;
}

/** A file that the command line and the library write from the result, if they are given a path for it. */
export interface Output<Result> {
  /** What messages call it. It also signs the file, so that a later run knows its own, and must never change. */
  label: string;
  help: string;
  syntax: "yaml" | "markup";
  text(result: Result): Promise<string>;
}

/** Every declaration is loaded for `--help` and in the browser, so it imports its analysis and its report late. */
export interface Question<Options extends Schema = Schema, Result = unknown, Saved extends string = never> {
  name: string;
  summary: string;
  /** As in a usage line: "FILE", "[FILE]", "FILE..." or "[PATH...]". A PATH may also be a folder of scenarios. */
  operands: string;
  options: Options;
  /** By the name of the option that takes the path. */
  outputs?: Record<Saved, Output<Result>>;
  /** What follows `potestas`, and what it is for. */
  examples: [words: string, purpose: string][];
  /** What its progress is counted in, as a plural: "cells". */
  progressUnit: string;
  /**
   * When the signal aborts, it rejects with the signal's reason, or resolves to the best that it has so far. One that
   * can show what is finished does so on the command line, where it is given `keepsPartial`, and otherwise rejects.
   */
  whenStopped: "rejects" | "can show what is finished" | "gives the best so far";
  /** The result is plain data, which `--json` prints and the library returns. */
  answer(subject: Subject, options: Values<Options> & Partial<Record<Saved, string>> & Running): Promise<Result>;
  report(result: Result): Promise<Report>;
  /** Reports on the same files replace each other, unless their keys differ. */
  reportKey?(result: Result): string | undefined;
}

/** A question whose own types do not matter to the caller. */
export type AnyQuestion = Omit<Question, "answer"> & { answer(subject: Subject, options: Running): Promise<unknown> };

export function defineQuestion<Options extends Schema, Result, Saved extends string = never>(
  question: Question<Options, Result, Saved>,
): Question<Options, Result, Saved> {
  return question;
}
