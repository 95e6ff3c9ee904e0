import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWorkbook } from "../../../scenario/files.js";
import { InputError, type Problem } from "../../../scenario/problems.js";
import { causeOf } from "../store/cause.js";
import { entry } from "../store/entries.js";
import { remembered } from "../store/remembered.js";
import { loaded, reads, redo, texts, type, undo } from "../store/workspace.js";
import { withLineEndsOf } from "../text/edit.js";
import { sharedEnds } from "../text/patch.js";

/** Marks a change that came from the workspace, and so need not be told to it. */
const FROM_OUTSIDE = Annotation.define<true>();

const CLASSES = tagHighlighter([
  { tag: tags.propertyName, class: "key" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.labelName, class: "anchor" },
  { tag: tags.string, class: "string" },
  { tag: [tags.separator, tags.bracket, tags.punctuation], class: "symbol" },
]);

/** The file to show, and perhaps a place in it to go to. */
export const sought = signal<Pick<Problem, "file" | "line" | "column">>({});

function offsetOf(text: Text, { line = 1, column = 1 }: Pick<Problem, "line" | "column">): number {
  const { from, to } = text.line(Math.min(line, text.lines));
  return Math.min(from + column - 1, to);
}

function diagnosticOf(text: Text, problem: Problem): Diagnostic {
  const from = offsetOf(text, problem);
  const word = /^.?[^\s,:[\]{}]*/.exec(text.sliceString(from, text.lineAt(from).to))?.[0] ?? "";
  return { from, to: from + word.length, severity: "error", message: causeOf(new InputError(problem)) };
}

/** Set by Undo and Redo from the keyboard, so that the cursor goes to what they change. */
let isTravelling = false;

/** The editor has no history of its own, which could take back what another tab or a control has done since. */
export function followShortcut(event: KeyboardEvent): void {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  const isInBox = (event.target as Element).matches("input[type=text], input[type=number]");
  if ((key !== "z" && key !== "y") || isInBox) return;
  event.preventDefault();
  isTravelling = true;
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

/** Changes only the part that differs, which keeps the cursor and the scroll where they were. */
function bringInStep(view: EditorView, wanted: string): void {
  const [old, text] = [view.state.doc.toString(), wanted.replace(/\r\n?/g, "\n")];
  if (old === text) return;
  const [from, back] = sharedEnds(old, text);
  const changes = { from, to: old.length - back, insert: text.slice(from, text.length - back) };
  const follow = view.hasFocus && isTravelling && { selection: { anchor: text.length - back }, scrollIntoView: true };
  view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true), ...follow });
  isTravelling = false;
}

/** Where the cursor was, and the first line in view, when a file was last shown. */
interface Left {
  cursor: number;
  line: number;
}

function FileEditor({ file }: { file: string }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const [text, { problems }, goal] = [texts.value[file], loaded.value, sought.value];

  useLayoutEffect(() => {
    const left = remembered<Left | undefined>(`editor ${file}`, undefined);
    const doc = texts.peek()[file];
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      doc,
      extensions: [
        lineNumbers(),
        lintGutter(),
        yaml(),
        syntaxHighlighting(CLASSES),
        bracketMatching(),
        highlightActiveLine(),
        EditorView.lineWrapping,
        // Tab is left to move the focus: YAML has no use for it.
        keymap.of([...defaultKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": `The text of ${file}` }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((one) => one.annotation(FROM_OUTSIDE))) return;
          type(file, withLineEndsOf(texts.peek()[file], state.doc.toString()));
        }),
      ],
    });
    editor.current = view;
    const { cursor = 0, line = 1 } = left.peek() ?? {};
    const top = view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
    view.dispatch({
      selection: { anchor: Math.min(cursor, view.state.doc.length) },
      effects: line > 1 ? EditorView.scrollIntoView(top, { y: "start", yMargin: 0 }) : [],
    });
    let topLine = line;
    view.scrollDOM.addEventListener("scroll", () => {
      topLine = view.state.doc.lineAt(view.lineBlockAtHeight(view.scrollDOM.scrollTop).from).number;
    });
    return () => {
      left.value = { cursor: view.state.selection.main.head, line: topLine };
      view.destroy();
    };
  }, [file]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    bringInStep(view, text);
    const own = problems.filter((problem) => problem.file === file);
    view.dispatch(
      setDiagnostics(
        view.state,
        own.map((problem) => diagnosticOf(view.state.doc, problem)),
      ),
    );
  }, [file, text, problems]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (goal.line === undefined) return;
    view.dispatch({ selection: { anchor: offsetOf(view.state.doc, goal) }, scrollIntoView: true });
    view.focus();
    sought.value = { file };
  }, [file, goal]);

  return <div class="editor" ref={parent} />;
}

export function Editor(): VNode {
  const { id, path } = entry.value;
  const [{ problems }, files] = [loaded.value, reads.value.filter((one) => !isWorkbook(one))];
  const file = files.find((one) => one === sought.value.file) ?? path;
  const seek = (goal: typeof sought.value): void => {
    sought.value = goal;
  };
  return (
    <div class="text">
      <div class="files">
        {files.map((one) => (
          <button key={one} type="button" aria-pressed={one === file} onClick={() => seek({ file: one })}>
            {one}
          </button>
        ))}
      </div>
      {files.includes(file) && <FileEditor key={`${id} ${file}`} file={file} />}
      {problems.length > 0 && (
        <ul class="problems" aria-label="Problems">
          {problems.map((problem, at) => (
            <li key={at}>
              <button type="button" onClick={() => seek({ ...problem })}>
                <b>{[problem.file, problem.line].filter(Boolean).join(":")}</b> {causeOf(new InputError(problem))}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
