// The inputs that every control is made of. Each shows what the text says, even after a change has been refused.
import type { ComponentChildren, VNode } from "preact";
import { useId, useReducer, useRef, useState } from "preact/hooks";
import { capitalised } from "../../../report/text.js";

/** Draws the input again after a change, which puts back its value if the change was not made. */
function useSettled<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return (value) => {
    onChange(value);
    redraw(undefined);
  };
}

export const titled = (word: string): string => capitalised(word.replace(/(?<=\w)-/g, " "));

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <section class="group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Card(props: { title: string; note?: string; isOpen?: boolean; children: ComponentChildren }): VNode {
  // What is folded away is not built, so a cast of hundreds costs little.
  const [isOpen, setOpen] = useState(props.isOpen ?? false);
  return (
    <details
      class="card"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      aria-label={props.title}
    >
      <summary>
        <span class="name">{props.title}</span>
        <span class="note">{props.note}</span>
      </summary>
      {isOpen && <div class="card-body">{props.children}</div>}
    </details>
  );
}

interface SliderProps {
  label: string;
  value: number;
  /** The slider's usual ends. They widen to hold a value that is typed. */
  range: [number, number];
  onChange(value: number): void;
}

export function Slider({ label, value, range, onChange }: SliderProps): VNode {
  const id = useId();
  const set = useSettled(onChange);
  const ends = useRef(range);
  ends.current = [Math.min(ends.current[0], value), Math.max(ends.current[1], value)];
  const [min, max] = ends.current;
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        style={{ "--filled": `${((value - min) / (max - min)) * 100}%` }}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <input
        type="number"
        aria-label={`${label}, as a number`}
        value={value}
        onChange={({ currentTarget }) => set(currentTarget.value === "" ? value : currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** Words, or pairs of a value and what to call it. */
  options: readonly (string | [string, string])[];
  onChange(value: string): void;
}

const pairsOf = (options: ChoiceProps["options"]): [string, string][] =>
  options.map((option) => (typeof option === "string" ? [option, titled(option)] : option));

export function Select({ label, value, options, onChange }: ChoiceProps): VNode {
  const id = useId();
  const set = useSettled(onChange);
  const pairs = pairsOf(options);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
        {[...pairs, ...(pairs.some(([one]) => one === value) ? [] : [[value, value]])].map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** For two or three short choices, all in view. */
export function Segments({ label, value, options, onChange }: ChoiceProps): VNode {
  const id = useId();
  const set = useSettled(onChange);
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {pairsOf(options).map(([one, text]) => (
          <label key={one}>
            <input type="radio" name={id} checked={one === value} onChange={() => set(one)} />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Toggle(props: { label: string; value: boolean; onChange(value: boolean): void }): VNode {
  const set = useSettled(props.onChange);
  return (
    <label class="toggle">
      <input type="checkbox" checked={props.value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {props.label}
    </label>
  );
}

export function TextField(props: { label: string; value: string; hint?: string; onChange(text: string): void }): VNode {
  const id = useId();
  const set = useSettled(props.onChange);
  // What is being typed must outlast the redraws that a running simulation causes.
  const typed = useRef<string | undefined>(undefined);
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        type="text"
        value={typed.current ?? props.value}
        placeholder={props.hint}
        spellcheck={false}
        onInput={({ currentTarget }) => {
          typed.current = currentTarget.value;
        }}
        onChange={({ currentTarget }) => {
          typed.current = undefined;
          if (currentTarget.value.trim() !== "") set(currentTarget.value);
          else currentTarget.value = props.value;
        }}
      />
    </div>
  );
}
