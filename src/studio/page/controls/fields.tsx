// The inputs that every control is made of. Each shows what the text says, even after a change has been refused.
import type { VNode } from "preact";
import { useEffect, useId, useReducer, useRef } from "preact/hooks";
import { capitalised } from "../../../report/text.js";
import { refuse } from "../store/notice.js";

/** Draws the input again after a change, which puts back its value if the change was not made. */
function useSettled<Value>(onChange: (value: Value) => unknown): (value: Value) => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return (value) => {
    onChange(value);
    redraw(undefined);
  };
}

export const titled = (word: string): string => capitalised(word.replace(/(?<=\w)-/g, " "));

interface BoxProps {
  id?: string;
  "aria-label"?: string;
  type: "text" | "number";
  value: string | number;
  placeholder?: string;
  onEnter(text: string): unknown;
}

/** A box whose text is taken on Enter, on leaving the box, and on leaving the page. */
function Box({ value, onEnter, ...attributes }: BoxProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // What is being typed must outlast the redraws that a running simulation causes.
  const isTyping = useRef(false);
  const enter = useSettled(() => {
    const box = input.current;
    if (!box || !isTyping.current) return;
    isTyping.current = false;
    if (box.validity.badInput) refuse("That is not a number, so nothing was changed.");
    else onEnter(box.value.trim());
  });
  useEffect(() => {
    addEventListener("pagehide", enter);
    return () => removeEventListener("pagehide", enter);
  });
  return (
    <input
      {...(attributes as { type: "text" })}
      ref={input}
      step={attributes.type === "number" ? "any" : undefined}
      spellcheck={false}
      value={isTyping.current ? input.current?.value : value}
      onInput={() => {
        isTyping.current = true;
      }}
      onChange={enter}
    />
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick(): unknown }): VNode {
  return (
    <button type="button" class="link cross" aria-label={`Remove ${what}`} title={`Remove ${what}`} onClick={onClick}>
      ×
    </button>
  );
}

interface SliderProps {
  label: string;
  value: number;
  /** The slider's usual ends. They widen to hold a value that is typed. */
  range: [number, number];
  onChange(value: number): unknown;
  /** What emptying its box does. By default the value stays. */
  onEmpty?(): unknown;
  onRemove?(): unknown;
}

export function Slider({ label, value, range, onChange, onEmpty, onRemove }: SliderProps): VNode {
  const id = useId();
  const set = useSettled(onChange);
  const ends = useRef(range);
  ends.current = [Math.min(ends.current[0], value), Math.max(ends.current[1], value)];
  const [min, max] = ends.current;
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <div class="track">
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          value={value}
          style={{ "--filled": `${((value - min) / (max - min)) * 100}%` }}
          onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        />
        <Box
          type="number"
          aria-label={`${label}, as a number`}
          value={value}
          onEnter={(text) => (text === "" ? onEmpty?.() : onChange(Number(text)))}
        />
        {onRemove && <RemoveButton what={label} onClick={onRemove} />}
      </div>
    </div>
  );
}

/** A word, or a value and what to call it. */
export type Option = string | [value: string, text: string];

interface ChoiceProps {
  label: string;
  value: string;
  options: readonly Option[];
  onChange(value: string): unknown;
}

/** For names that the user chose, which are shown as they are. */
export const asWritten = (name: string): Option => [name, name];

const pairsOf = (options: readonly Option[]): [string, string][] =>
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

export function Toggle(props: { label: string; value: boolean; onChange(value: boolean): unknown }): VNode {
  const set = useSettled(props.onChange);
  return (
    <label class="toggle">
      <input type="checkbox" checked={props.value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {props.label}
    </label>
  );
}

interface TextProps {
  label: string;
  value: string | number;
  /** Shown while it is empty. */
  hint?: string;
  type?: "text" | "number";
  onChange(text: string): unknown;
  /** What emptying it does. By default the value stays. */
  onEmpty?(): unknown;
}

export function TextField({ label, value, hint, type = "text", onChange, onEmpty }: TextProps): VNode {
  const id = useId();
  const onEnter = (text: string): unknown => (text === "" ? onEmpty?.() : onChange(text));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Box id={id} type={type} value={value} placeholder={hint} onEnter={onEnter} />
    </div>
  );
}
