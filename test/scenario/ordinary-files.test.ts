import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { listFiles, loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";
import { DUEL, load, refusal, refused } from "./support.js";

it.each(
  Object.entries({
    "a byte-order mark": `\uFEFF${DUEL}`,
    CRLF: DUEL.replaceAll("\n", "\r\n"),
    "bare CR": DUEL.replaceAll("\n", "\r"),
    "comments and blank lines": `# A duel\n\n---\n${DUEL.replaceAll("\n", "  # so\n\n")}---\n`,
    "other letter cases": DUEL.replace("endure", "Endure").replace("skills", "Skills").replace("skill:", "SKILL:"),
    "signs and quotes": DUEL.replace("melee: 5", "melee: +5").replace("evade: 5", 'evade: " 5"'),
    "stray spaces": DUEL.replace("Brenna", '" Brenna "').replace("evade", '"evade "'),
    "keys with nothing under them": `${DUEL}rules:\npolicy:\nsuccesses: null\n`,
    "JSON indented with tabs": JSON.stringify({ ...parse(DUEL), name: null }, null, "\t"),
    "a format and a schema": `format: 1\n$schema: x.json\n${DUEL}`,
  }),
)("reads a file with %s as the clean file", (_, text) => expect(load(text)).toEqual(load(DUEL)));

it("reads a plain object as it reads the file, and says where in it a fault is", () => {
  const data = parse(DUEL);
  expect(scenarioFromObject(data, { path: "main" }).scenario).toEqual(load(DUEL));
  data.party[0].tier = "legendary";
  expect(refusal(() => scenarioFromObject(data))).toContain('party.0.tier: `tier` cannot be "legendary"');
});

it.each(["No", "007", "1e3", "null", "true", "constructor", "__proto__", "Зоя", "李", "a.b c"])(
  "keeps %s as a name of a member, a skill, a label and a policy",
  (name) => {
    const { party, policies } = load(
      `policies: { ${name}: [{ do: pass }] }\npolicy: "${name}"\n${DUEL}`
        .replace("Brenna", name)
        .replace("melee: 5", `melee: 5, ${name}: 3`)
        .replace("skill: melee", `skill: melee, modifiers: { ${name}: 1 }`),
    );
    expect([party[0].name, party[0].attacks[0].modifiers[0].label, policies[0].name]).toEqual([name, name, name]);
    expect(Object.entries(structuredClone(party[0].skills))).toContainEqual([name.toLowerCase(), 3]);
  },
);

it("follows hundreds of merge keys, with a map's own keys winning", () => {
  const guards = Array.from({ length: 600 }, (_, n) => `  - { Tier: Paragon, <<: *guard, name: G${n} }`);
  const text = `anchors: [&guard { name: G, tier: epic, skills: { aim: 2 } }]\n${DUEL}${guards.join("\n")}`;
  const { opponents } = load(text);
  expect(opponents).toHaveLength(601);
  expect(opponents[600]).toMatchObject({ name: "G599", tier: "paragon", skills: { aim: 2 } });
});

it.each([
  ["a tab", DUEL.replace("    skills", "\tskills"), /^main.yaml:3:1: .* a tab. Indent with spaces.$/],
  ["a no-break space", DUEL.replace("    skills", "\u00a0\u00a0  skills"), /:3:1: .*special space/],
  ["a no-break space after a key", `name:\u00a0Duel\n${DUEL}`, /:1:1: .*special space/],
  ["a code fence", `\`\`\`yaml\n${DUEL}`, /:1:1: .*code fence/],
  ["a comment from another language", `// Duel\n${DUEL}`, /:1:1: .*Start it with #/],
  ["a repeated key", `${DUEL}Party: []`, /:9:1: Duplicate key "Party" \(first on line 1\)/],
  ["a repeated skill", DUEL.replace("evade", "Melee"), /:3:25: Duplicate key "Melee"/],
  ["a repeated member", DUEL.replace("Rival", "brenna"), /^main.yaml:6:11: Duplicate member name "brenna"[^\n]*$/],
  ["a colon without a space", DUEL.replace("evade: 5", "evade:5"), /:3:25: .* Put a space after the colon/],
  ["a decimal comma", `${DUEL}successes: 1,000`, /:9:12: .*no comma/],
  ["a number never typed", `${DUEL}successes:`, /`successes` has no value/],
  ["a second document", `${DUEL}---\nname: B`, /:9:1: A second document/],
  ["a tag", DUEL.replace("Brenna", "!Brenna"), /:2:11: .*Put it in quotes/],
  ["a circular alias", "party: &a [*a]", /:1:12: .*inside its own anchor/],
  ["a later format", "format: 2\nnovelty: 1", /^main.yaml:1:9: This file is in format 2.*Upgrade[^\n]*$/],
  ["nothing in it", "# Soon\n", /The file is empty/],
  ["an empty side", "party: []\nopponents: [{ name: A }]", /:1:8: There is nobody in `party`/],
  ["a forgotten kind", `${DUEL}stages: []`, /:9:1: .*`kind: stealth`/],
  ["an unknown kind", `${DUEL}kind: stelth`, /:9:7: .*Did you mean "stealth"/],
])("names the line and cause in a file with %s", (_, text, message) => expect(refused(text)).toMatch(message));

it("reports faults of spelling, value and meaning at once, and none that only follows from another", () => {
  const text = `policy: gredy\n${DUEL}`
    .replace("melee: 5", "melee: five")
    .replace("endure: 5", "endur: 5")
    .replace("skills: { melee: 4", "tier: paragn\n    skils: { melee: 4");
  expect(refused(text).split("\n")).toEqual([
    'main.yaml:1:9: Unknown policy "gredy". Did you mean "greedy"?',
    'main.yaml:4:22: "melee" cannot be "five". Use a whole number from -1,000 to 1,000.',
    expect.stringMatching(/^main.yaml:4:38: .*"endur".*Did you mean "endure"/),
    'main.yaml:8:11: `tier` cannot be "paragn". Did you mean "paragon"?',
    'main.yaml:9:5: Unknown key "skils". Did you mean "skills"?',
  ]);
});

describe("on disk", () => {
  const folder = mkdtempSync(join(tmpdir(), "potestas scenarios "));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(join(folder, name, ".."), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };

  it("follows a Windows path with spaces, and names the scenario after its file", () => {
    const rules = write("my rules/house.yaml", "checks: { die: 3D6 }");
    const path = write("the duel.yaml", `rules: my rules\\house.yaml\n${DUEL}`);
    expect(loadScenario(path)).toMatchObject({
      files: [path, rules],
      scenario: { name: "the duel", rules: { checks: { die: "3d6" } } },
    });
  });

  it("refuses what is not UTF-8, too large, a folder or missing", () => {
    const cause = (path) => refusal(() => loadScenario(path));
    expect(cause(write("a.yaml", Buffer.from(DUEL.replace("Rival", "Zoë"), "latin1")))).toMatch(
      /a.yaml:6: .*not UTF-8/,
    );
    expect(cause(write("b.yaml", Buffer.from(`\uFEFF${DUEL}`, "utf16le")))).toContain("not UTF-8");
    expect(cause(write("c.yaml", "#".repeat(1_000_001)))).toContain("over the limit");
    expect(cause(folder)).toContain("This is a folder");
    expect(cause(join(folder, "c.ymal"))).toContain('Did you mean "c.yaml"');
  });

  it("passes over a report's files, but not a scenario kept beside them or a namesake elsewhere", () => {
    const report = [".potestas-report.json", "data.json", "rounds.vl.json", "mine.json"].map((name) => `out/${name}`);
    for (const name of ["data.json", ...report]) write(`kept/${name}`, "");
    const kept = join(folder, "kept");
    expect(listFiles([kept]).map((path) => relative(kept, path))).toEqual(["data.json", join("out", "mine.json")]);
  });

  it("lists each file once, in a stable order, even round a loop of links", () => {
    for (const name of ["b.yml", "Z.JSON", "a/x.yaml", "notes.txt", ".git/y.yaml"]) write(`suite/${name}`, "");
    const suite = join(folder, "suite");
    symlinkSync(suite, join(suite, "a/loop"), "junction");
    const listed = listFiles([suite, join(suite, "b.yml")]);
    expect(listed.map((path) => relative(suite, path))).toEqual(["Z.JSON", join("a", "x.yaml"), "b.yml"]);
  });
});
