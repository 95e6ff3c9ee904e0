import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package in a bundle, from esbuild's metafile. */
export function licencesIn({ inputs }) {
  const folders = Object.keys(inputs).flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  });
  return notices.join("\n\n----\n\n");
}
