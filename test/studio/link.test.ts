import { randomBytes } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { packed, unpacked } from "../../src/studio/page/store/link.js";
import { zipOf } from "../../src/studio/page/store/project.js";
import { runs } from "../support/runs.js";

const linkTo = (data: unknown) => `1.${deflateRawSync(JSON.stringify(data)).toString("base64url")}`;
const withText = (text: string) => ({ path: "a.yaml", files: { "a.yaml": text, "../shared/b.yaml": "b" } });

it("carries any text in characters that a URL leaves alone", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const link = packed(withText(text));
      expect(link).toMatch(/^[\w.-]+$/);
      expect(unpacked(link)).toEqual(withText(text));
    }),
    runs(),
  );
});

it("opens a link in the first format, whoever compressed it", () => {
  expect(unpacked(linkTo(withText("name: Ö")))).toEqual(withText("name: Ö"));
});

it("says when a link was cut short, or is from a later release", () => {
  expect(() => unpacked(packed(withText("party: []")).slice(0, -9))).toThrow("cut short");
  expect(() => unpacked("")).toThrow("cut short");
  expect(() => unpacked("2.abc")).toThrow("later release");
});

it("neither makes nor opens a link that is too large", () => {
  expect(() => packed(withText(randomBytes(40_000).toString("hex")))).toThrow("at most 32,000 characters");
  expect(() => packed(withText("a".repeat(600_000)))).toThrow("500,000 bytes");
  expect(() => unpacked(`1.${"A".repeat(40_000)}`)).toThrow("at most 32,000 characters");
  expect(() => unpacked(linkTo(withText("a".repeat(5_000_000))))).toThrow("damaged");
});

it.each(["/etc/a.yaml", "a/../../b.yaml", "..\\a.yaml", ".."])("refuses a link with a file at %s", (path) => {
  expect(() => unpacked(linkTo({ path, files: { [path]: "" } }))).toThrow("damaged");
});

it("zips files from above the scenario's folder without leaving the archive", () => {
  expect(Object.keys(unzipSync(zipOf(withText("a"))))).toEqual(["scenario/a.yaml", "shared/b.yaml"]);
});
