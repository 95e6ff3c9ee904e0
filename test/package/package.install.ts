import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { example, ROOT } from "../cli/support.js";

const scratch = mkdtempSync(join(tmpdir(), "potestas-package-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const exec = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });

function tarball() {
  exec(ROOT, "npm", "pack", "--pack-destination", scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith(".tgz")),
  );
}

/** A repository of the working tree, so that changes are tested before they are committed. It has no dist/. */
function gitUrl() {
  const repository = join(scratch, "repository");
  const files = exec(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  exec(repository, "git", "init");
  exec(repository, "git", "add", ".");
  exec(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Test");
  return `git+${pathToFileURL(repository)}`;
}

const PROGRAM = `
import { type CustomPolicy, explain, InputError, run } from "potestas-sim";

export const idle: CustomPolicy = { declare: (view) => ({ action: view.round > 3 ? "withdraw" : "pass" }) };

const result = await run("scenario.yaml", { trials: 3_000_000, workers: 2 });
const rounds: number = result.kind === "challenge" ? result.rounds.mean : 0;
// @ts-expect-error: the types are real.
const refusal = await run("scenario.yaml", { method: "guess" }).catch((error) => error instanceof InputError);
console.log(JSON.stringify({ outcomes: result.outcomes, rounds, refusal, kind: explain("scenario.yaml").kind }));
`;
const STRICT = { strict: true, skipLibCheck: false, module: "nodenext", target: "es2022", types: [] };

const QUIETLY = ["--no-audit", "--no-fund", "--prefer-offline"];
const CRYPT = "node_modules/potestas-sim/scenarios/crypt.yaml";
let packed: string;
let repository: string;
beforeAll(() => {
  [packed, repository] = [tarball(), gitUrl()];
});

/** The ways of docs/commands.md, with whichever npm and Node are on PATH. */
const WAYS = {
  "npm, from the tarball": (project) => exec(project, "npm", "install", "-D", ...QUIETLY, packed),
  "npm, from a git URL": (project) => {
    exec(project, "npm", "install", "-D", ...QUIETLY, "--allow-git=root", repository);
    // As the sample workflows do.
    exec(project, "npm", "ci", ...QUIETLY, "--allow-git=root");
  },
  ...(process.env.WITH_PNPM && {
    "pnpm, from the tarball": (project) => exec(project, "pnpm", "add", "-D", packed),
    "pnpm, from a git URL": (project) =>
      exec(project, "pnpm", "add", "-D", `--allow-build=potestas-sim@${repository}`, repository),
  }),
};

it("installs for every folder from the tarball", () => {
  const prefix = join(scratch, "global");
  exec(scratch, "npm", "install", "-g", "--prefix", prefix, ...QUIETLY, packed);
  expect(exec(scratch, join(prefix, "bin/potestas"), "run", example("crypt"))).toContain("Report:");
});

it.runIf(process.env.WITH_PNPM)("builds with pnpm, in a clone where git would write CRLF", () => {
  exec(scratch, "git", "clone", "--config", "core.autocrlf=true", repository.replace("git+", ""), "clone");
  const clone = join(scratch, "clone");
  exec(clone, "pnpm", "install");
  expect(readFileSync(join(clone, "src/index.ts"), "utf8")).not.toContain("\r");
  expect(exec(clone, process.execPath, "dist/cli/main.js", "run", "scenarios/crypt.yaml")).toContain("Report:");
});

describe.each(Object.entries(WAYS))("installed with %s", (_, install) => {
  const project = mkdtempSync(join(scratch, "my project "));
  const potestas = (...words) => exec(project, join(project, "node_modules/.bin/potestas"), ...words);
  const RUN = ["run", "--trials", "3M", "--workers", "2"];

  beforeAll(() => {
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    install(project);
    potestas("init");
  });

  it("runs the crypt", () => {
    expect(JSON.parse(potestas("run", CRYPT, "--json"))).toMatchObject({ trials: 1e6, needed: { successes: 9 } });
  });

  it("plays the starter, and writes a report with charts", () => {
    const [, page] = /Report: (.*)/.exec(potestas(...RUN));
    expect(readFileSync(join(project, page), "utf8")).toContain("<svg");
  });

  it("runs a custom policy, which only a thread can", () => {
    writeFileSync(join(project, "idle.mjs"), 'export default { declare: () => ({ action: "pass" }) };');
    const printed = potestas("run", "--trials", "100", "--json", "--plugin", "idle.mjs", "--set", "policy.party=idle");
    expect(JSON.parse(printed).outcomes.win.count).toBe(0);
  });

  it("ships the schema and the examples", () => {
    const script = 'console.log(JSON.stringify(require("potestas-sim/schema.json")))';
    expect(JSON.parse(exec(project, process.execPath, "-e", script))).toEqual(JSON.parse(potestas("schema")));
    expect(potestas("validate", "node_modules/potestas-sim/scenarios")).toContain("crypt.yaml");
  });

  it("serves a strict TypeScript project, with the command's results", () => {
    writeFileSync(join(project, "main.ts"), PROGRAM);
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions: STRICT, files: ["main.ts"] }));
    exec(project, join(ROOT, "node_modules/.bin/tsc"));
    const { outcomes, rounds } = JSON.parse(potestas(...RUN, "--json"));
    const printed = exec(project, process.execPath, "--input-type=module", "-e", 'import "./main.js"');
    expect(JSON.parse(printed)).toEqual({ outcomes, rounds: rounds.mean, refusal: true, kind: "challenge" });
  });
});
