// The library. An analysis is offered through `analyse` in library/analyse.ts, and exported here.
export { type LoadOptions, load, type ScenarioInput } from "./library/analyse.js";
export { InputError, type Problem } from "./scenario/problems.js";
