import type { VNode } from "preact";
import { capitalised } from "../../../report/text.js";
import type { Circumstance } from "../../../rules/member.js";
import { change } from "../store/workspace.js";
import { Slider, TextField } from "./fields.js";
import { isSameName } from "./names.js";
import type { Place } from "./place.js";

interface ModifiersProps {
  /** Of the map of labels and sizes. */
  place: Place;
  modifiers: Circumstance[];
  /** Stages that share a modifier through an anchor are meant to stay alike. */
  isShared?: boolean;
  adding?: string;
}

export function Modifiers({ place, modifiers, isShared, adding = "Add a modifier" }: ModifiersProps): VNode {
  const set = (label: string, size: number): unknown => change(place.at(label).setting(size, isShared));
  return (
    <>
      {modifiers.map(({ label, size }) => (
        <Slider
          key={label}
          label={capitalised(label)}
          value={size}
          range={[-10, 10]}
          onChange={(value) => set(label, value)}
          onRemove={place.at(label).remove}
        />
      ))}
      {modifiers.length > 0 && <p class="hint">Positive is harder</p>}
      <TextField
        label={adding}
        value=""
        hint="Such as poor light"
        onChange={(label) => modifiers.some((one) => isSameName(one.label, label)) || set(label, 2)}
      />
    </>
  );
}
