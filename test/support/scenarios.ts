import { fileURLToPath } from "node:url";
import { loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const scenarioOf = (written, overrides = {}) => scenarioFromObject(written, overrides).scenario;

export const loadCase = (file, set = {}) => loadScenario(`${ROOT}test/cases/${file}`, { set }).scenario;

/** Scores 5 in all that a plain fight uses, so two of them hit, and then wound, each other on a 10 or more. */
export const fighter = (name, { skills = {}, ...more } = {}) => ({
  name,
  skills: { melee: 5, evade: 5, endure: 5, ...skills },
  attacks: [{ name: "Sword", skill: "melee" }],
  ...more,
});

/** Has no attack, and so passes. */
export const bystander = (name, more = {}) => fighter(name, { attacks: [], ...more });

/** Earlier physical wounds with these totals. */
export const wounds = (...results) => results.map((result) => ({ result }));
