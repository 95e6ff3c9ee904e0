import { defineCommand } from "../command.js";
import { json } from "../flags.js";
import { printJson } from "../invocation.js";

export const schema = defineCommand({
  name: "schema",
  summary: "Print the JSON Schema of scenario files, for editors",
  flags: { json: { ...json, help: "Changes nothing: the schema is always JSON" } },
  examples: [["schema > .potestas.schema.json", "Refresh the schema that init wrote"]],
  async run() {
    const { scenarioJsonSchema } = await import("../../scenario/schema/json-schema.js");
    await printJson(scenarioJsonSchema());
  },
});
