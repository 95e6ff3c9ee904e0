// Answers the same questions as the command line. An analysis does sums of its own between trials, which would block
// the page.
import { QUESTIONS } from "../../../questions/all.js";
import { answerForm, type Entries } from "../../../questions/form.js";
import type { Question } from "../../../questions/question.js";
import type { Report } from "../../../report/document.js";
import { memoryFiles, type Overrides, openScenario } from "../../../scenario/source.js";
import type { Texts } from "../../shelf.js";
import { causeOf } from "../store/cause.js";
import { type Progress, type Reply, STOP } from "./crew.js";
import { workforceUntil } from "./engines.js";

const TELL_EVERY_MS = 100;

export interface Asking {
  name: string;
  entries: Entries;
  /** What the command would be given, among `texts`. */
  paths: string[];
  overrides: Overrides;
  texts: Texts;
}

export interface Answered<Result = unknown> {
  result: Result;
  report: Report;
}

let current = new AbortController();

async function answer({ name, entries, paths, overrides, texts }: Asking, signal: AbortSignal): Promise<Answered> {
  const question = QUESTIONS.find((one) => one.name === name) as Question;
  const files = memoryFiles(texts);
  const scenarios = () => paths.map((path) => openScenario(path, files, overrides));
  let toldAt = 0;
  const onProgress = ({ done, total }: Progress): void => {
    if (performance.now() - toldAt < TELL_EVERY_MS) return;
    toldAt = performance.now();
    postMessage({ progress: { done, total } });
  };
  // A search that was stopped may still need trials, to measure the best that it has found.
  const isPatient = question.whenStopped === "gives the best so far";
  const workforce = workforceUntil(isPatient ? new AbortController().signal : signal);
  return answerForm(question, { paths, files, overrides, scenarios }, entries, { workforce, signal, onProgress });
}

addEventListener("message", async ({ data }: MessageEvent<Asking | typeof STOP>) => {
  if (data === STOP) return current.abort();
  current = new AbortController();
  try {
    postMessage({ done: await answer(data, current.signal) } satisfies Reply<Answered>);
  } catch (error) {
    postMessage({ error: causeOf(error) } satisfies Reply<Answered>);
  }
});
