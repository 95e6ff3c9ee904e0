import { DEFAULT_RULESET, type Ruleset } from "../../rules/ruleset.js";
import type { Library } from "../library.js";
import { merged, placeOf, resetsOf, without } from "../origins.js";
import { fileKeys } from "../schema/forms.js";
import type { WrittenRules } from "../schema/ruleset.js";
import { withCheckedHouseRules } from "./house.js";

/** The default ruleset under these changes. Later wins. */
export function resolveRules(layers: (WrittenRules | undefined)[], library: Library): Ruleset {
  const rules = mergedRules(layers, library);
  return rules.house ? withCheckedHouseRules(rules, library.findings) : rules;
}

/** The same, with the house rules as they are written. A later setting may yet complete one. */
export function mergedRules(layers: (WrittenRules | undefined)[], library: Library): Ruleset {
  const given = layers.filter((layer) => layer !== undefined);
  const lastWithoutFile = given.findLastIndex((layer) => resetsOf(layer).includes("extends"));
  const changes = given
    .map((layer, index) => changesIn(index < lastWithoutFile ? without(layer, ["extends"]) : layer, library))
    .reduce((sofar, layer) => merged(sofar, layer), {});
  return given.length === 0 ? DEFAULT_RULESET : merged(DEFAULT_RULESET, changes, { isDefaults: true });
}

function changesIn(layer: WrittenRules, library: Library): object {
  const base =
    layer.extends === undefined
      ? undefined
      : library.load("ruleset", layer.extends, placeOf(layer, "extends"), (file) => changesIn(file, library));
  return merged(base, without(layer, ["extends", ...Object.keys(fileKeys)]));
}
