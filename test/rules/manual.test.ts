import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULE_OPTIONS } from "../../src/rules/sources.js";
import { ROOT } from "../support/scenarios.js";

const page = readFileSync(`${ROOT}docs/rules.md`, "utf8");
const rules = [...page.matchAll(/^\|.+\| (stated|companion|assumed) \|(.*)\|(.+)\|$/gm)].map(
  ([, source, option, links]) => ({
    source,
    path: option.replace(/[` ]/g, ""),
    tests: [...links.matchAll(/\(\.\.\/(.+?)\)/g)].map(([, file]) => file),
  }),
);

describe("the manual's table of rules", () => {
  it("has every option with its source, and no other", () => {
    const listed = (options) => options.flatMap(({ path, source }) => (path ? `${path} ${source}` : [])).sort();
    expect(listed(rules)).toEqual(listed(RULE_OPTIONS));
  });

  it("names a test that exists for every rule", () => {
    expect(rules.filter(({ tests }) => tests.length === 0 || tests.some((file) => !existsSync(ROOT + file)))).toEqual(
      [],
    );
  });

  it("is followed by every reading of every option", () => {
    const rowOf = (path) => page.split("\n").find((line) => line.startsWith(`| \`${path}\` |`));
    for (const { path, readings = [] } of RULE_OPTIONS) {
      for (const reading of readings) expect(rowOf(path)).toContain(`\`${reading}\``);
    }
  });
});
