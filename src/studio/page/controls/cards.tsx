// The frames that controls are arranged in, and the buttons that add, move and remove what a card stands for.
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useMemo } from "preact/hooks";
import { remembered } from "../store/remembered.js";
import { change } from "../store/workspace.js";
import { TextField } from "./fields.js";
import type { Place } from "./place.js";

/** The titles of the frames around a card, which with its own title say which card it is. */
export const Around = createContext<string[]>([]);

const openness = (titles: string[], isOpen = false) => remembered(`card ${titles.join("\n")}`, isOpen);

/** Gives a way to unfold a card that is about to appear here, or beside the card that this is in. */
export function useUnfold(where: "here" | "beside" = "here"): (title: string) => void {
  const around = useContext(Around);
  return (title) => {
    openness([...around.slice(0, where === "here" ? undefined : -1), title]).value = true;
  };
}

export function Scope({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const around = useContext(Around);
  // The same list each time, or everything within would be drawn again.
  const titles = useMemo(() => [...around, title], [around, title]);
  return <Around.Provider value={titles}>{children}</Around.Provider>;
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <section class="group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <Scope title={title}>{children}</Scope>
    </section>
  );
}

export function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <fieldset class="part">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

interface CardProps {
  title: string;
  note?: string;
  /** Shown even while it is folded. */
  warning?: string;
  isOpen?: boolean;
  children: ComponentChildren;
}

export function Card({ title, note, warning, isOpen, children }: CardProps): VNode {
  const titles = [...useContext(Around), title];
  const open = openness(titles, isOpen);
  const toggle = (event: Event): void => {
    event.preventDefault();
    open.value = !open.value;
  };
  // What is folded away is not built, so a cast of hundreds costs little.
  return (
    <details class="card" open={open.value} aria-label={title}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, and keys click it too */}
      <summary onClick={toggle}>
        <span class="name">{title}</span>
        <span class="note">{note}</span>
        {warning && <span class="warning">{warning}</span>}
      </summary>
      {open.value && (
        <div class="card-body">
          <Scope title={title}>{children}</Scope>
        </div>
      )}
    </details>
  );
}

/** Renames what its card stands for, and keeps the card unfolded. */
export function NameField(props: { label?: string; value: string; onChange(name: string): unknown }): VNode {
  const unfold = useUnfold("beside");
  const rename = (name: string): void => {
    unfold(name);
    props.onChange(name);
  };
  return <TextField label={props.label ?? "Name"} value={props.value} onChange={rename} />;
}

/** `onAdd` gives the title of the card that it adds, if there is one. */
export function AddButton({ label, onAdd }: { label: string; onAdd(): unknown }): VNode {
  const unfold = useUnfold();
  const add = (): void => {
    const title = onAdd();
    if (typeof title === "string") unfold(title);
  };
  return (
    <button type="button" class="add" onClick={add}>
      {label}
    </button>
  );
}

interface ItemProps {
  name: string;
  onRemove(): unknown;
  /** Given where order matters. */
  order?: { list: Place; index: number };
}

export function ItemButtons({ name, onRemove, order }: ItemProps): VNode {
  const moves = Object.entries({ earlier: -1, later: 1 }).flatMap(([word, by]) => {
    if (!order?.list.items[order.index + by]) return [];
    const move = (): unknown => change(order.list.at(order.index).swapping(order.index + by));
    return (
      <button key={word} type="button" class="link" aria-label={`Move ${name} ${word}`} onClick={move}>
        Move {word}
      </button>
    );
  });
  return (
    <div class="item-buttons">
      {moves}
      <button type="button" class="link danger" onClick={onRemove}>
        Remove {name}
      </button>
    </div>
  );
}
