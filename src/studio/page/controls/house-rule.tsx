// The controls of one house rule: whom it is for, and each of its numbers.
import type { VNode } from "preact";
import type { HouseRule } from "../../../rules/house/house-rule.js";
import { EXPRESSION_KEYS, type ExpressionKey } from "../../../rules/house/reading.js";
import { asWritten, Select, Slider, TextField } from "./fields.js";
import type { Place } from "./place.js";

const FIELDS: Record<ExpressionKey, { label: string; range: [number, number] }> = {
  when: { label: "When", range: [0, 20] },
  uses: { label: "Uses", range: [0, 10] },
  bonus: { label: "Bonus", range: [-10, 10] },
  extra: { label: "Extra", range: [0, 5] },
  difficulty: { label: "Difficulty", range: [0, 30] },
};

/** A whole number, with any term and sign before it: "side.margin <= 2". */
const NUMBER_IN_EXPRESSION = /((?:[A-Za-z][\w.]*\s*)?[-+*/<>=!]+\s*)?(?<![\w.])(\d+)(?![\w.])/g;

function Amount({ place, name, value }: { place: Place; name: ExpressionKey; value: number | string }): VNode {
  const { label, range } = FIELDS[name];
  // The loader reads a number from text, but JSON should not have it in quotes.
  const enter = (text: string): unknown => place.set(/^[-+]?\d+$/.test(text) ? Number(text) : text);
  if (typeof value === "number") return <Slider label={label} value={value} range={range} onChange={place.set} />;
  return (
    <>
      <TextField label={label} value={value} onChange={enter} onEmpty={place.remove} />
      {[...value.matchAll(NUMBER_IN_EXPRESSION)].map(({ 0: whole, 1: before = "", 2: digits, index }, at) => (
        <Slider
          key={at}
          label={before.replace(/^me\.skills\./, "").trim() || `${label}, number ${at + 1}`}
          value={Number(digits)}
          range={FIELDS.when.range}
          onChange={(to) => place.set(value.slice(0, index) + before + to + value.slice(index + whole.length))}
        />
      ))}
    </>
  );
}

export function HouseRuleSheet({ place, rule, groups }: { place: Place; rule: HouseRule; groups: string[] }): VNode {
  const amounts: Partial<Record<ExpressionKey, number | string>> = rule;
  return (
    <>
      <Select
        label="For"
        value={rule.for?.join(", ") ?? ""}
        options={[["", "Everyone"], ["party", "The party"], ["opponents", "The opponents"], ...groups.map(asWritten)]}
        onChange={place.at("for").setOrRemove}
      />
      {EXPRESSION_KEYS.map((name) => {
        const value = amounts[name];
        return value !== undefined && <Amount key={name} place={place.at(name)} name={name} value={value} />;
      })}
      {"die" in rule && rule.die && <TextField label="Dice" value={rule.die} onChange={place.at("die").set} />}
    </>
  );
}
