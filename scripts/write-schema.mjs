// The package ships the JSON Schema, for editors, as potestas-sim/schema.json.
import { writeFileSync } from "node:fs";
import { renderJson } from "../dist/report/render/data.js";
import { scenarioJsonSchema } from "../dist/scenario/schema/json-schema.js";

writeFileSync("dist/schema.json", renderJson(scenarioJsonSchema()));
