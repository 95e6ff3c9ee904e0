import { expect, it } from "vitest";
import { memoryFiles, openScenario } from "../../src/scenario/source.js";
import { STARTERS } from "../../src/scenario/starters.js";

it("takes effect when the # is removed from a line that a starter offers", () => {
  const offered = Object.values(STARTERS).flatMap((text) => [...text.matchAll(/^# ?[a-z]+: /gm)]);
  const load = (text: string) => openScenario("a.yaml", memoryFiles({ "a.yaml": text })).scenario;
  expect(offered).toHaveLength(4);
  for (const { input, index } of offered) {
    expect(load(input.slice(0, index) + input.slice(index + 1))).not.toEqual(load(input));
  }
});
