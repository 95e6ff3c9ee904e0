import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { simulate } from "../../src/engine/simulate.js";
import { neededIn } from "../../src/rules/setups.js";
import { diskFiles, listFiles, loadScenario } from "../../src/scenario/disk.js";
import { scenarioJsonSchema } from "../../src/scenario/schema/json-schema.js";
import { openFile } from "../../src/scenario/source.js";
import { DUEL } from "./support.js";

const isValid = new Ajv({ strict: false }).compile(scenarioJsonSchema());
const rows = JSON.parse(readFileSync("test/cases/expected.json", "utf8")).filter(({ needed }) => needed);

it.each(listFiles(["scenarios", "test/cases"]).filter((path) => path.endsWith(".yaml")))(
  "accepts %s, in the loader and in an editor",
  (path) => {
    expect(() => openFile(path, diskFiles)).not.toThrow();
    expect(isValid(parse(readFileSync(path, "utf8"), { merge: true }))).toBe(true);
  },
);

it.each([
  `${DUEL}sucesses: 3`,
  `${DUEL}    tier: legendary`,
  `${DUEL}successes: 0`,
  "kind: stealth\nstages: [{ chance: 25 }]",
])("has an editor underline a fault (%#)", (text) => expect(isValid(parse(text))).toBe(false));

it.each(rows)("derives the known counts of $file with $set", ({ file, set, needed }) =>
  expect(neededIn(loadScenario(`test/cases/${file}`, { set }).scenario)).toEqual(needed),
);

it("builds the library's crypt from rosters with the members of the known case", () => {
  const built = loadScenario("scenarios/crypt.yaml").scenario;
  const known = loadScenario("test/cases/crypt.yaml", { set: { policy: "coordinated" } }).scenario;
  expect(built).toMatchObject(known);
});

it.each(listFiles(["scenarios"]).filter((path) => openFile(path, diskFiles).kind === "scenario"))(
  "has a use for every policy rule in %s",
  async (path) => {
    const idleIn = async (trials) => {
      const { policyRules = [] } = await simulate(loadScenario(path).scenario, { trials });
      return policyRules.filter(({ count }) => count === 0);
    };
    // A few rules fire only in one trial of several hundred.
    if ((await idleIn(200)).length > 0) expect(await idleIn(4000)).toEqual([]);
  },
);
