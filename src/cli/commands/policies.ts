import { oneOf } from "../../options/readers.js";
import { BUILT_IN_POLICIES, DEFAULT_POLICY } from "../../policy/built-in.js";
import { command, table } from "../../report/document.js";
import { defineCommand } from "../command.js";
import { json } from "../flags.js";
import { type Invocation, printJson } from "../invocation.js";
import { print } from "../streams.js";

export const policies = defineCommand({
  name: "policies",
  operands: "[NAME]",
  summary: "List the built-in policies and condition terms, or print one policy to copy",
  flags: { json },
  examples: [
    ["policies", "See what there is"],
    ["policies tactical > my-tactical.yaml", "Make a policy file to change"],
  ],
  async run(cli) {
    if (cli.operands.length === 0) return listAll(cli);
    const name = oneOf([...BUILT_IN_POLICIES.keys()]).read(cli.operands[0]);
    const copy = { policies: { [`my-${name}`]: BUILT_IN_POLICIES.get(name) } };
    if (cli.flags.json) return printJson(copy);
    const { stringify } = await import("yaml");
    const use = `# Paste this into a scenario, or save it as a policy file. Then use it: policy: { party: my-${name} }\n`;
    await print(use + stringify(copy, { lineWidth: 0 }));
  },
});

async function listAll(cli: Invocation): Promise<void> {
  const { TERMS } = await import("../../policy/terms.js");
  const policies = [...BUILT_IN_POLICIES].map(([name, script]) => ({ name, ...script }));
  const terms = [...TERMS].map(([name, { type, meaning }]) => ({ name, type, meaning }));
  const policyRows = policies.map(({ name, description = "" }) => [
    name === DEFAULT_POLICY ? `${name} (default)` : name,
    description,
  ]);
  const termRows = terms.map(({ name, type, meaning }) => [name, type, meaning]);
  const blocks = [
    table(["Name", "How it plays"], policyRows, "Built-in policies"),
    table(["Term", "Type", "Meaning"], termRows, "Terms for a rule's `when` condition"),
    command("potestas policies tactical", "Print one, to copy and change:"),
  ];
  await cli.showBlocks(blocks, { format: 1, policies, terms });
}
