import { rulesBearingOn } from "../../analysis/scenes.js";
import { isCountTable } from "../../rules/sources.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Block, type Cell, paragraph, type Section, section, table } from "../document.js";
import { listed } from "../text.js";

/** "minor 1, typical 2, major 3", or of a count table, "typical heroic [2, 1, 0, 1]". */
export function ruleValue(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  if (Object.keys(value).length === 0) return "none";
  return Object.entries(value)
    .map(([key, part]) => `${key} ${Array.isArray(part) ? `[${ruleValue(part)}]` : ruleValue(part)}`)
    .join(", ");
}

export function changedRulesNote(scenario: Scenario): Block[] {
  const changed = rulesBearingOn(scenario).filter((rule) => rule.changed);
  const settings = changed.map(({ path, value }) => {
    if (isCountTable({ path })) return `${path} (a table)`;
    return typeof value === "object" ? `${path} (${ruleValue(value)})` : `${path} = ${value}`;
  });
  return changed.length > 0 ? [paragraph(`Changed from the default rules: ${listed(settings, 5)}.`)] : [];
}

/** Our own readings and whatever has been changed. */
export function readingsSection(scenario: Scenario): Section {
  const rows = rulesBearingOn(scenario)
    .filter(({ source, changed }) => changed || source === "assumed")
    .map(({ meaning, value, source, changed, path }): Cell[] => [
      meaning,
      changed ? { text: `${ruleValue(value)} (changed)`, tone: "warning" } : ruleValue(value),
      source,
      { text: path, tone: "muted" },
    ]);
  if (rows.length === 0)
    return section(
      "Readings in force",
      paragraph("The rules are the defaults, and no assumed option bears on this scenario."),
    );
  return section(
    "Readings in force",
    paragraph(
      "A stated rule is on one of the rulebook's two pages, and a companion rule on another page of the author's. An assumed rule is our reading of a gap, and another reading may give other odds.",
    ),
    table(["Rule", "In force", "Source", "Option under rules"], rows),
  );
}
