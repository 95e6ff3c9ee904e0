import { DEFAULT_RULESET, type Ruleset } from "../../rules/ruleset.js";
import type { Library } from "../library.js";
import { merged, placeOf, without } from "../origins.js";
import { fileKeys } from "../schema/forms.js";
import type { WrittenRules } from "../schema/ruleset.js";

/** The default ruleset under these changes. Later wins. */
export function resolveRules(layers: (WrittenRules | undefined)[], library: Library): Ruleset {
  return layers.reduce<Ruleset>(
    (rules, layer) => (layer ? merged(rules, changesIn(layer, library)) : rules),
    DEFAULT_RULESET,
  );
}

function changesIn(layer: WrittenRules, library: Library): object {
  const base =
    layer.extends === undefined
      ? undefined
      : library.load("ruleset", layer.extends, placeOf(layer, "extends"), (file) => changesIn(file, library));
  return merged(base, without(layer, ["extends", ...Object.keys(fileKeys)]));
}
