import { readFileSync } from "node:fs";
import { loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";

const EXPECTED = JSON.parse(readFileSync("test/cases/expected.json", "utf8"));

export const caseOf = (name, set = {}) => loadScenario(`test/cases/${name}.yaml`, { set });

export const expected = (name, set = {}) =>
  EXPECTED.find((row) => row.file === `${name}.yaml` && JSON.stringify(row.set) === JSON.stringify(set));

export const fighter = (name, more = {}) => ({
  name,
  skills: { melee: 5, evade: 5, endure: 5 },
  attacks: [{ skill: "melee" }],
  ...more,
});

export const fight = (more = {}) =>
  scenarioFromObject({ party: [fighter("Ann"), fighter("Bo")], opponents: [fighter("Ogre"), fighter("Imp")], ...more });

export const IDLE = { rules: [{ do: "pass" }] };
