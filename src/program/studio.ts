import { once } from "node:events";
import { existsSync } from "node:fs";
import { defineCommand } from "../cli/command.js";
import { print } from "../cli/streams.js";
import { optional } from "../options/option.js";
import { path as anyPath, wholeNumber } from "../options/readers.js";
import { plural } from "../report/numbers.js";
import { printable } from "../report/text.js";

/** A browser keeps unsaved edits by port, so the usual one is always the same. */
const DEFAULT_PORT = 4620;

export const studio = defineCommand({
  name: "studio",
  operands: "[PATH]",
  summary: "Open a workbench in the browser: move a slider, see the balance move",
  flags: {
    port: optional(wholeNumber(0, 65_535), {
      label: "Port",
      help: "The port on this machine, or 0 for any free one",
      byDefault: String(DEFAULT_PORT),
      whyUnused: (values) => values.export !== undefined && "an export uses no port",
    }),
    export: optional(anyPath, {
      label: "Export",
      help: "Write the studio and the scenarios to this folder as a static site",
    }),
  },
  examples: [
    ["studio", "Work on the scenarios in ./scenarios, or else in this folder"],
    ["studio crypt.yaml --port 8000", "Work on one"],
    ["studio scenarios --export site", "Make a site to host for playtesters"],
  ],
  async run({ operands, flags, signal }) {
    const [path = existsSync("scenarios") ? "scenarios" : "."] = operands;
    if (flags.export === undefined) {
      const { serveStudio } = await import("../studio/server.js");
      const { url, close } = await serveStudio(path, flags.port ?? DEFAULT_PORT);
      await print(`The studio is at ${url}\nIt never writes to your files. Press Ctrl-C to stop it.\n`);
      if (!signal.aborted) await once(signal, "abort");
      return close();
    }
    const { exportStudio } = await import("../studio/export.js");
    const scenarios = exportStudio(path, flags.export);
    const lines = [
      `Exported the studio with ${plural(scenarios.length, "scenario")} to ${flags.export}:`,
      ...scenarios.map((scenario) => `  ${scenario.path}`),
      "Put that folder on any static web host.",
    ];
    await print(`${lines.map(printable).join("\n")}\n`);
  },
});
