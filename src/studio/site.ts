// The page and its scripts, as `npm run build` has bundled them.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve("potestas-sim/package.json"));

const PAGE = "index.html";

/** Policies and charts are compiled to functions, and the editor writes its own style sheet. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** By name. The page states its own policy, since a static host sends none. */
export function siteFiles(): Map<string, string> {
  const folder = join(PACKAGE_FOLDER, "dist", "studio", "site");
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  return files.set(PAGE, (files.get(PAGE) as string).replace("CONTENT_POLICY", CONTENT_POLICY));
}
