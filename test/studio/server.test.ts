import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { memoryFiles, openScenario } from "../../src/scenario/source.js";
import { exportStudio } from "../../src/studio/export.js";
import { gather } from "../../src/studio/gather.js";
import { serveStudio } from "../../src/studio/server.js";
import { idOf } from "../../src/studio/shelf.js";
import { folderWith, potestas } from "../cli/support.js";
import { workbook } from "../scenario/workbook.js";
import { CRYPT } from "./support.js";

const ROSTER = "members: [{ name: Hero, skills: { climb: 4 } }]\n";
const climb = (roster: string) =>
  `kind: check\nrosters: [${roster}] # shared\nskill: climb\ndifficulty: 15\nparty: [{ like: Hero }]\n`;

async function served(files: Record<string, string>) {
  const folder = folderWith(files);
  const { url, close } = await serveStudio(folder, 0);
  onTestFinished(close);
  const { hostname, port } = new URL(url);
  const statusOf = (path: string, options = {}) =>
    new Promise((resolve, reject) => {
      request({ hostname, port, path, ...options }, (response) => resolve(response.resume().statusCode))
        .on("error", reject)
        .end();
    });
  const own = async () => (await (await fetch(`${url}scenarios.json`)).json()).folders[0];
  return { folder, url, port, statusOf, own };
}

describe("the server", () => {
  it("gives the page on loopback, under a policy that allows no other source", async () => {
    const { url } = await served({});
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const policy = (await fetch(url)).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'none'; script-src 'self' 'unsafe-eval';");
    expect(policy).toContain("frame-ancestors 'none'");
  });

  it("answers only to its own host and origin", async () => {
    const { statusOf, port } = await served({});
    const statusWith = (headers: object) => statusOf("/scenarios.json", { headers });
    expect(await statusWith({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
    expect(await statusWith({ host: `elsewhere.example:${port}` })).toBe(403);
    expect(await statusWith({ origin: "http://elsewhere.example" })).toBe(403);
    expect(await statusWith({ origin: "null" })).toBe(403);
  });

  it("takes no path from a URL, and has no way to write", async () => {
    const { statusOf, folder } = await served({ "crypt.yaml": CRYPT });
    for (const path of ["/crypt.yaml", "/../server.js", "/%2e%2e/server.js"]) expect(await statusOf(path)).toBe(404);
    for (const method of ["POST", "PUT", "DELETE"]) expect(await statusOf("/scenarios.json", { method })).toBe(405);
    expect(readdirSync(folder)).toEqual(["crypt.yaml"]);
  });

  it("offers scenarios, faulty ones too, and keeps the folder's other files to itself", async () => {
    const { own } = await served({
      "crypt.yaml": CRYPT,
      "broken.yaml": "party: [",
      "spare.yaml": ROSTER,
      "private.yaml": "diary: dear me",
      "report.json": '{ "party": ["Odo"], "policy": { "party": "greedy" } }',
      "package.json": '{ "name": "mine" }',
    });
    const { scenarios, files } = await own();
    expect(scenarios.map(({ name }: { name: string }) => name)).toEqual(["broken", "Lord Anton's crypt"]);
    expect(Object.keys(files).sort()).toEqual(["broken.yaml", "crypt.yaml", "spare.yaml"]);
  });

  it("follows files that change, come and go", async () => {
    const { own, folder } = await served({ "a.yaml": CRYPT, "b.yaml": CRYPT });
    await own();
    writeFileSync(join(folder, "a.yaml"), `${CRYPT}successes: 3\n`);
    writeFileSync(join(folder, "c.yaml"), CRYPT);
    rmSync(join(folder, "b.yaml"));
    expect((await own()).files).toEqual({ "a.yaml": `${CRYPT}successes: 3\n`, "c.yaml": CRYPT });
  });

  it("lists a scenario that is misspelt, is not UTF-8 or has been emptied, and refuses to export it", async () => {
    const { own, folder } = await served({ "a.yaml": CRYPT });
    const broken = [
      CRYPT.replace("party:", "prty:"),
      climb("none.yaml").replace("party:", "heroes:"),
      Buffer.from(`# Café\n${CRYPT}`, "latin1"),
      Buffer.from(`\ufeff${CRYPT}`, "utf16le"),
    ];
    for (const content of broken) {
      const other = folderWith({ "a.yaml": CRYPT });
      writeFileSync(join(other, "b.yaml"), content);
      expect(gather(other, { purpose: "edit", label: "" }).folder.scenarios).toHaveLength(2);
      expect(() => exportStudio(other, join(other, "site"))).toThrow("b.yaml");
    }
    writeFileSync(join(folder, "a.yaml"), "");
    expect((await own()).scenarios).toMatchObject([{ path: "a.yaml" }]);
  });

  it("goes on following past a link that leads nowhere, and says when the folder has gone", async () => {
    const { own, folder } = await served({ "a.yaml": CRYPT });
    symlinkSync(join(folder, "nowhere"), join(folder, "gone.yaml"));
    symlinkSync("loop", join(folder, "loop"));
    writeFileSync(join(folder, "a.yaml"), `${CRYPT}successes: 3\n`);
    expect((await own()).files).toEqual({ "a.yaml": `${CRYPT}successes: 3\n` });
    rmSync(folder, { recursive: true });
    expect((await own()).trouble).toContain("no such file");
  });

  it("gives a lone scenario the rosters near it, and knows a file by one id however it is reached", () => {
    const folder = folderWith({ "game/a.yaml": CRYPT, "game/b.yaml": CRYPT, "game/rosters/heroes.yaml": ROSTER });
    const at = (path: string) => gather(join(folder, path), { purpose: "edit", label: "" }).folder;
    expect(Object.keys(at("game/a.yaml").files)).toEqual(["a.yaml", "rosters/heroes.yaml"]);
    expect(idOf(at("game/a.yaml"), "rosters/heroes.yaml")).toBe(idOf(at("."), "game/rosters/heroes.yaml"));
  });

  it("offers a workbook that has members on several tabs, and no spreadsheet of anything else", () => {
    const tab = (name: string, score: number | string) => ({
      name,
      rows: [
        ["Name", "Melee"],
        [name, score],
      ],
    });
    const [game, guests] = [workbook(tab("Foes", 3), tab("Heroes", 4)), workbook(tab("Guests", "no"))];
    const { folder } = gather(folderWith({ "game.xlsx": game, "guests.xlsx": guests }), { purpose: "edit", label: "" });
    expect(Object.keys(folder.files)).toEqual(["game.xlsx"]);
  });

  it("says plainly that a port is busy", async () => {
    const { port } = await served({});
    const { status, stderr } = await potestas(["studio", "--port", port]);
    expect(status).toBe(2);
    expect(stderr).toContain(`Port ${port} is in use`);
  });
});

describe("an export", () => {
  it("holds only the chosen scenario and what it reads, with no path from this machine", () => {
    const elsewhere = folderWith({
      "all.yaml": "rosters: [deep/heroes.yaml]\nmembers: []",
      "deep/heroes.yaml": ROSTER,
    });
    const folder = folderWith({ "a.yaml": climb(join(elsewhere, "all.yaml")), "b.yaml": CRYPT, "spare.yaml": ROSTER });
    exportStudio(join(folder, "a.yaml"), join(folder, "site"));
    const read = (name: string) => readFileSync(join(folder, "site", name), "utf8");
    for (const name of readdirSync(join(folder, "site"))) {
      for (const path of [folder, elsewhere, process.cwd()]) expect(read(name).includes(path), name).toBe(false);
    }
    const [{ files }, ...others] = JSON.parse(read("scenarios.json")).folders;
    expect([Object.keys(files).length, others]).toEqual([3, []]);
    expect(files["a.yaml"]).toContain("# shared");
    expect(openScenario("a.yaml", memoryFiles(files)).scenario.party[0].skills).toEqual({ climb: 4 });
  });

  it("replaces its own files, and no others", () => {
    const folder = folderWith({ "in/a.yaml": CRYPT, "site/notes.txt": "mine", "blog/index.html": "my blog" });
    const exportTo = (name: string) => exportStudio(join(folder, "in"), join(folder, name));
    exportTo("site");
    writeFileSync(join(folder, "in/b.yaml"), CRYPT);
    exportTo("site");
    expect(readFileSync(join(folder, "site/scenarios.json"), "utf8")).toContain("b.yaml");
    expect(readFileSync(join(folder, "site/notes.txt"), "utf8")).toBe("mine");

    expect(() => exportTo("blog")).toThrow("would replace this file");
    expect(readdirSync(join(folder, "blog"))).toEqual(["index.html"]);
    writeFileSync(join(folder, "site/styles.css"), "/* restyled */");
    expect(() => exportTo("site")).toThrow("styles.css");
  });

  it("is passed over by `validate`", async () => {
    const folder = folderWith({ "a.yaml": CRYPT });
    exportStudio(folder, join(folder, "site"));
    expect((await potestas(["validate", "."], folder)).stdout).toContain("1 file is valid");
  });

  it("refuses a scenario that does not load, and a folder with none", () => {
    const folder = folderWith({ "bad/a.yaml": climb("missing.yaml"), "none/a.yaml": ROSTER });
    expect(() => exportStudio(join(folder, "bad"), join(folder, "site"))).toThrow("missing.yaml");
    expect(() => exportStudio(join(folder, "none"), join(folder, "site"))).toThrow("no scenario");
    expect(readdirSync(folder)).toEqual(["bad", "none"]);
  });
});
