import type { VNode } from "preact";
import { capitalised } from "../../../report/text.js";
import { DEFAULT_RULESET, type Ruleset } from "../../../rules/ruleset.js";
import type { Kind } from "../../../rules/setups.js";
import { isCountTable, type RuleInForce, rulesInForce } from "../../../rules/sources.js";
import { isMap } from "../../../scenario/origins.js";
import { Card } from "./cards.js";
import { Select, Slider, titled } from "./fields.js";
import type { Place } from "./place.js";

/** The parts of the ruleset that each kind plays by. */
const PARTS: Record<Kind, Exclude<keyof Ruleset, "house">[]> = {
  challenge: ["challenge", "counts", "checks"],
  check: ["checks"],
  stealth: ["stealth"],
  adventure: ["challenge", "counts", "checks", "stealth"],
};
const TITLES = {
  challenge: "Challenge rules",
  counts: "The formula for counts",
  checks: "Dice",
  stealth: "Stealth rules",
};
const DICE = ["d20", "2d10", "3d6"];
const USUAL = new Map(rulesInForce(DEFAULT_RULESET).map(({ path, value }) => [path, value]));

const isDie = ({ path }: RuleInForce): boolean => path.endsWith(".die");

/** Room either side of the default. */
function rangeAround(usual: unknown, isSigned: boolean): [number, number] {
  const reach = Math.max(Math.abs(Number(usual)) * 2, 10);
  return [isSigned ? -reach : 0, reach];
}

function Reading({ place, rule }: { place: Place; rule: RuleInForce }): VNode {
  const { meaning, value } = rule;
  const usual = USUAL.get(rule.path);
  const set = (to: unknown, ...inner: string[]): unknown =>
    place.at("rules", ...rule.path.split("."), ...inner).set(to);
  const choices = rule.readings ?? (isDie(rule) ? DICE : undefined);
  if (choices) {
    const nameOf = (one: unknown): string => {
      const name = typeof one === "boolean" ? (one ? "Yes" : "No") : isDie(rule) ? `${one}` : capitalised(`${one}`);
      return one === usual ? `${name} (default)` : name;
    };
    return (
      <Select
        label={meaning}
        value={`${value}`}
        options={choices.map((one): [string, string] => [`${one}`, nameOf(one)])}
        onChange={(chosen) => set(choices.find((one) => `${one}` === chosen))}
      />
    );
  }
  if (!isMap(value) || !isMap(usual)) {
    return (
      <Slider label={meaning} value={Number(value)} range={rangeAround(usual, false)} onChange={(to) => set(to)} />
    );
  }
  const isSigned = Object.values(usual).some((part) => Number(part) < 0);
  return (
    <fieldset>
      <legend>{meaning}</legend>
      {Object.entries(value).map(([key, part]) => (
        <Slider
          key={key}
          label={titled(key)}
          value={Number(part)}
          range={rangeAround(usual[key], isSigned)}
          onChange={(to) => set(to, key)}
        />
      ))}
    </fieldset>
  );
}

/** The rules that are our own reading, and the dice. Any other can be changed in the text. */
export function Readings({ place, kind, rules }: { place: Place; kind: Kind; rules: Ruleset }): VNode {
  const inForce = rulesInForce(rules).filter(
    (rule) => (rule.source === "assumed" && !isCountTable(rule)) || isDie(rule),
  );
  return (
    <>
      {PARTS[kind].map((part) => {
        const own = inForce.filter(({ path }) => path.startsWith(`${part}.`));
        const changed = own.filter((rule) => rule.changed).length;
        return (
          <Card key={part} title={TITLES[part]} note={changed > 0 ? `${changed} changed` : "Defaults"}>
            <div class="readings">
              {own.map((rule) => (
                <Reading key={rule.path} place={place} rule={rule} />
              ))}
            </div>
          </Card>
        );
      })}
    </>
  );
}
