// A question's form, made from the same declaration as its command's flags.
import type { VNode } from "preact";
import * as z from "zod";
import type { Entries, Field } from "../../../questions/form.js";
import { Card } from "../controls/cards.js";
import { asWritten, type Option, Select, TextField, Toggle } from "../controls/fields.js";
import { entry } from "../store/entries.js";
import { Kept } from "../store/kept.js";

const forms = new Kept(2, "form", z.record(z.string(), z.union([z.string(), z.boolean()])));

const keyOf = (form: string): string => `${form} ${entry.value.id}`;

/** What has been entered in this form for the open scenario. */
export const entriesIn = (form: string): Entries => forms.get(keyOf(form)) ?? {};

export function enterIn(form: string, name: string, value: string | boolean): void {
  const { [name]: _, ...others } = forms.get(keyOf(form)) ?? {};
  forms.set(keyOf(form), value ? { ...others, [name]: value } : others);
}

interface FormProps {
  name: string;
  fields: Field[];
  /** The names of those that are always in view. By default, all. */
  leading?: string[];
  /** What the studio enters in a field that is left blank. */
  presets: Entries;
  /** For a field that names a file or a member, what there is to choose from. */
  choices: Record<string, string[]>;
}

function FormField({ field, name, presets, choices }: FormProps & { field: Field }): VNode {
  const { label, control, repeats, example } = field;
  const value = entriesIn(name)[field.name] ?? "";
  const set = (to: string | boolean): void => enterIn(name, field.name, to);
  const usual = `${presets[field.name] ?? field.byDefault ?? ""}`.replaceAll("`", "");
  if (control.type === "switch") return <Toggle label={label} value={value === true} onChange={set} />;
  const options: readonly Option[] | undefined =
    control.type === "choice" ? control.choices : choices[field.name]?.map(asWritten);
  if (options) {
    return <Select label={label} value={`${value}`} options={[["", usual || "None"], ...options]} onChange={set} />;
  }
  const hint = usual || (example && `Such as ${example}`);
  const lines = `${value}`.split("\n").filter(Boolean);
  const setLine = (at: number, text: string): void => set(lines.toSpliced(at, 1, text).filter(Boolean).join("\n"));
  return (
    <>
      {(repeats || lines.length === 0 ? [...lines, ""] : lines).map((line, at) => (
        <TextField
          key={at}
          label={at === 0 ? label : `${label} (${at + 1})`}
          value={line}
          hint={at === 0 ? hint : "Add another"}
          onChange={(text) => setLine(at, text)}
          onEmpty={() => setLine(at, "")}
        />
      ))}
    </>
  );
}

export function Form(props: FormProps): VNode {
  const { name, fields, leading } = props;
  const isLeading = (field: Field): boolean => leading?.includes(field.name) ?? true;
  const others = fields.filter((field) => !isLeading(field));
  const changed = others.filter((field) => entriesIn(name)[field.name]);
  const rowOf = (some: Field[]): VNode => (
    <div class="form">
      {some.map((field) => (
        <div key={field.name} class="option">
          <FormField {...props} field={field} />
          <p class="muted">{field.help}</p>
        </div>
      ))}
    </div>
  );
  return (
    <div class="asking">
      {rowOf(fields.filter(isLeading))}
      {others.length > 0 && (
        <Card title="More options" note={changed.map(({ label }) => label).join(", ")}>
          {rowOf(others)}
        </Card>
      )}
    </div>
  );
}
