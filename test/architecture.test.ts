import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "./support/scenarios.js";

/** A folder imports only from itself and from earlier layers, so two that share a layer know nothing of each other. */
const LAYERS = [
  ...["rules", "policy", "scenario", "options", "stats", "engine", "analysis", "report", "questions"].map((one) => [
    one,
  ]),
  ["library"],
  ["cli", "studio", "index"],
  ["program"],
];
const folderOf = (path) => path.split(/[/.]/)[0];
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

const FILES = readdirSync(`${ROOT}src`, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(`${ROOT}src/${path}`, "utf8");
    const code = text.replace(/^\s*(\/\/|\/?\*).*$/gm, "");
    return {
      path,
      code,
      imports: [...code.matchAll(/\b(?:from |import |import\()"([^"]+)"/g)].map(([, name]) => name),
    };
  });

describe("the source", () => {
  it("lies in the known layers", () => {
    expect(FILES.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
  });

  it("has no import cycles, even of types", () => {
    const withoutEnding = (path) => path.replace(/\.(js|tsx?)$/, "");
    const linked = new Map(
      FILES.map(({ path, imports }) => [
        withoutEnding(path),
        imports
          .filter((name) => name.startsWith("."))
          .map((name) => withoutEnding(posix.join(posix.dirname(path), name))),
      ]),
    );
    const [cycles, seen] = [[], new Set()];
    const visit = (file, trail) => {
      if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
      if (seen.has(file)) return;
      seen.add(file);
      for (const next of linked.get(file) ?? []) visit(next, [...trail, file]);
    };
    for (const file of linked.keys()) visit(file, []);
    expect(cycles).toEqual([]);
  });

  it("imports one way", () => {
    const links = FILES.flatMap(({ path, imports }) =>
      imports.filter((name) => name.startsWith(".")).map((name) => [path, posix.join(posix.dirname(path), name)]),
    );
    expect(links.length).toBeGreaterThan(FILES.length);
    expect(links.filter(([from, to]) => folderOf(to) !== folderOf(from) && layerOf(to) >= layerOf(from))).toEqual([]);
  });
});

describe.each(["rules", "policy"])("src/%s", (folder) => {
  const offenders = (offends) => FILES.filter((file) => file.path.startsWith(`${folder}/`) && offends(file));

  it("uses none of Node's modules", () => {
    expect(offenders(({ imports }) => imports.some(isBuiltin)).map(({ path }) => path)).toEqual([]);
  });

  it("has no luck or clock of its own", () => {
    const luck = /Math\.random|\bcrypto\b|seedrandom|\bDate\b|performance\./;
    expect(offenders(({ code }) => luck.test(code)).map(({ path }) => path)).toEqual([]);
  });
});
