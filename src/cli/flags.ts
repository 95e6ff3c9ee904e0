// The flags that only the command line has.
import { out } from "../library/options.js";
import { toggle } from "../options/option.js";

export const json = toggle({ label: "JSON", help: "Print one JSON document instead of text", incidental: true });

/** What `Invocation.deliver` obeys. */
export const REPORT_FLAGS = {
  out,
  json: { ...json, help: "Print one JSON document, and write no files unless --out is given" },
};
