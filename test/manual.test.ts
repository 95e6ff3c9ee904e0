import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "./support/scenarios.js";

const proseOf = (file) => readFileSync(file, "utf8").replace(/```.*?```/gs, "");

/** As GitHub makes them from headings. */
const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(globSync(["*.md", "docs/*.md"], { cwd: ROOT }))("%s links only to files and headings that exist", (page) => {
  const file = join(ROOT, page);
  const links = [...proseOf(file).matchAll(/\]\((?!https?:)(.+?)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
