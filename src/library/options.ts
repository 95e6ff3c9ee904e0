// The options that need Node: files, code and threads. The command line and the library both take them.
import { statSync } from "node:fs";
import { parse } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Option, optional, type Values } from "../options/option.js";
import { path, settings, wholeNumber } from "../options/readers.js";
import { InputError, quote, refuse } from "../scenario/problems.js";
import { nameKey } from "../scenario/readers.js";
import type { Overrides } from "../scenario/source.js";

export const DEFAULT_OUT = "reports";
const MOST_WORKERS = 256;

/** Modules by the name that a scenario calls them. Once read, each is a URL. */
const plugins: Option<Record<string, string | URL>, false> = {
  label: "Plug-ins",
  flag: "plugin",
  help: "Load a custom policy's code: name=./policy.mjs, or ./name.mjs",
  control: { type: "path" },
  isRequired: false,
  repeats: true,
  fromTyped: (texts) => texts.map(splitPlugin),
  read(given) {
    const pairs = Array.isArray(given) ? given : typeof given === "object" && given ? Object.entries(given) : undefined;
    if (pairs?.every(Array.isArray)) return pluginModules(pairs as [string, string | URL][]);
    return refuse(given, "a map of modules", 'Write { cautious: "./cautious.mjs" }');
  },
};

export const LOAD_OPTIONS = {
  set: {
    ...optional(settings, { label: "Changes", help: "Change a value: path=value, such as successes=7" }),
    repeats: true,
  },
  rules: optional(path, { label: "Rules", help: "A ruleset file, laid over the scenario's own rules" }),
  plugins,
};

export type LoadOptions = Values<typeof LOAD_OPTIONS>;

export const workers = optional(wholeNumber(1, MOST_WORKERS), {
  label: "Threads",
  help: "Threads to use",
  byDefault: "one per core",
  incidental: true,
});

export const out = optional(path, {
  label: "Folder",
  help: "The folder for reports",
  byDefault: DEFAULT_OUT,
  incidental: true,
});

/** For the loader, from options that have been read. */
export function overridesOf({ set, rules, plugins = {} }: LoadOptions): Overrides {
  return { set, rules, customPolicies: plugins as Record<string, string> };
}

/** `name=./policy.mjs`, or a bare path, whose policy is named after the file. */
function splitPlugin(text: string): [name: string, path: string] {
  const named = /^([^=/\\]+)=(.*)$/s.exec(text);
  return named ? [named[1].trim(), named[2]] : [parse(text).name, text];
}

/** Module URLs by policy name. Paths count from the working folder. Nothing is loaded yet. */
function pluginModules(plugins: readonly (readonly [string, string | URL])[]): Record<string, string> {
  const names = plugins.map(([name]) => nameKey(name));
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined) {
    throw new InputError({ message: `Two policies are called ${quote(twice)}`, remedy: "Give each its own name" });
  }
  const modules = plugins.map(([name, where]) => {
    const path = String(where).startsWith("file:") ? fileURLToPath(where) : String(where);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      refuse(path, "a file", "Name a JavaScript module, such as ./cautious.mjs");
    }
    return [name, pathToFileURL(path).href];
  });
  return Object.fromEntries(modules);
}
