import { attempt, InputError } from "../../scenario/problems.js";
import type { ScenarioSource } from "../../scenario/source.js";
import { type Alteration, ruleAlterations } from "../paired/alterations.js";
import { type Effect, ranked } from "../paired/effects.js";
import { measurePaired, type PairedOptions, type PairedResult } from "../paired/paired.js";
import { rulesBearingOn } from "../scenes.js";
import { alternativesTo, whyNoMatter } from "./alternatives.js";

export interface OtherReading {
  /** The assumed rule, under `rules`. */
  path: string;
  meaning: string;
  /** More than one where two values only make sense together, such as the stealth die and its base. */
  changes: Alteration[];
}

export interface ReadingEffect extends OtherReading, Effect {}

export interface ReadingsResult extends PairedResult<"readings"> {
  /** Largest effect first, either way. */
  readings: ReadingEffect[];
  /** These were not played. */
  cannotMatter: (OtherReading & { reason: string })[];
  /** Readings that the scenario cannot be played under, as when a house rule would lapse. Absent if there are none. */
  cannotPlay?: (OtherReading & { reason: string })[];
}

/** How far each other reading of an assumed rule moves the result, one at a time, from the rules in force. */
export async function readings(source: ScenarioSource, options: PairedOptions = {}): Promise<ReadingsResult> {
  const { scenario: before } = source;
  const assumed = rulesBearingOn(before).filter((rule) => rule.source === "assumed");
  const cannotPlay: ReadingsResult["cannotMatter"] = [];
  const others = assumed.flatMap((rule) =>
    alternativesTo(rule).flatMap((alternative) => {
      const { path, meaning } = rule;
      const settings = Object.entries(alternative).map(([key, value]) => [`rules.${key}`, value]);
      const variant = attempt(() => source.with(Object.fromEntries(settings)));
      if (variant instanceof InputError) {
        const changes = [{ path: `rules.${path}`, before: rule.value, after: alternative[path] }];
        const [{ message, remedy }] = variant.problems;
        cannotPlay.push({ path, meaning, changes, reason: [message, remedy].filter(Boolean).join(". ") });
        return [];
      }
      const { scenario } = variant;
      const changes = ruleAlterations(before.rules, scenario.rules);
      if (changes.length === 0) return [];
      return {
        label: path,
        scenario,
        reading: { path, meaning, changes },
        reason: whyNoMatter(path, before, scenario),
      };
    }),
  );
  const open = others.filter(({ reason }) => reason === undefined);
  const { result, effects } = await measurePaired("readings", { label: before.name, scenario: before }, open, options);
  const rows = open.map(({ reading }, index) => ({ ...reading, ...effects[index] }));
  return {
    ...result,
    readings: ranked(before.kind, rows),
    cannotMatter: others.flatMap(({ reading, reason }) => (reason === undefined ? [] : { ...reading, reason })),
    ...(cannotPlay.length > 0 && { cannotPlay }),
  };
}
