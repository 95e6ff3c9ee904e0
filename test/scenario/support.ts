import { InputError } from "../../src/scenario/problems.js";
import { memoryFiles, openScenario } from "../../src/scenario/source.js";

export const DUEL = `party:
  - name: Brenna
    skills: { melee: 5, evade: 5, endure: 5 }
    attacks: [{ skill: melee }]
opponents:
  - name: Rival
    skills: { melee: 4, evade: 3, endure: 2 }
    attacks: [{ skill: melee }]
`;

export const open = (text, others = {}, overrides = {}) =>
  openScenario("main.yaml", memoryFiles({ "main.yaml": text, ...others }), overrides);

export const load = (text, others = {}, overrides = {}) => open(text, others, overrides).scenario;

/** The message of the InputError that the action must throw. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("The input was accepted");
}

export const refused = (text, others = {}, overrides = {}) => refusal(() => open(text, others, overrides));
