// Any of the command line's questions as a view: its form, its progress, and its report.
import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { type Entries, type Field, fieldsOf } from "../../../questions/form.js";
import type { Output, Question } from "../../../questions/question.js";
import { type Chart, chartsOf, type Report } from "../../../report/document.js";
import { entry } from "../store/entries.js";
import { attempt } from "../store/notice.js";
import { dice } from "../store/settings.js";
import { save } from "../store/sharing.js";
import { lastGood, texts } from "../store/workspace.js";
import type { Answered, Asking } from "../work/question-worker.js";
import { ask, errand } from "../work/workers.js";
import { Awaited } from "./awaited.js";
import { Blocks, Charts, Sections } from "./blocks.js";
import type { Picking } from "./cells.js";
import { entriesIn, Form } from "./form.js";
import { useWork } from "./use-work.js";

/** An analysis waits this long after an edit, which leaves the cores to the answer while a slider moves. */
export const STILL_FOR_MS = 250;

const EXTENSIONS = { yaml: "yaml", markup: "md" };

/** The charts of win rates and rounds come first. */
const placeOf = ({ id }: Chart): number => (/^(win-rate|outcomes|rounds|party-of)/.test(id) ? 0 : 1);

/** The folder's files, with the open scenario's as they last loaded. */
const soundTexts = computed(() => ({ ...texts.value, ...lastGood.value?.project.files }));

export interface QuestionProps<Result> {
  question: Pick<Question, "name" | "options" | "progressUnit" | "whenStopped"> & {
    outputs?: Record<string, Output<Result>>;
  };
  /** What it is asked about, with any further files that this takes. By default, the open scenario. */
  about?: Partial<Pick<Asking, "paths" | "overrides" | "texts">>;
  /** Data that changes whenever the answer could, other than the form and the files it names. By default, the scenario. */
  inputs?: unknown;
  /** Fields for what the command takes before its options. */
  operands?: Field[];
  /** The fields that are always in view. */
  leading?: string[];
  presets?: Entries;
  choices?: Record<string, string[]>;
  /** Shown in place of an answer, until there is enough to ask. */
  lacking?: ComponentChildren;
  /** What can be done with the answer. */
  actions?(result: Result): ComponentChildren;
  picking?(result: Result, chart: Chart): Picking | undefined;
}

async function download(report: Report): Promise<void> {
  save(`${report.title.replace(":", "")}.html`, await errand(new AbortController().signal, "page", report));
}

function Reported<Result>({ entries, ...props }: QuestionProps<Result> & { entries: Entries }): VNode {
  const { question, about, inputs = lastGood.value?.source.scenario, actions, picking } = props;
  const all = { ...soundTexts.value, ...about?.texts };
  const asking = { name: question.name, entries, paths: [entry.value.path], overrides: {}, ...about, texts: all };
  const named = Object.values(entries).map((path) => all[`${path}`]);
  const work = useWork(question.name, JSON.stringify([inputs, entries, named]), STILL_FOR_MS, (signal, onProgress) =>
    ask(asking, signal, onProgress),
  );
  const { result, report } = (work.done ?? {}) as Partial<Answered<Result>>;
  return (
    <Awaited work={work} unit={question.progressUnit} wrapsUp={question.whenStopped === "gives the best so far"}>
      {report && result && (
        <>
          <p class="headline">{report.headline}</p>
          <fieldset class="toolbar" disabled={work.isBusy}>
            {actions?.(result)}
            {Object.values(question.outputs ?? {}).map(({ label, syntax, text }) => (
              <button
                key={label}
                type="button"
                onClick={() =>
                  attempt(async () => save(`${label}.${EXTENSIONS[syntax]}`.replaceAll(" ", "-"), await text(result)))
                }
              >
                Download the {label}
              </button>
            ))}
          </fieldset>
          <Blocks blocks={report.opening ?? []} />
          <Charts
            charts={chartsOf(report).toSorted((a, b) => placeOf(a) - placeOf(b))}
            picking={(chart) => picking?.(result, chart)}
          />
          <Sections sections={report.sections} opensFirst />
          <p class="colophon">
            {report.subtitle}.{" "}
            <button type="button" class="link" disabled={work.isBusy} onClick={() => attempt(() => download(report))}>
              Download this report
            </button>
          </p>
        </>
      )}
    </Awaited>
  );
}

export function QuestionView<Result>(props: QuestionProps<Result>): VNode {
  const { question, operands = [], leading = [], presets = {}, choices = {}, lacking } = props;
  // The seed is the scenario's own, and a file can only be chosen from a list.
  const fields = [...operands, ...fieldsOf(question)].filter(
    ({ name, control }) => name !== "seed" && (control.type !== "path" || name in choices),
  );
  const entries = { ...presets, ...entriesIn(question.name), seed: dice.value.seed };
  return (
    <>
      <Form name={question.name} fields={fields} leading={leading} presets={presets} choices={choices} />
      {lacking ? <p class="empty">{lacking}</p> : <Reported {...props} entries={entries} />}
    </>
  );
}
